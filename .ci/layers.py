"""Fails where a folder includes one that is not below it in ORDER."""

import re
import sys
from pathlib import Path

# From the top down. docs/architecture.md says what each holds.
ORDER = [
    "app",
    *(
        f"views/{name}"
        for name in (
            "window",
            "browse",
            "compare",
            "inspect",
            "rerun",
            "dialogs",
            "widgets",
            "charts",
            "style",
        )
    ),
    *(f"models/{name}" for name in ("session", "items", "present", "rerun", "store", "analysis")),
    *(f"models/{name}" for name in ("import", "catalog", "manifest", "base")),
    *(f"cuda/{name}" for name in ("harness", "device", "kernels", "backend", "host")),
    "cuda/wire",
    "cuda/system",
    "cuda/recipe",
]
SEEN_BY_THE_EXPLORER = ("cuda/wire", "cuda/system", "cuda/recipe")


def layer_of(file: str) -> str | None:
    return next((layer for layer in ORDER if file.startswith(layer + "/")), None)


def may_include(layer: str, other: str | None) -> bool:
    if other is None or ORDER.index(other) < ORDER.index(layer):
        return False
    crosses = other.startswith("cuda/") and not layer.startswith("cuda/")
    return not crosses or other in SEEN_BY_THE_EXPLORER


faults = []
for top in ("app", "views", "models", "cuda"):
    for file in sorted(Path(top).rglob("*")):
        if file.suffix not in (".h", ".cpp", ".cu", ".cuh"):
            continue
        if (layer := layer_of(str(file))) is None:
            faults.append(f"{file}: its folder is not in the order of {__file__}")
            continue
        faults += [
            f"{file}: {layer} may not include {other}"
            for other in re.findall(r'#include "(.*/.*)"', file.read_text())
            if not may_include(layer, layer_of(other))
        ]
sys.exit("\n".join(faults) or None)
