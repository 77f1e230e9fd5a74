"""Our own rule for how near an output must come, for problems that have no finer one."""

import functools
import math
from dataclasses import dataclass
from typing import Any

import torch

from kernelscope_torch import checking, trees
from kernelscope_torch.form import Answer, Verdict

# An honest kernel may round so many times worse than the reference does.
NOISE_ALLOWANCE = 16
MOST_NOISE = 0.1


def rounding_noise(answer: Answer) -> list[float]:
    """Says how far each output moves when the inputs move in their last digit, with TF32 off."""
    plain = answer.moved_by(lambda _: None)
    allowed, torch.backends.cudnn.allow_tf32 = torch.backends.cudnn.allow_tf32, False
    try:
        moved = answer.moved_by(lambda each: each.mul_(1 + torch.finfo(each.dtype).eps))
    finally:
        torch.backends.cudnn.allow_tf32 = allowed
    return [checking.errors_of(*pair, 0).absolute for pair in zip(moved, plain, strict=True)]


@dataclass
class Nearness:
    verdict: Verdict
    kernelbench_error: float = 0
    worst_scale: float = 0
    """This is the size of the values in the output that has the largest error."""


def nearness_of(answer: Answer, output: Any, absolute: float = 0) -> Nearness:
    """An output that is nothing but rounding may be off by `absolute`."""
    ours = checking.OWN_TOLERANCE[checking.width_of(answer.tensors)]
    noise = functools.cache(lambda: rounding_noise(answer))
    found = Nearness(verdict := Verdict(tolerance=ours))
    outputs = zip(trees.tensors_in(output), answer.tensors, answer.scales, strict=True)
    for index, (got, wanted, scale) in enumerate(outputs):
        errors = checking.errors_of(got, wanted, scale)
        error = errors.own
        found.kernelbench_error = max(found.kernelbench_error, errors.kernelbench)
        if wanted.is_floating_point() and ours < error < math.inf:
            # Where terms cancel, rounding alone moves the reference by more than that.
            floor = NOISE_ALLOWANCE * noise()[index] / ours
            if noise()[index] >= MOST_NOISE * scale:
                floor = max(floor, absolute / ours)
            if math.isfinite(floor):
                error = checking.errors_of(got, wanted, max(scale, floor)).own
        if error >= verdict.error:
            verdict.error, found.worst_scale = error, scale
        verdict.agrees &= error <= (ours if wanted.is_floating_point() else 0)
    return found
