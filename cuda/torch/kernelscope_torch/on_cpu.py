"""Lets code that names the device `cuda` run on the CPU, as GPU MODE's tasks do."""

from typing import Any

import torch
from torch import Tensor
from torch.overrides import TorchFunctionMode


def _moved(value: Any) -> Any:
    is_device = isinstance(value, (str, torch.device))
    return "cpu" if is_device and str(value).split(":")[0] == "cuda" else value


class _OnCpu(TorchFunctionMode):
    def __init__(self, pretends: bool) -> None:
        super().__init__()
        self._pretends = pretends

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if function is Tensor.cuda:
            return args[0]
        if self._pretends and getattr(function, "__self__", None) is Tensor.is_cuda:
            return True
        named = {key: _moved(value) for key, value in (kwargs or {}).items()}
        return function(*map(_moved, args), **named)


class _Generator(torch.Generator):
    def __new__(cls, device: Any = "cpu") -> "_Generator":
        generator: _Generator = super().__new__(cls, _moved(device))
        return generator


def keep_on_cpu(pretends: bool = False) -> None:
    """Sends all work for `cuda` to the CPU, for the rest of the process. With `pretends`, tensors
    say that they are on a GPU, as the wrappers of Triton's kernels often assert."""
    if torch.Generator is _Generator:
        return
    _OnCpu(pretends).__enter__()
    vars(torch)["Generator"] = _Generator
    vars(torch.cuda)["synchronize"] = lambda device=None: None
