"""Solves gated_norm.py with the help of a module beside it."""

from gates import gated


def run(x, gate, weight, epsilon):
    scale = (x * x).mean(-1, keepdim=True).add(epsilon).rsqrt()
    return gated(x * scale * weight, gate)
