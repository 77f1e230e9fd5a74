"""Talks to kernelscope-runner; see docs/runner.md."""

import json
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Answer:
    last: dict[str, Any]
    samples_ns: list[float]
    warnings: list[str]

    def failure(self) -> str | None:
        if self.last["type"] == "failure":
            return str(self.last["text"])
        check = self.last.get("check")
        return None if check is None or check["passed"] else f"the check failed: {check}"


def recipes() -> dict[str, str]:
    """Each bundled recipe's name, and its text as a file of its own."""
    found = {}
    for path in sorted((ROOT / "resources" / "recipes").glob("*.recipe")):
        header, *bodies = re.split(r"^(?=recipe )", path.read_text(), flags=re.MULTILINE)
        for body in bodies:
            found[body.split()[1]] = header + body
    return found


def default_sizes(recipe: str) -> dict[str, int]:
    sizes = {}
    for line in re.findall(r"^sizes (.*)", recipe, flags=re.MULTILINE):
        for entry in line.split():
            *names, value = entry.split("=")
            sizes.update(dict.fromkeys(names, int(value)))
    return sizes


def ask(runner: Path, **request: Any) -> Answer:
    done = subprocess.run(
        [runner],
        input=json.dumps({"protocol": 1, **request}) + "\n",
        stdout=subprocess.PIPE,
        text=True,
        check=False,
    )
    messages = [json.loads(line) for line in done.stdout.splitlines() if line.startswith("{")]
    if not messages or messages[-1]["type"] not in ("devices", "result", "failure"):
        messages.append({"type": "failure", "text": f"the runner ended with {done.returncode}"})
    return Answer(
        messages[-1],
        [message["ns"] for message in messages if message["type"] == "sample"],
        [message["text"] for message in messages if message["type"] == "warning"],
    )
