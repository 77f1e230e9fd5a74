"""Keeps PyTorch imported between requests. Each request gets a fork of this process, which has run
no code of the user's and has not started CUDA, so nothing of one request reaches the next."""

import contextlib
import ctypes
import importlib
import os
import select
import shutil
import signal
import tempfile
import time

from kernelscope_torch import messages

# Any other byte from the runner ends the fork.
FORK = b"f"
PR_SET_PDEATHSIG = 1
# PyTorch imports these on their first use, which takes seconds.
LAZY_MODULES = ("torch._dynamo", "torch.utils.flop_counter")


def _status_within(child: int, seconds: float) -> int | None:
    limit = time.monotonic() + seconds
    while not (ended := os.waitpid(child, os.WNOHANG))[0]:
        if time.monotonic() > limit:
            return None
        time.sleep(0.002)
    return ended[1]


def _watch(child: int, orders: int) -> int:
    """Gives the fork's status, once it has ended or the runner has asked for that."""
    status = None
    try:
        while status is None and not select.select([orders], [], [], 0.05)[0]:
            status = _status_within(child, 0)
    finally:
        # Interrupted, a build stops its compilers, which are in other groups.
        for number, seconds in ((signal.SIGINT, 1), (signal.SIGKILL, 60)):
            with contextlib.suppress(ProcessLookupError):
                os.killpg(child, number)
            status = _status_within(child, seconds) if status is None else status
    return status or 0


def requests_in_forks(parent_folder: str | None) -> messages.Keys:
    """Returns only in a fork, with that fork's request."""
    for name in LAZY_MODULES:
        importlib.import_module(name)
    messages.send("done")
    questions, orders = messages.descriptors()
    while order := os.read(orders, 1):
        if order != FORK:
            continue
        folder = tempfile.mkdtemp(prefix="kernelscope-", dir=parent_folder)
        if (child := os.fork()) == 0:
            os.setpgid(0, 0)
            ctypes.CDLL(None).prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
            request = messages.next_question()
            request["replay"]["folder"] = folder
            return request
        # Both processes make the group, as either may run first.
        os.setpgid(child, child)
        status = _watch(child, orders)
        shutil.rmtree(folder, ignore_errors=True)
        # The fork may have left a question unread, and an answer half written.
        while select.select([questions], [], [], 0)[0] and os.read(questions, 1 << 16):
            pass
        os.write(orders, b"\n")
        messages.send("ended", status=status)
    os._exit(0)
