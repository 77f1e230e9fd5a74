"""Calls a compiled `.cu` file with PyTorch's tensors; docs/kernels.md has its entry point."""

import ctypes
from collections.abc import Iterable
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import trees
from kernelscope_torch.messages import Failure


def _values_in(value: Any) -> list[Any]:
    """Gives the tensors and the numbers among some arguments, in order."""
    if isinstance(value, (int, float)):
        return [value]
    if isinstance(value, (list, tuple, dict)):
        parts = value.values() if isinstance(value, dict) else value
        return [each for part in parts for each in _values_in(part)]
    return list(trees.tensors_in(value))


def _like(layout: Any, make: Any) -> Any:
    if isinstance(layout, (list, tuple)):
        return (list if isinstance(layout, list) else tuple)(_like(each, make) for each in layout)
    if isinstance(layout, dict):
        return {key: _like(each, make) for key, each in layout.items()}
    return make(layout) if isinstance(layout, Tensor) else layout


class Library:
    """Its outputs are new, contiguous tensors, of the shapes and types of the reference's."""

    def __init__(self, path: Path) -> None:
        self._library = ctypes.CDLL(str(path))
        self._library.kernelscopeRun.argtypes = [ctypes.c_void_p] * 4
        self._library.kernelscopeErrorText.restype = ctypes.c_char_p
        self._layout: Any = None
        self._device = "cpu"

    def expect(self, output: Any, device: str) -> None:
        self._device = device
        self._layout = _like(output, lambda each: each.to("meta"))

    def __call__(self, arguments: Any, weights: list[Tensor], axes: Iterable[int]) -> Any:
        values = [*_values_in(arguments), *weights]
        held = [each if isinstance(each, Tensor) else ctypes.c_double(each) for each in values]
        pointers = [x.data_ptr() if isinstance(x, Tensor) else ctypes.addressof(x) for x in held]
        sizes = [*axes, *(n for each in values if isinstance(each, Tensor) for n in each.shape)]
        output = _like(
            self._layout, lambda x: torch.empty(x.shape, dtype=x.dtype, device=self._device)
        )
        outputs = [each.data_ptr() for each in trees.tensors_in(output)]
        self._library.kernelscopeRun(
            (ctypes.c_void_p * len(pointers))(*pointers),
            (ctypes.c_void_p * len(outputs))(*outputs),
            (ctypes.c_int64 * len(sizes))(*sizes),
            torch.cuda.current_stream().cuda_stream,
        )
        if error := self._library.kernelscopeTakeLastError():
            text = self._library.kernelscopeErrorText(error).decode()
            raise Failure("runtime_error", "call-failed", "run()", text)
        return output
