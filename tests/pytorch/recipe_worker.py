"""A worker for the runner that times a recipe in PyTorch, and checks nothing.

The schedule `unfused` is eager, and `fused` is torch.compile. docs/runner.md has an example.
"""

import sys
from functools import partial
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
sys.path[:1] = [str(ROOT), str(ROOT / "cuda/torch")]

import torch  # noqa: E402

from kernelscope_torch import messages  # noqa: E402
from kernelscope_torch.device import Device  # noqa: E402
from kernelscope_torch.timers import Timed  # noqa: E402
from kernelscope_torch.worker import Worker  # noqa: E402
from tests.pytorch import notation, workload  # noqa: E402


def prepare(request: messages.Keys, device: Device) -> Timed:
    recipe = notation.parse(request["recipe"])[0]
    built = workload.build(recipe, request["sizes"], request["dtype"], request["scalars"])
    function = torch.compile(built.function) if request["schedule"] == "fused" else built.function
    call = partial(function, *(source.random(device.name) for source in built.sources))
    # The first call compiles, so it is never a trial.
    call()
    return Timed(call)


if __name__ == "__main__":
    messages.serve(lambda request: Worker(request, prepare))
