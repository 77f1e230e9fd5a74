"""Times a workload in PyTorch as KernelBench did, and prints the samples in nanoseconds as JSON.

Usage: python -m tests.pytorch.timing WORKLOAD (eager | compile) DEVICE TRIALS SIZES_AS_JSON
"""

import json
import sys
import time
from collections.abc import Callable

import torch

from tests.pytorch import workloads

WARMUP = 3


def time_once(work: Callable[[], object], device: str) -> float:
    if device == "cpu":
        started = time.perf_counter_ns()
        work()
        return time.perf_counter_ns() - started
    start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
    torch.cuda.synchronize()
    start.record()
    work()
    stop.record()
    stop.synchronize()
    return float(start.elapsed_time(stop)) * 1e6


def main(name: str, mode: str, device: str, trials: str, sizes: str) -> None:
    if device != "cpu":
        torch.cuda.set_device(device)
    workload = workloads.BUILDERS[name](json.loads(sizes))
    module = workload.module.to(device)
    if mode == "compile":
        module = torch.compile(module)
    inputs = [torch.rand(shape, device=device) for shape in workload.input_shapes]
    with torch.no_grad():
        samples = [time_once(lambda: module(*inputs), device) for _ in range(WARMUP + int(trials))]
    print(json.dumps(samples[WARMUP:]))


if __name__ == "__main__":
    main(*sys.argv[1:])
