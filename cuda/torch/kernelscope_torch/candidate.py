"""Checks somebody's kernel, and times it in turns with the baseline; see docs/pytorch.md."""

import copy
import functools
import random
import threading
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, messages, sources
from kernelscope_torch.checking import tensors_in
from kernelscope_torch.comparison import Comparison, Noise, rounding_noise
from kernelscope_torch.guard import Guard
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.problem import SEED, Problem
from kernelscope_torch.timers import Timed
from kernelscope_torch.values import Factor, Inputs, as_fp32, copies
from kernelscope_torch.worker import Job

CHECKS = 5
SAMPLED_VALUES = 1 << 16


def _load(request: Keys, problem_source: sources.Source) -> Any:
    """As in KernelBench, it sees the problem's names. They are its own copy of them."""
    replay = request["replay"]
    module = sources.load(problem_source, "kernelscope_candidate", request.get("sizes"))
    # Triton reads a kernel's source from its file.
    source = sources.Source(Path.cwd() / "candidate.py", replay["candidateSource"].encode())
    source.path.write_bytes(source.content)
    module.__file__ = str(source.path)
    try:
        exec(compile(source.content, module.__file__, "exec"), vars(module))
        return module.ModelNew
    except Exception as error:
        text = messages.describe(error).replace("candidate.py", replay["candidateName"])
        own = Failure("compile_error", "candidate-did-not-load", text)
        raise messages.failure_for(error, own) from error


def _call(model: Any, inputs: list[Any]) -> Any:
    """From one seed, so that dropout drops the same."""
    torch.manual_seed(SEED)
    return model(*inputs)


def _require_unchanged(given: list[Any], references: list[Any], before: list[Any]) -> None:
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
        self.casts = False
        self.notes: list[Keys] = []
        # Made before the candidate is loaded, so that nothing it does can bend this answer.
        self._first: tuple[list[Any], list[Tensor]] | None = self._expect(problem.inputs(SEED + 1))
        self.layout = checking.layout_of(self._first[1])
        self.comparison = Comparison(checking.width_of(self._first[1]))

    def _expect(self, inputs: list[Any]) -> tuple[list[Any], list[Tensor]]:
        """The inputs as the reference left them, and its outputs."""
        given = copies(inputs)
        return given, tensors_in(_call(self.reference, given))

    def for_candidate(self, inputs: list[Any]) -> list[Any]:
        return copies(as_fp32(inputs) if self.casts else inputs)

    def noise_for(self, inputs: list[Any]) -> Noise:
        return functools.cache(lambda: rounding_noise(self.reference, inputs))

    def admit(self, model_class: Any, inputs: list[Any]) -> None:
        self.guard.require_untouched()
        if any(each.dtype != torch.float32 for each in tensors_in(inputs)):
            self.casts = self._takes_fp32(model_class, inputs)
        self.candidate = self.problem.build(model_class)

    def _takes_fp32(self, model_class: Any, inputs: list[Any]) -> bool:
        """Today's KernelBench casts masks and labels, and earlier ones did not. A kernel may have
        been written for either. The reference goes first, as a bad index can end the process."""
        wanted = tensors_in(_call(copy.deepcopy(self.reference), copies(inputs)))
        comparison = Comparison(checking.width_of(wanted))
        try:
            for is_reference in (True, False):
                model = (
                    copy.deepcopy(self.reference)
                    if is_reference
                    else self.problem.build(model_class)
                )
                output = _call(model, copies(as_fp32(inputs)))
                actual = checking.plain_tensors_in(output, self.layout)
                if not comparison.agrees(actual, wanted, self.noise_for(inputs)):
                    return False
        except Exception:
            return False
        return True

    def agrees_on(self, inputs: list[Any], as_kernelbench: bool) -> bool | None:
        """Compares the whole outputs. Nothing where the reference has no finite answer."""
        send("phase", name="comparing")
        given = self.for_candidate(inputs)
        if not as_kernelbench and not self._reference_takes(inputs):
            return None
        # The candidate first: memory that the reference has freed could hold the right answer.
        actual = checking.plain_tensors_in(_call(self.candidate, given), self.layout)
        self.problem.device.synchronize()
        self.guard.require_untouched()
        (left, expected), self._first = self._first or self._expect(inputs), None
        noise = self.noise_for(inputs)
        self.comparison.note_blind_spots(expected, inputs, noise)
        if not self.comparison.agrees(actual, expected, noise, as_kernelbench=as_kernelbench):
            return False
        _require_unchanged(given, left, inputs)
        return True

    def _reference_takes(self, inputs: list[Any]) -> bool:
        try:
            outputs = tensors_in(_call(copy.deepcopy(self.reference), copies(inputs)))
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
        signed = self.agrees_on_signed(inputs)
        if signed is not None:
            scope.append(notice("checked-signed"))
        if signed is False:
            self.notes.append(notice("passes-by-range"))
        return comparison.as_check(signed is not False, scope)


class TimedCalls:
    """Gives both sides new values for each round, and compares what the timed calls gave."""

    def __init__(self, contest: Contest, inputs: Inputs, baseline: Any) -> None:
        self.contest, self.inputs, self.baseline = contest, inputs, baseline
        self.chance = random.Random(SEED)
        self.factor = Factor.alike(self.chance)
        self.candidates_inputs = contest.for_candidate(inputs.originals)
        self.baselines_inputs = copies(inputs.originals)
        self.baselines_output: Any = None
        self.places: list[Tensor] = []
        self.sampled: list[Tensor] = []
        self.threads: set[threading.Thread] = set()
        self.calls = 0

    def _prepare(self, targets: list[Any]) -> None:
        self.inputs.write(targets, self.factor)
        torch.manual_seed(SEED)
        self.threads = set(threading.enumerate())

    def _sample(self, output: Any) -> None:
        """At once, so that what another stream or thread has yet to write is missing."""
        # The first call with new values may compile, which starts threads that stay.
        started = set(threading.enumerate()) - self.threads if self.calls else set()
        tensors = checking.plain_tensors_in(output, self.contest.layout)
        self.places = self.places or [self._places_in(tensor) for tensor in tensors]
        self.sampled = [
            each.take(at.to(each.device)) for each, at in zip(tensors, self.places, strict=True)
        ]
        if started:
            raise Failure("runtime_error", "thread-at-work")

    @staticmethod
    def _places_in(tensor: Tensor) -> Tensor:
        """The last ones come first, as they are written last."""
        count = tensor.numel()
        if count <= SAMPLED_VALUES:
            return torch.arange(count - 1, -1, -1, device=tensor.device)
        chosen = [count - 1, *random.Random().choices(range(count), k=SAMPLED_VALUES)]
        return torch.tensor(sorted(chosen, reverse=True), device=tensor.device)

    def _keep(self, output: Any) -> None:
        self.baselines_output = output

    def _values(self) -> list[Any]:
        return self.inputs.write(copies(self.inputs.originals), self.factor)

    def end_round(self) -> None:
        contest = self.contest
        self.calls += 1
        contest.guard.require_untouched()
        output, self.baselines_output = self.baselines_output, None
        if self.baseline is not contest.reference:
            output = _call(contest.reference, self.inputs.write(self.baselines_inputs, self.factor))
        expected = tensors_in(output)
        wanted = [
            each.take(at.to(each.device)) for each, at in zip(expected, self.places, strict=True)
        ]
        noise = functools.cache(lambda: rounding_noise(contest.reference, self._values()))
        scales = list(map(checking.scale_of, expected))
        if checking.is_finite(wanted) and not contest.comparison.agrees(
            self.sampled, wanted, noise, scales
        ):
            raise Failure("incorrect_numerical", "wrong-in-timed-call", self.calls)
        pairs = zip(
            tensors_in(self.candidates_inputs), tensors_in(self.baselines_inputs), strict=True
        )
        if not all(torch.equal(own, theirs.to(own.dtype)) for own, theirs in pairs):
            _require_unchanged(self.candidates_inputs, self.baselines_inputs, self._values())
        self.factor = Factor.alike(self.chance)

    def sides(self) -> tuple[Timed, Timed]:
        """The candidate and the baseline, after a first round that is not timed."""
        own, theirs = self.candidates_inputs, self.baselines_inputs
        work = Timed(lambda: self.contest.candidate(*own), lambda: self._prepare(own), self._sample)
        baseline = Timed(lambda: self.baseline(*theirs), lambda: self._prepare(theirs), self._keep)
        # In this round, whatever depends on these tensors is compiled or chosen.
        for side in (work, baseline):
            side.before()
            side.after(side.call())
        self.end_round()
        return work, baseline


def prepare(
    request: Keys, problem: Problem, source: sources.Source, inputs: Inputs, compiled: Any
) -> Job:
    """The baseline is `compiled`, or without that the reference itself."""
    contest = Contest(problem)
    send("phase", name="candidate")
    contest.admit(_load(request, source), inputs.originals)
    check = contest.check(inputs)
    checked = {"check": check, "notices": contest.notes}
    if not check["passed"]:
        return Job(checked=checked)

    def finish() -> Keys:
        if contest.agrees_on_signed(inputs) is False:
            raise Failure("incorrect_numerical", "wrong-after-timing")
        scope = [*check["scopeParts"], notice("checked-timed-calls")]
        return {"check": contest.comparison.as_check(True, scope)}

    calls = TimedCalls(contest, inputs, contest.reference if compiled is None else compiled)
    return Job(*calls.sides(), checked, calls.end_round, finish)
