"""What a rerun does besides timing a recipe: a cold cache, timers, calibration and a candidate."""

import base64
import json
import shutil
import statistics
import sys
from pathlib import Path

from tests import ROOT
from tests.gpu import timings
from tests.gpu.conversation import Failed, Message, Unavailable
from tests.gpu.machine import Machine
from tests.pytorch.notation import Recipe


def one_sample(machine: Machine, rmsnorm: Recipe, engine: str, **changes: object) -> Message:
    """Of RMSNorm's batch, cut to 4 MiB, which any L2 holds."""
    request = (
        timings.native_request(machine, rmsnorm, "fused", 100)
        if engine == "native"
        else timings.replay_request(machine, rmsnorm, 100)
    )
    request["sizes"] = request["sizes"] or {"batch_size": 1, "dim1": 32}
    return request | changes


def require_gpu(request: Message) -> None:
    if request["device"] == "cpu":
        raise Unavailable("PyTorch runs on the CPU here")


def cold_cache(machine: Machine, rmsnorm: Recipe, engine: str) -> Message:
    figures: Message = {}
    for cache, wanted in (("warm", 0), ("cold", machine.as_published["flushBytes"])):
        request = one_sample(machine, rmsnorm, engine, cache=cache)
        require_gpu(request)
        timed = timings.figures_of(machine.ask([machine.runner], engine != "native", **request))
        flushed = timed["conditions"].get("flush_bytes", 0)
        if flushed < wanted or (flushed and not wanted):
            raise Failed(f"a {cache} cache was flushed by {flushed:.0f} bytes")
        figures[f"{cache}Ns"] = timed["meanNs"]
    return figures


def timer(machine: Machine, rmsnorm: Recipe, name: str) -> Message:
    """Beside events, on a kernel of microseconds."""
    figures: Message = {}
    for each in ("events", name):
        request = one_sample(machine, rmsnorm, "native", timer=each)
        timed = timings.figures_of(machine.ask([machine.runner], **request))
        if timed["timer"] != each:
            raise Unavailable(" ".join(timed["warnings"]))
        figures[f"{each}Ns"] = timed["meanNs"]
    return figures


def datasheet_of(gpu: str) -> Message | None:
    sheets = map(json.loads, (ROOT / "resources/gpus/datasheets.jsonl").read_text().splitlines())
    return next((sheet for sheet in sheets if gpu.removeprefix("NVIDIA ") in sheet["names"]), None)


def calibration(machine: Machine, rmsnorm: Recipe, engine: str) -> Message:
    request = one_sample(machine, rmsnorm, engine, calibrate="fp32", trials=1)
    require_gpu(request)
    answer = machine.ask([machine.runner], slow=True, **request).require_passed()
    sheet = datasheet_of(machine.gpu["name"])
    peaks = {
        "copy_bytes_per_second": sheet and sheet["gigabytesPerSecond"] * 1e9,
        "product_fp32_flops_per_second": sheet and sheet["teraflops"]["fp32"] * 1e12,
    }
    rates = {key: answer.last["conditions"].get(key, 0) for key in peaks}
    for key, peak in peaks.items():
        # A card may boost past the clock that its datasheet assumes.
        if rates[key] <= 0 or (peak and not 0.3 < rates[key] / peak < 1.25):
            raise Failed(f"{key} is {rates[key]:.3g}, with a peak of {peak}. {answer.warnings}")
    return rates


def candidate(machine: Machine, rmsnorm: Recipe, is_right: bool) -> Message:
    source = Path(__file__).with_name("candidate.py").read_text()
    request = one_sample(machine, rmsnorm, "PyTorch")
    request["replay"] |= {
        "candidateName": "candidate.py",
        "candidateSource": source if is_right else source.replace("mean(1,", "mean(2,"),
    }
    answer = machine.ask([machine.runner], slow=True, **request)
    if not is_right:
        if answer.last["check"]["passed"] or answer.samples_ns:
            raise Failed("a candidate that normalises the wrong dimension passed, or was timed")
        return {"error": answer.last["check"]["maxRelativeError"]}
    figures = timings.figures_of(answer)
    verdict = machine.judge(samplesNs=answer.samples_ns, baselineNs=answer.baseline_ns)
    return {
        "candidateNs": figures["meanNs"],
        "baselineNs": statistics.fmean(answer.baseline_ns),
        "verdict": verdict["verdict"],
    }


def own_kernel(machine: Machine, relu: Recipe, variant: str, refusal: str) -> Message:
    """A .cu file, which is refused with that notice, or else timed and broken down."""
    source = (ROOT / "tests/cases/kernels/relu.cu").read_text()
    request = timings.native_request(machine, relu, "fused", 20) | {
        "sizes": {"batch_size": 16, "dim": 256},
        "kernel": {"name": "relu.cu", "source": f"#define {variant}\n{source}"},
        "cache": "warm",
        "breakdown": True,
    }
    answer = machine.ask([machine.runner], slow=True, **request)
    if refusal:
        if answer.samples_ns or refusal not in json.dumps(answer.last):
            raise Failed(f"a wrong kernel was timed, or not refused as {refusal}: {answer.last}")
        return {}
    figures = timings.figures_of(answer)
    kernels = answer.last["kernels"]
    if len(kernels) != 1 or "rectify" not in kernels[0]["name"] or kernels[0]["launches"] != 1:
        raise Failed(f"the breakdown is {kernels}. {answer.warnings}")
    return {"candidateNs": figures["meanNs"], "kernelNs": kernels[0]["meanNs"]}


def function_request(machine: Machine, before_launch: str = "pass") -> Message:
    """A made-up entry in GPU MODE's form."""
    reference = ROOT / "tests/samples/problems/gpumode/problems/demo/scale/reference.py"
    source = f"def custom_kernel(data):\n    {before_launch}\n    return data[0].relu() * 2\n"
    return {
        "command": "replay",
        "device": machine.options.pytorch_device or machine.options.device,
        "trials": machine.options.trials or 20,
        "replay": {
            "python": sys.executable,
            "form": "gpumode",
            "problem": "demo/scale",
            "files": {"reference.py": base64.b64encode(reference.read_bytes()).decode()},
            "workloads": [json.dumps({"size": 1024, "seed": 1, "shape": "square"})],
            "reportedSource": "import time\n" + source,
        },
    }


def replayed_function(machine: Machine, timer: str, sandbox: bool) -> Message:
    """That entry, run as a downloaded one is."""
    if sandbox and not shutil.which("bwrap"):
        raise Unavailable("bubblewrap is not installed")
    request = function_request(machine)
    request["timer"] = timer
    request["replay"]["sandbox"] = sandbox
    if not sandbox:
        require_gpu(request)
    answer = machine.ask([machine.runner], slow=True, **request)
    timed = timings.figures_of(answer)
    if timed.get("timer", "events") != request["timer"]:
        raise Unavailable(" ".join(timed["warnings"]))
    return {"meanNs": timed["meanNs"]}


def own_stream(machine: Machine) -> Message:
    """A candidate in Python whose stream does not wait for the current one must be refused."""
    request = function_request(machine)
    require_gpu(request)
    source = (
        "import torch\nstream = torch.cuda.Stream()\ndef custom_kernel(data):\n"
        "    with torch.cuda.stream(stream):\n        output = data[0].relu() * 2\n"
        "    stream.synchronize()\n    return output\n"
    )
    request["replay"] |= {"candidateName": "own_stream.py", "candidateSource": source}
    answer = machine.ask([machine.runner], slow=True, **request)
    if answer.last["check"]["fault"]["code"] != "wrong-off-stream":
        raise Failed(f"it was not refused as wrong-off-stream: {answer.last['check']}")
    return {}
