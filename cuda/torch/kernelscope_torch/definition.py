"""A definition of FlashInfer-Bench, or of SOL-ExecBench, which extends that format."""

import inspect
import json
import math
from pathlib import Path
from typing import Any

import torch
from torch import Tensor

from kernelscope_torch import sources, tensors, trees
from kernelscope_torch.device import Device
from kernelscope_torch.form import SEED, Form, Function, spelled_as
from kernelscope_torch.messages import Failure, Keys
from kernelscope_torch.values import chunks


class Definition(Form):
    entry_point = "run"

    def __init__(self, folder: Path, device: Device, is_sol: bool) -> None:
        self._folder, self._device, self._is_sol = folder, torch.device(device.name), is_sol
        self._spec = json.loads((folder / "definition.json").read_bytes())
        self._module = sources.import_file(
            sources.written(folder / "reference.py", self._spec["reference"]), "reference"
        )
        self.watched = {"reference": self._module}
        self.reference = self._module.run
        self._workload: Keys = {}
        self._axes: dict[str, int] = {}
        self._recorded: dict[str, Tensor] = {}

    def choose(self, published: Keys, sizes: dict[str, int]) -> None:
        declared = self._spec["axes"]
        axes = {name: axis["value"] for name, axis in declared.items() if "value" in axis}
        # A workload may list an axis that its definition does not declare.
        listed = published.get("axes", {})
        axes |= listed | spelled_as([*declared, *listed], sizes)
        for name, axis in declared.items():
            if "expression" in axis:
                axes[name] = int(eval(axis["expression"], {}, dict(axes)))
        self._axes = axes
        given = {name.lower(): each for name, each in published.get("inputs", {}).items()}
        self._workload = published | {"inputs": given}
        self._recorded = {
            name: self._read_recorded(name, given[name.lower()])
            for name in self._spec["inputs"]
            if given.get(name.lower(), {}).get("type") == "safetensors"
        }

    def _shape_of(self, operand: Keys) -> list[int]:
        return [int(self._axes.get(extent, extent)) for extent in operand["shape"] or []]

    def _read_recorded(self, name: str, given: Keys) -> Tensor:
        operand = self._spec["inputs"][name]
        shape = self._shape_of(operand)
        tensor = tensors.recorded(
            self._folder / given["path"], given["tensor_key"], tensors.type_of(operand)
        )
        if list(tensor.shape) != shape:
            raise Failure("unavailable", "recorded-shape", name, list(tensor.shape), shape)
        return tensor.to(self._device)

    def _scalars(self) -> Keys:
        scalars = {}
        for name, operand in self._spec["inputs"].items():
            given = self._workload["inputs"].get(name.lower(), {})
            if given.get("type") == "scalar":
                kind = {"int": int, "boo": bool}.get(operand["dtype"][:3], float)
                scalars[name] = kind(given["value"])
        return scalars

    def inputs(self, seed: int) -> list[Any]:
        torch.manual_seed(SEED + seed)
        known = self._scalars()
        if generator := self._spec.get("custom_inputs_entrypoint"):
            known = getattr(self._module, generator)(self._axes | known, self._device) | known
        for name, tensor in self._recorded.items():
            known[name] = tensor.clone()
        values = []
        for name, operand in self._spec["inputs"].items():
            if name in known:
                value = known[name]
            elif operand["shape"] is None:
                value = tensors.random([], tensors.type_of(operand), self._device).item()
            else:
                shape = self._shape_of(operand)
                value = tensors.random(shape, tensors.type_of(operand), self._device)
                if self._is_sol:
                    value = tensors.as_its_name_says(name, operand.get("description") or "", value)
            values.append(value.to(self._device) if isinstance(value, Tensor) else value)
        return values

    def destinations(self, function: Function) -> list[Any]:
        parameters = inspect.signature(function).parameters.values()
        needed = [p for p in parameters if p.default is p.empty and p.kind < p.VAR_POSITIONAL]
        outputs = self._spec["outputs"].values()
        if function is self.reference or len(needed) != len(self._spec["inputs"]) + len(outputs):
            return []
        return [
            torch.empty(self._shape_of(each), dtype=tensors.type_of(each), device=self._device)
            for each in outputs
        ]

    def has_recorded_inputs(self) -> bool:
        return bool(self._recorded)

    def outputs_in(self, returned: Any) -> Any:
        declared = self._spec["outputs"]
        if type(returned) is dict:
            returned = [returned.get(name) for name in declared]
        if not isinstance(returned, (list, tuple)):
            returned = [returned]
        if len(returned) != len(declared):
            return returned
        return [
            torch.tensor(each, dtype=tensors.type_of(operand))
            if isinstance(each, (int, float))
            else each
            for each, operand in zip(returned, declared.values(), strict=True)
        ]

    def objection(self, inputs: list[Any], output: Any, expected: Any) -> str:
        stated = self._workload.get("tolerance") or {}
        absolute, relative = stated.get("max_atol", 0.01), stated.get("max_rtol", 0.01)
        usual = 0.99 if self._is_sol else 0.95 if self._spec.get("op_type") == "moe" else 1
        needed = stated.get("required_matched_ratio", usual)
        cap = stated.get("max_error_cap") or math.inf
        pairs = zip(trees.tensors_in(output), trees.tensors_in(expected), strict=True)
        for name, (actual, wanted) in zip(self._spec["outputs"], pairs, strict=False):
            outside = 0
            for part, right in chunks(actual, wanted):
                part, right = part.to(right.device).float(), right.float()
                error = torch.where(part == right, 0.0, (part - right).abs())
                share = relative * right.abs().nan_to_num(0, 0, 0)
                allowed = share + absolute if self._is_sol else share.clamp_min(absolute)
                outside += int((~(error <= allowed)).sum())
                if bool((error > cap).any()):
                    return f"a value of '{name}' is off by more than the limit of {cap:g}."
            if outside > (1 - needed) * wanted.numel():
                return (
                    f"{outside:,} of the {wanted.numel():,} values of '{name}' are outside "
                    f"the tolerance (atol {absolute:g}, rtol {relative:g})."
                )
        return ""
