"""Times a function as KernelBench did: each trial between two CUDA events, after a wait."""

import time
from collections.abc import Callable
from typing import Any

import torch


class Timer:
    def __init__(self, device: str, cold: bool) -> None:
        self.device = device
        self.flush_buffer = None
        if device != "cpu":
            torch.cuda.set_device(device)
            if cold:
                size = 2 * torch.cuda.get_device_properties(device).L2_cache_size
                self.flush_buffer = torch.empty(size, dtype=torch.uint8, device=device)

    def nanoseconds(self, work: Callable[[], object]) -> float:
        if self.device == "cpu":
            started = time.perf_counter_ns()
            work()
            return time.perf_counter_ns() - started
        start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        torch.cuda.synchronize()
        if self.flush_buffer is not None:
            self.flush_buffer.zero_()
        start.record()
        work()
        stop.record()
        stop.synchronize()
        return float(start.elapsed_time(stop)) * 1e6

    def describe_device(self) -> dict[str, Any]:
        name = "CPU" if self.device == "cpu" else torch.cuda.get_device_name(self.device)
        return {"id": self.device, "name": name, "versions": {"torch": torch.__version__}}
