"""The script that kernelscope-runner starts to replay a problem; see docs/runner.md."""

import os
from typing import Any

from kernelscope_torch import messages, sources, toolchain


def start(request: messages.Keys) -> Any:
    replay = request["replay"]
    messages.send("phase", blame="workload")
    folder = sources.write_files(replay)
    source = sources.read_problem(replay, folder) if replay["form"] == "model" else None
    messages.send("phase", blame="machine")
    toolchain.activate()
    # Containers set these, and they would overrule the math mode that the manifests state.
    for variable in ("TORCH_ALLOW_TF32_CUBLAS_OVERRIDE", "NVIDIA_TF32_OVERRIDE"):
        os.environ.pop(variable, None)
    try:
        from kernelscope_torch import verbs
    except ImportError as error:
        raise messages.Failure("unavailable", "no-pytorch", error) from error
    sources.work_in(folder)
    return verbs.Replay(request, folder, source)


if __name__ == "__main__":
    messages.serve(start)
