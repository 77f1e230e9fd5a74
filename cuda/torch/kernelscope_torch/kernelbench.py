"""A problem of KernelBench, whose reference and whose candidates are models."""

import functools
import math
import random
from itertools import zip_longest
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, constants, sources, trees
from kernelscope_torch.device import Device
from kernelscope_torch.form import SEED, Answer, Draw, Form, Function, Verdict
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.values import COARSE_STEP, FINE_STEP, Factor

# KernelBench's tolerance is both absolute and relative.
TOLERANCE = {"full": 1e-4, "half": 1e-2}
# An honest kernel may round so many times worse than the reference does.
NOISE_ALLOWANCE = 16
MOST_NOISE = 0.1


def _as_fp32(values: list[Any]) -> list[Any]:
    return [value.float() if isinstance(value, Tensor) else value for value in values]


def _rounding_noise(answer: Answer) -> list[float]:
    """Says how far each output moves when the inputs move in their last digit, with TF32 off."""
    plain = answer.moved_by(lambda _: None)
    allowed, torch.backends.cudnn.allow_tf32 = torch.backends.cudnn.allow_tf32, False
    try:
        moved = answer.moved_by(lambda each: each.mul_(1 + torch.finfo(each.dtype).eps))
    finally:
        torch.backends.cudnn.allow_tf32 = allowed
    return [checking.errors_of(*pair, 0).absolute for pair in zip(moved, plain, strict=True)]


class KernelBench(Form):
    entry_point = "ModelNew"
    allows_own_settings = False
    keeps_state = True

    def __init__(self, source: sources.Source, request: Keys, device: Device) -> None:
        self._source, self._sizes, self._device = source, request["sizes"], device
        try:
            self._module = sources.load(source, "kernelbench_problem", self._sizes)
        except ImportError as error:
            raise Failure("unavailable", "missing-package", error) from error
        self.watched = {"Model": self._module.Model}
        self._candidate_class: Any = None
        self._casts = False
        # KernelBench times the inputs of this seed.
        self.originals = self.inputs(-1)
        send("inputs", sizes=sources.sizes_of(self._module), shapes=self.shapes_of(self.originals))
        self.reference = self._build(self._module.Model)
        if backend := request["replay"].get("backend"):
            send("phase", name="compiling")
            mode = request["replay"].get("mode") or None
            # The reference itself must stay in step with a candidate.
            has_candidate = request["replay"]["candidateName"]
            model = self._build(self._module.Model) if has_candidate else self.reference
            self.compiled = torch.compile(model, backend=backend, mode=mode)

    def _moved(self, values: list[Any]) -> list[Any]:
        return [v.to(self._device.name, copy=True) if isinstance(v, Tensor) else v for v in values]

    def _build(self, model_class: Any) -> Any:
        """All models come from one seed, so two that make their weights alike get the same ones."""
        torch.manual_seed(SEED)
        arguments = self._moved(self._module.get_init_inputs())
        torch.manual_seed(SEED)
        return model_class(*arguments).to(self._device.name)

    def _new_models(self) -> tuple[Function, Function]:
        """The timed models must keep their weights, and any state such as a running mean."""
        return self._build(self._module.Model), self._build(self._candidate_class)

    def load(self, path: Path, source: str, symbol: str) -> Any:
        """As in KernelBench, a candidate sees the problem's names. They are its own copy."""
        module = sources.load(self._source, "kernelscope_candidate", self._sizes)
        # Triton reads a kernel's source from its file.
        path.write_bytes(source.encode())
        module.__file__ = str(path)
        exec(compile(source.encode(), module.__file__, "exec"), vars(module))
        return getattr(module, symbol)

    def function_of(self, loaded: Any) -> Function:
        self._candidate_class = loaded
        if any(each.dtype != torch.float32 for each in trees.tensors_in(self.originals)):
            self._casts = self._takes_fp32()
        model: Function = self._build(loaded)
        return model

    def _takes_fp32(self) -> bool:
        """Today's KernelBench casts masks and labels, and earlier ones did not. A kernel may have
        been written for either. The reference goes first, as a bad index can end the process."""
        answer = Answer(self, self._build(self._module.Model), self.originals)
        try:
            for model_class in (self._module.Model, self._candidate_class):
                actual = Answer(self, self._build(model_class), _as_fp32(self.originals)).tensors
                checking.require_layout(actual, answer.tensors, True)
                if not self.judge(answer, actual, False, True).agrees:
                    return False
        except Exception:
            return False
        return True

    def inputs(self, seed: int) -> list[Any]:
        torch.manual_seed(SEED + 1 + seed)
        return self._moved(self._module.get_inputs())

    def _times(self, factor: Factor) -> list[Any]:
        return [factor.apply_to(x) if isinstance(x, Tensor) else x for x in self.originals]

    def fresh_inputs(self, seed: int) -> list[Any]:
        """The problem draws its inputs on the CPU, which would take seconds in each round."""
        return self._times(Factor.alike(random.Random(seed)))

    def learn_inputs(self, answer: Answer) -> None:
        """All other values are made from the original inputs."""

    def both_signs(self) -> Draw | None:
        return Draw(self._times(Factor.signed()))

    def other_weights(self) -> Draw | None:
        if not constants.parameters_in(self.reference):
            return None
        models = self._new_models()
        lacking = ", ".join(constants.perturb_alike(*models))
        return Draw(self.originals, models, [notice("lacks-weights", lacking)] if lacking else [])

    def large(self, has_both_signs: bool) -> Draw | None:
        return Draw(self._times(Factor.large(has_both_signs)), self._new_models())

    def rounding_of(self, tensor: Tensor) -> float:
        return FINE_STEP if tensor.element_size() > 2 else COARSE_STEP

    def refill(self, old: list[Any], new: list[Any], is_candidate: bool) -> list[Any]:
        """KernelBench passes the very same tensor objects to each timed call, and so does this."""
        filled = trees.refilled(old, _as_fp32(new) if is_candidate and self._casts else new)
        return [
            kept if isinstance(kept, Tensor) and kept.is_set_to(each) else each
            for kept, each in zip_longest(old, filled)
        ]

    def surely_allowed(self, answer: Answer) -> float:
        width, scale = checking.width_of(answer.tensors), answer.scales[0]
        # Only an output this small can be nothing but rounding.
        if scale < TOLERANCE[width] and _rounding_noise(answer)[0] >= MOST_NOISE * scale:
            return TOLERANCE[width]
        return checking.OWN_TOLERANCE[width] * scale

    def judge(self, answer: Answer, output: Any, is_own: bool, is_candidate: bool) -> Verdict:
        """Our rule holds for all inputs, and KernelBench's for the problem's own."""
        width = checking.width_of(answer.tensors)
        ours, theirs = checking.OWN_TOLERANCE[width], TOLERANCE[width]
        noise = functools.cache(lambda: _rounding_noise(answer))
        verdict, their_error, worst_scale = Verdict(tolerance=ours), 0.0, 0.0
        outputs = zip(trees.tensors_in(output), answer.tensors, answer.scales, strict=True)
        for index, (got, wanted, scale) in enumerate(outputs):
            errors = checking.errors_of(got, wanted, scale)
            error, their_error = errors.own, max(their_error, errors.kernelbench)
            if wanted.is_floating_point() and ours < error < math.inf:
                # Where terms cancel, rounding alone moves the reference by more than that.
                floor = NOISE_ALLOWANCE * noise()[index] / ours
                if noise()[index] >= MOST_NOISE * scale:
                    floor = max(floor, theirs / ours)
                if math.isfinite(floor):
                    error = checking.errors_of(got, wanted, max(scale, floor)).own
            if error >= verdict.error:
                verdict.error, worst_scale = error, scale
            verdict.agrees &= error <= (ours if wanted.is_floating_point() else 0)
        verdict.passes_problem = their_error <= theirs
        if is_own and verdict.passes_problem:
            verdict.notes = [notice("passes-by-tolerance", f"{theirs:g}", f"{worst_scale:.2g}")]
        elif is_own and verdict.agrees:
            return Verdict(False, False, their_error, theirs)
        return verdict
