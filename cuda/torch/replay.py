"""Replays a KernelBench problem for kernelscope-runner; see docs/pytorch.md."""

import json
import os
import sys

from kernelscope_torch import messages, sources


def replay() -> None:
    request = json.loads(sys.stdin.readline())
    source = sources.read_problem(request["replay"])
    messages.send("phase", name="importing")
    # Containers set these, and they would overrule the math mode that the manifests state.
    for variable in ("TORCH_ALLOW_TF32_CUBLAS_OVERRIDE", "NVIDIA_TF32_OVERRIDE"):
        os.environ.pop(variable, None)
    try:
        from kernelscope_torch import engine
    except ImportError as error:
        raise messages.Failure(
            "unavailable", f"PyTorch cannot be imported ({error}). Name a Python that has it."
        ) from error
    engine.measure(request, source)


if __name__ == "__main__":
    sys.exit(messages.serve(replay))
