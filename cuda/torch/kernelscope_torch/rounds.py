"""Gives each round of timed calls new values, at a cost that a slow reference can bear."""

import itertools
import random

from kernelscope_torch.form import Draw, Form, problems_own_code

# The reference may take so many seconds a round on average. Some loop in Python for long.
SECONDS_A_ROUND = 0.1
# The seeds of the other checks lie below this one.
FIRST_SEED = 1000


class Rounds:
    def __init__(self, form: Form, calls: int) -> None:
        self._form, self._calls = form, calls
        self._seeds = itertools.count(FIRST_SEED)
        self._chance = random.Random()
        self._is_fresh = True
        self._seconds_when_fresh = 0.0
        self.draws: list[Draw] = []
        """There is one for each call of this round, and a spare one where the reference is slow."""
        self.seconds = 0.0
        """The comparisons of this round have taken so long."""

    def advance(self) -> list[Draw]:
        """Each call gets the values that the next one had, so a round needs only one new set. With
        a slow reference, most rounds take back the set that was put aside."""
        if self._is_fresh and not self._form.keeps_state:
            self._seconds_when_fresh = self.seconds
        self.seconds = 0
        is_slow = self._seconds_when_fresh > SECONDS_A_ROUND
        aside, self.draws = self.draws[: int(is_slow)], self.draws[1:]
        self._is_fresh = (
            len(self.draws) < self._calls
            or self._chance.random() * self._seconds_when_fresh <= SECONDS_A_ROUND
        )
        if self._is_fresh:
            del self.draws[self._calls - 1 :]
        with problems_own_code():
            while len(self.draws) < self._calls:
                self.draws.append(Draw(self._form.fresh_inputs(next(self._seeds))))
        self.draws += aside
        return self.draws[: self._calls]

    def call_to_judge(self) -> int | None:
        """A problem's own check may rerun the reference, so it gets one call of a fresh round."""
        return self._chance.randrange(self._calls) if self._is_fresh else None
