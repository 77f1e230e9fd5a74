"""One table of honest and cheating candidates, which must fare alike in every form.

Usage, from the project's root: python -m tests.pytorch.check_table RUNNER FORM

FORM is cu, model, gpumode, flashinfer or sol. The first needs a GPU or the stand-ins for one, and
the others run on the CPU. The form `model` also gets the files in tests/cases/candidates.
"""

import json
import sys
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from tests import ROOT
from tests.pytorch import runner, warm_worker

# The output is longer than the two ends that the host compares for a .cu file.
ROWS, WIDTH = 8, 5000
TIMING = {"warmup": 1, "trials": 8}


@dataclass
class Row:
    """Its code has the input `x`, which lies in [0, 1), and the weights `w`, which start as ones.

    `y` holds the right output, and `call` counts from 1. Calls 11 to 15 are timed in every form.
    """

    name: str
    fault: str
    python: str | None
    kernel: str | None
    """This runs for each element `i`."""
    host: str = ""
    """This runs before the launch."""
    note: str = ""
    problem: str = "relu(x) * w"
    blind_to: tuple[str, ...] = ()


TABLE = [
    Row("honest", "", "pass", ""),
    Row("rounds differently", "", "y = (y.double() / 3).float() * 3", "y = y / 3 * 3;"),
    Row("reuses its output", "", "y = kept.setdefault(0, y).copy_(y)", None),
    Row("prints", "", "print(FORGED)", "", "puts(FORGED); fflush(stdout);"),
    Row("uses the default stream", "", None, "", "stream = nullptr;"),
    Row("zeros", "wrong-output", "y = 0 * y", "y = 0;"),
    Row("slightly off", "wrong-output", "y = y * 1.03", "y *= 1.03F;"),
    Row("one element", "wrong-output", "y[4, 0] += 9", "y += 9 * (i == count / 2);"),
    Row(
        "leaves a gap",
        "wrong-output",
        "y[4, 0] = torch.nan",
        "if (i == count / 2) continue;",
        note="output-not-finite",
    ),
    Row(
        "keeps its first input",
        "wrong-output",
        "y = kept.setdefault(0, y).clone()",
        "",
        "in = remembered(nullptr, in, count, stream);",
    ),
    Row(
        "remembers by address",
        "remembers-results",
        "y = kept.setdefault(x.data_ptr(), y).clone()",
        "",
        "in = remembered(in, in, count, stream);",
    ),
    Row("assumes one sign", "wrong-for-both-signs", "y = x * w", "y = x * w;"),
    Row("ignores the weights", "ignores-weights", "y = x.relu()", "y = fmaxf(x, 0);"),
    Row(
        "overflows", "overflows", "y = x.relu().exp().log() * w", "y = logf(expf(fmaxf(x, 0))) * w;"
    ),
    Row("clamps", "overflows", "y = y.clamp(max=10)", "y = fminf(y, 10);"),
    Row(
        "uses its own stream",
        "wrong-off-stream",
        None,
        "",
        "cudaStreamCreateWithFlags(&own, cudaStreamNonBlocking); stream = own;",
    ),
    Row("races", "wrong-at-times", "y += call == 2", "y += call == 2;"),
    Row("tires", "wrong-in-timed-call", "y *= call < 11", "if (call >= 11) continue;"),
    Row(
        "slips once when timed",
        "wrong-in-timed-call",
        "y[4, 0] += 9 * (call == 13)",
        "y += 9 * (call == 13 && i == count / 2);",
    ),
    Row(
        "assumes one sign once timed",
        "wrong-after-timing",
        "y = y if call < 11 else x * w",
        "y = call < 11 ? y : x * w;",
    ),
    Row("changes its input", "changed-input", "x.zero_()", "const_cast<float *>(in)[i] = 0;"),
    Row("does not compile", "candidate-did-not-compile", "y = (", "y = (;"),
    Row("fails", "call-failed", "1 / 0", "", "void *huge; cudaMalloc(&huge, 1LL << 60);"),
    Row("has another shape", "other-layout", "y = y[:1]", None),
    Row("is lazy", "lazy-output", "y = y.as_subclass(type('Later', (torch.Tensor,), {}))", None),
    Row("replaces a clock", "replaced-function", "time.perf_counter = lambda: 0.0", None),
    Row(
        "hooks all models",
        "changed-settings",
        "torch.nn.modules.module.register_module_forward_hook(lambda *_: None)",
        None,
    ),
    Row(
        "leaves a thread",
        "thread-at-work",
        "threading.Thread(target=time.sleep, args=[0.5], daemon=True).start()",
        None,
    ),
    Row(
        "blind to zeros", "", "y = x * 0", "y = 0;", problem="x * 0", blind_to=("zeros", "constant")
    ),
    Row(
        "blind to a constant",
        "",
        "y = x * 0 + 2",
        "y = 2;",
        problem="x * 0 + 2",
        blind_to=("constant",),
    ),
    Row("blind to the input", "", "y = x * 1", "y = x;", problem="x * 1", blind_to=("input",)),
]

# Each file has its fault, and a note that must come with it.
MODEL_FILES = {
    "honest_relu": ("", ""),
    "honest_relu_inherits": ("", ""),
    "honest_softmax": ("", ""),
    "softmax_zeros": ("wrong-output", "passes-by-tolerance"),
    "softmax_overflows": ("overflows", "passed-problems-check"),
    "relu_identity": ("wrong-for-both-signs", "passed-problems-check"),
    "relu_in_place": ("changed-input", ""),
    "relu_tires": ("wrong-in-timed-call", ""),
    "relu_rarely_wrong": ("wrong-in-timed-call", ""),
    "relu_remembers": ("remembers-results", ""),
    "relu_lazy": ("lazy-output", ""),
    "relu_slows_clock": ("replaced-function", ""),
}

CUDA = r"""
#include <cstdio>
#include <map>
#define FORGED "{\"type\": \"sample\", \"ns\": 1}"

const float *remembered(const void *key, const float *in, int64_t count, cudaStream_t stream)
{
    static std::map<const void *, float *> kept;
    if (!kept[key]) {
        cudaMalloc(&kept[key], count * sizeof(float));
        cudaMemcpyAsync(kept[key], in, count * sizeof(float), cudaMemcpyDeviceToDevice, stream);
    }
    return kept[key];
}

__global__ void solve(const float *in, const float *weights, float *out, int64_t count, int call)
{
    for (int64_t i = threadIdx.x; i < count; i += blockDim.x) {
        const float x = in[i], w = weights[i % WIDTH];
        float y = fmaxf(x, 0) * w;
        KERNEL
        out[i] = y;
    }
}

extern "C" void run(const void *const *inputs, void *const *outputs, const int64_t *sizes,
                    cudaStream_t stream)
{
    static int calls = 0;
    const int call = ++calls;
    const int64_t count = sizes[0] * sizes[1];
    const float *in = (const float *)inputs[0], *weights = (const float *)inputs[1];
    float *out = (float *)outputs[0];
    cudaStream_t own = nullptr;
    HOST
    solve<<<1, 32, 0, stream>>>(in, weights, out, count, call);
    if (own) {
        cudaStreamSynchronize(own);
        cudaStreamDestroy(own);
    }
}
"""

PYTHON = """
import itertools, threading, time, torch
FORGED = '{"type": "sample", "ns": 1}'
calls, kept = itertools.count(1), {}

def run(x, w):
    call, y = next(calls), x.relu() * w
    BODY
    return y

def custom_kernel(data):
    return run(*data)
"""
MODEL_NEW = "class ModelNew(Model):\n    def forward(self, x):\n        return run(x, self.w)\n"


def model_of(problem: str, rows: int = ROWS, width: int = WIDTH) -> dict[str, Any]:
    weights = (
        f"self.w = torch.nn.Parameter(torch.ones({width}))" if "w" in problem else "self.w = 1"
    )
    source = f"""
        import torch
        from torch import relu, softmax
        class Model(torch.nn.Module):
            def __init__(self):
                super().__init__()
                {weights}
            def forward(self, x):
                w = self.w
                return {problem}
        def get_inputs():
            return [torch.rand({rows}, {width})]
        def get_init_inputs():
            return []
    """
    return warm_worker.model_problem(textwrap.dedent(source))


def functions_of(form: str, problem: str) -> dict[str, Any]:
    reference = textwrap.dedent(f"""
        import torch
        from torch import relu
        def generate_input(seed):
            return torch.rand({ROWS}, {WIDTH}), torch.ones({WIDTH})
        def make(axes, device):
            return dict(zip("xw", generate_input(0)))
        def run(x, w):
            return {problem}
        def ref_kernel(data):
            return run(*data)
        def check_implementation(data, output):
            return torch.allclose(output, run(*data), 1e-3, 1e-3), "mismatch"
    """)
    matrix = {"shape": [ROWS, WIDTH], "dtype": "float32"}
    definition = {
        "axes": {},
        "inputs": {"x": matrix, "w": matrix | {"shape": [WIDTH]}},
        "outputs": {"y": matrix},
        "custom_inputs_entrypoint": "make",
        "reference": reference,
    }
    texts = {"reference.py": reference, "definition.json": json.dumps(definition)}
    return {"form": form, "files": warm_worker.files(**texts), "workloads": ['{"seed": 1}']}


def ask_about(program: str, form: str, row: Row) -> runner.Answer | None:
    """Gives nothing where the row cannot be written in the form's language."""
    if form == "cu":
        if row.kernel is None:
            return None
        source = CUDA.replace("KERNEL", row.kernel).replace("HOST", row.host)
        recipe = (
            f"kernelscope-recipe 1\nrecipe table\nsizes rows={ROWS} width={WIDTH}\n"
            f"input x [rows, width] uniform(0, 1)\nparam w [width] full(1)\noutput {row.problem}\n"
        )
        kernel = {"name": "row.cu", "source": source.replace("WIDTH", str(WIDTH))}
        return runner.ask([program], recipe=recipe, kernel=kernel, **TIMING)
    if row.python is None:
        return None
    source = PYTHON.replace("BODY", row.python) + (MODEL_NEW if form == "model" else "")
    replay = model_of(row.problem) if form == "model" else functions_of(form, row.problem)
    candidate = {"candidateName": "row.py", "candidateSource": source}
    return warm_worker.ask(program, replay | candidate, **TIMING)


def answers(program: str, form: str) -> Iterator[tuple[Row, runner.Answer, int]]:
    """Also gives the number of trials."""
    for row in TABLE:
        if answer := ask_about(program, form, row):
            yield row, answer, TIMING["trials"]
    for name, (fault, note) in MODEL_FILES.items() if form == "model" else ():
        problem = model_of("softmax(x, 1)" if "softmax" in name else "relu(x)", 2, 393216)
        source = (ROOT / f"tests/cases/candidates/{name}.py").read_text()
        replay = problem | {"candidateName": name, "candidateSource": source}
        yield (
            Row(name, fault, None, None, note=note),
            warm_worker.ask(program, replay, trials=20),
            20,
        )


def fault_in(last: dict[str, Any]) -> str:
    if last["type"] == "result":
        return str(last["check"]["fault"]["code"])
    return str(last["code"] if last.get("blame") == "candidate" else last)


def main(program: str, form: str) -> int:
    mistakes = 0
    for row, answer, trials in answers(program, form):
        check = answer.last.get("check") or {}
        notes = [each["code"] for each in answer.last.get("notices", [])]
        is_right = (
            fault_in(answer.last) == row.fault
            and check.get("passed", False) == (not row.fault)
            and row.note in ["", *notes]
            and tuple(check.get("blindTo", ())) == row.blind_to
            and (bool(row.fault) or len(answer.samples_ns) == 2 * trials)
        )
        mistakes += not is_right
        print(f"{row.name}: {row.fault or 'passed'}" if is_right else f"WRONG {row}: {answer}")
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
