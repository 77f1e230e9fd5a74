"""Times functions as KernelBench did: each trial between two CUDA events, after a wait."""

import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch

from kernelscope_torch.device import Device
from kernelscope_torch.messages import send

Work = Callable[[], object]


@dataclass
class Trial:
    ns: float
    host_ns: float
    """Until every stream was idle, so it also sees work that the events do not enclose."""


class Timer:
    def __init__(self, device: Device, cold: bool) -> None:
        self.device = device
        self.flush_buffer = None
        if device.is_gpu and cold:
            size = 2 * torch.cuda.get_device_properties(device.name).L2_cache_size
            self.flush_buffer = torch.empty(size, dtype=torch.uint8, device=device.name)

    def time(self, work: Work) -> Trial:
        if not self.device.is_gpu:
            started = time.perf_counter_ns()
            work()
            elapsed = time.perf_counter_ns() - started
            return Trial(elapsed, elapsed)
        start, stop = (torch.cuda.Event(enable_timing=True) for _ in range(2))
        torch.cuda.synchronize()
        started = time.perf_counter_ns()
        if self.flush_buffer is not None:
            self.flush_buffer.zero_()
        start.record()
        work()
        stop.record()
        torch.cuda.synchronize()
        elapsed = time.perf_counter_ns() - started
        return Trial(float(start.elapsed_time(stop)) * 1e6, elapsed)


def _warn(conditions: dict[str, float], trials: list[Trial]) -> None:
    if throttled := int(conditions.get("throttled_samples", 0)):
        send(
            "warning",
            text=f"The GPU was throttled by power or heat during {throttled} of {len(trials)} "
            "samples. They are kept.",
        )
    if others := int(conditions.get("other_processes", 0)):
        send("warning", text=f"Other processes using this GPU: {others}.")
    timed = sum(trial.ns for trial in trials) / 1e6
    host = sum(trial.host_ns for trial in trials) / 1e6
    if timed > 1.05 * host or host > 1.25 * timed + len(trials):
        send(
            "warning",
            text=f"The samples add up to {timed:.4g} ms, but the host's clock saw {host:.4g} ms. "
            "Treat them with care.",
        )


def sample(
    device: Device, request: dict[str, Any], work: Work, baseline: Work | None = None
) -> dict[str, float]:
    """Sends each sample, and gives the conditions. With a baseline the two take turns, and each
    goes first in every other round, so that heat and clocks favour neither."""
    timer = Timer(device, request.get("cache") == "cold")
    turns = [(work, False)] + ([(baseline, True)] if baseline else [])
    for _ in range(request.get("warmup", 3)):
        send("phase", name="warmup")
        for function, _ in turns:
            timer.time(function)
    conditions = device.nvml.conditions if device.nvml else {}
    if device.nvml:
        device.nvml.note_limit_and_users()

    send("phase", name="timing")
    trials = []
    for _ in range(request.get("trials", 100)):
        turns.reverse()
        for function, is_baseline in turns:
            trial = timer.time(function)
            throttled = device.nvml.note_clocks() if device.nvml else False
            send("sample", ns=trial.ns, throttled=throttled, baseline=is_baseline)
            if not is_baseline:
                trials.append(trial)
            if "throttled_samples" in conditions:
                key = "baseline_throttled_samples" if is_baseline else "throttled_samples"
                conditions[key] = conditions.get(key, 0) + throttled
    _warn(conditions, trials)
    return conditions
