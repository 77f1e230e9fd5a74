"""Gives other values to weights that start as constants, such as a norm's ones and zeros.

With those values, a kernel that ignores the weights has the right output.
"""

from typing import Any

import torch
from torch import Tensor


def value_of(tensor: Tensor) -> float | None:
    """The one value that all its elements have, if they do and it is a wide float."""
    if not tensor.is_floating_point() or tensor.element_size() < 2 or not tensor.numel():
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


def perturb_alike(reference: Any, candidate: Any) -> None:
    """The candidate's counterpart of a parameter has its size and its value. Among several, it is
    the one with its name, or else the first."""
    wanted, own = parameters_in(reference), _tensors_in(candidate)
    namesakes_first = sorted(wanted, key=lambda name: name not in own)
    for seed, name in enumerate(namesakes_first):
        parameter = wanted[name]
        alike = [
            key
            for key, each in own.items()
            if each.numel() == parameter.numel() and value_of(each) == value_of(parameter)
        ]
        if alike:
            perturb(own.pop(name if name in alike else alike[0]), seed)
        perturb(parameter, seed)
