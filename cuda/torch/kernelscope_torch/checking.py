"""How far a candidate's output lies from the reference's, by KernelBench's measure and by ours."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import trees
from kernelscope_torch.messages import Failure, Keys, notice
from kernelscope_torch.values import chunks

# KernelBench's is both absolute and relative. Ours is relative to the output's own scale.
KERNELBENCH_TOLERANCE = {"full": 1e-4, "half": 1e-2}
OWN_TOLERANCE = {"full": 1e-3, "half": 5e-2}
# An output whose values are nearly alike is measured against this share of their size.
LEAST_SPREAD = 0.05


def tensors_in(value: Any) -> list[Tensor]:
    if isinstance(value, (list, tuple)):
        return [tensor for item in value for tensor in tensors_in(item)]
    return [value] if isinstance(value, Tensor) else []


def width_of(tensors: list[Tensor]) -> str:
    halves = (torch.float16, torch.bfloat16)
    return "half" if any(tensor.dtype in halves for tensor in tensors) else "full"


def layout_of(tensors: list[Tensor]) -> str:
    return ", ".join(f"{each.dtype} {list(each.shape)}" for each in tensors) or "no tensor"


def require_plain(output: Any) -> None:
    """A subclass of a tensor or of a list could put off its work until it is looked at."""
    if isinstance(output, (list, tuple)) and type(output).__iter__ not in (
        list.__iter__,
        tuple.__iter__,
    ):
        odd = [output]
    else:
        odd = [each for each in tensors_in(output) if type(each) is not Tensor]
    if odd:
        raise Failure("incorrect_shape", "lazy-output", type(odd[0]).__name__)


def plain_tensors_in(output: Any, wanted_layout: str) -> list[Tensor]:
    require_plain(output)
    tensors = tensors_in(output)
    if not tensors or layout_of(tensors) != wanted_layout:
        raise Failure("incorrect_shape", "other-layout", layout_of(tensors), wanted_layout)
    return tensors


def is_finite(tensors: list[Tensor]) -> bool:
    return all(bool(part.float().isfinite().all()) for each in tensors for (part,) in chunks(each))


def has_nan(tensors: list[Tensor]) -> bool:
    return any(bool(part.float().isnan().any()) for each in tensors for (part,) in chunks(each))


def scale_of(tensor: Tensor) -> float:
    """The root mean square of its finite values."""
    parts = (part.double().nan_to_num(0, 0, 0) for (part,) in chunks(tensor))
    return math.sqrt(sum(float(part.square().sum()) for part in parts) / max(tensor.numel(), 1))


def error_of(actual: Tensor, expected: Tensor) -> float:
    """The root mean square of the differences, over the standard deviation of what is expected."""
    missed = total = squares = 0.0
    for got, wanted in chunks(trees.as_numbers(actual), trees.as_numbers(expected)):
        got, wanted = got.to(wanted.device).double(), wanted.double()
        missed += float(torch.where(got == wanted, 0.0, got - wanted).square().sum())
        wanted = wanted.nan_to_num(0, 0, 0)
        total, squares = total + float(wanted.sum()), squares + float(wanted.square().sum())
    if missed == 0 or not math.isfinite(missed):
        return math.inf if missed else 0
    spread = max(squares - total**2 / expected.numel(), LEAST_SPREAD**2 * squares, 1e-60)
    return math.sqrt(missed / spread)


@dataclass
class Errors:
    """Each is infinite where a NaN is involved."""

    absolute: float = 0
    kernelbench: float = 0
    """Over 1 + |expected|: within a tolerance exactly where torch.allclose holds with it."""
    own: float = 0
    """Over the larger of |expected| and the scale, as in the native engine."""


def errors_of(actual: Tensor, expected: Tensor, scale: float) -> Errors:
    largest = [0.0, 0.0, 0.0]
    for got, wanted in chunks(actual, expected):
        if not wanted.numel():
            continue
        got, wanted = got.to(wanted.device).double(), wanted.double()
        difference, size = (got - wanted).abs(), wanted.abs()
        for index, against in enumerate((1, 1 + size, size.clamp_min(max(scale, 1e-30)))):
            error = float(torch.where(got == wanted, 0.0, difference / against).max())
            largest[index] = math.inf if math.isnan(error) else max(largest[index], error)
    return Errors(*largest)


def holds_when_large(
    actual: list[Tensor], expected: list[Tensor], nudged: Callable[[], list[Tensor]]
) -> bool:
    """Large inputs round coarsely, so an output need only be finite and not grossly wrong.

    `nudged` gives the reference's outputs for inputs that are a rounding away. Where those differ
    much too, nothing more can be asked.
    """

    def is_gross(got: Tensor, wanted: Tensor) -> bool:
        if not wanted.is_floating_point() or wanted.element_size() < 2:
            return False
        return error_of(got, wanted) > 0.5 and errors_of(got, wanted, 0).absolute > 1e-3

    if not is_finite(list(map(trees.as_numbers, actual))):
        return False
    gross = [
        index for index, pair in enumerate(zip(actual, expected, strict=True)) if is_gross(*pair)
    ]
    moved = nudged() if gross else []
    return all(error_of(moved[index], expected[index]) > 0.1 for index in gross)


def first_fault(
    scope: list[Keys], *trials: tuple[Callable[[], bool | None], str, str]
) -> Keys | None:
    """Runs each trial of other values, which gives nothing where it does not apply. Its two notices
    say what it adds to the `scope`, and what its failure means."""
    for holds, done, fault in trials:
        held = holds()
        if held is not None:
            scope.append(notice(done))
        if held is False:
            # The values are to blame only if it fails for them again.
            return notice("wrong-at-times" if holds() else fault)
    return None
