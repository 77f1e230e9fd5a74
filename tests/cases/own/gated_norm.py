"""A problem in the plain form, for the tests of `bench` and for tests/gpu/run."""

import torch


def get_inputs(rows=64, width=200):
    return [torch.randn(rows, width), torch.randn(rows, width), torch.randn(width), 1e-6]


def reference(x, gate, weight, epsilon):
    return x * torch.rsqrt(x.pow(2).mean(-1, keepdim=True) + epsilon) * weight * torch.sigmoid(gate)
