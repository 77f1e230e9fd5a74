"""The device that a request names."""

import ctypes
import re
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

from kernelscope_torch.messages import Failure, describe, notice, send


def _cudnn_version() -> str | None:
    try:
        version = torch.backends.cudnn.version()
    except RuntimeError as error:
        # This cuDNN is older than PyTorch's own, or does not know a GPU. Much runs without it.
        send("warning", **notice("other", describe(error)))
        return None
    if not version:
        return None
    # cuDNN 9 widened the major version's place.
    major, rest = divmod(version, 10000 if version >= 90000 else 1000)
    return f"{major}.{rest // 100}.{rest % 100}"


def _cublas_version() -> str | None:
    """PyTorch does not tell it, so this asks the library that PyTorch has loaded."""
    loaded = re.search(r"/.*/libcublas\.so[.\d]*$", Path("/proc/self/maps").read_text(), re.M)
    if not loaded:
        return None
    get_property = ctypes.CDLL(loaded[0]).cublasGetProperty
    parts = [ctypes.c_int() for _ in range(3)]  # Major, minor and patch level.
    if any(get_property(which, ctypes.byref(part)) for which, part in enumerate(parts)):
        return None
    return ".".join(str(part.value) for part in parts)


def _keep_freed_memory() -> None:
    """As on a GPU, a call then reuses its tensors' memory. Otherwise page faults can triple the
    time of whichever side happens to get new pages."""
    trim_threshold, mmap_threshold = -1, -3
    for option, value in ((trim_threshold, 1 << 30), (mmap_threshold, 32 << 20)):
        ctypes.CDLL(None).mallopt(option, value)


class Device:
    def __init__(self, name: str) -> None:
        self.name = name
        self.is_gpu = name != "cpu"
        if not self.is_gpu:
            _keep_freed_memory()
            return
        if not torch.cuda.is_available():
            if torch.version.cuda:
                raise Failure("unavailable", "pytorch-sees-no-gpu", torch.__version__, name)
            raise Failure("unavailable", "pytorch-without-cuda", torch.__version__, name)
        if torch.device(name).index > (last := torch.cuda.device_count() - 1):
            raise Failure("unavailable", "no-such-device", name, f"cuda:{last}")
        torch.cuda.set_device(name)
        properties = torch.cuda.get_device_properties(name)
        if not hasattr(properties, "L2_cache_size"):
            raise Failure("unavailable", "old-pytorch", torch.__version__)

    def synchronize(self) -> None:
        if self.is_gpu:
            torch.cuda.synchronize()

    def describe(self) -> dict[str, Any]:
        versions = {"torch": str(torch.__version__)}
        if not self.is_gpu:
            return {"id": self.name, "versions": versions}
        if torch.version.cuda:
            versions["cuda"] = torch.version.cuda
        if cublas := _cublas_version():
            versions["cublas"] = cublas
        if cudnn := _cudnn_version():
            versions["cudnn"] = cudnn
        properties = torch.cuda.get_device_properties(self.name)
        architecture = f"sm_{properties.major}{properties.minor}"
        if torch.version.hip:
            versions["rocm"] = torch.version.hip
            architecture = properties.gcnArchName.split(":")[0]
        return {
            "id": self.name,
            "name": properties.name,
            "architecture": architecture,
            "totalBytes": properties.total_memory,
            "freeBytes": torch.cuda.mem_get_info()[0],
            "l2Bytes": properties.L2_cache_size,
            # The runner asks the driver about the GPU by this.
            "uuid": f"GPU-{properties.uuid}",
            "versions": versions,
        }


def allow_tf32(mode: str) -> None:
    """`default` is PyTorch's own choice: TF32 for convolutions only."""
    torch.backends.cuda.matmul.allow_tf32 = mode == "on"
    torch.backends.cudnn.allow_tf32 = mode != "off"


def _flag(owner: object, name: str) -> tuple[Callable[[], Any], Callable[[Any], object]]:
    return partial(getattr, owner, name), partial(setattr, owner, name)


# These change how every model in this process computes. Each has its getter and its setter.
SETTINGS: dict[str, tuple[Callable[[], Any], Callable[[Any], object]]] = {
    "matmul.allow_tf32": _flag(torch.backends.cuda.matmul, "allow_tf32"),
    "cudnn.allow_tf32": _flag(torch.backends.cudnn, "allow_tf32"),
    "cudnn.enabled": _flag(torch.backends.cudnn, "enabled"),
    "cudnn.benchmark": _flag(torch.backends.cudnn, "benchmark"),
    "cudnn.deterministic": _flag(torch.backends.cudnn, "deterministic"),
    "float32_matmul_precision": (
        torch.get_float32_matmul_precision,
        torch.set_float32_matmul_precision,
    ),
    "deterministic_algorithms": (
        torch.are_deterministic_algorithms_enabled,
        torch.use_deterministic_algorithms,
    ),
    "default_dtype": (torch.get_default_dtype, torch.set_default_dtype),
    "num_threads": (torch.get_num_threads, torch.set_num_threads),
}


def global_settings() -> dict[str, object]:
    settings: dict[str, object] = {}
    for name, (read, _) in SETTINGS.items():
        try:
            settings[name] = read()
        except RuntimeError:
            # PyTorch refuses to read these once its newer precision settings disagree with them.
            settings[name] = None
    return settings


def apply_settings(wanted: dict[str, object]) -> None:
    for name, now in global_settings().items():
        if wanted[name] not in (now, None):
            SETTINGS[name][1](wanted[name])
