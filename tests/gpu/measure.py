"""Checks and times the bundled recipes on a GPU, and prints the figures as Markdown."""

import argparse
import importlib.util
import math
import os
import re
import statistics
import sys
from concurrent.futures import ThreadPoolExecutor

from kernelscope_torch.notation import Recipe
from tests.gpu import table
from tests.gpu.session import Session
from tests.pytorch import fixtures, runner

SCHEDULES = ("unfused", "fused")
# One for each kernel and each way of tiling, the most telling first.
QUICK = """
    relu rmsnorm gemm-groupnorm-hardtanh conv2d-subtract-hardswish-maxpool-mish
    sum-reduction-over-a-dimension cumsum fused-add-rmsnorm batchnorm max-pooling-2d
    convtranspose3d-softmax-sigmoid conv-depthwise-2d-square-square gemm vision-attention
"""


def measure(session: Session, recipe: Recipe, copy_rate: float | None) -> table.Row:
    answers = [session.time_native(recipe, schedule) for schedule in SCHEDULES]
    unfused, fused = (statistics.fmean(each.samples_ns) if each else None for each in answers)
    rate = table.quotient(answers[1].last["bytesMoved"], fused) if answers[1] else None
    return table.Row(
        name=recipe.name,
        unfused=unfused,
        eager=session.time_pytorch(recipe, "eager"),
        fused=fused,
        compiled=session.time_pytorch(recipe, "compile"),
        memory_bound=not re.search(r"\b(conv\w+d|linear|matmul|bmm|\w+_attention)\(", recipe.text),
        share_of_copy=table.quotient(rate, copy_rate),
        error=max((a.last["check"]["maxRelativeError"] for a in answers if a), default=None),
    )


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("runner")
    parser.add_argument("--device", default="cuda:0")
    parser.add_argument("--trials", type=int, default=20)
    parser.add_argument("--quick", action="store_true", help="13 recipes and a few fixtures")
    parser.add_argument("--only", nargs="+", metavar="RECIPE", help="these, and no fixtures")
    parser.add_argument("--seconds", type=float, default=math.inf, help="skip what is left then")
    parser.add_argument("--small", action="store_true", help="tiny sizes, to try the script")
    parser.add_argument(
        "--pytorch",
        nargs="*",
        choices=["eager", "compile"],
        default=["eager", "compile"],
        help="the modes to time; give none to leave PyTorch out",
    )
    parser.add_argument("--pytorch-device", help="another device for PyTorch, to try the script")
    return parser.parse_args()


def main() -> int:
    options = parse_options()
    session = Session(options)
    found = runner.ask([options.runner], command="devices").last
    device = next((d for d in found.get("devices", []) if d["id"] == options.device), None)
    if device is None:
        sys.exit(
            f"There is no {options.device}. {found.get('cudaProblem') or found.get('text', '')}"
        )
    if options.pytorch and importlib.util.find_spec("torch") is None:
        sys.exit("This Python has no PyTorch. Set PYTHON, or pass --pytorch to go without.")
    recipes = runner.recipes()
    names = options.only or (QUICK.split() if options.quick else list(recipes))
    if unknown := [name for name in names if name not in recipes]:
        sys.exit(f"There is no recipe {unknown[0]}.")

    # Nothing is timed here, so these may share the GPU. Every seventh takes each type in turn.
    with ThreadPoolExecutor(min(os.cpu_count() or 1, 8)) as pool:
        cases = [] if options.only else fixtures.cases()[:: 7 if options.quick else 1]
        jobs = [pool.submit(session.check_fixture, case, s) for case in cases for s in SCHEDULES]
    for job in jobs:
        job.result()

    copy_rate = session.copy_bytes_per_ns()
    versions = ", ".join(f"{part} {number}" for part, number in device["versions"].items())
    print(f"{device['name']}; {versions}; {'tiny' if options.small else 'full'} sizes.")
    if options.pytorch_device:
        print(f"PyTorch ran on {options.pytorch_device}, so no ratio means anything.")
    print(f"Means of {options.trials} trials in ms, warm cache.")
    print(f"Device-to-device copy, read and written, in GB/s: {table.text(copy_rate)}.\n")
    print(table.HEADING)
    rows = []
    for name in names:
        rows.append(measure(session, recipes[name], copy_rate))
        print(rows[-1], flush=True)
    print()
    for line in table.summary(rows) + session.notes + [f"FAILED {f}" for f in session.failures]:
        print(f"- {line}")
    counts = map(len, (session.passed, session.failures, session.skipped))
    print("\n{} passed, {} failed, {} skipped for lack of time".format(*counts))
    return 1 if session.failures or not session.passed else 0


if __name__ == "__main__":
    sys.exit(main())
