"""Solves gated_norm.py with a program for each row."""

import torch
import triton
import triton.language as tl


@triton.autotune([triton.Config({"BLOCK": 64}), triton.Config({"BLOCK": 128})], key=["width"])
@triton.jit
def gated_norm(x, gate, weight, out, width, epsilon, BLOCK: tl.constexpr):
    row = tl.program_id(0).to(tl.int64) * width
    squares = tl.zeros([BLOCK], tl.float32)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        values = tl.load(x + row + at, mask=at < width, other=0).to(tl.float32)
        squares += values * values
    scale = tl.rsqrt(tl.sum(squares) / width + epsilon)
    for start in range(0, width, BLOCK):
        at = start + tl.arange(0, BLOCK)
        inside = at < width
        weighted = tl.load(x + row + at, mask=inside) * tl.load(weight + at, mask=inside)
        opening = tl.sigmoid(tl.load(gate + row + at, mask=inside).to(tl.float32))
        tl.store(out + row + at, weighted * scale * opening, mask=inside)


def run(x, gate, weight, epsilon):
    assert x.is_cuda
    out = torch.empty_like(x)
    gated_norm[(x.shape[0],)](x, gate, weight, out, x.shape[1], epsilon)
    return out
