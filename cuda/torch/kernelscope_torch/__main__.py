"""Answers one run request: eager for the schedule `unfused`, and torch.compile for `fused`."""

import json
import sys
from typing import Any

import torch

from kernelscope_torch import notation, workload
from kernelscope_torch.timing import Timer

PROTOCOL = 1


def send(kind: str, **keys: Any) -> None:
    print(json.dumps({"type": kind, **keys}), flush=True)


def measure(request: dict[str, Any]) -> None:
    if request.get("protocol") != PROTOCOL or request.get("command", "run") != "run":
        raise ValueError(f"this script takes only run requests of protocol {PROTOCOL}")
    if (tf32 := request.get("tf32", "default")) != "default":
        torch.backends.cuda.matmul.allow_tf32 = torch.backends.cudnn.allow_tf32 = tf32 == "on"

    send("phase", name="preparing")
    timer = Timer(request.get("device", "cuda:0"), request.get("cache") == "cold")
    recipe = notation.parse(request["recipe"])[0]
    built = workload.build(
        recipe, request.get("sizes", {}), request.get("dtype"), request.get("scalars")
    )
    function = built.function
    if request.get("schedule") == "fused":
        function = torch.compile(function)
    tensors = [source.random(timer.device) for source in built.sources]

    with torch.no_grad():
        # The first call compiles, so it is never a trial.
        for _ in range(max(request.get("warmup", 3), 1)):
            send("phase", name="warmup")
            timer.nanoseconds(lambda: function(*tensors))
        send("phase", name="timing")
        for _ in range(request.get("trials", 100)):
            send("sample", ns=timer.nanoseconds(lambda: function(*tensors)))
    send("result", device=timer.describe_device())


def main() -> int:
    send("hello", protocol=PROTOCOL, version=f"PyTorch {torch.__version__}")
    try:
        measure(json.loads(sys.stdin.readline()))
    except Exception as error:
        status = "resource_exceeded" if "out of memory" in str(error) else "runtime_error"
        send("failure", status=status, text=f"{type(error).__name__}: {error}")
        return 1
    return 0


if __name__ == "__main__":
    sys.exit(main())
