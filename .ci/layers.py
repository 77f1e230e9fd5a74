"""Fails where two folders, or more in a ring, include each other."""

import graphlib
import re
import sys
from collections import defaultdict
from pathlib import Path


def part_of(file: Path) -> str:
    """A folder such as models/import. Each file directly in models is a part of its own."""
    if file.parent == Path("models"):
        return str(file.with_suffix(""))
    return "/".join(file.parent.parts[:2])


uses: dict[str, set[str]] = defaultdict(set)
for layer in ("app", "views", "models", "cuda"):
    for file in Path(layer).rglob("*"):
        if file.suffix in (".h", ".cpp", ".cu", ".cuh"):
            included = re.findall(r'#include "(.*/.*)"', file.read_text())
            uses[part_of(file)] |= {part_of(Path(other)) for other in included} - {part_of(file)}
try:
    graphlib.TopologicalSorter(uses).prepare()
except graphlib.CycleError as error:
    sys.exit("These include each other: " + " <- ".join(error.args[1]))
