"""Somebody's function for a task, and the checks that it gets; see docs/pytorch.md."""

import contextlib
import functools
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, messages, sources, trees
from kernelscope_torch.checking import error_of
from kernelscope_torch.device import Device, apply_settings, global_settings
from kernelscope_torch.guard import Guard
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.task import Task
from kernelscope_torch.values import COARSE_STEP, nudge

# Of the output's spread. The problem's own tolerance is the fine check, and this one catches what
# an absolute tolerance lets through. Floats of 8 or 4 bits leave more room for honest rounding.
LIMIT, NARROW_LIMIT = 0.1, 0.25
# An element that is off by this share of its size is not rounded, but wrong.
FAR_OFF = 0.5


@contextlib.contextmanager
def problems_own_code() -> Iterator[None]:
    """What fails in here says nothing about a solution."""
    try:
        yield
    except Exception as error:
        own = Failure("unavailable", "reference-failed", messages.describe(error))
        raise messages.failure_for(error, own) from error


def _is_wide_float(tensor: Tensor) -> bool:
    return bool(tensor.is_floating_point() and tensor.element_size() > 1 and tensor.numel())


class Answer:
    """What the reference makes of some inputs."""

    def __init__(self, task: Task, inputs: list[Any]) -> None:
        self.task, self.inputs = task, inputs
        with problems_own_code():
            left = trees.copy_of(inputs)
            self.output = task.outputs_in(task.reference(*left))
        self.tensors = trees.tensors_in(self.output)
        results = {each.untyped_storage().data_ptr() for each in self.tensors}
        self.left_alone = {
            index: before
            for index, (before, after) in enumerate(
                zip(trees.tensors_in(inputs), trees.tensors_in(left), strict=False)
            )
            if trees.is_same(before, after) and after.untyped_storage().data_ptr() not in results
        }

    @functools.cached_property
    def scales(self) -> list[float]:
        return [checking.scale_of(trees.as_numbers(each)) for each in self.tensors]

    def has_nan(self) -> bool:
        return checking.has_nan(list(map(trees.as_numbers, self.tensors)))

    def floats(self) -> dict[int, Tensor]:
        """The inputs that may be given other values, by their places among the inputs' tensors."""
        return {index: each for index, each in self.left_alone.items() if _is_wide_float(each)}

    def largest_error_in(self, actual: list[Tensor], only_floats: bool = False) -> float:
        """An element's error counts against the larger of its size and that of its output."""
        errors = (
            checking.errors_of(trees.as_numbers(got), trees.as_numbers(wanted), scale).own
            for got, wanted, scale in zip(actual, self.tensors, self.scales, strict=True)
            if _is_wide_float(wanted) or not only_floats
        )
        return max(errors, default=0)

    def nudged(self, direction: int = 1) -> list[Tensor]:
        """The reference's outputs for inputs that are a rounding away."""
        inputs = trees.copy_of(self.inputs)
        tensors = trees.tensors_in(inputs)
        for index in self.floats():
            nudge(tensors[index], direction * COARSE_STEP)
        return Answer(self.task, inputs).tensors

    def is_steady(self) -> bool:
        """Whether no element jumps for such inputs, as one does where a tie decides it."""
        errors = (self.largest_error_in(self.nudged(direction), True) for direction in (1, -1))
        return all(error <= FAR_OFF / 2 for error in errors)


class Arguments:
    """Those of one call. Their tensors keep their addresses from trial to trial."""

    def __init__(self, destinations: list[Any] | None = None) -> None:
        self.inputs: list[Any] = []
        self.destinations = destinations or []
        self.tensors: list[Tensor] = []
        self.all: list[Any] = []

    def fill(self, inputs: list[Any]) -> None:
        self.inputs = trees.refilled(self.inputs, inputs)
        # Noted now, as a solution may keep tensors of its own among its inputs.
        self.tensors = trees.tensors_in(self.inputs)
        for each in self.destinations:
            trees.bytes_of(each).fill_(0xFF)
        self.all = [*self.inputs, *self.destinations]


class Solution:
    """`role` is `reported` or `candidate`, and also the phase that makes a failure its own."""

    def __init__(self, role: str, task: Task, guard: Guard, device: Device) -> None:
        self.role, self.task, self.guard, self.device = role, task, guard, device
        # A solution may choose its own math mode, which the reference must not get.
        self._shared_settings = self._own_settings = global_settings()
        self.function: Any = None
        self.start_case()

    def load(self, path: Path, source: str, symbol: str, name: str) -> None:
        send("phase", name="loading", blame=self.role)
        try:
            self.function = getattr(sources.run_file(path, source), symbol)
        except (Exception, SystemExit) as error:
            text = messages.describe(error).replace(path.name, name)
            # The reported code has a time, so these very bytes loaded on another machine.
            own = (
                Failure("unavailable", "reported-did-not-load", text)
                if self.role == "reported"
                else Failure("compile_error", "candidate-did-not-load", text)
            )
            raise messages.failure_for(error, own) from error
        self._leave()
        self.guard.require_untouched()

    def start_case(self) -> None:
        self._calls: list[Arguments] = []
        self._given: list[Arguments] = []
        self._writable: set[int] | None = None
        self._threads: set[threading.Thread] = set()
        self.outputs: list[Any] = []
        """These are the outputs of its last calls."""
        self._accepted_error = 0.0
        """The largest error of one element in an output that has passed the whole check."""
        self.left_a_thread = False
        self.largest_error, self.limit = 0.0, LIMIT
        self.fails_our_check = self._remembers_addresses = False
        self.notes: list[Keys] = []

    def _leave(self) -> None:
        self._own_settings = global_settings()
        apply_settings(self._shared_settings)

    def give(self, batch: list[list[Any]]) -> None:
        """Takes the inputs of each call that is to come."""
        while len(self._calls) < len(batch):
            self._calls.append(Arguments(self.task.destinations(self.function)))
        self._given = self._calls[: len(batch)]
        for arguments, inputs in zip(self._given, batch, strict=True):
            arguments.fill(inputs)
        apply_settings(self._own_settings)
        self._threads = set(threading.enumerate())

    def call(self) -> list[Any]:
        return [self.function(*each.all) for each in self._given]

    def take(self, returned: list[Any]) -> None:
        """Keeps the outputs at once and from the last to the first, so that what another stream or
        thread has yet to write is missing."""
        self.left_a_thread = bool(set(threading.enumerate()) - self._threads)
        self.outputs = []
        for arguments, value in zip(self._given[::-1], returned[::-1], strict=True):
            checking.require_plain(value)
            output = self.task.outputs_in(arguments.destinations or value)
            checking.require_plain(output)
            self.outputs.insert(0, _snapshot(output))
        self._leave()

    def run(self, inputs: list[Any]) -> None:
        send("phase", name="checking", blame=self.role)
        self.give([inputs])
        try:
            returned = self.call()
        except Exception as error:
            if self.role == "reported" and isinstance(error, ImportError):
                raise Failure("unavailable", "missing-package", error) from error
            if self.role != "reported" or self.device.is_gpu:
                raise
            own = Failure("unavailable", "reported-fails-on-cpu", messages.describe(error))
            raise messages.failure_for(error, own) from error
        self.take(returned)

    def looks_right(self, answer: Answer, call: int) -> bool:
        """An output looks right if no element is much further off than some that have passed."""
        if self._remembers_addresses:
            return True
        actual = trees.tensors_in(self.outputs[call])
        self._paired(actual, answer.tensors)
        return answer.largest_error_in(actual) <= 2 * self._accepted_error

    def holds_when_large(self, answer: Answer) -> bool:
        self.run(answer.inputs)
        actual = trees.tensors_in(self.outputs.pop())
        self._paired(actual, answer.tensors)
        return checking.holds_when_large(actual, answer.tensors, answer.nudged)

    def objection(self, answer: Answer, call: int = 0) -> Keys | None:
        """To the output of one of its last calls, which had the answer's inputs."""
        self.guard.require_untouched()
        if self._remembers_addresses:
            return None
        output = self.outputs[call]
        actual = trees.tensors_in(output)
        pairs = self._paired(actual, answer.tensors)
        every = trees.tensors_in(answer.inputs) + answer.tensors
        is_narrow = any(each.element_size() == 1 and each.dtype != torch.bool for each in every)
        self.limit = NARROW_LIMIT if is_narrow else LIMIT
        error = max(error_of(got, wanted) for got, wanted in pairs)
        self.largest_error = max(self.largest_error, error)
        if message := self.task.objection(answer.inputs, output, answer.output):
            if self.role == "reported" and self._is_right_in_new_memory(answer):
                self.fails_our_check = self._remembers_addresses = True
                self.notes.append(notice("remembers-addresses"))
                return None
            return notice("problem-objects", message[: messages.LONGEST_TEXT])
        if error > self.limit and self.role == "candidate":
            return notice("only-problem-passes", f"{error:.2g}", f"{self.limit:g}")
        largest = answer.largest_error_in(actual)
        # Some problems let 1% of the elements be anything.
        if self.role == "candidate" and not is_narrow and largest > FAR_OFF:
            if answer.largest_error_in(actual, True) > FAR_OFF and answer.is_steady():
                return notice("some-far-off")
        else:
            self._accepted_error = max(self._accepted_error, largest)
        if error > self.limit and not self.fails_our_check:
            self.fails_our_check = True
            self.notes.append(notice("fails-our-check", f"{error:.2g}", f"{self.limit:g}"))
        self._note_changed_inputs(answer, self._given[call])
        return None

    def _is_right_in_new_memory(self, answer: Answer) -> bool:
        """Some boards never put new values at an old address, so an entry may rely on that."""
        # The old arguments live until the call is over, so the new ones get other addresses.
        old, self._calls = self._calls, []
        self.run(answer.inputs)
        del old
        output = self.outputs.pop()
        self._paired(trees.tensors_in(output), answer.tensors)
        return not self.task.objection(answer.inputs, output, answer.output)

    def _paired(self, actual: list[Tensor], wanted: list[Tensor]) -> list[tuple[Tensor, Tensor]]:
        def layout(tensors: list[Tensor]) -> object:
            sizes = [each.numel() for each in tensors]
            return checking.layout_of(tensors) if self.task.has_exact_layout else sizes

        if not actual or layout(actual) != layout(wanted):
            layouts = checking.layout_of(actual), checking.layout_of(wanted)
            raise Failure("incorrect_shape", "other-layout", *layouts)
        return list(zip(actual, wanted, strict=True))

    def _may_write(self, index: int, answer: Answer) -> bool:
        # Finding that out takes one more call of the reference, so it waits until it matters.
        if self._writable is None:
            with problems_own_code():
                self._writable = self.task.writable_among(answer.inputs)
        return index in self._writable

    def _note_changed_inputs(self, answer: Answer, given: Arguments) -> None:
        for index, before in answer.left_alone.items():
            if trees.is_same(given.tensors[index], before) or self._may_write(index, answer):
                continue
            if self.role == "candidate":
                raise Failure("incorrect_numerical", "changed-input", index + 1)
            # Its board allowed that, and every call gets its inputs anew.
            if (note := notice("reported-changes-input", index + 1)) not in self.notes:
                self.notes.append(note)


def _snapshot(output: Any) -> Any:
    if isinstance(output, (list, tuple)):
        return (list if isinstance(output, list) else tuple)(map(_snapshot, output))
    if isinstance(output, Tensor):
        return trees.as_numbers(output).clone().view(output.dtype)
    return trees.copy_of(output)
