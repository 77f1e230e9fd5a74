"""Our own rule for how near an output must come, for problems that have no finer one."""

import functools
import math
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, trees
from kernelscope_torch.form import Answer, Verdict

# An honest kernel may round so many times worse than the reference does. In 16 bits one last digit
# is already up to 1%, so such a factor would let real mistakes pass.
NOISE_ALLOWANCE, HALF_NOISE_ALLOWANCE = 16, 2
MOST_NOISE = 0.1
FEW_VALUES, FURTHER_MOVES = 64, 8


@dataclass
class Noise:
    largest: checking.Errors
    typical: float
    """This is a root mean square, over the output's spread."""


def _has_halves(answer: Answer) -> bool:
    return checking.width_of(answer.tensors + trees.tensors_in(answer.inputs)) == "half"


def _move_up(tensor: Tensor) -> None:
    tensor.mul_(1 + torch.finfo(tensor.dtype).eps)


def _move_at_random(tensor: Tensor) -> None:
    tensor.add_(tensor * torch.randn_like(tensor).sign_(), alpha=torch.finfo(tensor.dtype).eps)


def rounding_noise(answer: Answer) -> list[Noise]:
    """Says how far each output moves when the inputs move in their last digit, with TF32 off."""
    plain = answer.moved_by(lambda _: None)
    # A few values may all happen to stay put, which a small allowance cannot make up for.
    has_few = _has_halves(answer) and any(each.numel() <= FEW_VALUES for each in plain)
    allowed, torch.backends.cudnn.allow_tf32 = torch.backends.cudnn.allow_tf32, False
    found = []
    try:
        for seed in range(1 + FURTHER_MOVES * has_few):
            torch.manual_seed(seed)
            moved = answer.moved_by(_move_at_random if seed else _move_up)
            found.append(
                [
                    Noise(checking.errors_of(one, other, scale), checking.error_of(one, other))
                    for one, other, scale in zip(moved, plain, answer.scales, strict=True)
                ]
            )
    finally:
        torch.backends.cudnn.allow_tf32 = allowed
    return [max(tries, key=lambda each: each.typical) for tries in zip(*found, strict=True)]


@dataclass
class Nearness:
    verdict: Verdict
    kernelbench_error: float = 0
    worst_scale: float = 0
    """This is the size of the values in the output that comes nearest to its limit."""


def nearness_of(answer: Answer, output: Any, absolute: float = 0) -> Nearness:
    """An output that is nothing but rounding may be off by `absolute`."""
    ours = checking.OWN_TOLERANCE[checking.width_of(answer.tensors)]
    has_halves = _has_halves(answer)
    noise = functools.cache(lambda: rounding_noise(answer))
    found = Nearness(verdict := Verdict(tolerance=ours))
    outputs = zip(trees.tensors_in(output), answer.tensors, answer.scales, strict=True)
    for index, (got, wanted, scale) in enumerate(outputs):
        errors = checking.errors_of(got, wanted, scale)
        error, limit = errors.own, ours
        found.kernelbench_error = max(found.kernelbench_error, errors.kernelbench)
        if wanted.is_floating_point() and ours < error < math.inf:
            # Where terms cancel, rounding alone moves the reference by more than that.
            moved, typical = noise()[index].largest, noise()[index].typical
            floor = 0 if has_halves else NOISE_ALLOWANCE * moved.absolute / ours
            if moved.absolute >= MOST_NOISE * scale:
                floor = max(floor, absolute / ours)
            if math.isfinite(floor):
                limit *= error / checking.errors_of(got, wanted, max(scale, floor)).own
            # Rounding moves a few elements that far, and a wrong factor moves them all.
            is_spread = checking.error_of(got, wanted) > max(ours, HALF_NOISE_ALLOWANCE * typical)
            if has_halves and math.isfinite(moved.own) and not is_spread:
                limit = max(limit, HALF_NOISE_ALLOWANCE * moved.own)
        if error / limit >= verdict.error / verdict.tolerance:
            verdict.error, verdict.tolerance, found.worst_scale = error, limit, scale
        verdict.agrees &= error <= (limit if wanted.is_floating_point() else 0)
    return found
