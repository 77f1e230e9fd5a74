"""The script that kernelscope-runner starts to replay a problem; see docs/runner.md."""

import importlib
import os
import sys
from typing import Any

from kernelscope_torch import messages, sources, standby, toolchain


def import_pytorch(interprets: bool) -> Any:
    messages.send("phase", blame="machine")
    toolchain.activate()
    # Containers set these, and they would overrule the math mode that the manifests state.
    for variable in ("TORCH_ALLOW_TF32_CUBLAS_OVERRIDE", "NVIDIA_TF32_OVERRIDE"):
        os.environ.pop(variable, None)
    # Triton reads this as it is imported. Left over in a shell, it would be timed as the kernel.
    os.environ["TRITON_INTERPRET"] = "1" if interprets else "0"
    try:
        from kernelscope_torch import verbs
    except ImportError as error:
        raise messages.Failure("unavailable", "no-pytorch", error) from error
    if interprets:
        importlib.import_module("kernelscope_torch.interpreter").complete()
    return verbs


def start(request: messages.Keys) -> Any:
    verbs = None
    if request.get("standBy"):
        # An import may ask whether there is a GPU. Were CUDA to answer, no fork could use it.
        os.environ["PYTORCH_NVML_BASED_CUDA_CHECK"] = "1"
        verbs = import_pytorch(request["interprets"])
        request = standby.requests_in_forks(request["folder"])
        del os.environ["PYTORCH_NVML_BASED_CUDA_CHECK"]
    replay = request["replay"]
    messages.send("phase", blame="workload")
    folder = sources.write_files(replay)
    source = sources.read_problem(replay, folder) if replay["form"] == "model" else None
    verbs = verbs or import_pytorch(replay["interprets"])
    messages.send("phase", blame="machine")
    sources.work_in(folder)
    return verbs.Replay(request, folder, source)


if __name__ == "__main__":
    try:
        messages.serve(start)
    except KeyboardInterrupt:
        # Shutting PyTorch down would delay the next run by half a second.
        sys.stdout.flush()
        os._exit(0)
