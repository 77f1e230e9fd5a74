"""Runs the worker's script under bubblewrap; docs/sandbox.md says what it can reach there."""

import json
import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from itertools import pairwise
from pathlib import Path

from kernelscope_torch import compile_cache, messages, sources, toolchain

SYSTEM = ("usr", "bin", "sbin", "lib", "lib32", "lib64", "sys")
OPTIONAL = ("rocm*", "cuda", "cutlass", "mathdx")
SETTINGS = (
    *("ld.so.*", "alternatives", "passwd", "group", "localtime", "os-release"),
    *("python3*", "nvcc.profile"),
)
DEVICES = ("nvidia*", "kfd", "dri", "dxg")
# An environment's own folder may be a project or a home, so only these parts of it are shown.
PARTS = ("bin", "lib", "lib64", "libexec", "include", "nvvm", "targets", "extras", "pyvenv.cfg")
CONDA_COMPILERS = "*-conda-linux-gnu"
TOOLKITS = ("CUDA_HOME", "CUDA_PATH", "ROCM_PATH")
# Each of these lists folders, which are shown read-only.
SEARCH_PATHS = (
    *("LD_LIBRARY_PATH", "LIBRARY_PATH", "CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH"),
    *("CUTLASS_PATH", "MATHDX_HOME"),
)
PASSED_ON = (
    *TOOLKITS,
    *SEARCH_PATHS,
    "CUDA_DEVICE_ORDER",
    "CUDA_VISIBLE_DEVICES",
    "HIP_VISIBLE_DEVICES",
    "ROCR_VISIBLE_DEVICES",
    "MAX_JOBS",
    "OMP_NUM_THREADS",
    "PYTORCH_ROCM_ARCH",
    "TORCH_CUDA_ARCH_LIST",
)


def _installations() -> list[Path]:
    """Gives the folders of Python and of the compilers, and those that they link into."""
    programs = [Path(sys.executable), *toolchain.programs().values()]
    folders = [each.parent.parent for each in programs]
    folders += [each.resolve().parent.parent for each in programs]
    folders += [Path(sys.prefix), Path(sys.base_prefix)]
    folders += [Path(os.environ[name]) for name in TOOLKITS if os.environ.get(name)]
    return [each for each in dict.fromkeys(folders) if each.is_absolute()]


def _holds_home(path: Path) -> bool:
    return Path.home().resolve().is_relative_to(path.resolve())


def _may_be_shown(path: Path) -> bool:
    is_scratch = path.resolve() == Path("/tmp")
    return path.is_absolute() and path.exists() and not is_scratch and not _holds_home(path)


def _own_folders() -> Iterator[Path]:
    for installation in _installations():
        if not _holds_home(installation):
            yield from (installation / part for part in PARTS)
            yield from installation.glob(CONDA_COMPILERS)
    yield from map(Path, sys.path)
    for name in SEARCH_PATHS:
        yield from map(Path, os.environ.get(name, "").split(":"))


def _mounts() -> list[str]:
    system = [each for pattern in SYSTEM for each in Path("/").glob(pattern)]
    system += [each for pattern in OPTIONAL for each in Path("/opt").glob(pattern)]
    system += [each for pattern in SETTINGS for each in Path("/etc").glob(pattern)]
    words = ["--proc", "/proc", "--dev", "/dev", "--tmpfs", "/tmp"]
    for path in system:
        words += ["--ro-bind-try", str(path), str(path)]
    home = Path.home().resolve()
    if home.is_dir() and any(home.is_relative_to(each) for each in system):
        words += ["--tmpfs", str(home)]
        system = [each for each in system if not home.is_relative_to(each)]
    shown = system
    for path in sorted({Path(os.path.normpath(each)) for each in _own_folders()}):
        if _may_be_shown(path) and not any(path.is_relative_to(each) for each in shown):
            shown.append(path)
            words += ["--ro-bind", str(path), str(path)]
    for path in (each for pattern in DEVICES for each in Path("/dev").glob(pattern)):
        words += ["--dev-bind", str(path), str(path)]
    return words


def _show_problem(shown: messages.Keys) -> list[str]:
    """Of a checkout on this machine, the code sees only its own problem's file."""
    if not shown["checkout"]:
        return []
    messages.send("phase", blame="workload")
    file = sources.find_problem(Path(shown["checkout"]).expanduser(), shown["problem"])
    messages.send("phase", blame="machine")
    inside = f"/checkout/{shown['problem']}"
    return [
        "--ro-bind",
        str(file.resolve()),
        inside,
        "--setenv",
        sources.SHOWN_CHECKOUT,
        "/checkout",
    ]


def _show_cache(shown: messages.Keys) -> tuple[list[str], list[int]]:
    """Compilers keep their results in the home folder, so the cache becomes that. Also gives the
    descriptors that must stay open."""
    if not shown["cacheFolder"]:
        return [], []
    try:
        cache, lock = compile_cache.open_cache(Path(shown["cacheFolder"]), shown["caches"])
    except (OSError, ValueError) as error:
        messages.send("warning", **messages.notice("no-compile-cache", messages.describe(error)))
        return [], []
    os.set_inheritable(lock, True)
    words = ["--bind", str(cache), "/cache", "--sync-fd", str(lock), "--setenv", "HOME", "/cache"]
    for name in ("TORCHINDUCTOR_CACHE_DIR", "CUTE_DSL_CACHE_DIR"):
        words += ["--setenv", name, f"/cache/{name.lower()}"]
    return words, [lock]


def _environment() -> dict[str, str]:
    programs = [str(each / "bin") for each in _installations() if not _holds_home(each)]
    return {name: os.environ[name] for name in PASSED_ON if name in os.environ} | {
        "HOME": "/tmp",
        "USER": "sandbox",
        "LANG": "C.UTF-8",
        # pip then finds at once what is installed, where it would wait for the network.
        "PIP_NO_INDEX": "1",
        "PATH": ":".join([*programs, "/usr/local/bin", "/usr/bin", "/bin", "/usr/sbin", "/sbin"]),
        # With another home, Python would not find the packages of `pip install --user`.
        "PYTHONPATH": ":".join(each for each in sys.path if _may_be_shown(Path(each))),
    }


def confine(script: str, shown: messages.Keys) -> None:
    bwrap = shutil.which("bwrap")
    if not bwrap:
        raise messages.Failure("unavailable", "no-bubblewrap")
    # CUDA's first use makes this device through a program that needs rights the sandbox lacks.
    if (modprobe := shutil.which("nvidia-modprobe")) and not Path("/dev/nvidia-uvm").exists():
        subprocess.run([modprobe, "-u", "-c=0"], check=False)
    command = [bwrap, "--unshare-all", "--die-with-parent", "--new-session", "--cap-drop", "ALL"]
    toolchain.activate()
    command += [*_mounts(), *_show_problem(shown)]
    cache, kept = _show_cache(shown)
    command += [*cache, "--remount-ro", "/", "--chdir", "/tmp", sys.executable]
    # bubblewrap itself gets no more than this, as its environment can be read from inside.
    environment = _environment()
    trial = subprocess.run(
        [*command, "-c", ""],
        env=environment,
        stdin=subprocess.DEVNULL,
        capture_output=True,
        check=False,
        pass_fds=kept,
    )
    if trial.returncode:
        cause = trial.stderr.decode(errors="replace").strip()[-300:]
        raise messages.Failure("unavailable", "bubblewrap-refused", cause)
    for below, above in pairwise([2, *kept, os.sysconf("SC_OPEN_MAX")]):
        os.closerange(below + 1, above)
    os.execve(bwrap, [*command, script], environment)


if __name__ == "__main__":
    try:
        confine(sys.argv[1], json.loads(sys.argv[2]))
    except messages.Failure as failure:
        messages.send("failure", **failure.keys)
