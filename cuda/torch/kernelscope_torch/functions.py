"""Prepares the cases of a problem whose solutions are functions: checks them, and times them."""

import json
import math
from collections.abc import Callable, Iterable
from functools import partial
from pathlib import Path
from typing import Any

import torch

from kernelscope_torch import checking, constants, messages, on_cpu, trees
from kernelscope_torch.definition import Definition
from kernelscope_torch.device import Device
from kernelscope_torch.gpumode import GpuModeTask
from kernelscope_torch.guard import Guard
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.rounds import Rounds
from kernelscope_torch.solution import LIMIT, Answer, Solution, problems_own_code
from kernelscope_torch.task import Task
from kernelscope_torch.values import Factor, Inputs
from kernelscope_torch.worker import Job

CHECKS = 2


def _changed(answer: Answer, places: Iterable[int], factor: Factor) -> list[Any]:
    inputs: list[Any] = trees.copy_of(answer.inputs)
    originals, targets = answer.floats(), trees.tensors_in(inputs)
    for index in places:
        Inputs([originals[index]]).write([targets[index]], factor)
    return inputs


def _signed(answer: Answer) -> list[Any] | None:
    """The inputs with both signs, where the problem's own have only one."""
    floats = answer.floats()
    if not floats or any(float(each.min()) < 0 for each in floats.values()):
        return None
    return _changed(answer, floats, Factor.signed())


def _with_other_weights(answer: Answer) -> list[Any] | None:
    """Only vectors count as weights, as a constant of more dimensions may be a mask."""
    places = [
        index
        for index, each in answer.floats().items()
        if each.dim() == 1 and each.numel() > 1 and constants.value_of(each) in (0, 1)
    ]
    if not places:
        return None
    inputs: list[Any] = trees.copy_of(answer.inputs)
    for index in places:
        constants.perturb(trees.tensors_in(inputs)[index], index)
    return inputs


def _sums_of(answer: Answer) -> dict[int, float]:
    """They show which inputs are drawn anew each time, and so are neither recorded nor tables."""
    return {index: float(each.sum(dtype=torch.float32)) for index, each in answer.floats().items()}


def _blind_spots(answer: Answer) -> list[str]:
    wanted = trees.as_numbers(answer.tensors[0])
    if wanted.numel() < 2 or not wanted.is_floating_point():
        return []
    middle = wanted.float().mean().expand(wanted.shape)
    guesses = {"zeros": torch.zeros_like(middle), "constant": middle}
    # Only what is exact would surely pass the problem's own check too.
    return [
        word for word, guess in guesses.items() if checking.error_of(guess, wanted) < 1e-4 * LIMIT
    ]


class Case:
    """Its last solution is the work. Another one, or else the reference, is its baseline."""

    def __init__(self, task: Task, solutions: list[Solution], calls: int, is_last: bool) -> None:
        self.task, self.solutions, self.is_last = task, solutions, is_last
        self.drawn: list[int] = []
        """The places of the inputs that get random values."""
        self.rounds = Rounds(task, solutions, calls)
        self.scope = [notice("checked-by-problem", CHECKS)]
        self.blind_to: list[str] = []

    def _objection(self, solution: Solution, inputs: list[Any]) -> Keys | None:
        # The solution first: memory that the reference has freed could hold the right answer.
        solution.run(inputs)
        self.answer = Answer(self.task, inputs)
        if self.answer.has_nan():
            raise Failure("unavailable", "reference-not-finite")
        objection = solution.objection(self.answer)
        solution.outputs = []
        return objection

    def _finite_answer(self, inputs: list[Any]) -> Answer | None:
        try:
            answer = Answer(self.task, inputs)
        except Failure:
            return None
        if checking.is_finite(list(map(trees.as_numbers, answer.tensors))):
            return answer
        return None

    def _holds_for(self, solution: Solution, inputs: list[Any] | None) -> bool | None:
        """The answer is None where these inputs do not suit the problem."""
        if inputs is None or self.task.has_recorded_inputs() or not self._finite_answer(inputs):
            return None
        objection = self._objection(solution, inputs)
        del self.answer
        return objection is None

    def _holds_when_large(self, solution: Solution, usual: Answer) -> bool | None:
        """The first random input grows, and then the largest. Were it all of them, a product of
        weights would overflow where no real input makes it."""
        if not self.drawn:
            return None
        places = self.drawn[0], max(self.drawn, key=lambda index: usual.floats()[index].numel())
        verdict = None
        for index, factor in zip(places, Factor.large(), strict=True):
            if verdict is not False and (
                large := self._finite_answer(_changed(usual, [index], factor))
            ):
                verdict = solution.holds_when_large(large)
        return verdict

    def _check(self, solution: Solution) -> Keys | None:
        sums = []
        for _ in range(CHECKS):
            if objection := self._objection(solution, self.rounds.new_inputs()):
                return objection
            sums.append(_sums_of(self.answer))
        usual = self.answer
        del self.answer
        self.blind_to = _blind_spots(usual)
        self.drawn = [index for index, total in sums[-1].items() if total != sums[0].get(index)]
        # A reported kernel may rely on its board's inputs, and is timed as it is.
        return self._check_other_values(solution, usual) if solution.role == "candidate" else None

    def _check_other_values(self, solution: Solution, usual: Answer) -> Keys | None:
        return checking.first_fault(
            self.scope,
            (
                lambda: self._holds_for(solution, _signed(usual)),
                "checked-signed",
                "wrong-for-both-signs",
            ),
            (
                lambda: self._holds_for(solution, _with_other_weights(usual)),
                "checked-other-weights",
                "ignores-weights",
            ),
            (lambda: self._holds_when_large(solution, usual), "checked-large", "overflows"),
        )

    def _note_overflow(self, reported: Solution) -> None:
        """This comes last of all, as code that relies on its board's inputs may crash on others."""
        try:
            overflows = self._holds_when_large(reported, self.answer) is False
        except Exception as error:
            overflows = not messages.lacks_memory(error)
        if overflows:
            reported.notes.append(notice("reported-overflows"))

    def _report(self, objection: Keys | None = None) -> Keys:
        work = self.solutions[-1]
        error = work.largest_error
        check = {
            "passed": objection is None,
            "maxRelativeError": error if math.isfinite(error) else None,
            "tolerance": work.limit,
            "scopeParts": self.scope,
            "blindTo": [] if objection else self.blind_to,
        }
        notes = [objection] if objection else [n for each in self.solutions for n in each.notes]
        fails_ours = any(each.fails_our_check for each in self.solutions)
        return {"check": check, "notices": notes, "failsOurCheck": fails_ours}

    def _finish(self) -> Keys:
        self.rounds.draws.clear()
        for solution in self.solutions:
            if self._objection(solution, self.rounds.new_inputs()):
                raise Failure("incorrect_numerical", "wrong-after-timing")
        if not self.solutions[-1].fails_our_check:
            self.scope.append(notice("checked-each-timed-call"))
        if self.is_last and self.solutions[0].role == "reported":
            self._note_overflow(self.solutions[0])
        return self._report()

    def job(self, has_baseline: bool) -> Job:
        rounds = self.rounds
        first = rounds.new_inputs()
        send("inputs", sizes={}, shapes=self.task.shapes_of(first))
        # A problem that cannot run here fails now, before a solution can get the blame.
        if self.solutions:
            Answer(self.task, first)
        del first
        for solution in self.solutions:
            solution.start_case()
            if (objection := self._check(solution)) and solution is self.solutions[-1]:
                return Job(checked=self._report(objection))
            if objection:
                raise Failure("incorrect_numerical", objection["code"], *objection["arguments"])
        rounds.advance()
        sides = list(map(rounds.timed, self.solutions))
        if len(sides) < 1 + has_baseline:
            sides.insert(0, rounds.reference())
        if not self.solutions:
            return Job(sides[0], end_round=rounds.end)
        baseline = sides[0] if has_baseline else None
        return Job(sides[-1], baseline, self._report(), rounds.end, self._finish)


class Replay:
    """Loads the code once, as that may compile for minutes, and then prepares case after case."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self.task: Task | None = None
        self.solutions: list[Solution] = []

    def _load_task(self, form: str, device: Device) -> Task:
        if not device.is_gpu:
            on_cpu.keep_on_cpu()
        makers: dict[str, Callable[[], Task]] = {
            "gpumode": GpuModeTask,
            "flashinfer": partial(Definition, self.folder, device, False),
            "sol": partial(Definition, self.folder, device, True),
        }
        with problems_own_code():
            return makers[form]()

    def _load_solutions(self, replay: Keys, task: Task, device: Device) -> None:
        # Made before any solution is loaded.
        guard = Guard(task.watched)
        reported = replay["reportedSymbol"] or task.entry_point
        for role, file, source, symbol, name in (
            ("reported", "submission.py", replay["reportedSource"], reported, "submission.py"),
            ("candidate", "candidate.py", replay["candidateSource"], "", replay["candidateName"]),
        ):
            if source:
                self.solutions.append(Solution(role, task, guard, device))
                self.solutions[-1].load(
                    self.folder / file, source, symbol or task.entry_point, name
                )

    def prepare(self, request: Keys, device: Device) -> Job:
        replay = request["replay"]
        is_first = self.task is None
        task = self.task = self.task or self._load_task(replay["form"], device)
        with problems_own_code():
            task.choose(json.loads(replay["workloads"][request["case"]]), request["sizes"])
        if is_first:
            self._load_solutions(replay, task, device)
        return Case(
            task,
            self.solutions,
            request["callsPerSample"],
            request["case"] + 1 == len(replay["workloads"]),
        ).job(bool(replay["candidateName"]))
