"""A worker for the runner whose GPU is made of stand-ins, for the real Worker's code for GPUs.

That GPU is busy while the file STAND_IN_BUSY_FILE exists. The stand-in for NVML, in the runner,
removes it when it is asked about throttling. The profiler loses the first STAND_IN_LOST records of
each session. The file STAND_IN_LOG gets a letter for each wait, event and piece of queued work.
A graph of flushes alone stalls in each replay after its first STAND_IN_CALM.
Where STAND_IN_RUNTIME names the stand-in for CUDA's runtime, a `.cu` file gets a stream of that.
"""

import contextlib
import ctypes
import json
import os
import time
from collections.abc import Iterator
from pathlib import Path
from types import SimpleNamespace
from typing import Any
from unittest import mock

import torch

from kernelscope_torch import messages, on_cpu, sources, verbs
from kernelscope_torch.library import Library
from kernelscope_torch.timers import Timed
from kernelscope_torch.worker import Worker

BUSY = Path(os.environ["STAND_IN_BUSY_FILE"])
WORK_SECONDS = 0.001
LOST = int(os.environ.get("STAND_IN_LOST", "0"))
CALM = float(os.environ.get("STAND_IN_CALM", "inf"))
RUNTIME: Any = ctypes.CDLL(path) if (path := os.getenv("STAND_IN_RUNTIME")) else None
STREAM = ctypes.c_void_p()
launched: list[Any] = []
sleeping: list[int] = []
"""This has the kernels that keep the stream busy until the next wait."""


def log(letter: str) -> None:
    with open(os.environ.get("STAND_IN_LOG", os.devnull), "a") as file:
        file.write(letter)


def launch(name: str, microseconds: int) -> None:
    """It starts 2 µs after the last kernel has ended."""
    start = launched[-1].time_range.end + 2 if launched else 0
    span = SimpleNamespace(start=start, end=start + microseconds, elapsed_us=lambda: microseconds)
    kind = torch.autograd.DeviceType.CUDA
    launched.append(SimpleNamespace(name=name, device_type=kind, time_range=span))


def sleep(cycles: int) -> None:
    sleeping.append(cycles)
    launch("spin_kernel", 1)


class Event:
    def __init__(self, **_: object) -> None:
        self.seconds = 0.0

    def record(self) -> None:
        log("e")
        self.seconds = time.perf_counter()

    def elapsed_time(self, stop: "Event") -> float:
        return 1e3 * (stop.seconds - self.seconds)


def synchronize() -> None:
    log("w")
    sleeping.clear()
    limit = time.monotonic() + 5
    while BUSY.exists() and time.monotonic() < limit:
        time.sleep(0.001)
    with contextlib.suppress(FileNotFoundError):
        BUSY.unlink()


class Graph:
    """Replays what was called while it was captured."""

    capturing: "Graph | None" = None

    def __init__(self) -> None:
        self.calls = self.replays = 0

    def replay(self) -> None:
        self.replays += 1
        if self.calls:
            time.sleep(self.calls * WORK_SECONDS)
        elif self.replays > CALM:
            time.sleep(0.3)


@contextlib.contextmanager
def capture(graph: Graph) -> Iterator[None]:
    Graph.capturing = graph
    yield
    Graph.capturing = None


@contextlib.contextmanager
def profile(**_: object) -> Iterator[Any]:
    launched.clear()
    on_host = SimpleNamespace(device_type=torch.autograd.DeviceType.CPU)
    yield SimpleNamespace(events=lambda: [on_host, *launched[LOST:]], export_chrome_trace=export)


def export(path: str) -> None:
    """The trace has the launch of the kernel that STAND_IN_KERNEL names, and no other."""
    given = {"block": [32, 3, 1], "shared memory": 640}
    event = {"cat": "kernel", "name": os.getenv("STAND_IN_KERNEL", ""), "args": given}
    Path(path).write_text(json.dumps({"traceEvents": [{"cat": "cpu_op"}, event]}))


def work() -> None:
    if Graph.capturing:
        Graph.capturing.calls += 1
    else:
        # These two span 7 µs.
        launch("first", 2)
        launch("second", 3)
        time.sleep(WORK_SECONDS)
        BUSY.touch()


def call_and_wait(*arguments: Any, call: Any = Library.__call__) -> Any:
    """PyTorch's work is done at once here, so that on the stream must be too, to stay in order."""
    output = call(*arguments)
    RUNTIME.cudaStreamSynchronize(STREAM)
    return output


def start(request: messages.Keys) -> Any:
    on_host = request | {"device": "cpu"}
    worker: Worker
    if request["replay"]["form"] == "model":
        worker = Worker(on_host, lambda *_: Timed(work))
    else:
        folder = sources.write_files(request["replay"])
        sources.work_in(folder)
        on_cpu.keep_on_cpu()
        mock.patch.object(torch.cuda, "synchronize", synchronize).start()
        mock.patch.object(torch.Tensor, "normal_", lambda _: log("q")).start()
        worker = verbs.Replay(on_host, folder, None)
    described = {"id": "cuda:0", "l2Bytes": 4096, "uuid": "GPU-stand-in"}
    described |= {"name": "Stand-in (no GPU)", "architecture": "sm_90"}
    mock.patch.multiple(worker.device, is_gpu=True, describe=lambda: described).start()
    return worker


if __name__ == "__main__":
    if RUNTIME:
        RUNTIME.cudaStreamCreateWithFlags(ctypes.byref(STREAM), 1)
        mock.patch.object(Library, "__call__", call_and_wait).start()
    mock.patch.object(torch.profiler, "profile", profile).start()
    with mock.patch.multiple(
        torch.cuda,
        CUDAGraph=Graph,
        graph=capture,
        Event=Event,
        _sleep=sleep,
        synchronize=synchronize,
        current_stream=lambda: SimpleNamespace(cuda_stream=STREAM.value),
        profiler=SimpleNamespace(profile=contextlib.nullcontext),
        empty_cache=lambda: None,
        mem_get_info=lambda: (1 << 18, 1 << 18),
    ):
        messages.serve(start)
