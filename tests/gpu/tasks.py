"""All that is to be done on a GPU, in order of worth. New work adds its tasks here."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial

from tests.gpu import (
    features,
    inside,
    nvidia_tools,
    operator_checks,
    own_problem,
    timing_rules,
    timings,
)
from tests.gpu.conversation import Message
from tests.gpu.machine import Machine
from tests.pytorch import fixtures, runner
from tests.pytorch.notation import Recipe

FIRST_FIVE = [
    "batched-matmul",
    "rmsnorm",
    "average-pooling-3d",
    "conv-transposed-1d",
    "vision-attention",
]
# With the five, one for each kernel of ours, each way of tiling, and each library call.
KINDS = """
    relu softmax sum-reduction-over-a-dimension batchnorm cumsum mseloss fused-add-rmsnorm
    max-pooling-2d conv-depthwise-2d-square-square gemm gemm-groupnorm-hardtanh
    conv2d-subtract-hardswish-maxpool-mish convtranspose3d-softmax-sigmoid
"""
# One of each family of the catalog. They are checked against the runner's own reference.
FAMILIES = """
    gpumode-fp8-mm grouped-query-paged-decode grouped-query-ragged-prefill gpumode-nvfp4-gemm
    gpumode-sort gpumode-histogram gpumode-prefixsum gpumode-vectorsum gpumode-grayscale
    gpumode-nvfp4-gemv gpumode-nvfp4-dual-gemm gpumode-nvfp4-group-gemm gpumode-mxfp4-mm
    grouped-query-paged-prefill mla-paged-decode mla-ragged-prefill gpumode-trimul
    gpumode-causal-conv1d gpumode-fp8-quant gpumode-conv2d gemm-fp8-fp4
"""
# As many as were published for the five, and fewer where time counts for more.
ALL_TRIALS, FEW_TRIALS = 100, 20
REQUESTS_PER_SANITIZER = 60


@dataclass
class Task:
    stage: str
    subject: str
    variant: str
    run: Callable[[Machine], Message]
    uses_pytorch: bool = False

    @property
    def name(self) -> str:
        return f"{self.stage}/{self.subject}/{self.variant}"


def is_memory_bound(recipe: Recipe) -> bool:
    return not re.search(r"\b(conv\w+d|linear|matmul|bmm|\w+_mm|\w+_attention)\(", recipe.text)


def _fixtures() -> Iterator[Task]:
    for case in fixtures.cases():
        for schedule in timings.MODES:
            run = partial(operator_checks.check, case=case, schedule=schedule)
            yield Task("fixtures", case.name, schedule, run)


def _native(stage: str, recipes: list[Recipe], trials: int) -> Iterator[Task]:
    for recipe in recipes:
        for schedule in timings.MODES:
            run = partial(timings.time_native, recipe=recipe, schedule=schedule, trials=trials)
            yield Task(stage, recipe.name, schedule, run)


def _pytorch(
    stage: str, recipes: list[Recipe], trials: int, time: Callable[..., Message]
) -> Iterator[Task]:
    for schedule, mode in timings.MODES.items():
        for recipe in recipes:
            run = partial(time, recipe=recipe, schedule=schedule, trials=trials)
            yield Task(stage, recipe.name, mode, run, uses_pytorch=True)


def has_pytorch_equal(recipe: Recipe) -> bool:
    """Our PyTorch code for these operators is right, but nothing that is worth timing."""
    return not re.search(r"\b(\w*scaled_mm|sequence_attention|bincount)\(", recipe.text)


def _features(rmsnorm: Recipe, relu: Recipe) -> Iterator[Task]:
    for engine in ("native", "PyTorch"):
        for subject, check in (
            ("cold-cache", features.cold_cache),
            ("calibration", features.calibration),
        ):
            run = partial(check, rmsnorm=rmsnorm, engine=engine)
            yield Task("features", subject, engine, run, uses_pytorch=engine == "PyTorch")
    for timer in ("cupti", "graph", "wall"):
        yield Task("features", "timer", timer, partial(features.timer, rmsnorm=rmsnorm, name=timer))
    for variant in ("right", "wrong"):
        run = partial(features.candidate, rmsnorm=rmsnorm, is_right=variant == "right")
        yield Task("features", "candidate", variant, run, uses_pytorch=True)
    for variant, refusal in (
        ("PLAIN", ""),
        ("DEFAULT_STREAM", ""),
        ("OWN_STREAM", "wrong-off-stream"),
        ("LEAVES_A_GAP", "output-not-finite"),
    ):
        run = partial(features.own_kernel, relu=relu, variant=variant, refusal=refusal)
        yield Task("features", "cu-file", variant.lower(), run)
    for variant in ("sandbox", "events", "cupti", "graph", "wall"):
        timer = variant.replace("sandbox", "events")
        run = partial(features.replayed_function, timer=timer, sandbox=variant == "sandbox")
        yield Task("features", "function", variant, run, uses_pytorch=True)
    yield Task("features", "function", "own_stream", features.own_stream, uses_pytorch=True)
    for language in own_problem.LANGUAGES:
        run = partial(own_problem.candidate, language=language)
        yield Task("features", "own-problem", language, run, uses_pytorch=True)
    yield Task("features", "own-problem", "watched", own_problem.standing_by, uses_pytorch=True)


def _timing_rules(rmsnorm: Recipe, relu: Recipe) -> Iterator[Task]:
    for engine in ("native", "PyTorch"):
        for subject, check in (
            ("several-calls", timing_rules.several_calls),
            ("whole-records", timing_rules.whole_records),
        ):
            run = partial(check, rmsnorm=rmsnorm, engine=engine)
            yield Task("features", subject, engine, run, uses_pytorch=engine == "PyTorch")
    yield Task("features", "queued-work", "PyTorch", timing_rules.queued_work, uses_pytorch=True)
    for timer in ("events", "cupti"):
        run = partial(timing_rules.both_sides, relu=relu, timer=timer)
        yield Task("features", "both-sides", timer, run)


def _sanitizers() -> Iterator[Task]:
    """The first two have the five workloads at small sizes, and the others every operator."""
    requests = [
        operator_checks.request_for(case, schedule)
        for case in fixtures.cases()
        for schedule in timings.MODES
    ]
    for part, first in enumerate(range(0, len(requests), REQUESTS_PER_SANITIZER), 1):
        for check in ("memcheck", "racecheck"):
            chosen = requests[first : first + REQUESTS_PER_SANITIZER]
            run = partial(nvidia_tools.sanitize, check=check, requests=chosen)
            yield Task("tools", check, f"part-{part}", run)


def _bandwidths(recipes: list[Recipe]) -> Iterator[Task]:
    for recipe in filter(is_memory_bound, recipes):
        yield Task("tools", recipe.name, "ncu", partial(nvidia_tools.bandwidth, recipe=recipe))


def _insides(relu: Recipe) -> Iterator[Task]:
    for subject, check in (("machine-code", inside.machine_code), ("profile", inside.profile)):
        for language in ("recipe", "cuda", "triton"):
            run = partial(check, relu=relu, language=language)
            yield Task("tools", subject, language, run, uses_pytorch=language != "recipe")


def all_tasks() -> list[Task]:
    recipes = runner.recipes()
    five = [recipes[name] for name in FIRST_FIVE]
    kinds = [recipes[name] for name in KINDS.split()]
    families = [recipes[name] for name in FAMILIES.split()]
    rest = [recipe for recipe in recipes.values() if recipe not in five + kinds + families]
    in_pytorch = list(filter(has_pytorch_equal, families + rest))
    sanitizers = list(_sanitizers())
    return [
        *_fixtures(),
        Task("five", "copy", "rate", timings.time_copy),
        *_native("five", five, ALL_TRIALS),
        *_pytorch("five", five, ALL_TRIALS, timings.time_replay),
        *_native("kinds", kinds, FEW_TRIALS),
        *_features(recipes["rmsnorm"], recipes["relu"]),
        *_timing_rules(recipes["rmsnorm"], recipes["relu"]),
        *_native("families", families, FEW_TRIALS),
        *_insides(recipes["relu"]),
        *sanitizers[:2],
        *_bandwidths(five + kinds),
        *_pytorch("kinds", kinds, FEW_TRIALS, timings.time_in_pytorch),
        *_native("rest", rest, FEW_TRIALS),
        *sanitizers[2:],
        *_pytorch("rest", in_pytorch, FEW_TRIALS, timings.time_in_pytorch),
    ]
