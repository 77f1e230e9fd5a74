"""Calls a contestant's code, or the reference beside it, and keeps what the calls gave."""

import threading
from collections.abc import Callable
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, messages, trees
from kernelscope_torch.device import Device, apply_settings, global_settings
from kernelscope_torch.form import SEED, Answer, Draw, Form, problems_own_code
from kernelscope_torch.messages import Failure
from kernelscope_torch.timers import Timed

SAMPLED_VALUES = 1 << 20
# The stream is held back for about 50 ms, which is ample time to launch a call.
HELD_BACK_CYCLES = 100_000_000


def _start_copy(output: Any) -> Callable[[], Any]:
    """Copies an output at once, so that what another stream or thread has yet to write is missing.

    Of a large tensor it takes only evenly spread values. The function that it gives adds the rest.
    """
    if isinstance(output, (list, tuple)):
        parts = list(map(_start_copy, output))
        return lambda: (list if isinstance(output, list) else tuple)(part() for part in parts)
    if not isinstance(output, Tensor):
        other = trees.copy_of(output)
        return lambda: other
    numbers, dtype = trees.as_numbers(output), output.dtype
    order = sorted(range(numbers.dim()), key=numbers.stride, reverse=True)
    if numbers.numel() <= SAMPLED_VALUES or not numbers.permute(order).is_contiguous():
        copy = numbers.clone().view(dtype)
        return lambda: copy
    step = numbers.numel() // SAMPLED_VALUES | 1
    places = slice((numbers.numel() - 1) % step, None, step)
    sample = numbers.permute(order).view(-1)[places].clone()

    def finish() -> Tensor:
        whole = numbers.clone()
        whole.permute(order).view(-1)[places] = sample
        return whole.view(dtype)

    return finish


class Arguments:
    """The arguments of one call. Their tensors keep their addresses from trial to trial."""

    def __init__(self, destinations: list[Any]) -> None:
        self.inputs: list[Any] = []
        self.destinations = destinations
        self.tensors: list[Tensor] = []
        self.all: list[Any] = []

    def take(self, inputs: list[Any]) -> None:
        self.inputs, self.all = inputs, [*inputs, *self.destinations]
        # The tensors are noted now, as code may add some of its own to its inputs.
        self.tensors = trees.tensors_in(inputs)
        for each in self.destinations:
            trees.bytes_of(each).fill_(0xFF)


class Contestant:
    """`role` is `candidate`, `reported`, or `reference` for the problem's own code."""

    def __init__(self, role: str, form: Form, device: Device) -> None:
        self.role, self.form, self.device = role, form, device
        self.function = self._called = form.baseline()
        self._has_own_settings = form.allows_own_settings and role != "reference"
        self._shared_settings = self._own_settings = global_settings()
        self.start_case()

    def start_case(self) -> None:
        self._calls: list[Arguments] = []
        self._retired: list[Arguments] = []
        self.given: list[Arguments] = []
        self._writable: set[int] | None = None
        self._threads: set[threading.Thread] = set()
        self._copies: list[Callable[[], Any]] = []
        self.outputs: list[Any] = []
        self.accepted_error = 0.0
        self.left_a_thread = False

    def _give(self, draws: list[Draw]) -> None:
        while len(self._calls) < len(draws):
            self._calls.append(Arguments(self.form.destinations(self.function)))
        self.given = self._calls[: len(draws)]
        for each, draw in zip(self.given, draws, strict=True):
            each.take(self.form.refill(each.inputs, draw.inputs, self.role == "candidate"))
        self._called = draws[0].models[1] if draws[0].models else self.function
        if self._has_own_settings:
            apply_settings(self._own_settings)
        # Every call starts from one seed, so that dropout drops the same.
        torch.manual_seed(SEED)
        self._threads = set(threading.enumerate())

    def _call(self) -> list[Any]:
        try:
            return [self._called(*each.all) for each in self.given]
        except Exception as error:
            raise messages.failure_for(error, self._failure_for(error)) from error

    def _failure_for(self, error: Exception) -> Failure:
        text = messages.describe(error)
        if self.role == "reference":
            return Failure("unavailable", "reference-failed", text)
        if self.role == "reported" and isinstance(error, ImportError):
            return Failure("unavailable", "missing-package", error)
        if self.role == "reported" and not self.device.is_gpu:
            return Failure("unavailable", "reported-fails-on-cpu", text)
        return Failure("runtime_error", "call-failed", f"{self.form.entry_point}()", text)

    def _take(self, returned: list[Any]) -> None:
        """The last call's output comes first, as it is the most likely to be unfinished."""
        self.left_a_thread = bool(set(threading.enumerate()) - self._threads)
        self._copies = []
        for arguments, value in zip(self.given[::-1], returned[::-1], strict=True):
            checking.require_plain(value)
            output = self.form.outputs_in(arguments.destinations or value)
            checking.require_plain(output)
            self._copies.insert(0, _start_copy(self.form.with_updates(output, arguments.tensors)))

    def finish_call(self) -> None:
        """Completes the copies of the outputs, and puts the code's own settings aside."""
        if self._copies:
            self.outputs, self._copies = [finish() for finish in self._copies], []
        if self._has_own_settings:
            self._own_settings = global_settings()
            apply_settings(self._shared_settings)

    def run(self, draws: list[Draw], how: str) -> None:
        """Makes calls that are not timed, in one of the ways of the runner's check.h."""
        if how == "in-new-memory":
            # The old arguments stay alive, so the new ones get other addresses.
            self._retired, self._calls = self._calls, []
        if how == "held-back":
            torch.cuda._sleep(HELD_BACK_CYCLES)
        self._give(draws)
        # With these waits, only the call that is held back tells work on another stream apart.
        if how != "held-back":
            self.device.synchronize()
        returned = self._call()
        if how != "held-back":
            self.device.synchronize()
        self._take(returned)
        self.finish_call()

    def timed(self, draws: Callable[[], list[Draw]], keeps_outputs: bool = True) -> Timed:
        take = self._take if keeps_outputs else lambda _: None
        return Timed(self._call, lambda: self._give(draws()), take, self.finish_call, len(draws()))

    def changed_input(self, call: int, answer: Answer) -> str:
        """Gives the number of an input that this call changed and must not, or an empty text."""
        for index, before in answer.left_alone.items():
            now = self.given[call].tensors[index]
            if trees.is_same(now, before.to(now.dtype)):
                continue
            # Finding these takes one more call of the reference, so it waits until it matters.
            if self._writable is None:
                with problems_own_code():
                    self._writable = self.form.writable_among(answer.inputs)
            if index not in self._writable:
                return str(index + 1)
        return ""
