"""Other values for a problem's inputs, made on the device from its own.

Each new value depends only on the old one, and 0 stays 0. So a matrix stays symmetric or
triangular, as an honest kernel may assume. Labels and masks stay as they are.
"""

import math
import random
from collections.abc import Iterator
from dataclasses import dataclass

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

    def apply_to(self, tensor: Tensor) -> Tensor:
        """Gives the changed values in a new tensor. Whole numbers, such as labels, stay."""
        if tensor.is_floating_point() and any(part.frac().any() for (part,) in chunks(tensor)):
            largest = max(abs(float(bound)) for bound in tensor.aminmax())
            if math.isfinite(largest):
                factors = (tensor / largest).mul_(math.tau * SWINGS).add_(self.phase).cos_()
                return factors.mul_(self.swing).add_(self.middle).mul_(tensor)
        return tensor
