"""Lets code that names the device `cuda` run on the CPU, as GPU MODE's tasks do."""

from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode


def _moved(value: Any) -> Any:
    is_device = isinstance(value, (str, torch.device))
    return "cpu" if is_device and str(value).split(":")[0] == "cuda" else value


class _OnCpu(TorchFunctionMode):
    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is Tensor.cuda:
            return args[0]
        named = {key: _moved(value) for key, value in (kwargs or {}).items()}
        return function(*map(_moved, args), **named)


class _Generator(torch.Generator):
    def __new__(cls, device: Any = "cpu") -> "_Generator":
        generator: _Generator = super().__new__(cls, _moved(device))
        return generator


def keep_on_cpu() -> None:
    """Sends all work for `cuda` to the CPU, for the rest of the process."""
    _OnCpu().__enter__()
    vars(torch)["Generator"] = _Generator
    vars(torch.cuda)["synchronize"] = lambda device=None: None
