"""Five of the bundled workloads in PyTorch's own modules, written apart from their recipes."""

from collections.abc import Callable
from pathlib import Path

import torch
from torch import Tensor, nn

from tests.pytorch import dumps

Sizes = dict[str, int]


class BatchedMatmul(nn.Module):
    def forward(self, left: Tensor, right: Tensor) -> Tensor:
        return torch.bmm(left, right)


class RmsNorm(nn.Module):
    def forward(self, x: Tensor) -> Tensor:
        return x / (x.pow(2).mean(1, keepdim=True) + 1e-5).sqrt()


class PixelAttention(nn.Module):
    def __init__(self, width: int, heads: int) -> None:
        super().__init__()
        self.attention = nn.MultiheadAttention(width, heads)
        self.norm = nn.LayerNorm(width)

    def forward(self, image: Tensor) -> Tensor:
        tokens = image.flatten(2).permute(2, 0, 1)
        attended = self.attention(tokens, tokens, tokens)[0]
        return self.norm(attended + tokens).permute(1, 2, 0).view(image.shape)


def _figures(sizes: Sizes, names: str) -> list[int]:
    return [sizes[name] for name in names.split()]


BUILDERS: dict[str, Callable[[Sizes], nn.Module]] = {
    "batched-matmul": lambda _: BatchedMatmul(),
    "rmsnorm": lambda _: RmsNorm(),
    "average-pooling-3d": lambda s: nn.AvgPool3d(*_figures(s, "kernel_size stride padding")),
    "conv-transposed-1d": lambda s: nn.ConvTranspose1d(
        *_figures(s, "in_channels out_channels kernel_size stride padding"), bias=False
    ),
    "vision-attention": lambda s: PixelAttention(s["embed_dim"], s["num_heads"]),
}


def output_for_dump(name: str, sizes: Sizes, folder: Path) -> Tensor:
    """What PyTorch gives, on the CPU in fp32, for the inputs and weights that a runner dumped."""

    module = BUILDERS[name](sizes)
    with torch.no_grad():
        dumped = dumps.load(folder, "param")
        for parameter, values in zip(module.parameters(), dumped, strict=True):
            parameter.copy_(values)
        return module(*dumps.load(folder, "input")).contiguous()
