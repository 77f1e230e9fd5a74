"""The machine code that a rerun sends, and the counters of a profile."""

import csv

from tests import ROOT
from tests.gpu import own_problem
from tests.gpu.conversation import Answer, Failed, Message, Unavailable
from tests.gpu.machine import Machine
from tests.pytorch.notation import Recipe


def _request_for(machine: Machine, relu: Recipe, language: str) -> Message:
    if language != "recipe":
        request = own_problem.request_for(machine, language, True)
        if request["device"] == "cpu":
            raise Unavailable("PyTorch has no GPU here")
        return request | {"budget": 0, "trials": 3}
    source = (ROOT / "tests/cases/kernels/rectify.cu").read_text()
    return {
        "recipe": relu.text,
        "sizes": {"batch_size": 4, "dim": 96} if machine.options.small else {"batch_size": 64},
        "trials": 3,
        "kernel": {"name": "rectify.cu", "source": source},
    }


def _of_type(answer: Answer, kind: str) -> list[Message]:
    return [each for each in answer.others if each["type"] == kind]


def machine_code(machine: Machine, relu: Recipe, language: str) -> Message:
    """The block's size must come from the launch itself."""
    request = _request_for(machine, relu, language)
    answer = machine.ask([machine.runner], slow=True, **request).require_passed()
    kernels = _of_type(answer, "code")
    if not kernels or any(each["blockFrom"] != "launch" for each in kernels):
        raise Failed(f"no launch was seen: {kernels or answer.warnings}"[:2000])
    return {each["name"]: [each["registers"], each["block"]] for each in kernels}


def profile(machine: Machine, relu: Recipe, language: str) -> Message:
    """Each candidate launches one kernel, and no other may be in the report."""
    request = _request_for(machine, relu, language) | {"profiling": "start"}
    answer = machine.ask([machine.runner], slow=True, **request)
    pages = _of_type(answer, "profile")
    if not pages or answer.samples_ns:
        raise Failed(f"no profile came, or samples did: {answer.last}")
    rows = csv.DictReader(line for line in pages[0]["raw"].splitlines() if line.startswith('"'))
    launches = [row for row in rows if row["ID"]]
    if len(launches) != 1 or "stall_" not in pages[0]["source"]:
        raise Failed(f"{len(launches)} launches were profiled, or the stalls are missing")
    return {"kernel": launches[0]["Kernel Name"], "metrics": len(launches[0])}
