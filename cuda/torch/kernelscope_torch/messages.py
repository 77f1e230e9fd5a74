"""The runner's messages. Nothing here needs PyTorch."""

import json
import os
import sys
from collections.abc import Callable
from typing import Any

PROTOCOL = 1
FAILURE_WAS_SENT = 3
LONGEST_TEXT = 4000

_channel = sys.stdout


class Failure(Exception):
    """Ends the run with one of the runner's statuses."""

    def __init__(self, status: str, text: str) -> None:
        super().__init__(text)
        self.status = status


def send(kind: str, **keys: Any) -> None:
    print(json.dumps({"type": kind, **keys}, allow_nan=False), file=_channel, flush=True)


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}"[:LONGEST_TEXT]


def status_of(error: BaseException, otherwise: str = "runtime_error") -> str:
    lacks_memory = isinstance(error, MemoryError) or any(
        words in str(error) for words in ("out of memory", "can't allocate memory")
    )
    return "resource_exceeded" if lacks_memory else otherwise


def serve(work: Callable[[], None]) -> int:
    """Gives the exit status. What the work prints goes to standard error, away from messages."""
    global _channel
    _channel = os.fdopen(os.dup(1), "w")
    os.dup2(2, 1)
    try:
        work()
    except Failure as failure:
        send("failure", status=failure.status, text=str(failure))
    except (Exception, SystemExit) as error:
        send("failure", status=status_of(error), text=describe(error))
    else:
        return 0
    return FAILURE_WAS_SENT
