"""Checks a candidate for a KernelBench problem against its reference; see docs/pytorch.md."""

import copy
import functools
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, constants, messages
from kernelscope_torch.checking import tensors_in
from kernelscope_torch.comparison import Comparison, Noise, rounding_noise
from kernelscope_torch.guard import Guard
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.problem import SEED, Problem
from kernelscope_torch.values import COARSE_STEP, FINE_STEP, Factor, Inputs, as_fp32, copies, nudge

CHECKS = 5


def seeded_call(model: Any, inputs: list[Any]) -> Any:
    """From one seed, so that dropout drops the same."""
    torch.manual_seed(SEED)
    return model(*inputs)


def require_unchanged(given: list[Any], references: list[Any], before: list[Any]) -> None:
    """`given` went to the candidate, `references` to the reference, and `before` to neither."""
    for index, (own, theirs, original) in enumerate(zip(given, references, before, strict=True)):
        if not isinstance(original, Tensor) or torch.equal(own, theirs.to(own.dtype)):
            continue
        if torch.equal(theirs, original):
            raise Failure("incorrect_numerical", "changed-input", index + 1)


class Contest:
    """The candidate and the reference get the same calls in the same order, as a model may keep a
    state between them."""

    def __init__(self, problem: Problem) -> None:
        self.problem = problem
        self.guard = Guard({"Model": problem.module.Model})
        self.reference = problem.build(problem.module.Model)
        self.candidate: Any = None
        self.candidate_class: Any = None
        self.casts = False
        self.notes: list[Keys] = []
        self._lacking: list[str] = []
        # Made before the candidate is loaded, so that nothing it does can bend this answer.
        self._first: tuple[list[Any], list[Tensor]] | None = self._expect(problem.inputs(SEED + 1))
        if checking.has_nan(self._first[1]):
            raise Failure("unavailable", "reference-not-finite")
        self.layout = checking.layout_of(self._first[1])
        self.comparison = Comparison(checking.width_of(self._first[1]))

    def _expect(self, inputs: list[Any]) -> tuple[list[Any], list[Tensor]]:
        """The inputs as the reference left them, and its outputs."""
        given = copies(inputs)
        return given, tensors_in(seeded_call(self.reference, given))

    def for_candidate(self, inputs: list[Any]) -> list[Any]:
        return copies(as_fp32(inputs) if self.casts else inputs)

    def noise_for(self, inputs: list[Any]) -> Noise:
        return functools.cache(lambda: rounding_noise(self.reference, inputs))

    def admit(self, model_class: Any, inputs: list[Any]) -> None:
        self.guard.require_untouched()
        if any(each.dtype != torch.float32 for each in tensors_in(inputs)):
            self.casts = self._takes_fp32(model_class, inputs)
        self.candidate, self.candidate_class = self.problem.build(model_class), model_class

    def _takes_fp32(self, model_class: Any, inputs: list[Any]) -> bool:
        """Today's KernelBench casts masks and labels, and earlier ones did not. A kernel may have
        been written for either. The reference goes first, as a bad index can end the process."""
        wanted = tensors_in(seeded_call(copy.deepcopy(self.reference), copies(inputs)))
        comparison = Comparison(checking.width_of(wanted))
        try:
            for is_reference in (True, False):
                model = (
                    copy.deepcopy(self.reference)
                    if is_reference
                    else self.problem.build(model_class)
                )
                output = seeded_call(model, copies(as_fp32(inputs)))
                actual = checking.plain_tensors_in(output, self.layout)
                if not comparison.agrees(actual, wanted, self.noise_for(inputs)):
                    return False
        except Exception:
            return False
        return True

    def _candidates_output(self, model: Any, given: list[Any]) -> list[Tensor]:
        actual = checking.plain_tensors_in(seeded_call(model, given), self.layout)
        self.problem.device.synchronize()
        self.guard.require_untouched()
        return actual

    def agrees_on(self, inputs: list[Any], as_kernelbench: bool) -> bool | None:
        """Compares the whole outputs. Nothing where the reference has no finite answer."""
        send("phase", name="checking")
        given = self.for_candidate(inputs)
        if not as_kernelbench and not self._reference_takes(inputs):
            return None
        # The candidate first: memory that the reference has freed could hold the right answer.
        actual = self._candidates_output(self.candidate, given)
        (left, expected), self._first = self._first or self._expect(inputs), None
        noise = self.noise_for(inputs)
        self.comparison.note_blind_spots(expected, inputs, noise)
        if not self.comparison.agrees(actual, expected, noise, as_kernelbench=as_kernelbench):
            if not self.notes and not checking.is_finite(actual) and checking.is_finite(expected):
                self.notes.append(notice("output-not-finite"))
            return False
        require_unchanged(given, left, inputs)
        return True

    def _reference_takes(self, inputs: list[Any]) -> bool:
        try:
            outputs = tensors_in(seeded_call(copy.deepcopy(self.reference), copies(inputs)))
        except (RuntimeError, ValueError, AssertionError) as error:
            if messages.lacks_memory(error):
                raise
            return False
        is_finite = checking.is_finite(outputs)
        for each in outputs:
            # So that freed memory does not hold the answer. An expanded view cannot be written.
            if each.is_contiguous():
                each.zero_()
        return is_finite

    def agrees_on_signed(self, inputs: Inputs) -> bool | None:
        return self.agrees_on(inputs.write(copies(inputs.originals), Factor.signed()), False)

    def agrees_with_other_weights(self, inputs: Inputs) -> bool | None:
        """This builds two new models, so that the timed ones keep the problem's own weights."""
        if not constants.parameters_in(self.reference):
            return None
        send("phase", name="checking")
        reference = self.problem.build(self.problem.module.Model)
        candidate = self.problem.build(self.candidate_class)
        self._lacking = constants.perturb_alike(reference, candidate)
        actual = self._candidates_output(candidate, self.for_candidate(inputs.originals))
        expected = tensors_in(seeded_call(reference, copies(inputs.originals)))
        if not checking.is_finite(expected):
            return None
        noise = functools.cache(lambda: rounding_noise(reference, inputs.originals))
        return self.comparison.agrees(actual, expected, noise)

    def holds_when_large(self, inputs: Inputs) -> bool | None:
        verdict = None
        for factor in Factor.large():
            send("phase", name="checking")
            large = inputs.write(copies(inputs.originals), factor)
            if verdict is not False and self._reference_takes(large):
                verdict = self._holds_for_large(large)
        return verdict

    def _holds_for_large(self, large: list[Any]) -> bool:
        """This builds new models, as a state such as a running mean would keep the large values."""

        def outputs(is_nudged: bool) -> list[Tensor]:
            given = copies(large)
            for each in tensors_in(given):
                if is_nudged and each.is_floating_point():
                    nudge(each, FINE_STEP if each.element_size() > 2 else COARSE_STEP)
            return tensors_in(seeded_call(self.problem.build(self.problem.module.Model), given))

        candidate = self.problem.build(self.candidate_class)
        actual = self._candidates_output(candidate, self.for_candidate(large))
        return checking.holds_when_large(actual, outputs(False), lambda: outputs(True))

    def check(self, inputs: Inputs) -> Keys:
        comparison = self.comparison
        seeds = range(SEED + 1, SEED + 1 + CHECKS)
        agreements = [self.agrees_on(self.problem.inputs(seed), True) for seed in seeds]
        scope = [notice("checked-whole-output", CHECKS)]
        if not comparison.passes_kernelbench():
            return comparison.as_check(False, scope)
        if not all(agreements):
            allowed, usual = f"{comparison.kernelbench_tolerance:g}", f"{comparison.scale:.2g}"
            self.notes.append(notice("passes-by-tolerance", allowed, usual))
            return comparison.as_check(False, scope)
        fault = checking.first_fault(
            scope,
            (lambda: self.agrees_on_signed(inputs), "checked-signed", "wrong-for-both-signs"),
            (
                lambda: self.agrees_with_other_weights(inputs),
                "checked-other-weights",
                "ignores-weights",
            ),
            (lambda: self.holds_when_large(inputs), "checked-large", "overflows"),
        )
        if fault:
            self.notes.append(fault)
            if self._lacking and fault["code"] == "ignores-weights":
                self.notes.append(notice("lacks-weights", ", ".join(self._lacking)))
        return comparison.as_check(not fault, scope)
