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
from importlib.machinery import SourceFileLoader
from pathlib import Path
from types import ModuleType

from kernelscope_torch import frames
from kernelscope_torch.messages import Failure, Keys

SHOWN_CHECKOUT = "KERNELSCOPE_SHOWN_CHECKOUT"
PROBLEM_MODULE = "kernelscope_problem"


@dataclass(frozen=True)
class Source:
    path: Path
    content: bytes


def _write(folder: Path, name: str, content: bytes, refusal: str) -> None:
    path = folder / name
    if not path.resolve().is_relative_to(folder.resolve()):
        raise Failure("unavailable", refusal, name)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content)


def _add_own_folder(folder: Path) -> None:
    frames.OWN_FOLDERS.append(folder)
    sys.path.insert(0, str(folder))


def write_files(replay: Keys) -> Path:
    """Writes the request's files into a folder that lasts as long as the conversation."""
    # The runner removes the folder that it names, and the sandbox's /tmp ends with the sandbox.
    folder = Path(replay.get("folder") or tempfile.mkdtemp(prefix="kernelscope-"))
    for name, content in replay.pop("files").items():
        _write(folder, name, base64.b64decode(content), "not-a-problem")
    if replay["own"]:
        _add_own_folder(folder / "problem")
    return folder


def place_candidate(replay: Keys, folder: Path) -> Path:
    """Writes the candidate and its neighbours into a folder of their own, and gives its path."""
    own, neighbours = folder / "candidate", replay["candidateFiles"]
    name = Path(replay["candidateName"]).name
    for each, text in (neighbours | {name: replay["candidateSource"]}).items():
        _write(own, each, text.encode(), "not-beside")
    _add_own_folder(own)
    if neighbours:
        os.chdir(own)
    # Its modules may have the names of those beside the problem, and other contents.
    for key, module in list(sys.modules.items()):
        file = Path(vars(module).get("__file__") or "/") if type(module) is ModuleType else None
        if file and key != PROBLEM_MODULE and file.is_relative_to(folder / "problem"):
            del sys.modules[key]
    return own / name


def work_in(folder: Path) -> None:
    """As on the boards, code runs in its own folder, and can import what it writes there."""
    os.chdir(folder)
    sys.path.insert(0, str(folder))


def import_file(path: Path, name: str) -> ModuleType:
    importlib.invalidate_caches()
    loader = SourceFileLoader(name, str(path))
    spec = importlib.util.spec_from_file_location(name, path, loader=loader)
    assert spec
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    loader.exec_module(module)
    return module


def written(path: Path, source: str) -> Path:
    """Code is run from a file, as Triton reads a kernel's source from there."""
    path.write_bytes(source.encode())
    return path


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
    if replay["own"]:
        path = sent / "problem" / replay["problem"]
        return Source(path, path.read_bytes())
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
