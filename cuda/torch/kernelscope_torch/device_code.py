"""Finds the compiled kernels behind a call, for the runner to inspect. No call here is a sample."""

import importlib
import json
import math
import sys
import tempfile
from pathlib import Path
from types import FrameType
from typing import Any

import torch

from kernelscope_torch import activity
from kernelscope_torch.messages import Keys
from kernelscope_torch.timers import Timed

MOST_OBJECT_BYTES = 8 << 20
# A kernel that Triton has compiled has one of these types when Triton or Inductor launches it.
COMPILED = ("CompiledKernel", "StaticallyLaunchedCudaKernel")


def _call(work: Timed) -> None:
    work.untimed()
    torch.cuda.synchronize()


def _triton_kernels(work: Timed) -> list[Keys]:
    """An autotuner compiles many kernels of one name, so this watches which of them a call uses."""
    used: dict[str, str] = {}

    def watch(frame: FrameType, event: str, _: object) -> None:
        if event == "call" and frame.f_code.co_name in ("run", "launch_metadata"):
            owner: Any = frame.f_locals.get("self")
            if type(owner).__name__ in COMPILED:
                used[owner.hash] = owner.name

    sys.setprofile(watch)
    try:
        _call(work)
    finally:
        sys.setprofile(None)
    return [kernel for key, name in used.items() if (kernel := _from_cache(key, name))]


def _from_cache(key: str, name: str) -> Keys | None:
    cache = importlib.import_module("triton.runtime.cache").get_cache_manager(key)
    # Triton cuts the names of its files at this length.
    paths = [cache.get_file(f"{name[:150]}.{ending}") for ending in ("cubin", "ptx", "json")]
    if not all(paths):
        return None
    cubin, ptx, facts = (Path(each).read_bytes() for each in paths)
    metadata = json.loads(facts)
    launch = {
        "name": metadata["name"],
        "block": 32 * metadata["num_warps"],
        "dynamicSharedBytes": metadata["shared"],
    }
    return {"cubin": cubin.hex(), "ptx": ptx.decode(), "kernels": [launch]}


def _extension_objects() -> list[Path]:
    """Gives the CUDA objects of the extensions that PyTorch has built and loaded."""
    mapped = Path("/proc/self/maps").read_text(errors="replace").splitlines()
    folders = {Path(line.split(maxsplit=5)[-1]).parent for line in mapped if line.endswith(".so")}
    objects = [each for folder in sorted(folders) for each in folder.glob("*.cuda.o")]
    return [each for each in objects if each.stat().st_size <= MOST_OBJECT_BYTES]


def _launches(work: Timed) -> list[Keys]:
    """Only the profiler's trace has the size of a block. Its shared memory has the static too."""
    with activity.recording(activity.LEAD_INS[1]) as profile:
        _call(work)
    with tempfile.TemporaryDirectory() as folder:
        profile.export_chrome_trace(f"{folder}/trace.json")
        events = json.loads(Path(folder, "trace.json").read_bytes())["traceEvents"]
    launches: dict[str, Keys] = {}
    for event in (each for each in events if each.get("cat") == "kernel"):
        name, given = event["name"], event["args"]
        launch = {"block": math.prod(given["block"]), "dynamicSharedBytes": given["shared memory"]}
        # A kernel whose launches differ has no one size.
        launches[name] = launch if launches.get(name, launch) == launch else {}
    return [{"name": name} | launch for name, launch in launches.items()]


def of(work: Timed, has_library: bool) -> Keys:
    objects = _extension_objects()
    return {
        "triton": _triton_kernels(work) if "triton" in sys.modules else [],
        "objects": [each.read_bytes().hex() for each in objects],
        "kernels": _launches(work) if objects or has_library else [],
    }


def call_for_profiler(work: Timed) -> None:
    """The first call compiles and tunes, and only the second is marked for Nsight Compute."""
    _call(work)
    work.before()
    torch.cuda.synchronize()
    with torch.cuda.profiler.profile():
        work.call()
        torch.cuda.synchronize()
