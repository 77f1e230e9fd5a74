"""What the problems of GPU MODE, FlashInfer-Bench and SOL-ExecBench have in common."""

from collections.abc import Callable
from typing import Any, Protocol

from kernelscope_torch.messages import Failure, Keys

Function = Callable[..., Any]


class Task(Protocol):
    """A problem whose reference and whose solutions are functions."""

    entry_point: str
    """The function that a solution defines."""
    watched: dict[str, object]
    """Modules whose functions a solution must leave alone."""
    has_exact_layout: bool
    """Whether an output must have the reference's own type and shape."""

    def choose(self, published: Keys, sizes: dict[str, int]) -> None:
        """Turns to a case: as its source lists it, but with these sizes."""

    def inputs(self, variant: int) -> list[Any]:
        """A function's arguments. Each variant has other values."""

    def shapes_of(self, inputs: list[Any]) -> list[list[int]]:
        """In the order of the operation's manifest, as far as that is known."""

    def reference(self, *arguments: Any) -> Any: ...

    def destinations(self, solution: Function) -> list[Any]:
        """Further arguments, for a solution that writes its outputs into them."""

    def writable_among(self, inputs: list[Any]) -> set[int]:
        """The places, among the inputs' tensors, of those that are handed over for an output."""

    def has_recorded_inputs(self) -> bool:
        """Those are used as they are: a scale may have to stay a power of two."""

    def outputs_in(self, returned: Any) -> Any: ...

    def objection(self, inputs: list[Any], output: Any, expected: Any) -> str:
        """What the problem's own check says against an output. Empty where it passes."""


def spelled_as(names: list[str], sizes: dict[str, int]) -> dict[str, int]:
    """Manifests have the sizes' names in lower case."""
    known = {name.lower(): name for name in names}
    if unknown := sizes.keys() - known.keys():
        raise Failure("unavailable", "no-such-size", min(unknown), ", ".join(sorted(known)))
    return {known[name]: size for name, size in sizes.items()}
