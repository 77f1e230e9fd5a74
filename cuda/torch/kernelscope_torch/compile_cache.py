"""Keeps what sandboxed code has compiled, in a folder that only the same code gets again."""

import contextlib
import fcntl
import os
import re
import shutil
from pathlib import Path

MOST_BYTES = 4 << 30
# Each cache counts as at least this much, which also limits their number.
LEAST_BYTES = 16 << 20


def _open_lock(cache: Path) -> int:
    """It lies beside the cache, where the code cannot replace it."""
    return os.open(cache.with_suffix(".lock"), os.O_RDONLY | os.O_CREAT, 0o600)


def _is_only_user(lock: int) -> bool:
    try:
        fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
    except OSError:
        return False
    return True


def _files_in(cache: Path) -> list[Path]:
    """No link is followed, as the code may have made any."""
    return [Path(folder, name) for folder, _, names in os.walk(cache) for name in names]


def _remove_oldest(folder: Path) -> None:
    total = 0
    for marker in sorted(folder.glob("*.lock"), key=os.path.getmtime, reverse=True):
        cache = marker.with_suffix("")
        total += max(sum(each.lstat().st_size for each in _files_in(cache)), LEAST_BYTES)
        if total > MOST_BYTES:
            lock = _open_lock(cache)
            if _is_only_user(lock):
                shutil.rmtree(cache, ignore_errors=True)
                marker.unlink()
            os.close(lock)


def open_cache(folder: Path, names: list[str]) -> tuple[Path, int]:
    """Gives the first of the caches, and a descriptor that marks it as in use while it is open."""
    if not all(re.fullmatch(r"[0-9a-f]{1,64}", name) for name in names):
        raise ValueError("a cache's name is hexadecimal")
    cache = folder / names[0]
    lock = _open_lock(cache)
    os.utime(cache.with_suffix(".lock"))
    if _is_only_user(lock):
        if len(names) > 1 and not cache.exists():
            with contextlib.suppress(OSError):
                shutil.copytree(folder / names[1], cache, symlinks=True)
        # A build that was stopped has left this file, and PyTorch would wait for it forever.
        for stale in (each for each in _files_in(cache) if each.name == "lock"):
            stale.unlink()
    fcntl.flock(lock, fcntl.LOCK_SH)
    cache.mkdir(mode=0o700, exist_ok=True)
    # Another replay may be removing the same files.
    with contextlib.suppress(OSError):
        _remove_oldest(folder)
    return cache, lock
