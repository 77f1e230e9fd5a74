"""Whether a candidate's output is the baseline's, by KernelBench's rule."""

import math
from typing import Any

import torch

from kernelscope_torch.messages import Failure

CHUNK = 1 << 24


def tensors_in(value: Any) -> list[torch.Tensor]:
    if isinstance(value, (list, tuple)):
        return [tensor for item in value for tensor in tensors_in(item)]
    return [value] if isinstance(value, torch.Tensor) else []


def tolerance_for(output: Any) -> float:
    halves = (torch.float16, torch.bfloat16)
    return 1e-2 if any(tensor.dtype in halves for tensor in tensors_in(output)) else 1e-4


def _describe(tensors: list[torch.Tensor]) -> str:
    return ", ".join(f"{each.dtype} {list(each.shape)}" for each in tensors) or "no tensor"


def largest_error(actual: Any, expected: Any) -> float:
    """The largest |actual - expected| / (1 + |expected|): within a tolerance exactly where
    torch.allclose holds with that as both atol and rtol. Infinite where a NaN is involved."""
    got, wanted = tensors_in(actual), tensors_in(expected)
    if not wanted or _describe(got) != _describe(wanted):
        raise Failure(
            "incorrect_shape",
            f"The candidate gives {_describe(got)}, and the baseline {_describe(wanted)}.",
        )
    largest = 0.0
    for one, other in zip(got, wanted, strict=True):
        # In chunks, as an output can take a third of the GPU's memory.
        for a, b in zip(one.reshape(-1).split(CHUNK), other.reshape(-1).split(CHUNK), strict=True):
            a, b = a.to(b.device).double(), b.double()
            errors = torch.where(a == b, 0.0, (a - b).abs() / (1 + b.abs()))
            error = float(errors.max()) if errors.numel() else 0.0
            largest = math.inf if math.isnan(error) else max(largest, error)
    return largest
