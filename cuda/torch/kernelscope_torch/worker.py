"""The verbs with which the runner's sampling loop drives PyTorch."""

import math
from collections.abc import Callable
from typing import Any

import torch

from kernelscope_torch import activity, breakdown, device_code, timers
from kernelscope_torch.device import Device, allow_tf32
from kernelscope_torch.messages import Failure, Keys, describe, notice, send
from kernelscope_torch.timers import Timed

TYPES = {"fp16": torch.float16, "bf16": torch.bfloat16}
# Queued work writes a buffer of this size again and again. It is twice an AMD card's last cache.
QUEUED_BUFFER_BYTES = 512 << 20


class Worker:
    def __init__(self, request: Keys, make_work: Callable[[Keys, Device], Timed | None]) -> None:
        self.request, self.make_work = request, make_work
        self.device = Device(request["device"])
        self.work: Timed | None = None
        self.baseline: Timed | None = None
        self.flush_bytes = 0
        self.flush_buffer: Any = None
        self.timer = request["timer"]

    def forget_case(self) -> None:
        """Frees the tensors of the last case."""
        self.work = self.baseline = None

    def prepare(self, case: int, sizes: dict[str, int]) -> Keys:
        allow_tf32(self.request["tf32"])
        torch.set_grad_enabled(False)
        self.timer = self.request["timer"]
        if self.device.is_gpu and self.timer == "cupti" and not activity.is_available():
            self.timer = "events"
            send("warning", **notice("timed-with-events"))
        self.forget_case()
        self.work = self.make_work(self.request | {"case": case, "sizes": sizes}, self.device)
        return {"timer": self.timer}

    def _flush(self) -> object:
        """Gives nothing where the cache is to stay warm."""
        if not self.flush_bytes:
            return None
        is_queued = self.request["queuedBytes"] > 0
        size = min(self.flush_bytes, QUEUED_BUFFER_BYTES) if is_queued else self.flush_bytes
        if self.flush_buffer is None:
            # It has KernelBench's type, as filling single bytes takes longer.
            self.flush_buffer = torch.empty(size // 8, dtype=torch.int64, device=self.device.name)
        if not is_queued:
            return self.flush_buffer.fill_(42)
        # The GPU is then busy for as long as on the boards, while the host launches the work.
        floats = self.flush_buffer.view(torch.float32)
        for _ in range(math.ceil(self.flush_bytes / size)):
            floats.normal_()
        return floats

    def time(self, baseline: bool, flush_bytes: int) -> Keys:
        work = self.baseline if baseline else self.work
        assert work
        self.flush_bytes = flush_bytes
        timer = timers.BY_NAME[self.timer] if self.device.is_gpu else timers.on_cpu
        times = timer(work, self._flush)
        work.finish()
        return {key: ns / work.calls for key, ns in times.items()}

    def breakdown(self) -> Keys:
        assert self.work
        try:
            kernels = breakdown.of(self.work, self._flush, self.device)
        except (AssertionError, RuntimeError, Failure) as error:
            send("warning", **notice("breakdown-failed", error))
            return {}
        if not kernels:
            send("warning", **notice("breakdown-failed", "PyTorch's profiler recorded nothing."))
        return {"kernels": kernels}

    def device_code(self, has_library: bool) -> Keys:
        assert self.work
        try:
            return device_code.of(self.work, has_library)
        except Exception as error:
            # This leans on the insides of Triton and of the profiler, and the samples still hold.
            send("warning", **notice("no-machine-code", describe(error)))
            return {}

    def call_for_profiler(self) -> None:
        assert self.work
        device_code.call_for_profiler(self.work)

    # The rest makes the work on which a GPU's own rates are measured.

    def release(self) -> Keys:
        self.forget_case()
        self.flush_buffer, self.timer = None, "events"
        torch.cuda.empty_cache()
        return {"free_bytes": torch.cuda.mem_get_info()[0]}

    def copy(self, size: int) -> None:
        self.release()
        source = torch.rand(size // 4, device=self.device.name)
        destination = torch.empty_like(source)
        self.work = Timed(lambda: destination.copy_(source))

    def product(self, size: int) -> None:
        self.release()
        arithmetic = self.request["calibrate"]
        allow_tf32("on" if arithmetic == "tf32" else "off")
        dtype = TYPES.get(arithmetic, torch.float32)
        a, b = (torch.empty(size, size, dtype=dtype, device=self.device.name) for _ in range(2))
        for each in (a, b):
            each.uniform_(-1, 1)
        self.work = Timed(lambda: a @ b.T)
