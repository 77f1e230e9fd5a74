"""The rules by which a rerun times as its source did; see docs/rerunning.md."""

import statistics

from tests import ROOT
from tests.gpu import features, timings
from tests.gpu.conversation import Answer, Failed, Message, Unavailable
from tests.gpu.machine import Machine
from tests.pytorch.notation import Recipe

CALLS = 15
# What GPU MODE's boards queue before the first event.
QUEUED_BYTES = 4 * 16000 << 20
LAUNCH_SECONDS = 0.001


def _ask(machine: Machine, request: Message) -> Answer:
    features.require_gpu(request)
    answer = machine.ask([machine.runner], slow=True, **request).require_passed()
    if answer.last["timer"] != request.get("timer", "events"):
        raise Unavailable(" ".join(answer.warnings))
    return answer


def _request(machine: Machine, rmsnorm: Recipe, engine: str) -> Message:
    if engine == "native":
        return features.one_sample(machine, rmsnorm, engine, cache="cold")
    return features.function_request(machine) | {"cache": "cold", "queuedBytes": QUEUED_BYTES}


def several_calls(machine: Machine, rmsnorm: Recipe, engine: str) -> Message:
    """A sample is the mean of its calls, which lies near the time of one."""
    request = _request(machine, rmsnorm, engine)
    one, many = (
        min(_ask(machine, request | {"callsPerSample": calls}).samples_ns) for calls in (1, CALLS)
    )
    figures = {"oneCallNs": one, "meanOfCallsNs": many}
    if not 0.1 < many / one < 5:
        raise Failed(f"the mean of {CALLS} calls is far from the time of one", figures)
    return figures


def queued_work(machine: Machine) -> Message:
    """Code that takes a millisecond to launch shows that only where no work is queued before it."""
    request = features.function_request(machine, f"time.sleep({LAUNCH_SECONDS})")
    figures = {
        name: statistics.median(_ask(machine, request | changes).samples_ns)
        for name, changes in (
            ("plainNs", {}),
            ("queuedNs", {"cache": "cold", "queuedBytes": QUEUED_BYTES}),
        )
    }
    if not figures["queuedNs"] < 0.5e9 * LAUNCH_SECONDS < figures["plainNs"]:
        raise Failed("queued work did not hide the launch", figures)
    return figures


def whole_records(machine: Machine, rmsnorm: Recipe, engine: str) -> Message:
    """A sample that had lost a kernel's record would be far shorter than the others."""
    request = _request(machine, rmsnorm, engine) | {"timer": "cupti", "queuedBytes": 0}
    samples = _ask(machine, request).samples_ns
    figures = {"leastNs": min(samples), "medianNs": statistics.median(samples)}
    if figures["leastNs"] <= 0.1 * figures["medianNs"]:
        raise Failed("a sample is far shorter than the others", figures)
    return figures


def both_sides(machine: Machine, relu: Recipe, timer: str) -> Message:
    """A plain .cu file and our own kernel do the same little work, and so take a like time."""
    request = timings.native_request(machine, relu, "fused", 20) | {
        "sizes": {"batch_size": 16, "dim": 256},
        "kernel": {"name": "relu.cu", "source": (ROOT / "tests/cases/kernels/relu.cu").read_text()},
        "cache": "warm",
        "timer": timer,
    }
    answer = _ask(machine, request)
    figures = {"candidateNs": min(answer.samples_ns), "baselineNs": min(answer.baseline_ns)}
    # The stand-ins run the two kernels on a CPU, where they are not alike.
    is_real = features.datasheet_of(machine.gpu["name"]) is not None
    if is_real and not 0.5 < figures["candidateNs"] / figures["baselineNs"] < 2:
        raise Failed("one side pays for something that the other does not", figures)
    return figures
