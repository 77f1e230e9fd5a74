"""Prepares the cases of a problem whose solutions are functions: checks them, and times them."""

import json
import math
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

import torch

from kernelscope_torch import on_cpu, trees
from kernelscope_torch.definition import Definition
from kernelscope_torch.device import Device
from kernelscope_torch.gpumode import GpuModeTask
from kernelscope_torch.guard import Guard
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.solution import (
    LIMIT,
    Answer,
    Arguments,
    Solution,
    error_of,
    problems_own_code,
)
from kernelscope_torch.task import Task
from kernelscope_torch.timers import Timed
from kernelscope_torch.values import Factor, Inputs
from kernelscope_torch.worker import Job

CHECKS = 2
# Comparing may take so many seconds a round on average. Some references loop in Python for long.
SECONDS_A_ROUND = 0.1


class Rounds:
    """Gives each round of timed calls new values, and compares what the calls gave."""

    def __init__(self, task: Task, solutions: list[Solution], calls: int) -> None:
        self.task, self.solutions, self.calls = task, solutions, calls
        self.variant = 0
        self.batch: list[list[Any]] = []
        """The inputs of each call of this round."""
        self.count = 0
        self.compared: int | None = calls - 1
        """The call of this round whose output is compared, if any is."""
        self._chance = random.Random()
        self._seconds_to_compare = 0.0

    def new_inputs(self) -> list[Any]:
        self.variant += 1
        with problems_own_code():
            return self.task.inputs(self.variant - 1)

    def advance(self) -> None:
        """Each call gets the values that the next one had, so a round makes only one new set."""
        del self.batch[:1]
        while len(self.batch) < self.calls:
            self.batch.append(self.new_inputs())

    def reference(self) -> Timed:
        calls = [Arguments() for _ in range(self.calls)]

        def fill() -> None:
            for arguments, inputs in zip(calls, self.batch, strict=True):
                arguments.fill(inputs)

        reference = self.task.reference
        timed = Timed(lambda: [reference(*each.all) for each in calls], fill, calls=self.calls)
        # The first call compiles and allocates, so it is never a trial.
        with problems_own_code():
            timed.untimed()
        return timed

    def timed(self, solution: Solution) -> Timed:
        def call_aside() -> None:
            kept = solution.output
            solution.give(self.batch)
            solution.take(solution.call(), self.compared)
            solution.output = kept

        return Timed(
            solution.call,
            lambda: solution.give(self.batch),
            lambda outputs: solution.take(outputs, self.compared),
            call_aside,
            calls=self.calls,
        )

    def end(self) -> None:
        self.count += 1
        started = time.monotonic()
        answer = None
        if self.compared is not None and self.solutions:
            answer = Answer(self.task, self.batch[self.compared])
        for solution in self.solutions:
            send("phase", name=solution.role)
            solution.guard.require_untouched()
            # The first timed call may still compile, which starts threads that stay.
            if solution.left_a_thread and self.count > 1:
                raise Failure("runtime_error", "thread-at-work")
            if answer and solution.objection(answer):
                raise Failure("incorrect_numerical", "timed-call-differs", self.count)
        if answer:
            self._seconds_to_compare = time.monotonic() - started
        compares = self._chance.random() * self._seconds_to_compare <= SECONDS_A_ROUND
        self.compared = self._chance.randrange(self.calls) if compares else None
        del answer
        self.advance()


def _signed(answer: Answer) -> list[Any] | None:
    """The inputs with both signs, where the problem's own have only one."""
    floats = {
        index: each
        for index, each in answer.left_alone.items()
        if each.is_floating_point() and each.element_size() > 1 and each.numel()
    }
    if not floats or any(float(each.min()) < 0 for each in floats.values()):
        return None
    inputs: list[Any] = trees.copy_of(answer.inputs)
    targets = trees.tensors_in(inputs)
    Inputs(list(floats.values())).write([targets[index] for index in floats], Factor.signed())
    return inputs


def _blind_spots(answer: Answer) -> list[str]:
    wanted = trees.as_numbers(answer.tensors[0])
    if wanted.numel() < 2 or not wanted.is_floating_point():
        return []
    middle = wanted.float().mean().expand(wanted.shape)
    guesses = {"zeros": torch.zeros_like(middle), "constant": middle}
    # Only what is exact would surely pass the problem's own check too.
    return [word for word, guess in guesses.items() if error_of(guess, wanted) < 1e-4 * LIMIT]


class Case:
    """Its last solution is the work. Another one, or else the reference, is its baseline."""

    def __init__(self, task: Task, solutions: list[Solution], calls: int) -> None:
        self.task, self.solutions = task, solutions
        self.rounds = Rounds(task, solutions, calls)
        self.scope = [notice("checked-by-problem", CHECKS)]
        self.blind_to: list[str] = []

    def _objection(self, solution: Solution, inputs: list[Any]) -> Keys | None:
        # The solution first: memory that the reference has freed could hold the right answer.
        solution.run(inputs)
        self.answer = Answer(self.task, inputs)
        if self.answer.has_nan():
            raise Failure("unavailable", "reference-not-finite")
        return solution.objection(self.answer)

    def _check(self, solution: Solution) -> Keys | None:
        for _ in range(CHECKS):
            if objection := self._objection(solution, self.rounds.new_inputs()):
                return objection
        self.blind_to = _blind_spots(self.answer)
        # A reported kernel may rely on the range of its board's inputs, and is timed as it is.
        may_vary = solution.role == "candidate" and not self.task.has_recorded_inputs()
        signed = _signed(self.answer) if may_vary else None
        del self.answer
        if signed is None:
            return None
        try:
            if Answer(self.task, signed).has_nan():
                return None
        except Failure:
            return None
        self.scope.append(notice("checked-signed"))
        return notice("wrong-when-signed") if self._objection(solution, signed) else None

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
        self.rounds.batch.clear()
        for solution in self.solutions:
            if self._objection(solution, self.rounds.new_inputs()):
                raise Failure("incorrect_numerical", "differs-after-timing")
        if not self.solutions[-1].fails_our_check:
            self.scope.append(notice("checked-some-timed-calls"))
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
        return Case(task, self.solutions, request["callsPerSample"]).job(
            bool(replay["candidateName"])
        )
