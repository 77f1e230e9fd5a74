"""Arguments and results that nest: tensors within lists, dictionaries and objects."""

import copy
from typing import Any

import torch
from torch import Tensor


def copy_of(value: Any) -> Any:
    """The copy has the same strides, which a clone need not keep."""
    return copy.deepcopy(value)


def _has_members(value: Any) -> bool:
    is_code = callable(value) and not isinstance(value, torch.nn.Module)
    return hasattr(value, "__dict__") and not is_code and not isinstance(value, type(torch))


def tensors_in(value: Any) -> list[Tensor]:
    if isinstance(value, Tensor):
        return [value]
    if isinstance(value, (list, tuple)):
        return [tensor for item in value for tensor in tensors_in(item)]
    if isinstance(value, dict):
        return tensors_in(list(value.values()))
    # An enumeration's member is its own copy, and leads back to itself.
    return tensors_in(vars(value)) if _has_members(value) and copy.copy(value) is not value else []


def as_numbers(tensor: Tensor) -> Tensor:
    """PyTorch cannot compute with packed fp4, so its bytes stand in."""
    return tensor.view(torch.uint8) if "float4" in str(tensor.dtype) else tensor


def is_wide_float(tensor: Tensor) -> bool:
    """Says whether it has elements, and these are floats of 16 bits or more."""
    return bool(tensor.is_floating_point() and tensor.element_size() > 1 and tensor.numel())


def bytes_of(tensor: Tensor) -> Tensor:
    """Gives all of the tensor's storage."""
    return torch.empty(0, dtype=torch.uint8, device=tensor.device).set_(tensor.untyped_storage())


def is_same(one: Tensor, other: Tensor) -> bool:
    return bool(torch.equal(bytes_of(one), bytes_of(other)))


def _layout(tensor: Tensor) -> object:
    sizes = tensor.shape, tensor.stride(), tensor.storage_offset()
    return tensor.dtype, tensor.device, sizes, tensor.untyped_storage().nbytes()


def refilled(old: Any, new: Any) -> Any:
    """Puts the values of `new` in the memory of `old`, but in new objects. That is fair to a cache
    that goes by an object's identity, and no help to one that remembers an address."""
    if old is new or type(old) is not type(new):
        return copy_of(new)
    if isinstance(new, Tensor):
        if _layout(old) != _layout(new):
            return copy_of(new)
        bytes_of(old).copy_(bytes_of(new))
        # A cache that watches this counter is honest too.
        torch.autograd.graph.increment_version(old)
        is_weight = isinstance(new, torch.nn.Parameter)
        return torch.nn.Parameter(old.detach(), new.requires_grad) if is_weight else old.detach()
    if type(new) in (list, tuple) and len(old) == len(new):
        return type(new)(map(refilled, old, new))
    if isinstance(new, dict):
        mapping = copy.copy(new)
        mapping.update({key: refilled(old.get(key), new[key]) for key in new})
        return mapping
    if _has_members(new) and (instance := copy.copy(new)) is not new:
        vars(instance).update(refilled(vars(old), vars(new)))
        return instance
    return copy_of(new)
