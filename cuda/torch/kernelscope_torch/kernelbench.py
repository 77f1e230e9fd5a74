"""A problem of KernelBench, whose reference and whose candidates are models."""

import random
from collections.abc import Callable
from itertools import zip_longest
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, constants, frames, sources, trees
from kernelscope_torch.device import Device
from kernelscope_torch.form import SEED, Answer, Draw, Form, Function, Verdict
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.tolerance import MOST_NOISE, nearness_of, rounding_noise
from kernelscope_torch.values import COARSE_STEP, FINE_STEP, Factor

# KernelBench's tolerance is both absolute and relative.
TOLERANCE = {"full": 1e-4, "half": 1e-2}


def _as_fp32(values: list[Any]) -> list[Any]:
    return [value.float() if isinstance(value, Tensor) else value for value in values]


class KernelBench(Form):
    entry_point = "ModelNew"
    allows_own_settings = False
    keeps_state = True

    def __init__(self, source: sources.Source, request: Keys, device: Device) -> None:
        self._source, self._sizes, self._device = source, request["sizes"], device
        try:
            self._module = sources.load(source, sources.PROBLEM_MODULE, self._sizes)
        except ImportError as error:
            where = frames.last_own_frame(error)
            raise Failure("unavailable", "missing-package", f"{where}{error}") from error
        self.watched = {"Model": self._module.Model}
        self._candidate_class: Any = None
        self._may_cast, self._casts = True, False
        # KernelBench times the inputs of this seed.
        self.originals = self.inputs(-1)
        self.sizes = sources.sizes_of(self._module)
        send("inputs", sizes=self.sizes, shapes=self.shapes_of(self.originals))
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

    def load(self, path: Path, module: str, symbol: str) -> Any:
        """As in KernelBench, a candidate sees the problem's names. They are its own copy."""
        own = sources.load(self._source, module, self._sizes)
        own.__file__ = str(path)
        exec(compile(path.read_bytes(), own.__file__, "exec"), vars(own))
        return getattr(own, symbol)

    def around(self, kernel: Callable[..., Any]) -> Any:
        """The model is built only for its weights. Its inputs keep their own types."""
        self._may_cast = False

        def forward(model: Any, *arguments: Any) -> Any:
            return kernel(arguments, [*model.parameters(), *model.buffers()], [])

        return type("ModelNew", (self._module.Model,), {"forward": forward})

    def function_of(self, loaded: Any) -> Function:
        self._candidate_class = loaded
        types = {each.dtype for each in trees.tensors_in(self.originals)}
        if self._may_cast and types - {torch.float32}:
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
        if (
            scale < TOLERANCE[width]
            and rounding_noise(answer)[0].largest.absolute >= MOST_NOISE * scale
        ):
            return TOLERANCE[width]
        return checking.OWN_TOLERANCE[width] * scale

    def judge(self, answer: Answer, output: Any, is_own: bool, is_candidate: bool) -> Verdict:
        """Our rule holds for all inputs, and KernelBench's for the problem's own."""
        theirs = TOLERANCE[checking.width_of(answer.tensors)]
        found = nearness_of(answer, output, theirs)
        verdict, their_error, worst_scale = (
            found.verdict,
            found.kernelbench_error,
            found.worst_scale,
        )
        verdict.passes_problem = their_error <= theirs
        if is_own and verdict.passes_problem:
            verdict.notes = [notice("passes-by-tolerance", f"{theirs:g}", f"{worst_scale:.2g}")]
        elif is_own and verdict.agrees:
            return Verdict(False, False, their_error, theirs)
        return verdict
