"""A problem of the user's in the plain form: `get_inputs` and `reference`."""

import inspect
import sys
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import checking, sources, trees
from kernelscope_torch.device import Device
from kernelscope_torch.form import SEED, Answer, Form, Verdict, spelled_as
from kernelscope_torch.messages import Failure, Keys
from kernelscope_torch.tolerance import nearness_of


def _moved(value: Any, device: str) -> Any:
    if type(value) in (list, tuple):
        return type(value)(_moved(each, device) for each in value)
    if type(value) is dict:
        return {key: _moved(each, device) for key, each in value.items()}
    if isinstance(value, Tensor):
        return value.detach().to(device)
    return value.to(device) if isinstance(value, torch.nn.Module) else value


class PlainFunction(Form):
    entry_point = "run"

    def __init__(self, path: Path, device: Device) -> None:
        self._device = self._draws_on = device.name
        self.reference = self.load(path, sources.PROBLEM_MODULE, "reference")
        self._module = sys.modules[sources.PROBLEM_MODULE]
        self.watched = {path.stem: self._module}
        self._axes: dict[str, int] = {}
        self._knows_updates = False

    def load(self, path: Path, module: str, symbol: str) -> Any:
        """All files start from one seed, so two that make their weights alike get the same ones."""
        torch.manual_seed(SEED)
        return _moved(super().load(path, module, symbol), self._device)

    def learn_updates(self, before: list[Any], after: list[Any]) -> None:
        if not self._knows_updates:
            pairs = zip(trees.tensors_in(before), trees.tensors_in(after), strict=False)
            self.updated = [at for at, pair in enumerate(pairs) if not trees.is_same(*pair)]
        self._knows_updates = True

    def choose(self, published: Keys, sizes: dict[str, int]) -> None:
        self._knows_updates = False
        parameters = inspect.signature(self._module.get_inputs).parameters
        chosen = spelled_as(list(parameters), {name.lower(): n for name, n in sizes.items()})
        values = {name: chosen.get(name, each.default) for name, each in parameters.items()}
        self._axes = {name: value for name, value in values.items() if type(value) is int}

    def axes(self) -> dict[str, int]:
        return {name.lower(): size for name, size in self._axes.items()}

    def _draw(self, seed: int) -> Any:
        torch.manual_seed(SEED + seed)
        with torch.device(self._draws_on):
            return self._module.get_inputs(**self._axes)

    def inputs(self, seed: int) -> list[Any]:
        try:
            drawn = self._draw(seed)
        except (RuntimeError, TypeError):
            # Drawing on the GPU is far quicker, but code that uses NumPy cannot do it.
            if self._draws_on == "cpu":
                raise
            self._draws_on = "cpu"
            drawn = self._draw(seed)
        if not isinstance(drawn, (list, tuple, Tensor)):
            raise Failure("unavailable", "no-inputs", type(drawn).__name__)
        return list(_moved([drawn] if isinstance(drawn, Tensor) else list(drawn), self._device))

    def surely_allowed(self, answer: Answer) -> float:
        return checking.OWN_TOLERANCE[checking.width_of(answer.tensors)] * answer.scales[0]

    def judge(self, answer: Answer, output: Any, is_own: bool, is_candidate: bool) -> Verdict:
        verdict = nearness_of(answer, output).verdict
        # The problem has no check of its own to pass.
        verdict.passes_problem = False
        return verdict
