"""Which kernels a call launches, by PyTorch's profiler. None of these calls is a sample."""

from typing import Any

import torch

from kernelscope_torch import activity
from kernelscope_torch.device import Device
from kernelscope_torch.messages import Keys
from kernelscope_torch.timers import Flush, Timed

CALLS = 5


def _kernels(work: Timed, flush: Flush) -> list[Any]:
    def call(marker: activity.Marker) -> None:
        work.before()
        flush()
        marker()
        work.call()
        torch.cuda.synchronize()
        marker()

    record = activity.whole_record_of(call)
    return [each for each in record if not each.name.startswith(("Memcpy", "Memset"))]


def _operators(work: Timed) -> list[Any]:
    """Gives only the outermost operators, whose times include those of the others."""
    work.before()
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CPU]) as profile:
        work.call()
    return [each for each in profile.events() or [] if each.cpu_parent is None]


def of(work: Timed, flush: Flush, device: Device) -> list[Keys]:
    times: dict[str, list[float]] = {}
    for _ in range(CALLS):
        for event in _kernels(work, flush) if device.is_gpu else _operators(work):
            times.setdefault(event.name, []).append(event.time_range.elapsed_us() * 1e3)
    return [
        {"name": name, "launches": len(ns) / CALLS / work.calls, "meanNs": sum(ns) / len(ns)}
        for name, ns in times.items()
    ]
