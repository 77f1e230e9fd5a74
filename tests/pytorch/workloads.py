"""The bundled workloads in PyTorch's own modules."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import numpy
import torch
from torch import Tensor, nn

Sizes = dict[str, int]


@dataclass
class Workload:
    module: nn.Module
    input_shapes: list[list[int]]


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


def _shape(sizes: Sizes, names: str) -> list[int]:
    return [sizes[name] for name in names.split()]


BUILDERS: dict[str, Callable[[Sizes], Workload]] = {
    "batched-matmul": lambda s: Workload(
        BatchedMatmul(), [_shape(s, "batch_size m k"), _shape(s, "batch_size k n")]
    ),
    "rmsnorm": lambda s: Workload(RmsNorm(), [_shape(s, "batch_size features dim1 dim2")]),
    "average-pooling-3d": lambda s: Workload(
        nn.AvgPool3d(s["kernel_size"], s["stride"], s["padding"]),
        [_shape(s, "batch_size channels depth height width")],
    ),
    "conv-transposed-1d": lambda s: Workload(
        nn.ConvTranspose1d(
            *_shape(s, "in_channels out_channels kernel_size stride padding"), bias=False
        ),
        [_shape(s, "batch_size in_channels length")],
    ),
    "vision-attention": lambda s: Workload(
        PixelAttention(s["embed_dim"], s["num_heads"]),
        [_shape(s, "batch_size num_channels image_height image_width")],
    ),
}


def output_for_dump(name: str, sizes: Sizes, folder: Path) -> Tensor:
    """What PyTorch gives, on the CPU in fp32, for the inputs and weights that a runner dumped."""

    def load(file: str) -> Tensor:
        return torch.from_numpy(numpy.load(folder / file))

    workload = BUILDERS[name](sizes)
    with torch.no_grad():
        for index, parameter in enumerate(workload.module.parameters()):
            parameter.copy_(load(f"param_{index}.npy").view_as(parameter))
        inputs = [load(f"input_{index}.npy") for index in range(len(workload.input_shapes))]
        return workload.module(*inputs).contiguous()
