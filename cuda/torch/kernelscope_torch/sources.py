"""Finds, verifies and runs the Python files that the user chose."""

import ast
import base64
import hashlib
import importlib.util
import os
import re
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from types import ModuleType

from kernelscope_torch.messages import Failure, Keys

SHOWN_CHECKOUT = "KERNELSCOPE_SHOWN_CHECKOUT"


@dataclass(frozen=True)
class Source:
    path: Path
    content: bytes


def write_files(replay: Keys) -> Path:
    """Writes the request's files into a folder that lasts as long as the conversation."""
    # The runner removes the folder that it names, and the sandbox's /tmp ends with the sandbox.
    folder = Path(replay.get("folder") or tempfile.mkdtemp(prefix="kernelscope-"))
    for name, content in replay.pop("files").items():
        path = folder / name
        if not path.resolve().is_relative_to(folder.resolve()):
            raise Failure("unavailable", "not-a-problem", name)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(base64.b64decode(content))
    return folder


def work_in(folder: Path) -> None:
    """As on the boards, code runs in its own folder, and can import what it writes there."""
    os.chdir(folder)
    sys.path.insert(0, str(folder))


def run_file(path: Path, source: str) -> ModuleType:
    """Writes the source and imports it, as Triton reads a kernel's source from its file."""
    path.write_bytes(source.encode())
    importlib.invalidate_caches()
    spec = importlib.util.spec_from_file_location(path.stem, path)
    assert spec and spec.loader
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def find_problem(checkout: Path, problem: str) -> Path:
    if not re.fullmatch(r"level\d+/[^/]+\.py", problem):
        raise Failure("unavailable", "not-a-problem", problem)
    if not checkout.is_dir():
        raise Failure("unavailable", "not-a-folder", checkout)
    for place in (checkout / "KernelBench" / problem, checkout / problem):
        if place.is_file():
            return place
    raise Failure("unavailable", "no-such-problem", checkout, problem)


def read_problem(replay: Keys, sent: Path) -> Source:
    """These very bytes are run later, so the file cannot change after its digest was checked."""
    # The sandbox has another home, so it says where it shows the checkout.
    checkout = os.environ.get(SHOWN_CHECKOUT) or replay["checkout"]
    path = find_problem(Path(checkout).expanduser() if checkout else sent, replay["problem"])
    content = path.read_bytes()
    digest = "sha256:" + hashlib.sha256(content).hexdigest()
    if digest != replay["sourceDigest"]:
        raise Failure("unavailable", "other-source", path, digest, replay["sourceDigest"])
    return Source(path, content)


def _names_set_by(statement: ast.stmt) -> Iterator[str]:
    if isinstance(statement, (ast.Assign, ast.AnnAssign)):
        for node in ast.walk(statement):
            if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                yield node.id


def load(source: Source, name: str, sizes: dict[str, int] | None = None) -> ModuleType:
    """Each size replaces the file's own as soon as that is set, so what is derived follows."""
    module = ModuleType(name)
    module.__file__ = str(source.path)
    sys.modules[name] = module
    tree = ast.parse(source.content, str(source.path))
    unused = set(sizes or {})
    statements = []
    for statement in tree.body:
        statements.append(statement)
        for variable in _names_set_by(statement):
            if sizes and variable.lower() in sizes:
                unused.discard(variable.lower())
                statements += ast.parse(f"{variable} = {int(sizes[variable.lower()])}").body
    if unused:
        known = sorted({each.lower() for line in tree.body for each in _names_set_by(line)})
        raise Failure("unavailable", "no-such-size", min(unused), ", ".join(known))
    tree.body = statements
    exec(compile(tree, str(source.path), "exec"), module.__dict__)
    return module


def sizes_of(module: ModuleType) -> dict[str, int]:
    return {
        name.lower(): value
        for name, value in vars(module).items()
        if type(value) is int and abs(value) < 2**53
    }
