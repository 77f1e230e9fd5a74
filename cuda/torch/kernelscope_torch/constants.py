"""Gives other values to weights that start as constants, such as a norm's ones and zeros.

With those values, a kernel that ignores the weights has the right output.
"""

import zlib
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import trees


def value_of(tensor: Tensor) -> float | None:
    """Gives the value that all elements of a tensor of wide floats share, if there is one."""
    if not trees.is_wide_float(tensor):
        return None
    least, most = (float(bound) for bound in tensor.aminmax())
    return least if least == most else None


def perturb(tensor: Tensor, seed: int) -> None:
    """Moves each element by up to half its value. Ones stay positive, as a variance must."""
    chance = torch.Generator().manual_seed(seed)
    steps = (torch.rand(tensor.numel(), generator=chance) - 0.5) * (value_of(tensor) or 1)
    tensor.add_(steps.view(tensor.shape).to(tensor))


def parameters_in(model: Any) -> dict[str, Tensor]:
    return {name: each for name, each in model.named_parameters() if value_of(each) is not None}


def _tensors_in(model: Any) -> dict[str, Tensor]:
    """A candidate may keep a weight as a parameter, as a buffer or as a plain attribute."""
    found = dict(model.named_parameters())
    found |= {name: each for name, each in model.named_buffers() if "running_" not in name}
    for prefix, module in model.named_modules():
        own = vars(module).items()
        found |= {f"{prefix}.{name}": each for name, each in own if isinstance(each, Tensor)}
    return found


def perturb_alike(reference: Any, candidate: Any) -> list[str]:
    """Gives the names of the reference's parameters for which the candidate has no counterpart.

    A counterpart has as many elements and the same value. Where it has another name, it cannot be
    told from others like it, so all of those get the same new values.
    """

    def kind_of(tensor: Tensor) -> tuple[int, float | None]:
        return tensor.numel(), value_of(tensor)

    wanted, own = parameters_in(reference), _tensors_in(candidate)
    kinds = {name: kind_of(each) for name, each in own.items()}
    namesakes = {name for name, each in wanted.items() if kinds.get(name) == kind_of(each)}
    others = [name for name in own if name not in namesakes]
    lacking = []
    for name, parameter in wanted.items():
        seed = zlib.crc32(str(name if name in namesakes else kind_of(parameter)).encode())
        alike = (key for key in others if kinds[key] == kind_of(parameter))
        counterpart = name if name in namesakes else next(alike, None)
        if counterpart is None:
            lacking.append(name)
        else:
            others = [key for key in others if key != counterpart]
            perturb(own[counterpart], seed)
        perturb(parameter, seed)
    return lacking
