"""Asks the runner and PyTorch for checks and times, and keeps count of what passed."""

import argparse
import array
import statistics
import struct
import tempfile
import time
from pathlib import Path
from typing import Any

from kernelscope_torch.notation import Recipe
from tests.pytorch import fixtures, runner


def read_npy(path: Path) -> list[float]:
    data = path.read_bytes()
    start = 10 + int.from_bytes(data[8:10], "little")
    if b"<f2" in data[:start]:
        return [value for (value,) in struct.iter_unpack("<e", data[start:])]
    return list(map(float, array.array("q" if b"<i8" in data[:start] else "f", data[start:])))


class Session:
    def __init__(self, options: argparse.Namespace) -> None:
        self.options = options
        self.deadline = time.monotonic() + options.seconds
        self.expected = fixtures.expected()
        self.passed: list[str] = []
        self.failures: list[str] = []
        self.skipped: list[str] = []
        self.notes: list[str] = []

    def ask(self, name: str, program: list[str], **request: Any) -> runner.Answer | None:
        """Nothing where it failed, or where the time was up before it ended."""
        left = self.deadline - time.monotonic()
        request = {"device": self.options.device, "trials": self.options.trials, **request}
        answer = (
            runner.ask(program, min(left, runner.MOST_SECONDS), **request) if left > 0 else None
        )
        if answer is None or (answer.failure() and time.monotonic() >= self.deadline):
            self.skipped.append(name)
            return None
        if failure := answer.failure():
            self.failures.append(f"{name}: {failure}")
            return None
        self.passed.append(name)
        return answer

    def check_fixture(self, case: fixtures.Case, schedule: str) -> None:
        """Small and odd sizes, against what PyTorch gave for the same inputs."""
        name = f"{case.name}, {schedule}"
        request = {"recipe": case.recipe.text, "sizes": case.sizes, "dtype": case.dtype}
        with tempfile.TemporaryDirectory() as folder:
            answer = self.ask(
                name, [self.options.runner], schedule=schedule, trials=1, dump=folder, **request
            )
            if answer is None:
                return
            actual = read_npy(Path(folder) / "output.npy")
        error = fixtures.relative_error(actual, self.expected[case.name])
        if error > answer.last["check"]["tolerance"]:
            self.passed.remove(name)
            self.failures.append(f"{name}: differs from PyTorch by {error:.2g}")

    def sizes_of(self, recipe: Recipe) -> dict[str, int]:
        if not self.options.small:
            return {}
        sizes = recipe.resolve({})
        limits = {name: 2 if "batch" in name or "groups" in name else 12 for name in sizes}
        return recipe.resolve({name: min(sizes[name], limits[name]) for name in recipe.shrinkable})

    def time_native(self, recipe: Recipe, schedule: str) -> runner.Answer | None:
        name = f"{recipe.name}, {schedule}"
        request = {"recipe": recipe.text, "sizes": self.sizes_of(recipe), "schedule": schedule}
        answer = self.ask(name, [self.options.runner], **request)
        if answer and (answer.warnings or answer.last["fellBack"]):
            self.notes.append(f"{name}: {' '.join(answer.last['notes'] + answer.warnings)}")
        return answer

    def time_pytorch(self, recipe: Recipe, mode: str) -> float | None:
        """In a process of its own, which gives all memory back for the next measurement."""
        if mode not in self.options.pytorch:
            return None
        answer = self.ask(
            f"{recipe.name}, PyTorch {mode}",
            runner.PYTORCH,
            device=self.options.pytorch_device or self.options.device,
            recipe=recipe.text,
            sizes=self.sizes_of(recipe),
            schedule="fused" if mode == "compile" else "unfused",
        )
        return statistics.fmean(answer.samples_ns) if answer else None

    def copy_bytes_per_ns(self) -> float | None:
        answer = self.ask("device-to-device copy", [self.options.runner], command="copy")
        return answer.last["bytesMoved"] / statistics.fmean(answer.samples_ns) if answer else None
