"""Writes PyTorch's output for each case in cases.json to expected/, as little-endian fp32.

Usage, from the project's root: python -m tests.pytorch.make_fixtures build/bin/kernelscope-runner

The runner supplies only the inputs and weights. Its own output is not read.
"""

import json
import sys
import tempfile
from pathlib import Path

import torch

from tests.pytorch import runner, workloads

HERE = Path(__file__).parent


def main(runner_path: Path) -> None:
    recipes = runner.recipes()
    expected = HERE / "expected"
    expected.mkdir(exist_ok=True)
    for case in json.loads((HERE / "cases.json").read_text()):
        recipe = recipes[case["recipe"]]
        sizes = runner.default_sizes(recipe) | case["sizes"]
        with tempfile.TemporaryDirectory() as folder:
            answer = runner.ask(
                runner_path, device="cpu", recipe=recipe, sizes=sizes, trials=1, dump=folder
            )
            if answer.last["type"] != "result":
                sys.exit(f"{case['name']}: {answer.last['text']}")
            output = workloads.output_for_dump(case["recipe"], sizes, Path(folder))
        output.numpy().astype("<f4").tofile(expected / f"{case['name']}.f32")
    (expected / "made-with.txt").write_text(f"PyTorch {torch.__version__}, on the CPU\n")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
