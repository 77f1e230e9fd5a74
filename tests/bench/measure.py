"""Prints the tables of docs/performance.md."""

import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tests.bench import following, generate, inspecting, kernels
from tests.bench.peer import QUERIES, SORTS, Peer


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for row in [header, ["---"] * len(header), *rows]:
        print("|", " | ".join(map(str, row)), "|")
    print(flush=True)


@dataclass
class Opening:
    first: float
    again: float
    peak_bytes: float


class Explorer:
    def __init__(self, build: Path, home: Path) -> None:
        self.build = build
        self.cache = home / "XDG_CACHE_HOME"
        folders = {
            name: str(home / name)
            for name in ("XDG_CACHE_HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME")
        }
        self.environment = os.environ | folders | {"QT_QPA_PLATFORM": "offscreen", "LANGUAGE": "en"}

    def forget(self) -> None:
        shutil.rmtree(self.cache, ignore_errors=True)

    def list_one(self, path: Path) -> tuple[float, int]:
        """The seconds and the peak memory of the whole process."""
        # A child of this process would start with this one's peak.
        command = [
            "/usr/bin/time",
            "-f",
            "%M",
            str(self.build / "bin/kernelscope"),
            "list",
            str(path),
            "--limit",
            "1",
        ]
        start = time.perf_counter()
        done = subprocess.run(
            command, env=self.environment, capture_output=True, text=True, check=True
        )
        seconds = time.perf_counter() - start
        if "error:" in done.stderr or "warning:" in done.stderr:
            raise SystemExit(done.stderr[:2000])
        return seconds, 1024 * int(done.stderr.split()[-1])

    def open(self, path: Path, repeats: int) -> Opening:
        firsts, agains = [], []
        for _ in range(repeats):
            self.forget()
            firsts.append(self.list_one(path))
            agains.append(self.list_one(path)[0])
        median = statistics.median
        return Opening(median(s for s, _ in firsts), median(agains), median(b for _, b in firsts))

    def window(self, path: Path, *arguments: str) -> dict[str, Any]:
        self.forget()
        command = [str(self.build / "tests/bench_window"), str(path), *arguments]
        done = subprocess.run(command, env=self.environment, stdout=subprocess.PIPE, check=True)
        return dict(json.loads(done.stdout))

    def first_paint(self, path: Path) -> float:
        """The seconds from starting the window until it has painted its table of operations."""
        command = [str(self.build / "tests/bench_window"), str(path), "--first-paint"]
        start = time.perf_counter()
        subprocess.run(command, env=self.environment, capture_output=True, check=True, timeout=60)
        return time.perf_counter() - start


def measure_starting(explorer: Explorer, catalogs: dict[str, tuple[Path, int]]) -> None:
    rows = []
    for name, (path, _) in catalogs.items():
        explorer.forget()
        explorer.list_one(path)
        seconds = statistics.median(explorer.first_paint(path) for _ in range(9))
        rows.append([name, f"{1000 * seconds:.0f} ms"])
    table(["Cached collection", "From the command to the first painted table"], rows)


def measure_opening(
    explorer: Explorer, catalogs: dict[str, tuple[Path, int]], others: dict[str, Path]
) -> None:
    rows: list[list[object]] = []
    before: tuple[Opening, int] | None = None
    for name, (path, runs) in catalogs.items():
        repeats = 3 if runs > 200_000 else 9
        ours = explorer.open(path, repeats)
        theirs = statistics.median(Peer(path).load_seconds for _ in range(repeats))
        growth = ["", ""]
        if before and runs == 10 * before[1]:
            further = (ours.peak_bytes - before[0].peak_bytes) / (runs - before[1])
            growth = [f"{ours.first / before[0].first:.1f}×", f"{further:.0f} B"]
        before = (ours, runs)
        rows.append(
            [
                name,
                f"{ours.first:.3f} s",
                f"{theirs:.3f} s",
                f"{ours.first / theirs:.2f}×",
                f"{ours.again:.3f} s",
                f"{ours.again / ours.first:.3f}×",
                f"{ours.again / theirs:.2f}×",
                f"{ours.peak_bytes / 1e6:.0f} MB",
                *growth,
            ]
        )
    for name, path in others.items():
        ours = explorer.open(path, 3)
        rows.append(
            [
                name,
                f"{ours.first:.3f} s",
                "",
                "",
                f"{ours.again:.3f} s",
                f"{ours.again / ours.first:.3f}×",
                "",
                f"{ours.peak_bytes / 1e6:.0f} MB",
                "",
                "",
            ]
        )
    table(
        [
            "Collection",
            "First opening",
            "DuckDB's load",
            "First opening over DuckDB",
            "Second opening",
            "Second over first",
            "Second opening over DuckDB",
            "Peak memory",
            "Time over the row above",
            "Each further run",
        ],
        rows,
    )


def measure_queries(explorer: Explorer, path: Path) -> None:
    ours = explorer.window(
        path, *(f"--query={query}" for query in QUERIES), *(f"--sort={key}" for key in SORTS)
    )
    peer = Peer(path)
    clauses = {query: f"WHERE {sql}" for query, sql in QUERIES.items()} | {
        key: f"ORDER BY {sql}" for key, sql in SORTS.items()
    }
    rows = []
    for name, clause in clauses.items():
        own = ours[name]
        if own["rows"] != peer.count(QUERIES.get(name, "true")):
            raise SystemExit(f"{name}: DuckDB finds another number of runs than {own['rows']}")
        theirs = peer.milliseconds(clause)
        rows.append(
            [
                f"`{name}`" if name in QUERIES else f"Sort by `{name}`",
                f"{own['rows']:,}",
                f"{own['model']:.1f} ms",
                f"{own['repaint']:.1f} ms",
                f"{theirs:.1f} ms",
                f"{own['repaint'] / theirs:.2f}×",
                f"{own['proxy']:,.0f} ms",
                f"{own['proxy'] / own['repaint']:.0f}×",
            ]
        )
    table(
        ["Work", "Runs", "Rows known", "Repainted", "DuckDB", "Ratio", "Proxy model", "Gain"], rows
    )


def measure_saving(explorer: Explorer, path: Path) -> None:
    saved = explorer.window(path, "--save")
    if saved["added"] != 5:
        raise SystemExit(f"Five reruns were saved, and the window shows {saved['added']}")
    print(f"A saved rerun shows after {saved['repaint']:.0f} ms.\n", flush=True)


def measure_stalls(explorer: Explorer, paths: dict[str, Path]) -> None:
    stalls = {name: explorer.window(path) for name, path in paths.items()}
    activities = next(iter(stalls.values()))
    table(
        ["Longest stall", *paths],
        [
            [activity, *(f"{each[activity]:.0f} ms" for each in stalls.values())]
            for activity in activities
        ],
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path)
    parser.add_argument("--runs", type=int, default=1_000_000, help="of the largest collection")
    parts = ["opening", "starting", "queries", "stalls", "saving", "checks", "kernels", "following"]
    parser.add_argument("--only", choices=[*parts, "inspecting"])
    arguments = parser.parse_args()
    if arguments.only in (None, "checks"):
        subprocess.run([arguments.build / "tests/bench_checks"], check=True)
        print(flush=True)
    if arguments.only in (None, "kernels"):
        kernels.main(arguments.build, os.environ["KERNELSCOPE_BINARY_TOOLS"])
    folder = arguments.build / "bench"
    folder.mkdir(exist_ok=True)
    if arguments.only in (None, "following"):
        with tempfile.TemporaryDirectory(dir=folder) as home:
            own = Path(home).resolve()
            rows = following.rows(arguments.build, Explorer(arguments.build, own).environment, own)
            table(["Work", "Time", "Peak memory"], rows)
    if arguments.only in (None, "inspecting"):
        with tempfile.TemporaryDirectory(dir=folder) as home:
            tools = [os.environ[f"KERNELSCOPE_{name}_TOOLS"] for name in ("BINARY", "NSIGHT")]
            environment = Explorer(arguments.build, Path(home).resolve()).environment
            inspecting.main(arguments.build, environment, tools)
    if arguments.only in ("checks", "kernels", "following", "inspecting"):
        return
    most = arguments.runs
    data = Path(os.environ.get("KERNELSCOPE_TEST_DATA", "../shared/data"))
    catalogs = {path.name: (path, 0) for path in data.glob("kernelindex/*.jsonl.zst")}
    for runs in (most // 100, most // 10, most):
        catalogs[f"{runs:,} runs"] = (generate.catalog(folder, runs), runs)
    others = {
        f"{most // 20:,} files": generate.small_files(folder, most // 20),
        f"A group of {most // 10:,}": generate.catalog(folder, most // 10, one_group=True),
        f"{most:,} samples": generate.many_samples(folder, most),
    }
    largest = generate.catalog(folder, most)
    with tempfile.TemporaryDirectory(dir=folder) as home:
        explorer = Explorer(arguments.build, Path(home).resolve())
        if arguments.only in (None, "opening"):
            measure_opening(explorer, catalogs, others)
        if arguments.only in (None, "starting"):
            measure_starting(explorer, catalogs)
        if arguments.only in (None, "queries"):
            measure_queries(explorer, largest)
        if arguments.only in (None, "stalls"):
            measure_stalls(explorer, {f"{most:,} runs": largest} | others)
        # Last, as it leaves reruns in the library.
        if arguments.only in (None, "saving"):
            measure_saving(explorer, largest)


if __name__ == "__main__":
    main()
