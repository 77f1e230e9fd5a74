"""Loads a candidate for a KernelBench problem, and times it in turns with the baseline."""

import functools
import random
import threading
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, messages, sources
from kernelscope_torch.checking import tensors_in
from kernelscope_torch.comparison import rounding_noise
from kernelscope_torch.contest import Contest, require_unchanged, seeded_call
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.problem import SEED, Problem
from kernelscope_torch.timers import Timed
from kernelscope_torch.values import Factor, Inputs, copies
from kernelscope_torch.worker import Job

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
        self.whole: list[Tensor] = []
        self.threads: set[threading.Thread] = set()
        self.calls = 0

    def _prepare(self, targets: list[Any]) -> None:
        self.inputs.write(targets, self.factor)
        torch.manual_seed(SEED)
        self.threads = set(threading.enumerate())

    def _sample(self, output: Any) -> None:
        """Takes some values at once, so that what another stream or thread has yet to write is
        missing. The whole output is compared when the round has ended."""
        # The first call with new values may compile, which starts threads that stay.
        started = set(threading.enumerate()) - self.threads if self.calls else set()
        tensors = self.whole = checking.plain_tensors_in(output, self.contest.layout)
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
            output = seeded_call(
                contest.reference, self.inputs.write(self.baselines_inputs, self.factor)
            )
        expected = tensors_in(output)
        wanted = [
            each.take(at.to(each.device)) for each, at in zip(expected, self.places, strict=True)
        ]
        noise = functools.cache(lambda: rounding_noise(contest.reference, self._values()))
        scales = list(map(checking.scale_of, expected))
        whole, self.whole = self.whole, []
        if checking.is_finite(expected) and not (
            contest.comparison.agrees(self.sampled, wanted, noise, scales)
            and contest.comparison.agrees(whole, expected, noise, scales)
        ):
            raise Failure("incorrect_numerical", "wrong-in-timed-call", self.calls)
        pairs = zip(
            tensors_in(self.candidates_inputs), tensors_in(self.baselines_inputs), strict=True
        )
        if not all(torch.equal(own, theirs.to(own.dtype)) for own, theirs in pairs):
            require_unchanged(self.candidates_inputs, self.baselines_inputs, self._values())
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
    send("phase", name="loading", blame="candidate")
    contest.admit(_load(request, source), inputs.originals)
    check = contest.check(inputs)
    checked = {"check": check, "notices": contest.notes}
    if not check["passed"]:
        return Job(checked=checked)

    def finish() -> Keys:
        if contest.agrees_on_signed(inputs) is False:
            raise Failure("incorrect_numerical", "wrong-after-timing")
        scope = [*check["scopeParts"], notice("checked-each-timed-call")]
        return {"check": contest.comparison.as_check(True, scope)}

    calls = TimedCalls(contest, inputs, contest.reference if compiled is None else compiled)
    return Job(*calls.sides(), checked, calls.end_round, finish)
