"""Times `inspect` beside the compiler, a report beside ncu, and a long listing in the window."""

import json
import shutil
import statistics
import subprocess
import tempfile
import time
from pathlib import Path

from tests import ROOT

NVCC = ["-O3", "-std=c++17", "-lineinfo", "-gencode=arch=compute_90a,code=sm_90a"]
SORT = """#include <cub/cub.cuh>
void sort(void *scratch, size_t bytes, const float *in, float *out, int count)
{ cub::DeviceRadixSort::SortKeys(scratch, bytes, in, out, count); }
"""


def long_kernel(lines: int) -> str:
    """Each line makes about six instructions."""
    body = (f"    x = fmaxf(x * in[{i}] + {i}.5f, 0); out[{i}] = x;\n" for i in range(lines))
    return f"__global__ void k(const float *in, float *out, float x) {{\n{''.join(body)}}}\n"


def seconds_of(command: list[str], folder: Path, environment: dict[str, str]) -> float:
    times = []
    for _ in range(3):
        started = time.perf_counter()
        subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)
        times.append(time.perf_counter() - started)
    return statistics.median(times)


def main(build: Path, environment: dict[str, str], tools: list[str]) -> None:
    """The folders `tools` have nvdisasm and ncu."""
    environment = environment | {"PATH": ":".join([environment["PATH"], *tools])}
    program = str(build.resolve() / "bin/kernelscope")
    nvcc = shutil.which("nvcc") or "/usr/local/cuda/bin/nvcc"
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        cases = ROOT / "tests/cases/kernels"
        shutil.copy(cases / "inside.cuh", folder)
        print("| File | `nvcc -cubin` | `nvcc -c` | `inspect` |\n|---|--:|--:|--:|")
        for title, source in (
            ("One small kernel", "#include <stdint.h>\n" + (cases / "rectify.cu").read_text()),
            ("Seven kernels, with fp16 and WMMA", (cases / "inside.cu").read_text()),
            ("CUB's radix sort", SORT),
            ("One kernel of 30,000 instructions", long_kernel(5000)),
        ):
            (folder / "k.cu").write_text(source)
            commands = [[nvcc, *NVCC, mode, "k.cu"] for mode in ("-cubin", "-c")]
            commands.append([program, "inspect", "k.cu", "--arch=sm_90"])
            times = (f"{seconds_of(each, folder, environment):.2f} s" for each in commands)
            print("|", " | ".join([title, *times]), "|", flush=True)
        window = [str(build / "tests/bench_window"), "--listing", str(folder / "k.cu")]
        with_runner = environment | {"KERNELSCOPE_RUNNER": f"{program}-runner"}
        figures = subprocess.check_output(window, env=with_runner, timeout=120)
        print("\nIn the window, in ms:", json.loads(figures))

        ncu = Path(shutil.which("ncu", path=environment["PATH"]) or "ncu").resolve()
        report = str(next(ncu.parent.glob("extras/samples/*/sobelDouble.ncu-rep")))
        ours, theirs = (
            seconds_of(each, folder, environment | {"HOME": name})
            for each in ([program, "list", report], [str(ncu), "--import", report])
        )
        print(f"A report opens in {ours:.2f} s, and ncu prints it in {theirs:.2f} s.\n")
