"""Finds the compilers that this Python can use. It imports nothing of ours, and no PyTorch.

Run as a program, it says what this Python has. Its arguments are the modules to look for.
"""

import importlib.util
import json
import os
import shutil
import sys
import sysconfig
from pathlib import Path

PROGRAMS = ("nvcc", "hipcc", "ninja", "c++", "cc")


def _folders_with_programs() -> list[str]:
    """The nvcc of this environment goes before the system's, as it suits this PyTorch."""
    named = [os.environ.get(name, "") for name in ("CUDA_HOME", "CUDA_PATH", "ROCM_PATH")]
    wheels = f"{sysconfig.get_path('purelib')}/nvidia/cu13"
    data = os.environ.get("XDG_DATA_HOME") or os.path.expanduser("~/.local/share")
    usual = [f"{data}/kernelscope/cuda", "/usr/local/cuda", "/opt/cuda", "/opt/rocm"]
    folders = [f"{each}/bin" for each in (*named, wheels, sys.prefix) if each]
    folders += [*os.get_exec_path(), *(f"{each}/bin" for each in usual)]
    return [each for each in folders if os.path.isabs(each)]


def programs() -> dict[str, Path]:
    path = os.pathsep.join(_folders_with_programs())
    found = {name: shutil.which(name, path=path) for name in PROGRAMS}
    return {name: Path(place) for name, place in found.items() if place}


def _append(variable: str, folders: list[Path]) -> None:
    entries = [os.environ.get(variable, ""), *map(str, folders)]
    if folders:
        os.environ[variable] = os.pathsep.join(filter(None, entries))


def activate() -> None:
    """Sets the variables by which PyTorch, Triton and the compilers find each other."""
    found = programs()
    hidden = [
        str(place.parent) for name, place in found.items() if shutil.which(name) != str(place)
    ]
    os.environ["PATH"] = os.pathsep.join([*hidden, *os.get_exec_path()])
    if "nvcc" not in found:
        return
    toolkit = Path(os.environ.setdefault("CUDA_HOME", str(found["nvcc"].resolve().parent.parent)))
    # conda keeps the headers and the stubs of libraries where only nvcc itself looks.
    if not (toolkit / "include/cuda_runtime.h").exists():
        _append("CPATH", sorted(toolkit.glob("targets/*/include")))
    _append("LIBRARY_PATH", [*toolkit.glob("targets/*/lib"), *toolkit.glob("targets/*/lib/stubs")])


def _has(module: str) -> bool:
    try:
        return module in sys.modules or importlib.util.find_spec(module) is not None
    except ImportError:
        return False


def _survey(modules: list[str]) -> dict[str, object]:
    torch = importlib.util.find_spec("torch")
    folders = (torch and torch.submodule_search_locations) or []
    builds = {file.stem for each in folders for file in Path(each).glob("lib/libc10_*.so")}
    tools = set(programs())
    # A PyTorch calls the compiler of the GPUs that it was built for, and not the other.
    tools -= {"nvcc"} if "libc10_hip" in builds else {"hipcc"} if builds else set()
    if Path(sysconfig.get_path("include"), "Python.h").exists():
        tools.add("Python.h")
    return {
        "path": sys.executable,
        "missing": [name for name in modules if name not in tools and not _has(name)],
        "tools": sorted(tools),
        "forGpus": bool(builds),
    }


if __name__ == "__main__":
    print(json.dumps(_survey(sys.argv[1:])))
