"""What a problem set adds to the runner's check: its code, its inputs and its tolerance.

The defaults suit GPU MODE, FlashInfer-Bench and SOL-ExecBench, whose solutions are functions.
"""

import contextlib
import copy
import functools
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, constants, messages, sources, trees
from kernelscope_torch.messages import Failure, Keys, notice
from kernelscope_torch.values import COARSE_STEP, Factor, nudge

Function = Callable[..., Any]

SEED = 42
# These are shares of the output's spread. The problem's own tolerance is the fine check, and they
# catch what an absolute one lets through. Floats of 8 or 4 bits need more room for rounding.
LIMIT, NARROW_LIMIT = 0.1, 0.25
# An element that is off by this share of its size is not rounded, but wrong.
FAR_OFF = 0.5


@contextlib.contextmanager
def problems_own_code() -> Iterator[None]:
    """What fails in here says nothing about a contestant."""
    try:
        yield
    except Exception as error:
        own = Failure("unavailable", "reference-failed", messages.describe(error))
        raise messages.failure_for(error, own) from error


def spelled_as(names: list[str], sizes: dict[str, int]) -> dict[str, int]:
    """Manifests have the sizes' names in lower case."""
    known = {name.lower(): name for name in names}
    if unknown := sizes.keys() - known.keys():
        raise Failure("unavailable", "no-such-size", min(unknown), ", ".join(sorted(known)))
    return {known[name]: size for name, size in sizes.items()}


class Answer:
    """What a reference makes of some inputs."""

    def __init__(
        self, form: "Form", reference: Function, inputs: list[Any], made: Any = None
    ) -> None:
        """If the reference was called already, `made` has its arguments and what it returned."""
        self.form, self.reference, self.inputs = form, reference, inputs
        with problems_own_code():
            left = made[0] if made else trees.copy_of(inputs)
            torch.manual_seed(SEED)
            self.returned = form.outputs_in(made[1] if made else reference(*left))
        form.learn_updates(inputs, left)
        self.output = form.with_updates(self.returned, trees.tensors_in(left))
        self.tensors = trees.tensors_in(self.output)
        results = {each.untyped_storage().data_ptr() for each in self.tensors}
        pairs = zip(trees.tensors_in(inputs), trees.tensors_in(left), strict=False)
        self.left_alone = {
            index: before
            for index, (before, after) in enumerate(pairs)
            if trees.is_same(before, after) and after.untyped_storage().data_ptr() not in results
        }

    @functools.cached_property
    def scales(self) -> list[float]:
        return list(map(checking.scale_of, self.tensors))

    def largest_error_in(self, actual: list[Tensor], only_floats: bool = False) -> float:
        """An element's error counts against the larger of its size and that of its output."""
        errors = (
            checking.errors_of(got, wanted, scale).own
            for got, wanted, scale in zip(actual, self.tensors, self.scales, strict=True)
            if trees.is_wide_float(wanted) or not only_floats
        )
        return max(errors, default=0)

    def worst_among(self, actual: list[Tensor]) -> Keys:
        """Says where these outputs are furthest off."""
        outputs = list(zip(actual, self.tensors, self.scales, strict=True))
        errors = [checking.errors_of(*each).own for each in outputs]
        worst, returned = errors.index(max(errors)), len(trees.tensors_in(self.returned))
        index, got, wanted = checking.worst_element(*outputs[worst])
        figures = index, f"{got:.6g}", f"{wanted:.6g}"
        if worst < returned:
            return notice("worst-element", worst + 1, *figures)
        return notice("worst-update", self.form.updated[worst - returned] + 1, *figures)

    def moved_by(self, change: Callable[[Tensor], object]) -> list[Tensor]:
        """Gives the outputs for changed inputs."""
        inputs = trees.copy_of(self.inputs)
        for each in filter(trees.is_wide_float, trees.tensors_in(inputs)):
            change(each)
        return Answer(self.form, self.form.spare(self.reference), inputs).tensors

    def nudged(self, direction: int = 1) -> list[Tensor]:
        """Gives the outputs for inputs that are a rounding away."""
        return self.moved_by(lambda each: nudge(each, direction * self.form.rounding_of(each)))

    def is_steady(self) -> bool:
        """Says whether no element jumps for such inputs, as one does where a tie decides it."""
        errors = (self.largest_error_in(self.nudged(direction), True) for direction in (1, -1))
        return all(error <= FAR_OFF / 2 for error in errors)


@dataclass
class Draw:
    """One set of inputs. Its answer is computed once, however many calls get it."""

    inputs: list[Any]
    models: tuple[Function, Function] | None = None
    """These take the places of the reference and of the candidate."""
    notes: list[Keys] = field(default_factory=list)
    """These help to explain a wrong output."""
    answer: Answer | None = None


@dataclass
class Verdict:
    agrees: bool = True
    passes_problem: bool = True
    """The problem's own check accepts the output, even if ours does not."""
    error: float = 0
    tolerance: float = 0
    notes: list[Keys] = field(default_factory=list)
    accepted_error: float = 0
    """Other outputs with no element much further off than this need no closer look."""


class Form:
    entry_point: str
    watched: dict[str, object]
    """A contestant must leave the functions of these modules or classes alone."""
    reference: Function
    compiled: Function | None = None
    """This is timed in place of the reference."""
    has_exact_layout = True
    """An output must have the reference's own type and shape."""
    allows_own_settings = True
    """A contestant may set PyTorch's math mode, and is then the only one to get it."""
    keeps_state = False
    """The reference and the candidate must get the same calls in the same order."""
    updated: Sequence[int] = ()
    """The input tensors at these places count as outputs, as the reference writes to them."""

    _own: list[Any]
    _floats: dict[int, Tensor]
    _sums: dict[int, float]
    _drawn: list[int]

    def baseline(self) -> Function:
        return self.reference if self.compiled is None else self.compiled

    def spare(self, reference: Function) -> Function:
        """Gives a reference whose calls leave the state of this one alone."""
        return copy.deepcopy(reference) if self.keeps_state else reference

    def choose(self, published: Keys, sizes: dict[str, int]) -> None:
        """Turns to a case: as its source lists it, but with these sizes."""
        raise NotImplementedError

    def load(self, path: Path, module: str, symbol: str) -> Any:
        return getattr(sources.import_file(path, module), symbol)

    def function_of(self, loaded: Function) -> Function:
        return loaded

    def around(self, kernel: Callable[..., Any]) -> Any:
        """Makes what `load` would give from a `.cu` file. `kernel` takes the arguments, the
        weights and the axes."""
        return lambda *arguments: kernel(arguments, [], self.axes().values())

    def axes(self) -> dict[str, int]:
        """Gives the sizes of this case that a problem of the user's has names for."""
        return {}

    def inputs(self, seed: int) -> list[Any]:
        raise NotImplementedError

    def fresh_inputs(self, seed: int) -> list[Any]:
        return self.inputs(seed)

    def shapes_of(self, inputs: list[Any]) -> list[list[int]]:
        """The shapes are in the order of the operation's manifest, as far as that is known."""
        return [list(getattr(each, "shape", [])) for each in inputs]

    def has_recorded_inputs(self) -> bool:
        """Recorded inputs are used as they are: a scale may have to stay a power of two."""
        return False

    def forget_inputs(self) -> None:
        self._own, self._floats, self._sums, self._drawn = [], {}, {}, []

    def learn_inputs(self, answer: Answer) -> None:
        """Two of the problem's own draws show which inputs are random, and so no tables."""
        self._own, earlier = answer.inputs, self._sums
        self._floats = {at: x for at, x in answer.left_alone.items() if trees.is_wide_float(x)}
        self._sums = {at: float(each.sum(dtype=torch.float32)) for at, each in self._floats.items()}
        self._drawn = [at for at, total in self._sums.items() if total != earlier.get(at)]

    def _changed(self, places: Iterable[int], factor: Factor | None) -> Draw:
        draw = Draw(trees.copy_of(self._own))
        targets = trees.tensors_in(draw.inputs)
        for at in places:
            if factor:
                targets[at].copy_(factor.apply_to(self._floats[at]))
            else:
                constants.perturb(targets[at], at)
        return draw

    def both_signs(self) -> Draw | None:
        floats = self._floats
        if self.has_recorded_inputs() or any(float(each.min()) < 0 for each in floats.values()):
            return None
        return self._changed(floats, Factor.signed()) if floats else None

    def other_weights(self) -> Draw | None:
        """Only vectors count as weights, as a constant of more dimensions may be a mask."""
        places = [
            at
            for at, each in self._floats.items()
            if each.dim() == 1 and each.numel() > 1 and constants.value_of(each) in (0, 1)
        ]
        return self._changed(places, None) if places and not self.has_recorded_inputs() else None

    def large(self, has_both_signs: bool) -> Draw | None:
        """The first random input grows, or for both signs the largest. Were it all of them, a
        product of weights would overflow where no real input makes it."""
        if not self._drawn:
            return None
        largest = max(self._drawn, key=lambda at: self._floats[at].numel())
        chosen = largest if has_both_signs else self._drawn[0]
        return self._changed([chosen], Factor.large(has_both_signs))

    def rounding_of(self, tensor: Tensor) -> float:
        """An honest kernel may round the values of this input by such a share."""
        return COARSE_STEP

    def refill(self, old: list[Any], new: list[Any], is_candidate: bool) -> list[Any]:
        """Puts the values of a call's arguments at the addresses of the last call's."""
        arguments: list[Any] = trees.refilled(old, new)
        return arguments

    def destinations(self, function: Function) -> list[Any]:
        """Gives further arguments, for a function that writes its outputs into them."""
        return []

    def writable_among(self, inputs: list[Any]) -> set[int]:
        """Gives the places of the input tensors that are handed over for an output."""
        return set()

    def outputs_in(self, returned: Any) -> Any:
        return returned

    def learn_updates(self, before: list[Any], after: list[Any]) -> None:
        """Takes the arguments of a call of the reference. No published problem checks those."""

    def with_updates(self, output: Any, arguments: list[Tensor]) -> Any:
        return [output, [arguments[at] for at in self.updated]] if self.updated else output

    def objection(self, inputs: list[Any], output: Any, expected: Any) -> str:
        """Gives what the problem's own check says against an output, or an empty text."""
        raise NotImplementedError

    def surely_allowed(self, answer: Answer) -> float:
        """The first output passes with an absolute error of this size."""
        return 1e-6 * answer.scales[0]

    def judge(self, answer: Answer, output: Any, is_own: bool, is_candidate: bool) -> Verdict:
        """`is_own` says that the problem itself made these inputs."""
        actual = trees.tensors_in(output)
        every = trees.tensors_in(answer.inputs) + answer.tensors
        is_narrow = any(each.element_size() == 1 and each.dtype != torch.bool for each in every)
        error = max(map(checking.error_of, actual, answer.tensors))
        limit = NARROW_LIMIT if is_narrow else LIMIT
        if message := self.objection(answer.inputs, output, answer.output):
            objection = notice("problem-objects", message[: messages.LONGEST_TEXT])
            return Verdict(False, False, error, limit, [objection])
        verdict = Verdict(error <= limit, True, error, limit)
        largest = answer.largest_error_in(actual)
        if not verdict.agrees:
            verdict.notes = [notice("only-problem-passes", f"{error:.2g}", f"{limit:g}")]
        if not is_candidate or is_narrow or largest <= FAR_OFF:
            verdict.accepted_error = largest
        # Some problems let 1% of the elements be anything.
        elif verdict.agrees and answer.largest_error_in(actual, True) > FAR_OFF:
            verdict.agrees = not answer.is_steady()
            verdict.notes = [notice("some-far-off")]
        return verdict
