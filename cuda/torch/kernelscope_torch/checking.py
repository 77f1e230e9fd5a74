"""Measures how far a contestant's output lies from the reference's."""

import math
from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import trees
from kernelscope_torch.messages import Failure
from kernelscope_torch.values import chunks

# These limits are relative to the output's own scale.
OWN_TOLERANCE = {"full": 1e-3, "half": 5e-2}
# An output whose values are nearly alike is measured against this share of their size.
LEAST_SPREAD = 0.05


def width_of(tensors: list[Tensor]) -> str:
    halves = (torch.float16, torch.bfloat16)
    return "half" if any(tensor.dtype in halves for tensor in tensors) else "full"


def _layout_of(tensors: list[Tensor]) -> str:
    return ", ".join(f"{each.dtype} {list(each.shape)}" for each in tensors) or "no tensor"


def require_plain(output: Any) -> None:
    """A subclass of a tensor or of a list could put off its work until it is looked at."""
    if isinstance(output, (list, tuple)) and type(output).__iter__ not in (
        list.__iter__,
        tuple.__iter__,
    ):
        odd = [output]
    else:
        odd = [each for each in trees.tensors_in(output) if type(each) is not Tensor]
    if odd:
        raise Failure("incorrect_shape", "lazy-output", type(odd[0]).__name__)


def require_layout(actual: list[Tensor], wanted: list[Tensor], is_exact: bool) -> None:
    """Unless it is exact, a layout is only the number of elements of each tensor."""
    layouts = _layout_of(actual), _layout_of(wanted)
    sizes = [[each.numel() for each in tensors] for tensors in (actual, wanted)]
    if not actual or (layouts[0] != layouts[1] if is_exact else sizes[0] != sizes[1]):
        raise Failure("incorrect_shape", "other-layout", *layouts)


def is_finite(tensors: list[Tensor]) -> bool:
    return all(bool(part.float().isfinite().all()) for each in tensors for (part,) in chunks(each))


def has_nan(tensors: list[Tensor]) -> bool:
    return any(bool(part.float().isnan().any()) for each in tensors for (part,) in chunks(each))


def scale_of(tensor: Tensor) -> float:
    """Gives the root mean square of the finite values."""
    parts = (part.double().nan_to_num(0, 0, 0) for (part,) in chunks(tensor))
    return math.sqrt(sum(float(part.square().sum()) for part in parts) / max(tensor.numel(), 1))


def error_of(actual: Tensor, expected: Tensor) -> float:
    """Gives the root mean square of the differences, over the expected standard deviation."""
    missed = total = squares = 0.0
    for got, wanted in chunks(actual, expected):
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
    """Each error is infinite where a NaN is involved."""

    absolute: float = 0
    kernelbench: float = 0
    """This is relative to 1 + |expected|, and so within a tolerance where torch.allclose is."""
    own: float = 0
    """This is relative to the larger of |expected| and the scale, as in the native engine."""


def errors_of(actual: Tensor, expected: Tensor, scale: float) -> Errors:
    largest = [0.0, 0.0, 0.0]
    for got, wanted in chunks(actual, expected):
        if not wanted.numel():
            continue
        got, wanted = got.to(wanted.device).double(), wanted.double()
        # Two equal infinities do not differ.
        difference, size = (got - wanted).abs_().masked_fill_(got == wanted, 0), wanted.abs()
        parts = difference, difference / (1 + size), difference / size.clamp_min(max(scale, 1e-30))
        for index, error in enumerate(float(part.max()) for part in parts):
            largest[index] = math.inf if math.isnan(error) else max(largest[index], error)
    return Errors(*largest)


def worst_element(actual: Tensor, expected: Tensor, scale: float) -> tuple[list[int], float, float]:
    """Gives the index of the element with the largest error, its value and the expected one."""
    largest, place, values, start = -1.0, 0, (0.0, 0.0), 0
    for got, wanted in chunks(actual, expected):
        got, wanted = got.to(wanted.device).double(), wanted.double()
        errors = (got - wanted).abs_() / wanted.abs().clamp_min(max(scale, 1e-30))
        error, at = errors.nan_to_num_(math.inf).masked_fill_(got == wanted, 0).max(0)
        if float(error) > largest:
            largest, place = float(error), start + int(at)
            values = float(got[at]), float(wanted[at])
        start += wanted.numel()
    index = torch.unravel_index(torch.tensor(place), expected.shape) if expected.dim() else ()
    return list(map(int, index)), *values


def holds_when_large(
    actual: list[Tensor], expected: list[Tensor], nudged: Callable[[], list[Tensor]]
) -> bool:
    """Large inputs round coarsely, so an output need only be finite and not grossly wrong.

    `nudged` gives the reference's outputs for inputs that are a rounding away. Where those differ
    much too, nothing more can be asked.
    """

    def is_gross(got: Tensor, wanted: Tensor) -> bool:
        if not trees.is_wide_float(wanted):
            return False
        return error_of(got, wanted) > 0.5 and errors_of(got, wanted, 0).absolute > 1e-3

    if not is_finite(actual):
        return False
    gross = [
        index for index, pair in enumerate(zip(actual, expected, strict=True)) if is_gross(*pair)
    ]
    moved = nudged() if gross else []
    return all(error_of(moved[index], expected[index]) > 0.1 for index in gross)


class BlindSpots:
    """Finds out whether zeros, a constant or a copy of an input would have passed as an output."""

    def __init__(self) -> None:
        # The constants between these two would have passed so far.
        self._lowest, self._highest = -math.inf, math.inf
        self._copies: set[int] | None = None

    def add(self, wanted: Tensor, scale: float, inputs: Any, allowed: Callable[[], float]) -> None:
        """`allowed` gives an absolute error that passes. It may be slow."""
        if not wanted.numel() or (self._copies is not None and not self.found()):
            return
        room, scale = allowed(), max(scale, 1e-30)
        for (part,) in chunks(wanted):
            least, most = (float(bound) for bound in part.double().aminmax())
            self._lowest = max(self._lowest, most - room)
            self._highest = min(self._highest, least + room)
        self._copies = {
            index
            for index, given in enumerate(trees.tensors_in(inputs))
            if (self._copies is None or index in self._copies)
            and given.shape == wanted.shape
            and errors_of(given, wanted, scale).own * scale <= room
        }

    def found(self) -> list[str]:
        spots = {
            "zeros": self._lowest <= 0 <= self._highest,
            "constant": self._lowest <= self._highest,
            "input": bool(self._copies),
        }
        return [word for word, passes in spots.items() if passes and self._copies is not None]
