"""What the GPU did for a call, as PyTorch's profiler has it from CUPTI.

CUPTI from 12.6 to 13.0 can lose the first kernels of a profiling session. The profiler gives its
records only when a session ends, so each record here takes a session of its own, with a lead-in
that may be lost and a second call that must show the same kernels.
"""

import contextlib
from collections.abc import Callable, Iterator
from typing import Any

import torch

from kernelscope_torch.messages import Failure

MARKER = "spin_kernel"
# The number of launches in the lead-in of each attempt.
LEAD_INS = (16, 256, 4096, 4096)

Marker = Callable[[], None]


def _marker() -> None:
    torch.cuda._sleep(1)


@contextlib.contextmanager
def recording(lead_in: int) -> Iterator[Any]:
    with torch.profiler.profile(activities=[torch.profiler.ProfilerActivity.CUDA]) as profile:
        for _ in range(lead_in):
            _marker()
        yield profile


def _recorded(call: Callable[[], object], lead_in: int) -> list[Any]:
    with recording(lead_in) as profile:
        call()
        torch.cuda.synchronize()
    on_gpu = torch.autograd.DeviceType.CUDA
    events = [each for each in profile.events() or [] if each.device_type == on_gpu]
    timed = [each for each in events if each.time_range.end > each.time_range.start]
    return sorted(timed, key=lambda each: each.time_range.start)


def is_available() -> bool:
    try:
        return any(_recorded(lambda: None, lead_in) for lead_in in LEAD_INS)
    except (AssertionError, RuntimeError):
        return False


def whole_record_of(call: Callable[[Marker], None]) -> list[Any]:
    """`call` puts a marker on the stream before the work that counts, and one after it."""

    def twice() -> None:
        call(_marker)
        call(_marker)

    for lead_in in LEAD_INS:
        events = _recorded(twice, lead_in)
        markers = [index for index, each in enumerate(events) if MARKER in each.name]
        if len(markers) < 4:
            continue
        first, second = (events[markers[at] + 1 : markers[at + 1]] for at in (-4, -2))
        # Kernels on several streams may start in any order.
        if second and sorted(each.name for each in first) == sorted(each.name for each in second):
            return second
    raise Failure("unavailable", "lost-records")
