"""Runs replays through the real runner, without importing PyTorch anew for each.

The runner's worker is only a relay to a fork of this process, which runs the real worker's code.
"""

import base64
import hashlib
import os
import signal
import sys
import tempfile
from pathlib import Path
from typing import Any

import replay as script

from kernelscope_torch import messages, verbs  # noqa: F401 (forks inherit the imports)
from tests.pytorch import runner

RELAY = 'cat "$0.out" &\nexec cat > "$0.in"\n'


def files(**texts: str) -> dict[str, str]:
    return {name: base64.b64encode(text.encode()).decode() for name, text in texts.items()}


def model_problem(source: str) -> dict[str, Any]:
    """Gives the keys of a replay that sends a problem of KernelBench along."""
    path, digest = "level9/1_Sent.py", hashlib.sha256(source.encode()).hexdigest()
    return {"problem": path, "sourceDigest": f"sha256:{digest}", "files": files(**{path: source})}


def ask(program: str, replay: dict[str, Any], **request: Any) -> runner.Answer:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as folder:
        relay = Path(folder, "relay")
        relay.write_text(RELAY)
        for ending in ("in", "out"):
            os.mkfifo(f"{relay}.{ending}")
        sys.stdout.flush()
        if (child := os.fork()) == 0:
            try:
                os.dup2(os.open(f"{relay}.in", os.O_RDONLY), 0)
                os.dup2(os.open(f"{relay}.out", os.O_WRONLY), 1)
                messages.serve(script.start)
            finally:
                os._exit(0)
        replay = replay | {"python": "/bin/sh", "worker": str(relay)}
        try:
            return runner.ask([program], command="replay", device="cpu", replay=replay, **request)
        finally:
            os.kill(child, signal.SIGKILL)
            os.waitpid(child, 0)
