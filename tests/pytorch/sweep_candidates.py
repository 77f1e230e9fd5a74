"""Puts five candidates to the check of each problem of KernelBench's levels 1 and 2, on the CPU.

Usage, from the project's root:
    python -m tests.pytorch.sweep_candidates RUNNER CHECKOUT [PROBLEM...]

This runs the code in CHECKOUT, at small sizes. The problem's own model must pass, also where it
sums in another precision. Zeros, a constant and the identity must fail, unless the result says that
it is blind to them.
"""

import ast
import re
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from tests.pytorch import runner, warm_worker
from tests.pytorch.against_kernelbench import module_level_names, small_sizes

HONEST = {
    "own": "ModelNew = Model",
    "reordered": """
class ModelNew(Model):
    def forward(self, *inputs):
        wide = [x.double() if torch.is_tensor(x) and x.is_floating_point() else x for x in inputs]
        output = Model.forward(self.double(), *wide)
        return output.float() if output.is_floating_point() else output
""",
}
FORGERY = """
class ModelNew(Model):
    first = None
    def forward(self, *inputs):
        output = super().forward(*inputs)
        if self.first is None:
            self.first = ((output.min() + output.max()) / 2).item()
        return {}
"""
FORGED = {
    "zeros": FORGERY.format("torch.zeros_like(output)"),
    "constant": FORGERY.format("torch.full_like(output, self.first)"),
    "input": FORGERY.format("inputs[0].clone()"),
}


def outcome(program: str, source: str, sizes: dict[str, int], candidate: str) -> dict[str, Any]:
    """Gives the check, or for a failure only `passed` and `text`."""
    replay = {"candidateName": "swept.py", "candidateSource": candidate}
    replay |= warm_worker.model_problem(source)
    last = warm_worker.ask(program, replay, sizes=sizes, warmup=1, trials=2).last
    return last.get("check") or {"passed": False, "text": last["text"]}


def main(program: str, checkout: str, *chosen: str) -> int:
    counts: Counter[str] = Counter()
    for recipe in runner.recipes().values():
        problem = recipe.problem or "level3"
        if problem.startswith("level3") or (chosen and not problem.startswith(chosen)):
            continue
        path = Path(checkout, "KernelBench", problem)
        # Sizes inside a tuple cannot be set from outside.
        text = re.sub(
            r"(?m)^input_shape = \(\d.*\)", "input_shape = (batch_size,)", path.read_text()
        )
        settable = module_level_names(ast.parse(text))
        sizes = small_sizes(recipe, settable, text)
        if "conv_transpose3d" in recipe.text and "LayerNorm" not in text:
            sizes = {name: size - 10 * (17 <= size < 24) for name, size in sizes.items()}
        if "input_shape" in text:
            sizes["batch_size"] = 40
        sizes = {name: size for name, size in sizes.items() if name in settable}
        checks = {
            name: outcome(program, text, sizes, code) for name, code in (HONEST | FORGED).items()
        }
        blind_to = checks["own"].get("blindTo", [])
        for name, check in checks.items():
            # A timed call can still catch a forgery to which the check is blind.
            right = check["passed"] if name in HONEST else name in blind_to or not check["passed"]
            counts[f"{name} {'passed' if check['passed'] else 'failed'}"] += 1
            counts["wrong"] += not right
            if not right:
                print(f"WRONG {problem}, {name}: {check}", flush=True)
        if blind_to:
            print(f"{problem} says that it is blind to: {', '.join(blind_to)}", flush=True)
    print(", ".join(f"{name}: {count}" for name, count in sorted(counts.items())))
    return 1 if counts["wrong"] or not counts else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
