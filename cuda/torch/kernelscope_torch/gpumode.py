"""A leaderboard's task of GPU MODE."""

import importlib
import inspect
import random
import sys
from itertools import takewhile
from typing import Any

import torch
from torch.overrides import TorchFunctionMode

from kernelscope_torch import checking, trees
from kernelscope_torch.form import Form, spelled_as
from kernelscope_torch.messages import Keys

# The boards' harness steps from seed to seed by this.
SEED_STEP = 13


class _Reads(TorchFunctionMode):
    """Notes the memory of each tensor whose values a function may read."""

    BLIND = ("__get__", "dim", "size", "numel", "stride", "empty_like", "zeros_like")

    def __init__(self) -> None:
        super().__init__()
        self.addresses: set[int] = set()

    def __torch_function__(self, function: Any, _: Any, args: Any = (), kwargs: Any = None) -> Any:
        if getattr(function, "__name__", "") not in self.BLIND:
            read = trees.tensors_in([args, kwargs])
            self.addresses.update(each.untyped_storage().data_ptr() for each in read)
        return function(*args, **(kwargs or {}))


class GpuModeTask(Form):
    entry_point = "custom_kernel"
    # The boards' checks take any type that is close enough.
    has_exact_layout = False

    def __init__(self) -> None:
        module = importlib.import_module("reference")
        self.watched = {
            name: sys.modules[name] for name in ("reference", "utils") if name in sys.modules
        }
        self._generate, self.reference = module.generate_input, module.ref_kernel
        self._check = getattr(module, "check_implementation", None)
        self._arguments: Keys = {}

    def choose(self, published: Keys, sizes: dict[str, int]) -> None:
        names = list(inspect.signature(self._generate).parameters)
        self._arguments = published | spelled_as(names, sizes)

    def inputs(self, seed: int) -> list[Any]:
        arguments = dict(self._arguments)
        seed = arguments.get("seed", 0) + SEED_STEP * seed
        if "seed" in arguments:
            arguments["seed"] = seed
        # Some generators draw their weights from the global ones.
        torch.manual_seed(seed)
        random.seed(seed)
        return [self._generate(**arguments)]

    def shapes_of(self, inputs: list[Any]) -> list[list[int]]:
        parts = inputs[0] if isinstance(inputs[0], tuple) else inputs
        return [list(each.shape) for each in takewhile(torch.is_tensor, parts)]

    def writable_among(self, inputs: list[Any]) -> set[int]:
        """A task does not name the tensors that it hands over for outputs. They have an output's
        size, and the reference does not read them."""
        given = trees.copy_of(inputs)
        with _Reads() as reads:
            output = self.reference(*given)
        sizes = {each.numel() for each in trees.tensors_in(output)}
        return {
            index
            for index, each in enumerate(trees.tensors_in(given))
            if each.numel() in sizes and each.untyped_storage().data_ptr() not in reads.addresses
        }

    def objection(self, inputs: list[Any], output: Any, expected: Any) -> str:
        if not self._check:
            pairs = zip(trees.tensors_in(output), trees.tensors_in(expected), strict=True)
            error = max(checking.errors_of(a, b, checking.scale_of(b)).own for a, b in pairs)
            limit = checking.OWN_TOLERANCE[checking.width_of(trees.tensors_in(expected))]
            return "" if error <= limit else f"its relative error is {error:.2g}, above {limit:g}."
        # Older tasks give only the message.
        answer = self._check(trees.copy_of(inputs)[0], output)
        passed, message = answer if isinstance(answer, tuple) else (not answer, answer)
        return "" if passed else str(message or "mismatch")
