"""Fills the gaps in Triton's interpreter through which a right kernel would fail the check."""

import functools
import importlib
from collections.abc import Callable
from typing import Any

import numpy as np

# Triton is optional, and has no types for what is used here.
interpreter: Any = importlib.import_module("triton.runtime.interpreter")
autotuner: Any = importlib.import_module("triton.runtime.autotuner")
tl: Any = importlib.import_module("triton.language")


def _is_bf16(value: Any) -> bool:
    return isinstance(value, interpreter.TensorHandle) and value.dtype.scalar == tl.bfloat16


def _widened(value: Any) -> Any:
    if not _is_bf16(value):
        return value
    bits = np.asarray(value.data).astype(np.uint32) << 16
    return interpreter.TensorHandle(np.asarray(bits).view(np.float32), tl.float32)


def _narrowed(value: Any) -> Any:
    """Rounds to the nearest bf16, and a tie to the even one. A comparison's result stays."""
    if value.data.dtype == np.bool_:
        return value
    floats = np.asarray(value.data, dtype=np.float32)
    bits = floats.view(np.uint32)
    rounded = np.where(np.isnan(floats), 0x7FC0, (bits + 0x7FFF + (bits >> 16 & 1)) >> 16)
    return interpreter.TensorHandle(rounded.astype(np.uint16), tl.bfloat16)


def _in_fp32(method: Callable[..., Any]) -> Callable[..., Any]:
    """The interpreter keeps a bf16 as its 16 bits, and would compute with those as integers."""

    def compute(builder: Any, *arguments: Any) -> Any:
        result = method(builder, *map(_widened, arguments))
        operands = [each for each in arguments if isinstance(each, interpreter.TensorHandle)]
        return _narrowed(result) if _is_bf16(operands[-1]) else result

    return compute


def _cast(builder: Any, method: Any, source: Any, to: Any) -> Any:
    if to.scalar == tl.bfloat16:
        return _narrowed(_widened(source))
    return method(builder, _widened(source), to)


def _sum(reduction: Any, method: Any, tensor: Any) -> Any:
    if not _is_bf16(tensor.handle):
        return method(reduction, tensor)
    wide = method(reduction, reduction.to_tensor(_widened(tensor.handle).data, tl.float32))
    summed = wide[0] if isinstance(wide, list) else wide
    narrow = reduction.to_tensor(_narrowed(summed.handle).data, tl.bfloat16)
    return [narrow] if isinstance(wide, list) else narrow


def _patch_tensor(method: Any, tensor: Any, scope: Any) -> None:
    """A loop's bound is an array of one element, which NumPy from 2.4 on takes for no number."""
    method(tensor, scope)
    scope.set_attr(tensor, "__index__", lambda self: int(self.handle.data.item()))


def complete() -> None:
    builder = interpreter.InterpreterBuilder
    for name in ("binary_op", "ternary_op", "unary_op", "create_fma", "create_dot"):
        setattr(builder, name, _in_fp32(getattr(builder, name)))
    builder.cast_impl = functools.partialmethod(_cast, builder.cast_impl)
    for owner, name in ((interpreter.ReduceOps, "sum"), (interpreter.ScanOps, "cumsum")):
        setattr(owner, name, functools.partialmethod(_sum, getattr(owner, name)))
    builder.get_bf16 = lambda self, value: _narrowed(self.get_fp32(value))
    if hasattr(interpreter, "_LangPatchScope"):
        interpreter._patch_lang_tensor = functools.partial(
            _patch_tensor, interpreter._patch_lang_tensor
        )
    # Tuning needs a GPU's timer, so the first configuration is the one that is checked.
    autotuner.Autotuner._bench = lambda *_, **__: [0.0]
