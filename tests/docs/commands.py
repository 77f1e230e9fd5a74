"""Runs the commands that the README and the manual show: commands.py BUILD.

They run as written, with no GPU and no network, among made-up files of the names that they use.
"""

import json
import os
import re
import shutil
import socket
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]

# These build, install or measure for minutes, or need another project. Our scripts must exist.
NOT_RUN = r"(packaging|tests|\.ci)/\S+|python -m tests\.|PYTHONPATH=|cmake |git |sudo |tar "
# These must get past their options, and stop only for what is missing here.
STOPS = {
    r"kernelscope fetch": "refused",
    r".*--engine torch|.*--candidate \S+\.py": "PyTorch|checkout|Python",
    r"kernelscope source": "fetch problems",
    r"kernelscope rerun --resume": "no interrupted queue|No interrupted",
    r"kernelscope rerun (?!.*(--dry-run|--device cpu))": "no CUDA back end",
    r"kernelscope rerun .*--emit": "no CUDA back end",
    r"kernelscope (?![a-z]+\b)": "no display",
}
FILES = {
    "before.jsonl": "resources/sample/kernelbench.jsonl",
    "after.jsonl": "resources/sample/kernelbench.jsonl",
    "catalog.jsonl.zst": "resources/sample/kernelbench.jsonl",
    "timings/sample.jsonl": "resources/sample/kernelbench.jsonl",
    "before.json": "tests/samples/nvbench.json",
    "after.json": "tests/samples/nvbench.json",
    "run_level1/eval_results.json": "tests/samples/kernelbench/trial_level1/eval_results.json",
    "baseline_time_torch.json": "tests/samples/kernelbench/baseline_time_torch.json",
    "trace.csv": "tests/samples/profiles/nsys-trace.csv",
}


def commands_in(page: Path) -> Iterator[str]:
    for block in re.findall(r"^```sh\n(.*?)^```", page.read_text(), re.MULTILINE | re.DOTALL):
        yield from block.replace("\\\n", "").splitlines()


def write_nights(folder: Path) -> None:
    folder.mkdir()
    for day in range(1, 6):
        row = {"name": "BM_softmax", "iterations": 9, "real_time": 400 + day, "time_unit": "ns"}
        context = {"date": f"2026-03-0{day}T02:00:00Z", "host_name": f"ci-{day}", "num_cpus": 8}
        (folder / f"{day}.json").write_text(json.dumps({"context": context, "benchmarks": [row]}))


class Reader:
    """Somebody with a fresh home folder, who has made one rerun."""

    def __init__(self, home: Path, build: Path, closed_port: int) -> None:
        self.home = home
        for name, source in FILES.items():
            (home / name).parent.mkdir(exist_ok=True)
            shutil.copy(ROOT / source, home / name)
        write_nights(home / "nightly")
        (home / "build").symlink_to(build)
        (home / "KernelBench").mkdir()
        # The other machine is this one.
        (home / "ssh").write_text('#!/bin/sh\nshift\nexec sh -c "$*"\n')
        (home / "ssh").chmod(0o755)
        self.environment = {
            "HOME": str(home),
            "PATH": f"{home}:{build}/bin:{os.environ['PATH']}",
            "LANG": "C.UTF-8",
            "KERNELSCOPE_CUDA_MODULE": "/nonexistent",
            "https_proxy": f"http://127.0.0.1:{closed_port}",
        }
        rerun = self.run("kernelscope rerun --run e419b5 --device cpu --trials 1 --format json")
        self.rerun_id = json.loads(rerun.stdout)[0]["digest"]

    def run(self, command: str) -> subprocess.CompletedProcess[str]:
        shell = ["bash", "-o", "pipefail", "-c", command]
        return subprocess.run(
            shell, cwd=self.home, env=self.environment, input="y\n", capture_output=True, text=True
        )

    def fault_of(self, command: str) -> str | None:
        if re.match(NOT_RUN, command):
            script = re.match(r"(packaging|tests|\.ci)/\S+", command)
            return "no such script" if script and not (ROOT / script[0]).exists() else None
        done = self.run(re.sub(r"\bID\b", self.rerun_id, command))
        reason = next((why for kind, why in STOPS.items() if re.match(kind, command)), None)
        # A machine without the toolkit cannot compile, and must say so.
        if command.startswith("kernelscope inspect") and "was not found" in done.stderr:
            return None
        if reason:
            as_shown = done.returncode == 1 and bool(re.search(reason, done.stderr))
        else:
            as_shown = done.returncode == 0
        return None if as_shown else f"status {done.returncode}: {done.stderr}"


def broken_links(page: Path) -> Iterator[str]:
    for link, heading in re.findall(r"\]\((?!https:)([^)#]*)#?([^)]*)\)", page.read_text()):
        target = page.parent / link if link else page
        titles = (
            re.findall(r"^#+ (.*)", target.read_text(), re.M) if heading and target.exists() else []
        )
        anchors = [re.sub(r"[^\w -]", "", title).lower().replace(" ", "-") for title in titles]
        if not target.exists() or (heading and heading not in anchors):
            yield f"{link}#{heading}"


def main() -> int:
    faults = []
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        for page in [ROOT / "README.md", *ROOT.glob("docs/*.md"), *ROOT.glob("tests/**/README.md")]:
            faults += [f"{page.name}: broken link {link}" for link in broken_links(page)]
            if not (commands := list(commands_in(page))):
                continue
            with tempfile.TemporaryDirectory() as home:
                reader = Reader(Path(home), Path(sys.argv[1]), closed.getsockname()[1])
                for command in commands:
                    print(f"{page.name}: {command}")
                    if fault := reader.fault_of(command):
                        faults.append(f"{page.name}: {command}: {fault}")
    print("", *faults, sep="\nFAIL ")
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main())
