"""Checks and times the bundled workloads on a GPU, and prints the figures as Markdown."""

import argparse
import array
import importlib.util
import json
import math
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import Any

from tests.pytorch import runner

FIXTURES = runner.ROOT / "tests" / "pytorch"
SCHEDULES = ("unfused", "fused")
TIMING_SECONDS = 300


def floats(data: bytes) -> list[float]:
    return array.array("f", data).tolist()


def relative_error(actual: list[float], expected: list[float]) -> float:
    """The runner's measure: over the larger of each element and the root mean square."""
    floor = math.sqrt(statistics.fmean(value * value for value in expected))
    errors = [abs(a - e) / max(abs(e), floor) for a, e in zip(actual, expected, strict=True)]
    return max(errors) if all(map(math.isfinite, errors)) else math.inf


class Session:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.recipes = runner.recipes()
        self.cases = json.loads((FIXTURES / "cases.json").read_text())
        self.passed = 0
        self.failures: list[str] = []
        self.notes: list[str] = []

    def ask(self, **request: Any) -> runner.Answer:
        request = {"device": self.options.device, "trials": self.options.trials, **request}
        return runner.ask(self.options.runner, **request)

    def record(self, name: str, failure: str | None) -> bool:
        if failure is None:
            self.passed += 1
        else:
            self.failures.append(f"{name}: {failure}")
        return failure is None

    def check_fixture(self, case: dict[str, Any], schedule: str) -> None:
        """Small and odd sizes, against what PyTorch gave for the same inputs."""
        with tempfile.TemporaryDirectory() as folder:
            recipe = self.recipes[case["recipe"]]
            answer = self.ask(
                recipe=recipe, sizes=case["sizes"], schedule=schedule, trials=1, dump=folder
            )
            failure = answer.failure()
            if failure is None:
                dumped = (Path(folder) / "output.npy").read_bytes()
                expected = (FIXTURES / "expected" / f"{case['name']}.f32").read_bytes()
                error = relative_error(floats(dumped[-len(expected) :]), floats(expected))
                if error > answer.last["check"]["tolerance"]:
                    failure = f"differs from PyTorch by {error:.2g}"
        self.record(f"{case['name']}, {schedule}", failure)

    def sizes_of(self, name: str) -> dict[str, int]:
        sizes = runner.default_sizes(self.recipes[name])
        if self.options.small:
            sizes |= next(case["sizes"] for case in self.cases if case["recipe"] == name)
        return sizes

    def time_native(self, name: str, schedule: str) -> runner.Answer | None:
        answer = self.ask(recipe=self.recipes[name], sizes=self.sizes_of(name), schedule=schedule)
        if not self.record(f"{name}, {schedule}", answer.failure()):
            return None
        error = answer.last["check"]["maxRelativeError"]
        remarks = [f"Relative error {error:.2g}.", *answer.last["notes"], *answer.warnings]
        self.notes.append(f"{name}, {schedule}: {' '.join(remarks)}")
        return answer

    def time_pytorch(self, name: str, mode: str) -> float | None:
        """In a process of its own, which gives all memory back for the next measurement."""
        if mode not in self.options.pytorch:
            return None
        request = [name, mode, self.options.device, str(self.options.trials)]
        command = [sys.executable, "-m", "tests.pytorch.timing", *request]
        try:
            done = subprocess.run(
                [*command, json.dumps(self.sizes_of(name))],
                stdout=subprocess.PIPE,
                check=True,
                timeout=TIMING_SECONDS,
            )
        except subprocess.SubprocessError as error:
            self.record(f"{name}, PyTorch {mode}", str(error))
            return None
        self.record(f"{name}, PyTorch {mode}", None)
        return statistics.fmean(json.loads(done.stdout.splitlines()[-1]))

    def copy_bytes_per_ns(self) -> float | None:
        answer = self.ask(command="copy")
        if not self.record("device-to-device copy", answer.failure()):
            return None
        return float(answer.last["bytesMoved"]) / statistics.fmean(answer.samples_ns)

    def table_row(self, name: str, copy_rate: float | None) -> str:
        answers = [self.time_native(name, schedule) for schedule in SCHEDULES]
        unfused, fused = (statistics.fmean(a.samples_ns) if a else None for a in answers)
        eager, compiled = (self.time_pytorch(name, mode) for mode in ("eager", "compile"))
        least_bytes = answers[1].last["bytesMoved"] if answers[1] else 0
        cells = [
            *(quotient(unfused, 1e6), quotient(eager, 1e6), quotient(unfused, eager)),
            *(quotient(fused, 1e6), quotient(compiled, 1e6), quotient(fused, compiled)),
            quotient(least_bytes / fused if fused else None, copy_rate),
        ]
        return f"| {name} | {' | '.join(cells)} |"


def quotient(above: float | None, below: float | None) -> str:
    return "not measured" if above is None or below is None else f"{above / below:.4g}"


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner", type=Path)
    parser.add_argument("--device", default="cuda:0")
    parser.add_argument("--trials", type=int, default=100)
    parser.add_argument("--small", action="store_true", help="tiny sizes, to try the script")
    parser.add_argument(
        "--pytorch",
        nargs="*",
        choices=["eager", "compile"],
        default=["eager", "compile"],
        help="the modes to time; give none to leave PyTorch out",
    )
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    session = Session(options)
    found = session.ask(command="devices").last
    device = next((d for d in found.get("devices", []) if d["id"] == options.device), None)
    if device is None:
        sys.exit(
            f"There is no {options.device}. {found.get('cudaProblem') or found.get('text', '')}"
        )
    if options.pytorch and importlib.util.find_spec("torch") is None:
        sys.exit("This Python has no PyTorch. Set PYTHON, or pass --pytorch to go without.")

    for case in session.cases:
        for schedule in SCHEDULES:
            session.check_fixture(case, schedule)
    copy_rate = session.copy_bytes_per_ns()
    versions = ", ".join(f"{part} {number}" for part, number in device["versions"].items())
    print(f"{device['name']}; {versions}; {'tiny' if options.small else 'full'} sizes.")
    print(f"Means of {options.trials} trials in ms, warm cache.")
    print(f"Device-to-device copy, read and written, in GB/s: {quotient(copy_rate, 1)}.\n")
    print("| Workload | Unfused | Eager | Ratio | Fused | Compiled | Ratio | Share of copy rate |")
    print("|---|---:|---:|---:|---:|---:|---:|---:|")
    for name in session.recipes:
        print(session.table_row(name, copy_rate), flush=True)
    print()
    for line in session.notes + [f"FAILED {failure}" for failure in session.failures]:
        print(f"- {line}")
    print(f"\n{session.passed} passed, {len(session.failures)} failed")
    return 1 if session.failures else 0


if __name__ == "__main__":
    sys.exit(main())
