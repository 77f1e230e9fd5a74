"""Tells an error that comes of this machine from one that is the code's own fault."""

import errno
import re
import socket
import subprocess
from urllib.error import URLError

NO_TOOL = re.compile(
    r"CUDA_HOME environment variable|ROCM_HOME|Ninja is required|Failed to find C compiler"
    r"|No working C\+\+ compiler|fatal error: .*(No such file or directory|file not found)"
    r"|cannot find -l|: (command )?not found|Unsupported gpu architecture|unsupported GNU version"
    r"|detected CUDA version .* mismatches|cannot open shared object file"
)
NO_GPU = re.compile(
    r"Torch not compiled with CUDA|Found no NVIDIA driver|No (CUDA|HIP) GPUs|0 active drivers"
    r"|no kernel image is available|instantiate dummy base class"
    r"|not linked with support for cuda"
)


def _line_with(pattern: re.Pattern[str], text: str) -> str:
    """A build's log is long, and this is the line of it that matters."""
    return next((line.strip() for line in text.splitlines() if pattern.search(line)), "")


def _text_of(error: BaseException) -> str:
    outputs = [getattr(error, name, None) for name in ("output", "stderr")]
    said = [each.decode(errors="replace") if isinstance(each, bytes) else each for each in outputs]
    return "\n".join(map(str, filter(None, [f"{type(error).__name__}: {error}", *said])))


def _is_whole_package(error: ImportError) -> bool:
    """A name that an installed package lacks is a typing mistake. Several share the name `cuda`."""
    if error.name is None:
        return True
    return isinstance(error, ModuleNotFoundError) and "." not in error.name.removeprefix("cuda.")


def lack_behind(error: BaseException) -> tuple[str, str] | None:
    """Gives the code of a notice and its argument, where something is missing here."""
    text = _text_of(error)
    if line := _line_with(NO_GPU, text):
        return "missing-gpu", line
    if line := _line_with(NO_TOOL, text):
        return "missing-tool", line
    if isinstance(error, ImportError) and _is_whole_package(error):
        return "missing-package", str(error)
    is_pip = isinstance(error, subprocess.CalledProcessError) and "pip" in str(error.cmd)
    if is_pip or isinstance(error, (URLError, ConnectionError, socket.gaierror)):
        return "missing-network", text
    if isinstance(error, OSError) and error.errno in (errno.ENOENT, errno.EACCES, errno.EROFS):
        return "missing-path", text
    return lack_behind(error.__cause__) if error.__cause__ else None
