"""Rehearses tests/gpu/run over the stand-ins: python -m tests.gpu.test_rehearsal BUILD.

The staged problems and timings are made up here, and nothing that comes out is a timing.
"""

import hashlib
import json
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

from tests import ROOT
from tests.gpu import report, staging, tasks
from tests.pytorch import runner

BUILD = Path(sys.argv.pop(1)).resolve()
PYTORCH = os.getenv("KERNELSCOPE_TEST_PYTHON")
STAND_IN = "Emulated stand-in (no GPU)"
RMSNORM = """
import torch
batch_size, features, dim1, dim2 = 112, 64, 512, 512
class Model(torch.nn.Module):
    def forward(self, x):
        return x / (x.pow(2).mean(1, keepdim=True) + 1e-5).sqrt()
def get_inputs():
    return [torch.rand(batch_size, features, dim1, dim2)]
def get_init_inputs():
    return []
"""


def write(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def stage(folder):
    timings = {}
    for name in tasks.FIRST_FIVE:
        level, file = runner.recipes()[name].problem.split("/")
        entry = {"mean": 2.0, "std": 0.01, "num_trials": 100, "hardware": STAND_IN}
        timings.setdefault(level, {})[file] = entry
    for path in staging.TIMINGS.values():
        write(folder / "kernelbench" / path, json.dumps(timings))
    problem = runner.recipes()["rmsnorm"].problem
    write(folder / "kernelbench/KernelBench" / problem, RMSNORM)
    digest = "sha256:" + hashlib.sha256(RMSNORM.encode()).hexdigest()
    write(folder / "digests.json", json.dumps({problem: digest}))


class Rehearsal(unittest.TestCase):
    def setUp(self):
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        self.out = self.folder / "out"
        stage(self.folder / "staged")
        for name in ("compute-sanitizer", "ncu"):
            stand_in = f"{ROOT}/tests/gpu/stand_in_tool.py"
            script = f'#!/bin/sh\nexec "{sys.executable}" "{stand_in}" {name} "$@"\n'
            write(self.folder / "bin" / name, script).chmod(0o755)

    def start(self, only, *options, module="emulated", pytorch=False, **variables):
        command = [ROOT / "tests/gpu/run", "--build", BUILD, "--small", "--trials", "2"]
        command += ["--out", self.out, "--journal", self.folder / "lasting"]
        command += ["--staged", self.folder / "staged", "--only", only, *options]
        command += ["--pytorch-device", "cpu"] if pytorch else ["--no-pytorch"]
        environment = os.environ | variables
        environment["KERNELSCOPE_CUDA_MODULE"] = str(BUILD / f"tests/emulation/{module}.so")
        environment["CUDA_HOME"] = str(BUILD / "tests/emulation/toolkit")
        environment["PYTHON"] = PYTORCH if pytorch else sys.executable
        environment["PATH"] = f"{self.folder}/bin:{os.environ['PATH']}"
        environment["REHEARSAL"] = str(self.folder)
        return subprocess.Popen(
            command, env=environment, text=True, stdout=subprocess.PIPE, stderr=subprocess.STDOUT
        )

    def rehearse(self, status, *arguments, **keys):
        process = self.start(*arguments, **keys)
        output = process.communicate()[0]
        self.assertEqual(process.returncode, status, output)
        self.assertEqual(self.processes_left(), [])
        return output

    def processes_left(self):
        left = []
        for file in Path("/proc").glob("[0-9]*/environ"):
            try:
                left += [file] * (f"REHEARSAL={self.folder}\0".encode() in file.read_bytes())
            except OSError:
                continue
        return left

    def results(self):
        file = self.out / "results.jsonl"
        lines = file.read_text().split("\n")[:-1] if file.exists() else []
        return [json.loads(line) for line in lines]

    def test_the_order_is_that_of_worth(self):
        names = [task.name for task in tasks.all_tasks()]
        self.assertEqual(len(names), len(set(names)))
        stages = list(dict.fromkeys(name.split("/")[0] for name in names))
        wanted = ["fixtures", "five", "kinds", "features", "families", "tools", "rest"]
        self.assertEqual(stages, wanted)
        timed = [name.split("/")[1:] for name in names if not name.startswith("fixtures/")]
        for name, recipe in runner.recipes().items():
            variants = {variant for subject, variant in timed if subject == name}
            wanted = report.VARIANTS if tasks.has_pytorch_equal(recipe) else ["unfused", "fused"]
            self.assertLessEqual(set(wanted), variants, name)

    def test_every_kind_of_native_task_passes(self):
        only = "fixtures/.*-(odd|fp16)/|five|kinds|features|families|check/part-1$|/rmsnorm/ncu"
        only += "|rest/elu"
        output = self.rehearse(0, only)
        results = {result["task"]: result for result in self.results()}
        self.assertEqual({result["status"] for result in results.values()}, {"passed"})
        timed = results["five/conv-transposed-1d/unfused"]["figures"]
        self.assertEqual(timed["conditions"]["flush_bytes"], 256 << 20)
        self.assertEqual(timed["againstPublished"]["obstacles"], ["other-size"])
        self.assertGreater(timed["usedBytes"], (256 + 2) << 20)
        self.assertEqual(results["tools/rmsnorm/ncu"]["figures"]["dramBytesPerSecond"], 4e9)
        self.assertIn("no figure below is a GPU timing", output)
        self.assertIn("| Unfused within 10% of eager | not measured |", output)
        self.assertTrue(output.endswith((self.out / "report.md").read_text()))

    @unittest.skipUnless(PYTORCH, "Set KERNELSCOPE_TEST_PYTHON to a Python with PyTorch.")
    def test_pytorch_runs_beside_it(self):
        only = "five/rmsnorm|five/copy|candidate|kinds/relu/(unfused|eager)"
        cache = str(self.folder / "inductor")
        output = self.rehearse(0, only, pytorch=True, TORCHINDUCTOR_CACHE_DIR=cache)
        self.assertIn("9 passed, 0 failed", output)
        self.assertRegex(output, r"within 10% of eager \| \d of 2 ")
        self.assertRegex(output, r"copy rate \| \d of 1 ")
        self.assertRegex(output, r"ahead of torch.compile \| \d of 1;")
        self.assertIn("not-comparable (cpu, other-size)", output)

    @unittest.skipUnless(os.getenv("KERNELSCOPE_TEST_TRITON"), "That Python must have Triton.")
    def test_an_own_problem_has_a_task_for_each_language(self):
        self.rehearse(0, "own-problem", pytorch=True)
        statuses = {each["task"].split("/")[-1]: each["status"] for each in self.results()}
        self.assertEqual(statuses.pop("cuda"), "unavailable")
        self.assertEqual(statuses, dict.fromkeys(["python", "triton", "watched"], "passed"))

    def test_a_wrong_result_fails_the_run_until_it_is_put_right(self):
        only = "fixtures/pool-even|five/average-pooling-3d/unfused|five/rmsnorm/fused"
        output = self.rehearse(1, only, module="planted-index")
        self.assertIn("FAILED fixtures/pool-even/unfused: wrong result", output)
        self.assertIn("FAILED five/average-pooling-3d/unfused: wrong result", output)
        self.assertEqual(self.results()[-1]["status"], "failed")
        self.assertIn("passed five/rmsnorm/fused", output)
        count = len(self.results())
        self.rehearse(1, "five/rmsnorm/fused", module="planted-index")
        self.assertEqual(len(self.results()), count)
        self.rehearse(0, only)
        self.assertEqual(len(self.results()), 2 * count)

    def test_a_hang_is_killed_and_fails_the_run(self):
        output = self.rehearse(1, "fixtures/pool", "--hang-after", "2", STAND_IN_FAULT="hang")
        self.assertIn("it hung: silent for 2 s in the phase 'timing'", output)
        self.assertRegex(output, r"0 passed, 3 failed, 0 unavailable here, [1-9]\d* left")
        self.rehearse(1, "fixtures/pool")
        self.rehearse(0, "fixtures/pool", "--retry")

    def test_a_fault_that_hits_every_fixture_does_not_take_the_loan(self):
        output = self.rehearse(1, "fixtures/|five/copy", STAND_IN_FAULT="cudaLaunchKernel")
        self.assertIn("FAILED five/copy/rate", output)
        self.assertIn("0 passed, 13 failed", output)

    def test_a_hang_at_the_deadline_is_no_lack_of_time(self):
        self.rehearse(0, "fixtures/pool-odd/fused")
        options = ("--hang-after", "7", "--minutes", "0.1")
        output = self.rehearse(1, "fixtures/pool-even", *options, STAND_IN_FAULT="hang")
        self.assertIn("1 passed, 1 failed, 0 unavailable here, 1 left", output)

    def test_it_stops_in_time_and_resumes_into_an_empty_folder(self):
        only = "fixtures/.*-(even|odd)/|five/(copy|rmsnorm)"
        self.rehearse(0, "fixtures/pool-odd")
        # Each of these trials takes 50 ms, so the copy cannot end in time.
        options = ("--minutes", "0.1", "--trials", "1000")
        output = self.rehearse(0, only, *options, STAND_IN_FAULT="slow")
        self.assertIn("The time is up", output)
        self.assertIn("0 failed", output)
        self.assertNotIn("five/copy/rate", [result["task"] for result in self.results()])

        before = self.results()
        shutil.rmtree(self.out)
        self.assertIn("Resuming after 2 results", self.rehearse(0, only))
        self.assertEqual(self.results()[: len(before)], before)
        names = [result["task"] for result in self.results()[len(before) :]]
        wanted = [task.name for task in tasks.all_tasks() if re.search(only, task.name)]
        self.assertEqual(names, [n for n in wanted if not re.search("pool-odd|eager|compile", n)])

    def test_results_outlast_a_kill(self):
        process = self.start("fixtures/", STAND_IN_FAULT="slow")
        while len(self.results()) < 3 and process.poll() is None:
            time.sleep(0.05)
        process.kill()
        process.communicate()
        while self.processes_left():
            time.sleep(0.05)
        saved = self.results()
        with (self.folder / "lasting/results.jsonl").open("a") as file:
            file.write('{"task": "cut off')
        self.assertIn("Resuming after", self.rehearse(0, "fixtures/matmul"))
        self.assertEqual(self.results()[: len(saved)], saved)

    def test_a_version_is_inspected_and_profiled(self):
        nvcc = shutil.which("nvcc") or shutil.which("nvcc", path="/usr/local/cuda/bin")
        if not nvcc:
            self.skipTest("There is no nvcc.")
        self.rehearse(0, "tools/(machine-code|profile)/recipe", STAND_IN_NVCC=nvcc)
        code, profile = self.results()
        self.assertEqual(code["figures"]["rectify"][1], 64)
        self.assertEqual(profile["figures"]["kernel"], "rectify")

    def test_a_tools_finding_fails_and_its_refusal_does_not(self):
        only = "fixtures/pool-odd|check/part-12$"
        output = self.rehearse(0, only + "|/relu/ncu", STAND_IN_TOOL="refusal")
        self.assertIn("2 passed, 0 failed, 3 unavailable here", output)
        output = self.rehearse(1, only, STAND_IN_TOOL="finding")
        self.assertIn("ERROR SUMMARY: 1 errors", output)
        self.assertIn("2 passed, 2 failed", output)

    def test_the_staged_headers_are_all_that_the_build_reads(self):
        staging.stage_headers(self.folder)
        for source in ("models/base/statistics.cpp", "cuda/wire/wire.cpp"):
            command = ["c++", "-std=c++20", "-M", "-I", ROOT, "-isystem", self.folder / "include"]
            read = subprocess.check_output([*command, ROOT / source], text=True)
            folders = re.findall(r"(\S+)/(?:boost|nlohmann)/", read)
            self.assertEqual(set(folders), {str(self.folder / "include")})

    def test_the_targets_follow_from_the_times(self):
        def passed(task, **figures):
            return {"task": task, "status": "passed", "figures": figures}

        results = [passed("five/copy/rate", meanNs=100, bytesMoved=1000)]
        for name, times in {
            "relu": (109, 100, 110, 220),
            "softmax": (111, 100, 120, 60),
            "gemm": (89, 100, 25, 100),
        }.items():
            for variant, ns in zip(report.VARIANTS, times, strict=True):
                results.append(passed(f"kinds/{name}/{variant}", meanNs=ns, bytesMoved=1000))
        self.assertEqual(
            report.Report(results, 0).targets()[2:5],
            [
                "| Unfused within 10% of eager | 1 of 3 |",
                "| Memory-bound fused at 85% of the copy rate | 1 of 2 |",
                "| Fused ahead of torch.compile | 2 of 3; geometric mean of the ratios 0.63 |",
            ],
        )


if __name__ == "__main__":
    unittest.main()
