"""A problem in the plain form, with a candidate in each language, as `bench` sends them."""

import base64
import statistics
import sys
import time

from tests import ROOT
from tests.gpu import timings
from tests.gpu.conversation import Failed, Message
from tests.gpu.features import require_gpu
from tests.gpu.machine import Machine

CASES = ROOT / "tests/cases/own"
# Each language has its file, the files beside that, and an edit that makes it wrong.
LANGUAGES = {
    "python": ("in_python.py", ["gates.py"], ("scale * weight", "scale + weight")),
    "triton": ("in_triton.py", [], ("scale * opening", "scale + opening")),
    "cuda": ("in_cuda.cu", ["gates.cuh"], ("scale * weight", "scale + weight")),
}


def request_for(machine: Machine, language: str, is_right: bool) -> Message:
    name, beside, (right, wrong) = LANGUAGES[language]
    source = (CASES / name).read_text().replace(right, right if is_right else wrong)
    files = {each: (CASES / each).read_text() for each in beside}
    problem = base64.b64encode((CASES / "gated_norm.py").read_bytes()).decode()
    device = machine.options.pytorch_device or machine.options.device
    request: Message = {
        "command": "replay",
        "device": device,
        "sizes": {"rows": 4} if device == "cpu" else {"rows": 4096, "width": 4096},
        "budget": 2,
        "replay": {
            "python": sys.executable,
            "form": "function",
            "own": True,
            "problem": "gated_norm.py",
            "files": {"problem/gated_norm.py": problem},
            "interprets": language == "triton" and device == "cpu",
            "candidateName": name,
        },
    }
    if language == "cuda":
        require_gpu(request)
        request["kernel"] = {"name": name, "source": source, "files": files}
    else:
        request["replay"] |= {"candidateSource": source, "candidateFiles": files}
    return request


def candidate(machine: Machine, language: str) -> Message:
    """The wrong one must be refused, and the right one timed until its verdict is clear."""
    wrong = machine.ask([machine.runner], slow=True, **request_for(machine, language, False))
    if wrong.samples_ns or wrong.last.get("check", {}).get("passed") is not False:
        raise Failed(f"a wrong candidate did not fail the check: {wrong.last}")
    request = request_for(machine, language, True)
    answer = machine.ask([machine.runner], slow=True, **request).require_passed()
    if bool(answer.samples_ns) == request["replay"]["interprets"]:
        raise Failed(f"{len(answer.samples_ns)} samples came")
    if not answer.samples_ns:
        return {}
    return {
        "candidateNs": timings.figures_of(answer)["meanNs"],
        "baselineNs": statistics.fmean(answer.baseline_ns),
        "samples": len(answer.samples_ns),
    }


def standing_by(machine: Machine) -> Message:
    """As for a watched file, each request gets a fork, which must be able to start CUDA."""
    request = request_for(machine, "python", True) | {"more": True, "lifeline": 600}
    seconds = []
    with machine.start([machine.runner], slow=True) as runner:
        for _ in range(2):
            started = time.monotonic()
            runner.ask(**request | {"budget": 0, "trials": 1}).require_passed()
            seconds.append(time.monotonic() - started)
    return {"firstSeconds": seconds[0], "secondSeconds": seconds[1]}
