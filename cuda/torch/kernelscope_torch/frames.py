"""Says where in the user's own files an error arose."""

import traceback
from pathlib import Path

OWN_FOLDERS: list[Path] = []
"""The user's problem and candidate lie in these."""


def has_own_problem() -> bool:
    return any(folder.name == "problem" for folder in OWN_FOLDERS)


def _frames_of(error: BaseException) -> list[tuple[str, int | None, str | None]]:
    frames = [(f.filename, f.lineno, f.line) for f in traceback.extract_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename:
        frames.append((error.filename, error.lineno, error.text))
    cause = error.__cause__
    return frames + (_frames_of(cause) if cause and cause is not error else [])


def last_own_frame(error: BaseException) -> str:
    """Gives a text such as "fused.py:7: `return x + y`: ", or an empty one."""
    for file, line, code in reversed(_frames_of(error)):
        for folder in OWN_FOLDERS:
            if Path(file).is_relative_to(folder):
                quoted = f"`{code.strip()[:200]}`: " if code and code.strip() else ""
                return f"{Path(file).relative_to(folder)}:{line}: {quoted}"
    return ""
