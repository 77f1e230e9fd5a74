"""Measures histories, long profiles, and the wait from saving a kernel to its first sample."""

import json
import os
import random
import statistics
import subprocess
import time
from collections.abc import Iterator
from datetime import UTC, datetime, timedelta
from pathlib import Path

RMSNORM = "H100_PCIe_LambdaLabs/torch/level1/36_RMSNorm_.py"
PROFILE_BYTES = 500_000_000
KERNEL = "void at::native::elementwise_kernel<128, {}, at::native::Functor<float> >(int, float *)"
# Stands in for the runner, and notes when each of its messages comes.
LISTENER = """#!/bin/bash
"{runner}" | while IFS= read -r line; do
    echo "$EPOCHREALTIME $line" >>"{log}"
    printf '%s\\n' "$line"
done
"""

Row = list[object]


def nights(folder: Path, count: int) -> Path:
    """Files of Google Benchmark with 200 benchmarks and 3% noise. Each tenth has a step."""
    folder = folder / f"nights-{count}"
    chance = random.Random(count)
    folder.mkdir(exist_ok=True)
    for night in range(count):
        date = datetime(2024, 1, 1, tzinfo=UTC) + timedelta(days=night)
        rows = []
        for number in range(200):
            step = 1.15 if number % 10 == 0 and night >= count // 2 else 1
            ns = (1000 + 50 * number) * step * chance.gauss(1, 0.03)
            name = f"BM_kernel{number // 4}/{256 << number % 4}"
            times = {"iterations": 1000, "real_time": ns, "cpu_time": ns, "time_unit": "ns"}
            rows.append({"name": name, "run_name": name, "run_type": "iteration", **times})
        context = {"date": date.isoformat(), "host_name": "nightly", "num_cpus": 8}
        text = json.dumps({"context": context, "benchmarks": rows}, indent=2)
        (folder / f"{night}.json").write_text(text)
    return folder


def _trace_parts() -> Iterator[str]:
    yield '{"deviceProperties": [{"id": 0, "name": "Made up"}], "traceEvents": [{"ph": "M"}'
    for i in range(1 << 40):
        launch = {"device": 0, "grid": [1 + i % 10, 1, 1], "block": [128, 1, 1]}
        event = {"ph": "X", "ts": 10 * i, "dur": 2 + i % 7 / 8, "args": launch}
        yield "," + json.dumps(event | {"cat": "cuda_runtime", "name": "cudaLaunchKernel"})
        yield "," + json.dumps(event | {"cat": "kernel", "name": KERNEL.format(i % 101)})


def _table_parts() -> Iterator[str]:
    yield "Start (ns),Duration (ns),GrdX,GrdY,GrdZ,BlkX,BlkY,BlkZ,Reg/Trd,Device,Ctx,Strm,Name\n"
    for i in range(1 << 40):
        launch = f"{1 + i % 10},1,1,128,1,1,32,Made up (0),1,7"
        yield f'{10_000 * i},{2000 + i % 701},{launch},"{KERNEL.format(i % 101)}"\n'


def long_file(path: Path, parts: Iterator[str], end: str) -> Path:
    if not path.exists():
        with path.open("w") as file:
            written = 0
            while written < PROFILE_BYTES:
                written += file.write(next(parts))
            file.write(end)
    return path


def timed(build: Path, environment: dict[str, str], *arguments: str | Path) -> Row:
    """The seconds and the peak memory of a command, with nothing in the cache."""
    runs = []
    for _ in range(3):
        subprocess.run(["rm", "-rf", environment["XDG_CACHE_HOME"]], check=True)
        command = ["/usr/bin/time", "-f", "%e %M", build / "bin/kernelscope", *arguments]
        done = subprocess.run(command, env=environment, capture_output=True, text=True, check=True)
        if "error:" in done.stderr or "warning:" in done.stderr:
            raise SystemExit(done.stderr[:2000])
        runs.append([float(word) for word in done.stderr.split()[-2:]])
    seconds, kib = sorted(runs)[1]
    return [f"{seconds:.1f} s", f"{kib / 1024:.0f} MiB"]


def waits_after_saves(
    build: Path, environment: dict[str, str], file: Path, arguments: list[str]
) -> Row:
    """Saves a watched file nine times. A compiler's own time is left out."""
    log, listener = file.with_name("messages"), file.with_name("listener")
    listener.write_text(LISTENER.format(runner=build / "bin/kernelscope-runner", log=log))
    listener.chmod(0o700)
    environment = environment | {"KERNELSCOPE_RUNNER": str(listener)}
    command = [str(build / "bin/kernelscope"), *arguments, f"--candidate={file}", "--watch"]
    code, is_cuda = file.read_text(), file.suffix == ".cu"
    waits = []
    with subprocess.Popen(
        command, env=environment, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as watcher:
        pauses = (line for line in watcher.stderr or [] if line.startswith("Waiting for"))
        next(pauses)
        for version in range(9):
            log.write_text("")
            saved = time.time()
            file.write_text(f"{code}{'//' if is_cuda else '#'} {version}\n")
            next(pauses)
            lines = log.read_text().splitlines()
            waits.append(time_of("sample", lines) - saved)
            if is_cuda:
                # The runner also prepares before it compiles.
                lines = lines[next(i for i, line in enumerate(lines) if '"compiling"' in line) :]
                waits[-1] -= time_of("preparing", lines) - time_of("compiling", lines)
        watcher.terminate()
    return [f"{statistics.median(waits):.2f} s", f"the slowest of 9: {max(waits):.2f} s"]


def time_of(word: str, lines: list[str]) -> float:
    return next(float(line.split()[0]) for line in lines if f'"{word}"' in line)


def cuda_save_to_sample(build: Path, environment: dict[str, str], home: Path) -> Row:
    """On the tests' stand-ins for a GPU, at a size at which their own work is nothing."""
    environment = environment | {
        "KERNELSCOPE_CUDA_MODULE": str(build / "tests/emulation/emulated.so"),
        "CUDA_HOME": str(build / "tests/emulation/toolkit"),
    }
    kernel = home / "rmsnorm.cu"
    start = [str(build / "bin/kernelscope"), "kernel", "--run", RMSNORM, f"--to={kernel}"]
    subprocess.run(start, env=environment, check=True)
    sizes = [f"--axis={size}" for size in ("batch_size=1", "dim1=2", "dim2=4")]
    return waits_after_saves(build, environment, kernel, ["rerun", "--run", RMSNORM, *sizes])


def python_save_to_sample(build: Path, environment: dict[str, str], home: Path) -> Row:
    """On the CPU, with the example that `kernel --for` writes."""
    problem, kernel = home / "problem.py", home / "mine.py"
    start = [str(build / "bin/kernelscope"), "kernel", f"--for={problem}", f"--to={kernel}"]
    subprocess.run(start, env=environment, check=True)
    python = os.environ["KERNELSCOPE_TEST_PYTHON"]
    arguments = ["bench", str(problem), "--device=cpu", f"--python={python}"]
    return waits_after_saves(build, environment, kernel, arguments)


def rows(build: Path, environment: dict[str, str], home: Path) -> list[Row]:
    folder = build / "bench"
    found: list[Row] = []
    for count in (250, 500, 1000):
        figures = timed(build, environment, "history", nights(folder, count))
        found.append([f"`history` of {count:,} files of 200 benchmarks", *figures])
    for title, path in (
        ("A PyTorch trace", long_file(folder / "trace.json", _trace_parts(), "]}")),
        ("A trace of Nsight Systems", long_file(folder / "trace.csv", _table_parts(), "")),
    ):
        figures = timed(build, environment, "list", path, "--limit", "1")
        found.append([f"{title} of 500 MB", *figures])
    if (build / "tests/emulation/emulated.so").exists():
        figures = cuda_save_to_sample(build.resolve(), environment, home)
        found.append(["From a save of CUDA to the first sample, less compiling", *figures])
    if "KERNELSCOPE_TEST_PYTHON" in os.environ:
        figures = python_save_to_sample(build.resolve(), environment, home)
        found.append(["From a save of Python to the first sample", *figures])
    return found
