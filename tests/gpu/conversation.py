"""Asks a runner, and never waits for one that hangs."""

import contextlib
import json
import os
import select
import signal
import subprocess
import tempfile
import time
from dataclasses import dataclass, field
from typing import Any

Message = dict[str, Any]
LAST_MESSAGES = ("devices", "memory", "result", "failure")
# With these failures of a profile, the machine is at fault and not the program.
LACKS = ("no-nsight-compute", "no-counter-permission", "counters-in-use")


class Failed(Exception):
    def __init__(self, text: str, figures: Message | None = None) -> None:
        super().__init__(text)
        self.figures = figures or {}
        """What was measured all the same."""


class Hung(Failed):
    pass


class Unavailable(Exception):
    """This machine lacks what a task needs, which says nothing about our code."""


class OutOfTime(Exception):
    pass


@dataclass
class Answer:
    request: Message
    last: Message = field(default_factory=dict)
    samples_ns: list[float] = field(default_factory=list)
    baseline_ns: list[float] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    others: list[Message] = field(default_factory=list)
    """These are the messages of any other type."""

    def require_passed(self) -> "Answer":
        if (check := self.last.get("check")) and not check["passed"]:
            raise Failed(
                f"wrong result: error {check['maxRelativeError']}, of {check['tolerance']} "
                f"allowed, in {check['scope']}"
            )
        if not self.request.get("budget") and len(self.samples_ns) != self.request["trials"]:
            raise Failed(f"{len(self.samples_ns)} samples came, of {self.request['trials']}")
        return self


class Conversation:
    """One process. Past the deadline a request is given up only at its next sign of life, so that a
    hang can never pass for a lack of time."""

    def __init__(
        self, command: list[str], environment: dict[str, str], patience: float, deadline: float
    ) -> None:
        self.patience, self.deadline = patience, deadline
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115 (close() closes it)
        self._unread = b""
        childs_input, self._input = os.pipe()
        self._output, childs_output = os.pipe()
        self._process = subprocess.Popen(
            command,
            stdin=childs_input,
            stdout=childs_output,
            stderr=self._errors,
            env=environment,
            start_new_session=True,
        )
        os.close(childs_input)
        os.close(childs_output)

    def __enter__(self) -> "Conversation":
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def ask(self, **keys: Any) -> Answer:
        answer = Answer({"protocol": 1, **keys})
        # A process that has ended is noticed when reading.
        with contextlib.suppress(BrokenPipeError):
            os.write(self._input, json.dumps(answer.request).encode() + b"\n")
        last_messages = LAST_MESSAGES + ("device",) * (keys.get("command") == "describe")
        phase = "starting"
        while (message := self._next_message(phase))["type"] not in last_messages:
            if time.monotonic() > self.deadline:
                raise OutOfTime
            if message["type"] == "sample":
                samples = answer.baseline_ns if message.get("baseline") else answer.samples_ns
                samples.append(message["ns"])
            elif message["type"] == "warning":
                answer.warnings.append(message["text"])
            elif message["type"] == "phase":
                phase = message["name"]
            else:
                answer.others.append(message)
        if message["type"] == "failure" and message.get("code") in LACKS:
            raise Unavailable(message["text"])
        if message["type"] == "failure":
            raise Failed(f"{message['status']}: {message['text']}")
        answer.last = message
        return answer

    def _next_message(self, phase: str) -> Message:
        # Other output, such as a library's log, is no sign of life.
        limit = time.monotonic() + self.patience
        while True:
            line, newline, rest = self._unread.partition(b"\n")
            if newline:
                self._unread = rest
                with contextlib.suppress(ValueError):
                    if isinstance(message := json.loads(line), dict) and "type" in message:
                        return message
                continue
            left = limit - time.monotonic()
            if left <= 0 or not select.select([self._output], [], [], left)[0]:
                raise Hung(f"it hung: silent for {self.patience:g} s in the phase '{phase}'")
            if not (more := os.read(self._output, 1 << 16)):
                raise Failed(f"it ended with status {self.finish()}. {self.last_words()}")
            self._unread += more

    def last_words(self) -> str:
        self._errors.seek(0)
        return self._errors.read()[-1500:].decode(errors="replace").strip()

    def _close_input(self) -> None:
        if self._input >= 0:
            os.close(self._input)
            self._input = -1

    def finish(self) -> int:
        """Lets the process end by itself, which frees the GPU. Gives its exit status."""
        self._close_input()
        try:
            return self._process.wait(self.patience)
        except subprocess.TimeoutExpired:
            raise Hung(f"it hung: it did not end within {self.patience:g} s") from None

    def close(self) -> None:
        # First a signal that lets the runner end the Python that it started.
        for number in (signal.SIGTERM, signal.SIGKILL):
            if self._process.poll() is None:
                os.killpg(self._process.pid, number)
                with contextlib.suppress(subprocess.TimeoutExpired):
                    self._process.wait(5)
        self._close_input()
        os.close(self._output)
        self._errors.close()
