"""Other values for a problem's inputs, made on the device from its own.

Each new value depends only on the old one, and 0 stays 0. So a matrix stays symmetric or
triangular, as an honest kernel may assume. Labels and masks stay as they are.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch.trees import as_numbers

CHUNK = 1 << 24
# The factor swings so often over the range of the values. That changes their order.
SWINGS = 50
# Inputs so many times their usual size overflow an exponential.
LARGE = 100
# A rounding to bf16 moves a value by up to the first share, and one to TF32 by up to the second.
COARSE_STEP, FINE_STEP = 2**-7, 2**-11


def chunks(*tensors: Tensor) -> Iterator[tuple[Tensor, ...]]:
    """Work is done in parts, as one tensor can take a third of the GPU's memory."""
    return zip(*(as_numbers(tensor).reshape(-1).split(CHUNK) for tensor in tensors), strict=True)


def nudge(tensor: Tensor, step: float) -> None:
    """Moves each value up or down by this share, as a rounding could."""
    signs = torch.randint(2, tensor.shape[-1:], generator=torch.Generator().manual_seed(0)) * 2 - 1
    tensor.mul_(1 + step * signs.to(tensor))


@dataclass
class Factor:
    """Multiplies a value by middle + swing · cos(phase + a multiple of the value)."""

    middle: float
    swing: float
    phase: float

    @staticmethod
    def alike(chance: random.Random) -> "Factor":
        """Keeps the signs and the range. The middle moves, so that a mean changes too."""
        return Factor(chance.uniform(0.7, 0.85), 0.15, chance.uniform(0, math.tau))

    @staticmethod
    def signed() -> "Factor":
        """Gives both signs, and values far enough out to reach the bends of an activation."""
        return Factor(0, 4, 1)

    @staticmethod
    def large(has_both_signs: bool) -> "Factor":
        return Factor(0, LARGE, 1) if has_both_signs else Factor(LARGE, 0, 0)


def _largest_magnitude(value: Any) -> float:
    """Gives 0 for what is to stay as it is: anything but a tensor that holds fractions."""
    if not isinstance(value, Tensor) or not value.is_floating_point() or not value.numel():
        return 0
    if not any(bool(part.frac().any()) for (part,) in chunks(value)):
        return 0
    largest = max(abs(float(bound)) for bound in value.aminmax())
    return largest if math.isfinite(largest) else 0


class Inputs:
    """A problem's own inputs, which no model ever gets to see."""

    def __init__(self, originals: list[Any]) -> None:
        self.originals = originals
        self._magnitudes = list(map(_largest_magnitude, originals))

    def write(self, targets: list[Any], factor: Factor) -> list[Any]:
        """Writes the changed values into the tensors of `targets`."""
        for target, original, largest in zip(
            targets, self.originals, self._magnitudes, strict=True
        ):
            if largest:
                target.copy_(original).div_(largest).mul_(math.tau * SWINGS)
                target.add_(factor.phase).cos_().mul_(factor.swing).add_(factor.middle)
                target.mul_(original)
            elif isinstance(original, Tensor):
                target.copy_(original)
        return targets
