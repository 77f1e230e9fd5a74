"""Somebody's function for a task, and the checks that it gets; see docs/pytorch.md."""

import contextlib
import math
import threading
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, messages, sources, trees
from kernelscope_torch.device import Device, apply_settings, global_settings
from kernelscope_torch.guard import Guard
from kernelscope_torch.messages import Failure, Keys, notice, send
from kernelscope_torch.task import Task
from kernelscope_torch.values import chunks

# Of the output's spread. The problem's own tolerance is the fine check, and this one catches what
# an absolute tolerance lets through. Floats of 8 or 4 bits leave more room for honest rounding.
LIMIT, NARROW_LIMIT = 0.1, 0.25
# An output whose values are nearly alike is measured against this share of their size.
LEAST_SPREAD = 0.05


@contextlib.contextmanager
def problems_own_code() -> Iterator[None]:
    """What fails in here says nothing about a solution."""
    try:
        yield
    except Exception as error:
        own = Failure("unavailable", "reference-failed", messages.describe(error))
        raise messages.failure_for(error, own) from error


def error_of(actual: Tensor, expected: Tensor) -> float:
    """The root mean square of the differences, over the standard deviation of what is expected."""
    missed = total = squares = 0.0
    for got, wanted in chunks(trees.as_numbers(actual), trees.as_numbers(expected)):
        got, wanted = got.to(wanted.device).double(), wanted.double()
        missed += float(torch.where(got == wanted, 0.0, got - wanted).square().sum())
        wanted = wanted.nan_to_num(0, 0, 0)
        total, squares = total + float(wanted.sum()), squares + float(wanted.square().sum())
    if missed == 0 or not math.isfinite(missed):
        return math.inf if missed else 0
    spread = max(squares - total**2 / expected.numel(), LEAST_SPREAD**2 * squares, 1e-60)
    return math.sqrt(missed / spread)


class Answer:
    """What the reference makes of some inputs."""

    def __init__(self, task: Task, inputs: list[Any]) -> None:
        self.inputs = inputs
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

    def has_nan(self) -> bool:
        parts = (part for each in self.tensors for (part,) in chunks(trees.as_numbers(each)))
        return any(bool(part.float().isnan().any()) for part in parts)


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
        send("phase", name=self.role)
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
        self._kept = Arguments()
        self._writable: set[int] | None = None
        self._threads: set[threading.Thread] = set()
        self.output: Any = None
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

    def take(self, returned: list[Any], kept: int | None) -> None:
        """Keeps the output of that call, if any. That is done at once, so that what another stream
        or thread has yet to write is missing."""
        self.left_a_thread = bool(set(threading.enumerate()) - self._threads)
        self._kept = self._given[kept or 0]
        checking.require_plain(returned[kept or 0])
        output = self.task.outputs_in(self._kept.destinations or returned[kept or 0])
        checking.require_plain(output)
        self.output = None if kept is None else _snapshot(output)
        self._leave()

    def run(self, inputs: list[Any]) -> None:
        send("phase", name=self.role)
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
        self.take(returned, 0)

    def objection(self, answer: Answer) -> Keys | None:
        """To the output that it kept last, which was for the answer's inputs."""
        self.guard.require_untouched()
        output, self.output = self.output, None
        if self._remembers_addresses:
            return None
        pairs = self._paired(trees.tensors_in(output), answer.tensors)
        every = trees.tensors_in(answer.inputs) + answer.tensors
        is_narrow = any(each.element_size() == 1 and each.dtype != torch.bool for each in every)
        self.limit = NARROW_LIMIT if is_narrow else LIMIT
        error = max(error_of(actual, wanted) for actual, wanted in pairs)
        self.largest_error = max(self.largest_error, error)
        if message := self.task.objection(answer.inputs, output, answer.output):
            if self.role == "reported" and self._is_right_in_new_memory(answer):
                self.fails_our_check = self._remembers_addresses = True
                self.notes.append(notice("remembers-addresses"))
                return None
            return notice("problem-objects", message[: messages.LONGEST_TEXT])
        if error > self.limit and self.role == "candidate":
            return notice("only-problem-passes", f"{error:.2g}", f"{self.limit:g}")
        if error > self.limit and not self.fails_our_check:
            self.fails_our_check = True
            self.notes.append(notice("fails-our-check", f"{error:.2g}", f"{self.limit:g}"))
        self._note_changed_inputs(answer)
        return None

    def _is_right_in_new_memory(self, answer: Answer) -> bool:
        """Some boards never put new values at an old address, so an entry may rely on that."""
        # The old arguments live until the call is over, so the new ones get other addresses.
        old, self._calls = self._calls, []
        self.run(answer.inputs)
        del old
        output, self.output = self.output, None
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

    def _note_changed_inputs(self, answer: Answer) -> None:
        for index, before in answer.left_alone.items():
            if trees.is_same(self._kept.tensors[index], before) or self._may_write(index, answer):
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
