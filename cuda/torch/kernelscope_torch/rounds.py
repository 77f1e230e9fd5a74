"""Gives each round of timed calls new values, and compares what every call gave."""

import functools
import random
import time
from typing import Any

from kernelscope_torch.messages import Failure, send
from kernelscope_torch.solution import Answer, Arguments, Solution, problems_own_code
from kernelscope_torch.task import Task
from kernelscope_torch.timers import Timed

# The reference may take so many seconds a round on average. Some loop in Python for long.
SECONDS_A_ROUND = 0.1


class Draw:
    """One set of inputs. Its answer is computed once, however many calls get it."""

    def __init__(self, task: Task, inputs: list[Any]) -> None:
        self.task, self.inputs = task, inputs

    @functools.cached_property
    def answer(self) -> Answer:
        return Answer(self.task, self.inputs)


class Rounds:
    def __init__(self, task: Task, solutions: list[Solution], calls: int) -> None:
        self.task, self.solutions, self.calls = task, solutions, calls
        self.variant = 0
        self.draws: list[Draw] = []
        """There is one for each call of this round, and a spare one where the reference is slow."""
        self.count = 0
        self._is_fresh = True
        self._chance = random.Random()
        self._seconds_when_fresh = 0.0

    @property
    def batch(self) -> list[list[Any]]:
        return [each.inputs for each in self.draws[: self.calls]]

    def new_inputs(self) -> list[Any]:
        self.variant += 1
        with problems_own_code():
            return self.task.inputs(self.variant - 1)

    def advance(self) -> None:
        """Each call gets the values that the next one had, so a round needs only one new set. With
        a slow reference, most rounds take back the set that was put aside."""
        is_slow = self._seconds_when_fresh > SECONDS_A_ROUND
        aside, self.draws = self.draws[: int(is_slow)], self.draws[1:]
        self._is_fresh = (
            len(self.draws) < self.calls
            or self._chance.random() * self._seconds_when_fresh <= SECONDS_A_ROUND
        )
        if self._is_fresh:
            del self.draws[self.calls - 1 :]
        while len(self.draws) < self.calls:
            self.draws.append(Draw(self.task, self.new_inputs()))
        self.draws += aside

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
            kept = solution.outputs
            solution.give(self.batch)
            solution.take(solution.call())
            solution.outputs = kept

        return Timed(
            solution.call,
            lambda: solution.give(self.batch),
            solution.take,
            call_aside,
            calls=self.calls,
        )

    def _compare(self, solution: Solution) -> None:
        """A problem's own check may run the reference again. So it gets one call of a fresh round,
        and any other that does not look right."""
        chosen = self._chance.randrange(self.calls) if self._is_fresh else None
        for call, draw in enumerate(self.draws[: self.calls]):
            needs_check = call == chosen or not solution.looks_right(draw.answer, call)
            if needs_check and solution.objection(draw.answer, call):
                raise Failure("incorrect_numerical", "wrong-in-timed-call", self.count)
        solution.outputs = []

    def end(self) -> None:
        self.count += 1
        started = time.monotonic()
        for solution in self.solutions:
            send("phase", blame=solution.role)
            solution.guard.require_untouched()
            # The first timed call may still compile, which starts threads that stay.
            if solution.left_a_thread and self.count > 1:
                raise Failure("runtime_error", "thread-at-work")
            self._compare(solution)
        if self._is_fresh:
            self._seconds_when_fresh = time.monotonic() - started
        self.advance()
