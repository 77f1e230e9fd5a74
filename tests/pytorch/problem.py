"""A small problem in KernelBench's form, for the tests of the PyTorch engine."""

import torch

rows = 8
Width = 16
hidden = 2 * Width


class Model(torch.nn.Module):
    def __init__(self, width: int, inner: int) -> None:
        super().__init__()
        self.linear = torch.nn.Linear(width, inner)
        self.dropout = torch.nn.Dropout(0.25)

    def forward(self, x: torch.Tensor) -> torch.Tensor:
        return self.dropout(torch.relu(self.linear(x)))


def get_inputs() -> list[torch.Tensor]:
    return [torch.rand(rows, Width)]


def get_init_inputs() -> list[int]:
    # The engine must keep this out of its messages.
    print('{"type": "sample", "ns": 1}')
    return [Width, hidden]
