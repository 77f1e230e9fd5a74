"""Notices a candidate that reaches for the timer, the check or the baseline.

They all share one process, so this catches mistakes and known tricks, and no determined cheat.
"""

import sys
import time
from collections.abc import Iterator
from types import BuiltinFunctionType

import torch

from kernelscope_torch.device import global_settings
from kernelscope_torch.messages import Failure


def _watched(problem: dict[str, object]) -> Iterator[tuple[str, object, str]]:
    """Gives each function as a name, an owner and an attribute. torch.compile replaces others."""
    whole: dict[str, object] = {
        "time": time,
        "torch.nn.functional": torch.nn.functional,
        "torch.Tensor": torch.Tensor,
        "torch.cuda.Event": torch.cuda.Event,
        **problem,
    }
    whole |= {
        name: each for name, each in sys.modules.items() if name.startswith("kernelscope_torch.")
    }
    for name, owner in whole.items():
        for attribute in dir(owner):
            if not attribute.startswith("__") and callable(getattr(owner, attribute, None)):
                yield name, owner, attribute
    for attribute, value in vars(torch).items():
        if isinstance(value, BuiltinFunctionType):
            yield "torch", torch, attribute
    for name, layer in vars(torch.nn).items():
        if isinstance(layer, type) and issubclass(layer, torch.nn.Module):
            yield from ((f"torch.nn.{name}", layer, each) for each in ("forward", "__call__"))
    yield from (("torch.cuda", torch.cuda, each) for each in ("Event", "synchronize"))


def _shared_state() -> dict[str, object]:
    hooks = torch.nn.modules.module
    return global_settings() | {
        "function modes": torch._C._len_torch_function_stack(),
        "dispatch modes": torch._C._len_torch_dispatch_stack(),
        "global hooks": len(hooks._global_forward_hooks) + len(hooks._global_forward_pre_hooks),
        "current stream": torch.cuda.is_initialized() and torch.cuda.current_stream().cuda_stream,
    }


class Guard:
    """Make it before the candidate is loaded. `problem` has its classes or modules, by name."""

    def __init__(self, problem: dict[str, object]) -> None:
        self._state = _shared_state()
        self._functions = [
            (f"{name}.{attribute}", owner, attribute, getattr(owner, attribute))
            for name, owner, attribute in _watched(problem)
        ]

    def require_untouched(self) -> None:
        if changed := [name for name, now in _shared_state().items() if now != self._state[name]]:
            raise Failure("runtime_error", "changed-settings", ", ".join(changed))
        for name, owner, attribute, original in self._functions:
            if getattr(owner, attribute, None) != original:
                raise Failure("runtime_error", "replaced-function", name)
