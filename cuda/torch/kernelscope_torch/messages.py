"""The conversation with the runner. Nothing here needs PyTorch."""

import json
import os
import re
import select
import sys
import time
from collections.abc import Callable
from functools import partial
from typing import Any

from kernelscope_torch import frames
from kernelscope_torch.lacks import lack_behind

LONGEST_TEXT = 4000
FAILED_BUILD = "Error building extension"
Keys = dict[str, Any]

_questions, _channel = sys.stdin, sys.stdout


def notice(code: str, *arguments: object) -> Keys:
    """The runner's notice_table.h has the sentence for each code."""
    return {"code": code, "arguments": [str(each) for each in arguments]}


class Failure(Exception):
    """Ends the run with one of the runner's statuses."""

    def __init__(self, status: str, code: str, *arguments: object) -> None:
        super().__init__(code, *arguments)
        self.keys = {"status": status, **notice(code, *arguments)}


def send(kind: str, **keys: Any) -> None:
    print(json.dumps({"type": kind, **keys}, allow_nan=False), file=_channel, flush=True)


def _fit(text: str) -> str:
    # A file name that is not UTF-8 would make the whole message unreadable.
    return text[:LONGEST_TEXT].encode(errors="replace").decode()


def describe(error: BaseException) -> str:
    text = str(error)
    # PyTorch quotes the whole log of a build that failed, and only its errors matter.
    errors = [line for line in text.splitlines()[1:] if re.search(r": (fatal )?error\b", line)]
    if text.startswith(FAILED_BUILD) and errors:
        text = f"{text.partition(':')[0]}: {'; '.join(errors)}"
    if isinstance(error, SyntaxError) and frames.last_own_frame(error):
        text = error.msg
    return _fit(f"{frames.last_own_frame(error)}{type(error).__name__}: {text}")


def lacks_memory(error: BaseException) -> bool:
    return isinstance(error, MemoryError) or any(
        words in str(error) for words in ("out of memory", "can't allocate memory")
    )


def failure_for(error: BaseException, otherwise: Failure) -> Failure:
    """What this machine lacks is nobody's fault, and so comes before `otherwise`."""
    if isinstance(error, Failure):
        return error
    if lacks_memory(error):
        return Failure("resource_exceeded", "other", describe(error))
    lack = lack_behind(error)
    # These two blame the sandbox, and a problem of the user's runs in none.
    if lack and not (lack[0] in ("missing-path", "missing-network") and frames.has_own_problem()):
        return Failure("unavailable", lack[0], _fit(frames.last_own_frame(error) + lack[1]))
    return otherwise


def descriptors() -> tuple[int, int]:
    """Gives those of the questions and of the answers."""
    return _questions.fileno(), _channel.fileno()


def next_question() -> Keys:
    """Reads the runner's next question, which is empty once the runner has no more."""
    # A core that has slept is slow to launch, which would show in the time of a short kernel. So
    # this stays awake for as long as the runner usually takes between two trials.
    limit = time.monotonic() + 0.002
    while time.monotonic() < limit and not select.select([_questions], [], [], 0)[0]:
        pass
    question: Keys = json.loads(_questions.readline() or "{}")
    return question


def serve(start: Callable[[Keys], Any]) -> None:
    """Makes a worker from the first line, which is the request. Each further line names one of its
    methods. The code that it runs can neither read these lines nor print among the answers."""
    global _questions, _channel
    _questions, _channel = os.fdopen(os.dup(0)), os.fdopen(os.dup(1), "w")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    worker: Any = None

    def answer(verb: Callable[[], Keys | None]) -> None:
        try:
            send("done", **(verb() or {}))
        except (Exception, SystemExit) as error:
            other = Failure("runtime_error", "other", describe(error))
            send("failure", **failure_for(error, other).keys)

    def begin() -> Any:
        nonlocal worker
        worker = start(next_question())
        return worker.device.describe()

    answer(begin)
    while worker and (question := next_question()):
        answer(partial(getattr(worker, question.pop("verb")), **question))
