"""Checks and times reruns on a GPU, in order of worth, and goes on where it last stopped."""

import argparse
import importlib.metadata
import importlib.util
import math
import os
import re
import signal
import sys
import time
from collections import Counter
from datetime import datetime, timezone
from pathlib import Path

from tests import ROOT, TORCH_FOLDER
from tests.gpu import building, staging
from tests.gpu.conversation import Failed, Hung, Message, OutOfTime, Unavailable
from tests.gpu.journal import Journal, fingerprint
from tests.gpu.machine import SLOW_PATIENCE, Machine
from tests.gpu.report import Report
from tests.gpu.tasks import Task, all_tasks

# After so many, the rest of a stage is left for the next command, or one fault could take the loan.
MOST_HANGS = 3
MOST_FAILURES_IN_A_ROW = 12


def _folder(text: str) -> Path:
    return Path(text).resolve()


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(prog="tests/gpu/run", description=__doc__)
    add = parser.add_argument
    add("--out", type=_folder, metavar="DIR", help="for the results; by default the build folder")
    add(
        "--minutes", type=float, default=math.inf, metavar="N", help="stop then, the build included"
    )
    add("--only", type=re.compile, default="", metavar="REGEX", help="tasks whose names have this")
    add("--list", action="store_true", help="print the tasks' names in order, and do nothing")
    add("--retry", action="store_true", help="do again what failed")
    add("--fresh", action="store_true", help="forget all earlier results")
    add("--device", default="cuda:0")
    add(
        "--trials", type=int, metavar="N", help="in place of 100 for the five and 20 for the others"
    )
    add(
        "--hang-after",
        type=float,
        default=30,
        metavar="SECONDS",
        help=f"of silence; 30 by default, and {SLOW_PATIENCE} times that for PyTorch and the tools",
    )
    add("--no-pytorch", action="store_true", help="leave out the tasks that need it")
    add = parser.add_argument_group("for a rehearsal").add_argument
    add("--build", type=_folder, metavar="DIR", help="a finished build, which is used as it is")
    add("--journal", type=_folder, metavar="DIR", help="for the lasting copy of the results")
    add("--staged", type=_folder, default=staging.FOLDER, metavar="DIR")
    add("--small", action="store_true", help="tiny sizes")
    add("--pytorch-device", metavar="DEVICE", help="another device for PyTorch")
    return parser.parse_args()


def fingerprints_for(machine: Machine, tasks: list[Task]) -> dict[str, str]:
    """A fix to a kernel makes our results stale, and leaves PyTorch's."""
    options = machine.options
    settings = [machine.gpu["name"], machine.gpu["versions"], options.small, options.trials]
    inputs = [*ROOT.glob("resources/recipes/*"), *ROOT.glob("tests/pytorch/*")]
    inputs = [path for path in inputs if path.suffix != ".md"]
    # nvcc does not build the same bytes twice, so what this command built goes by its sources.
    code = [path for path in ROOT.glob("cuda/**/*") if TORCH_FOLDER not in path.parents]
    if module := os.getenv("KERNELSCOPE_CUDA_MODULE"):
        code.append(Path(module))
    by_engine = {False: fingerprint(settings, [*inputs, *code])}
    if any(task.uses_pytorch for task in tasks):
        settings += [importlib.metadata.version("torch"), options.pytorch_device]
        by_engine[True] = fingerprint(
            settings, [*inputs, *TORCH_FOLDER.rglob("*.py"), *ROOT.glob("cuda/harness/**/*.*")]
        )
    return {task.name: by_engine[task.uses_pytorch] for task in tasks}


def heading_for(machine: Machine) -> str:
    gpu, options = machine.gpu, machine.options
    versions = ", ".join(f"{part} {number}" for part, number in gpu["versions"].items())
    heading = f"{gpu['name']}; {versions}. Times are means, each after a flush of L2."
    if options.small or options.pytorch_device or os.getenv("KERNELSCOPE_CUDA_MODULE"):
        return f"**A rehearsal: no figure below is a GPU timing of its workload.**\n{heading}"
    return heading


def attempt(machine: Machine, task: Task) -> Message:
    started = time.monotonic()
    result: Message = {"task": task.name, "status": "passed", "text": "", "figures": {}}
    try:
        result["figures"] = task.run(machine)
    except Unavailable as reason:
        result |= {"status": "unavailable", "text": str(reason)}
    except OutOfTime:
        raise
    except Exception as error:
        # A mistake in this script, too, must cost one task and not the loan.
        text = str(error) if isinstance(error, Failed) else repr(error)
        result |= {"status": "failed", "text": text, "hung": isinstance(error, Hung)}
        result["figures"] = getattr(error, "figures", {})
    return result | {
        "seconds": round(time.monotonic() - started, 3),
        "at": datetime.now(timezone.utc).isoformat(timespec="microseconds"),
    }


class TaskRunner:
    def __init__(self, machine: Machine, chosen: list[Task], everything: list[Task]) -> None:
        options = machine.options
        self.machine, self.chosen, self.everything = machine, chosen, everything
        self.fingerprints = fingerprints_for(machine, everything)
        folders = {options.out, options.journal}
        self.journal = Journal([folder / "results.jsonl" for folder in folders], options.fresh)

    def report(self) -> Report:
        """Of all tasks, so that a failure stands until its task has passed."""
        current = self.journal.current(self.fingerprints)
        results = [current[task.name] for task in self.everything if task.name in current]
        report = Report(results, left=sum(task.name not in current for task in self.chosen))
        (self.machine.options.out / "report.md").write_text(report.text(heading_for(self.machine)))
        return report

    def work(self) -> None:
        settled = ("passed",) if self.machine.options.retry else ("passed", "failed")
        current = self.journal.current(self.fingerprints)
        done = {name for name, result in current.items() if result["status"] in settled}
        if done:
            print(f"Resuming after {len(done)} results. --fresh starts anew.")
        hangs: Counter[str] = Counter()
        in_a_row: Counter[str] = Counter()
        for task in self.chosen:
            gave_up = (
                hangs[task.stage] >= MOST_HANGS or in_a_row[task.stage] >= MOST_FAILURES_IN_A_ROW
            )
            if task.name in done or gave_up:
                continue
            if time.monotonic() > self.machine.deadline:
                raise OutOfTime
            is_fixture = task.stage == "fixtures"
            if not is_fixture:
                # It would count as another user of the GPU.
                self.machine.end_shared()
            result = attempt(self.machine, task)
            self.journal.add(result | {"fingerprint": self.fingerprints[task.name]})
            hangs[task.stage] += result.get("hung", False)
            in_a_row[task.stage] = in_a_row[task.stage] + 1 if result["status"] == "failed" else 0
            if not is_fixture or result["status"] != "passed":
                print(
                    f"{result['status']} {task.name} ({result['seconds']:.1f} s) {result['text']}"
                )
                self.report()


def main() -> int:
    options = parse_options()
    deadline = time.monotonic() + 60 * options.minutes
    everything = [task for task in all_tasks() if not (task.uses_pytorch and options.no_pytorch)]
    chosen = [task for task in everything if options.only.search(task.name)]
    if not chosen:
        sys.exit("No task has such a name; --list prints them.")
    if options.list:
        print(*(task.name for task in chosen), sep="\n")
        return 0
    if not options.no_pytorch and importlib.util.find_spec("torch") is None:
        sys.exit("This Python has no PyTorch. Set PYTHON, or pass --no-pytorch to go without.")
    staged = staging.Staged(options.staged)
    is_built = options.build is not None
    options.build = options.build or ROOT / "build-gpu"
    options.journal = options.journal or options.build
    options.out = options.out or options.journal
    for folder in (options.out, options.journal):
        folder.mkdir(parents=True, exist_ok=True)
    if not is_built:
        started = time.monotonic()
        building.build(options.build, staged.include, options.out / "build.log")
        print(f"Built in {time.monotonic() - started:.0f} s.")

    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        run = TaskRunner(Machine(options, staged, deadline), chosen, everything)
    except Failed as failure:
        sys.exit(f"The runner could not list the GPUs: {failure}")
    interrupted = False
    try:
        run.work()
    except OutOfTime:
        print("The time is up. The same command goes on from here.")
    except KeyboardInterrupt:
        interrupted = True
    finally:
        run.machine.end_shared()
    report = run.report()
    print("\n" + report.text(heading_for(run.machine)), end="")
    statuses = {result["status"] for result in report.results}
    return 1 if interrupted or "failed" in statuses or "passed" not in statuses else 0


if __name__ == "__main__":
    sys.exit(main())
