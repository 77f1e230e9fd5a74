"""Runs a KernelBench problem as its harness does, and perhaps a candidate beside it."""

import math
import tempfile
from pathlib import Path
from types import ModuleType
from typing import Any

import torch

from kernelscope_torch import checking, messages, sources, timing
from kernelscope_torch.calibration import calibrate
from kernelscope_torch.device import Device, allow_tf32, global_settings
from kernelscope_torch.messages import Failure, send

SEED = 42
CHECKS = 5


class Problem:
    def __init__(self, module: ModuleType, device: Device) -> None:
        self.module = module
        self.device = device

    def _moved(self, values: list[Any]) -> list[Any]:
        return [v.to(self.device.name) if isinstance(v, torch.Tensor) else v for v in values]

    def inputs(self, seed: int = SEED) -> list[Any]:
        torch.manual_seed(seed)
        return self._moved(self.module.get_inputs())

    def build(self, model_class: Any) -> Any:
        """From one seed, so two models that make their weights alike get the same ones."""
        torch.manual_seed(SEED)
        arguments = self._moved(self.module.get_init_inputs())
        torch.manual_seed(SEED)
        return model_class(*arguments).to(self.device.name)


def _load_problem(source: sources.Source, sizes: dict[str, int]) -> ModuleType:
    try:
        return sources.load(source, "kernelbench_problem", sizes)
    except ImportError as error:
        raise Failure("unavailable", f"The problem needs another package: {error}.") from error


def _load_candidate(replay: dict[str, str], folder: Path) -> Any:
    # Triton reads a kernel's source from its file.
    source = sources.Source(folder / "candidate.py", replay["candidateSource"].encode())
    source.path.write_bytes(source.content)
    try:
        return sources.load(source, "kernelscope_candidate").ModelNew
    except Exception as error:
        text = messages.describe(error).replace("candidate.py", replay["candidateName"])
        raise Failure(
            messages.status_of(error, "compile_error"), f"The candidate did not load. {text}"
        ) from error


def _check(problem: Problem, candidate: Any, reference: Any) -> dict[str, Any]:
    """Each gets inputs of its own, so that neither gains from what the other overwrites."""
    largest, tolerance = 0.0, 0.0
    for seed in range(SEED + 1, SEED + 1 + CHECKS):
        send("phase", name="comparing")
        # The candidate first: memory that the reference has freed would hold the right answer.
        actual = candidate(*problem.inputs(seed))
        problem.device.synchronize()
        expected = reference(*problem.inputs(seed))
        largest = max(largest, checking.largest_error(actual, expected))
        tolerance = checking.tolerance_for(expected)
        del actual, expected
    return {
        "passed": largest <= tolerance,
        "maxRelativeError": largest if math.isfinite(largest) else None,
        "tolerance": tolerance,
        "scope": f"the whole output for {CHECKS} random inputs, against PyTorch eager",
    }


def _require_unchanged(settings: dict[str, object]) -> None:
    if changed := [name for name, value in global_settings().items() if value != settings[name]]:
        raise Failure(
            "runtime_error",
            f"The candidate changed PyTorch's global settings ({', '.join(changed)}), which the "
            "baseline shares. Let it restore them after each call.",
        )


def _run(request: dict[str, Any], problem: Problem, folder: Path) -> dict[str, Any]:
    replay, device = request["replay"], problem.device
    inputs = problem.inputs()
    shapes = [list(getattr(value, "shape", [])) for value in inputs]
    send("inputs", sizes=sources.sizes_of(problem.module), shapes=shapes)
    model = problem.build(problem.module.Model)
    if backend := replay.get("backend"):
        send("phase", name="compiling")
        model = torch.compile(model, backend=backend, mode=replay.get("mode") or None)
    # The first call compiles and allocates, so it is never a trial.
    model(*inputs)
    device.synchronize()
    if not replay.get("candidateName"):
        return {"conditions": timing.sample(device, request, lambda: model(*inputs))}

    send("phase", name="candidate")
    settings = global_settings()
    reference = problem.build(problem.module.Model)
    candidate = problem.build(_load_candidate(replay, folder))
    check = _check(problem, candidate, reference)
    del reference
    _require_unchanged(settings)
    if not check["passed"]:
        return {"check": check}
    own = problem.inputs()
    conditions = timing.sample(device, request, lambda: candidate(*own), lambda: model(*inputs))
    _require_unchanged(settings)
    return {"check": check, "conditions": conditions}


def measure(request: dict[str, Any], source: sources.Source) -> None:
    device = Device(request.get("device", "cuda:0"))
    description = device.describe()
    send("device", **description)
    allow_tf32(request.get("tf32", "default"))
    send("phase", name="preparing")
    problem = Problem(_load_problem(source, request.get("sizes", {})), device)
    with torch.no_grad(), tempfile.TemporaryDirectory(prefix="kernelscope-") as folder:
        result = _run(request, problem, Path(folder))

    if device.is_gpu and "conditions" in result and (arithmetic := request.get("calibrate")):
        send("phase", name="calibrating")
        try:
            result["conditions"] |= calibrate(device, arithmetic)
        except RuntimeError as error:
            send("warning", text=f"The GPU's own rates could not be measured: {error}")
    send("result", device=description, **result)
