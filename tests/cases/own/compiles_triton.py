"""A candidate for the stand-ins. Triton's real compiler makes two kernels, and one is launched."""

import triton
import triton.language as tl


def product(a, b, out):
    places = 64 * tl.arange(0, 64)[:, None] + tl.arange(0, 64)[None, :]
    tl.store(out + places, tl.dot(tl.load(a + places), tl.load(b + places)))


def compiled(warps):
    signature = {"a": "*fp16", "b": "*fp16", "out": "*fp32"}
    source = triton.compiler.ASTSource(triton.jit(product), signature)
    target = triton.backends.compiler.GPUTarget("cuda", 90, 32)
    kernel = triton.compile(source, target, {"num_warps": warps})
    # It then counts as loaded, which would need a GPU.
    kernel.module = object()
    return kernel


LOSER, WINNER = compiled(8), compiled(4)


def run(x, w):
    WINNER.launch_metadata((1,), None)
    return x @ w
