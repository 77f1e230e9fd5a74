"""The tensors that a definition's inputs are made of: random ones, and recorded ones."""

import json
import math
import re
from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor

from kernelscope_torch.messages import Failure, Keys

FP4 = "float4_e2m1fn_x2"
# These lie halfway between the values of e2m1, which are 0, 0.5, 1, 1.5, 2, 3, 4 and 6.
FP4_BOUNDS = (0.25, 0.75, 1.25, 1.75, 2.5, 3.5, 5)


def type_of(operand: Keys) -> torch.dtype:
    name = FP4 if operand["dtype"].startswith("float4") else operand["dtype"]
    if not isinstance(dtype := getattr(torch, name, None), torch.dtype):
        raise Failure("unavailable", "no-such-type", torch.__version__, name)
    return dtype


def _is_wide_float(dtype: torch.dtype) -> bool:
    return bool(dtype.is_floating_point and dtype.itemsize > 1)


def random(shape: list[int], dtype: torch.dtype, device: torch.device) -> Tensor:
    """Draws from the distributions that both harnesses use."""
    if _is_wide_float(dtype):
        return torch.randn(shape, dtype=dtype, device=device)
    if str(dtype).endswith(FP4):
        values = torch.randn(shape, device=device)
        codes = torch.bucketize(values.abs(), values.new_tensor(FP4_BOUNDS)) + 8 * (values < 0)
        return (codes[..., ::2] + 16 * codes[..., 1::2]).to(torch.uint8).view(dtype)
    if dtype.is_floating_point:
        return torch.randn(shape, device=device).clamp_(-2, 2).to(dtype)
    ranges = {torch.bool: (0, 2), torch.int8: (-128, 128), torch.uint8: (0, 256)}
    low, high = ranges.get(dtype, (-1024, 1024))
    return torch.randint(low, high, shape, dtype=dtype, device=device)


def _causal_mask(noise: Tensor) -> Tensor:
    return torch.full_like(noise, torch.finfo(noise.dtype).min).triu(1)


def as_its_name_says(name: str, description: str, noise: Tensor) -> Tensor:
    """SOL-ExecBench gives a random input the range that its name or description implies."""
    if not _is_wide_float(noise.dtype):
        return noise

    def named(pattern: str) -> bool:
        return re.fullmatch(pattern, name) is not None

    def says(*patterns: str) -> bool:
        return all(re.search(each, description, re.IGNORECASE) for each in patterns)

    is_square = noise.dim() > 1 and noise.shape[-1] == noise.shape[-2]
    is_causal = named("(attention|causal)_mask") or says("attention mask", "causal")
    is_binary = named(".*_mask") and says(r"binary|\{0, 1\}|0 or 1|1\.0 for valid|0\.0 for masked")
    is_weight = named(r"(weight|.*_(weights?|projs?|weight_matrix))\d*") and noise.dim() > 1
    rules: list[tuple[bool, Callable[[], Tensor]]] = [
        (named(r".*norm\d*_weight"), lambda: noise.fill_(1)),
        (named(r".*norm\d*_bias"), noise.zero_),
        (is_square and is_causal, lambda: _causal_mask(noise)),
        (is_binary or named("(x|text|aspect_ratio|drop|attention)_mask"), lambda: noise.gt_(0)),
        (named("cos(_cached)?|rope_cos"), noise.cos_),
        (named("sin(_cached)?|rope_sin"), noise.sin_),
        (named(r"(.*_)?(r?std|var|variance)\d*"), lambda: noise.abs_().add_(0.1)),
        (named("A_cumsum"), lambda: noise.uniform_(-0.1, 0).cumsum(-1)),
        (named("A_log"), lambda: noise.uniform_(-5, -1)),
        (named("A"), lambda: noise.uniform_(-1, -0.001)),
        (named("g"), lambda: noise.uniform_(-5, 0)),
        (
            named("(attn|attention|routing)_weights") or says("softmax", "output"),
            lambda: noise.softmax(-1),
        ),
        (is_weight, lambda: noise.div_(math.sqrt(noise.shape[-1]))),
    ]
    return next((make() for applies, make in rules if applies), noise)


def recorded(path: Path, key: str, dtype: torch.dtype) -> Tensor:
    """A safetensors file has the length of a header, that header in JSON, and then the bytes."""
    with path.open("rb") as file:
        entry = json.loads(file.read(int.from_bytes(file.read(8), "little")))[key]
        first, end = entry["data_offsets"]
        file.seek(first, 1)
        content = bytearray(file.read(end - first))
    flat = torch.frombuffer(content, dtype=dtype) if content else torch.empty(0, dtype=dtype)
    return flat.reshape(entry["shape"])
