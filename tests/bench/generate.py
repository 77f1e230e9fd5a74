"""Made-up collections in the form of KernelIndex's catalog. No figure in them was measured.

Digests and comparison keys are computed here, so loading one also checks them against a second
implementation.
"""

import hashlib
import itertools
import json
import math
import random
import subprocess
import time
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

Json = dict[str, Any]

GPUS = [
    ("H100", "sm_90"),
    ("B200", "sm_100"),
    ("H200", "sm_90"),
    ("L4", "sm_89"),
    ("A100", "sm_80"),
    ("L40S", "sm_89"),
]
FAMILIES = [
    "gemm",
    "rmsnorm",
    "softmax",
    "gqa-paged",
    "moe",
    "conv",
    "rope",
    "layernorm",
    "mla-ragged",
    "topk",
]
WORDS = [
    "fused",
    "tiled",
    "persistent",
    "split",
    "stream",
    "flash",
    "warp",
    "async",
    "swizzled",
    "packed",
    "ring",
    "lean",
]
STACKS = ["triton", "cutlass", "cublas", "torch", "tilelang", "cute", "thunder"]
SOURCE = "00000000-0000-7000-8000-000000000001"
CORRECTNESS = {"comparator": "allclose"}
FIRST_NIGHT = 1_767_225_600


def compact(value: object, sort: bool = False) -> str:
    return json.dumps(value, sort_keys=sort, separators=(",", ":"), ensure_ascii=False)


def sha256(text: str) -> str:
    return "sha256:" + hashlib.sha256(text.encode()).hexdigest()


@dataclass
class Entity:
    manifest: Json
    digest: str
    id: str


@dataclass
class Operation:
    entity: Entity
    protocol: Entity
    environments: list[Entity]
    workloads: list[tuple[Entity, float]]  # With its usual nanoseconds.
    implementations: list[tuple[Entity, float]]  # With its slowness.


class Collection:
    """An operation for each 200 runs, with 12 workloads and 20 implementations on average."""

    def __init__(self, runs: int, one_group: bool = False) -> None:
        self.dice = random.Random(runs)
        self.runs = runs
        self.one_group = one_group
        self.protocols = [self.protocol(index) for index in range(6)]
        self.environments = [self.environment(index) for index in range(48)]
        self.projects = [self.uuid() for _ in range(max(runs // 2000, 5))]
        count = 1 if one_group else max(runs // 200, 1)
        self.operations = [self.operation(index) for index in range(count)]

    def uuid(self) -> str:
        text = f"{self.dice.getrandbits(128):032x}"
        return f"01a0{text[:4]}-{text[4:8]}-7{text[8:11]}-8{text[11:14]}-{text[14:26]}"

    def entity(self, kind: str, name: str, title: str, spec: Json) -> Entity:
        hashed = {"kind": kind, "spec": spec, "apiVersion": "kernelindex.dev/v1alpha1"}
        manifest = hashed | {"metadata": {"name": name, "title": title}}
        return Entity(manifest, sha256(compact(hashed, sort=True)), self.uuid())

    def protocol(self, index: int) -> Entity:
        notes = (
            "The cache is flushed before each trial. Comparable only within one harness version."
        )
        spec = {
            "harness": {"name": "Nightly harness", "version": f"v{index}.1"},
            "measurement": {"timer": "cuda_events", "primaryStatistic": "mean"},
            "comparability": {"family": "nightly_cold_cache", "notes": notes},
        }
        return self.entity("BenchmarkProtocol", f"nightly-{index}", f"Nightly {index}", spec)

    def environment(self, index: int) -> Entity:
        gpu, architecture = GPUS[index % len(GPUS)]
        hardware = {"vendor": "nvidia", "product": f"NVIDIA {gpu}", "architecture": architecture}
        spec = {"hardware": hardware, "software": {"libraries": {"torch": f"2.{index}.0"}}}
        return self.entity("ExecutionEnvironment", f"host-{index}", f"{gpu} host {index}", spec)

    def operation(self, index: int) -> Operation:
        dice = self.dice
        family, dtype = dice.choice(FAMILIES), dice.choice(["bf16", "bf16", "fp16", "fp32"])
        name = f"{family}_{dice.choice(WORDS)}_{dice.choice(WORDS)}_{index}"
        shapes = {"a": "mk", "b": "nk", "c": "mn"}
        tensors = [
            {"name": key, "tensor": {"dtype": dtype, "shape": list(axes)}}
            for key, axes in shapes.items()
        ]
        spec = {
            "family": family,
            "axes": {axis: {"role": "variable", "type": "integer"} for axis in "mnk"},
            "inputs": tensors[:2],
            "outputs": tensors[2:],
            "semantics": {"mutation": "none", "determinism": "unspecified", "expression": name},
        }
        entity = self.entity("OperationSpec", name, name, spec)
        fixed = {"n": 128 * dice.randint(1, 100), "k": 128 * dice.randint(1, 64)}
        batches = dice.sample(range(1, 16385), 1 if self.one_group else dice.randint(2, 22))
        workloads = []
        for batch in batches:
            sizes = fixed | {"m": batch}
            case = {
                "axes": sizes,
                "tensors": {
                    key: {"dtype": dtype, "shape": [sizes[axis] for axis in shapes[key]]}
                    for key in "ab"
                },
                "correctness": CORRECTNESS,
                "operationSpecDigest": entity.digest,
            }
            workload = self.entity("WorkloadCase", f"{name}-{batch}", f"{name} · m={batch}", case)
            workloads.append((workload, 9000 + math.prod(sizes.values()) / 1e5))
        implementations = [
            (self.implementation(entity, dtype), dice.lognormvariate(0.7, 0.5))
            for _ in range(dice.randint(2, 38))
        ]
        hosts = dice.sample(self.environments, 1 if self.one_group else dice.randint(1, 4))
        return Operation(entity, dice.choice(self.protocols), hosts, workloads, implementations)

    def implementation(self, operation: Entity, dtype: str) -> Entity:
        dice = self.dice
        name = f"{dice.choice(STACKS)}_{dice.choice(WORDS)}_v{dice.randint(1, 400)}"
        spec = {
            "support": {"dtypes": [dtype], "hardwareArchitectures": ["sm_100", "sm_90"]},
            "callable": {"language": "cuda"},
            "licensing": {},
            "operation": {"specDigest": operation.digest},
            "projectRevision": {"commit": f"{dice.getrandbits(160):040x}"},
        }
        title = f"{name} · {operation.manifest['metadata']['title']}"
        return self.entity("ImplementationRevision", name, title, spec)

    def entity_rows(self) -> Iterator[tuple[str, Json]]:
        yield "sources", {"id": SOURCE, "slug": "made-up", "name": "Made-up timings"}
        for index, key in enumerate(self.projects):
            project = self.entity(
                "SoftwareProject", f"team-{index}", "A team", {"name": f"Team {index}"}
            )
            yield "projects", {"id": key, "name": f"Team {index}", "manifest": project.manifest}

        def row(entity: Entity, digest_key: str, **more: str) -> Json:
            title = entity.manifest["metadata"]["title"]
            return {
                "id": entity.id,
                "name": title,
                digest_key: entity.digest,
                **more,
                "manifest": entity.manifest,
            }

        for each in self.operations:
            yield (
                "operations",
                row(each.entity, "semanticDigest", family=each.entity.manifest["spec"]["family"]),
            )
        for each in self.operations:
            for workload, _ in each.workloads:
                yield "workloads", row(workload, "workloadDigest", operationId=each.entity.id)
        for each in self.operations:
            for entity, _ in each.implementations:
                yield (
                    "implementations",
                    row(
                        entity,
                        "implementationDigest",
                        title=entity.manifest["metadata"]["title"],
                        projectId=self.dice.choice(self.projects),
                    ),
                )

    def run_rows(self, more_timing: Json | None = None) -> Iterator[Json]:
        """In the order of their dates, so a group's runs are spread over the whole file."""
        dice = self.dice
        popularity = list(itertools.accumulate(dice.paretovariate(1.5) for _ in self.operations))
        correctness = sha256(compact({"correctness": CORRECTNESS}))
        for index, operation in enumerate(
            dice.choices(self.operations, cum_weights=popularity, k=self.runs)
        ):
            workload, usual = dice.choice(operation.workloads)
            implementation, slowness = dice.choice(operation.implementations)
            environment = dice.choice(operation.environments)
            mean = round(usual * slowness * dice.lognormvariate(0, 0.05))
            observed = time.strftime(
                "%Y-%m-%dT%H:%M:%S.000Z", time.gmtime(FIRST_NIGHT + 30_000_000 * index // self.runs)
            )
            status = "passed" if index == 0 or dice.random() < 0.96 else "incorrect_numerical"
            latency = {"mean": mean, "minimum": mean * 9 // 10, "maximum": mean * 13 // 10}
            external = f"ci/{index // 5000}/{dice.getrandbits(40):010x}"
            spec = {
                "status": status,
                "timing": {"latencyNs": latency, "primaryStatistic": "mean", "samples": 100}
                | (more_timing or {}),
                "observedAt": observed,
                "sourceNative": {
                    "source": "made-up",
                    "metrics": {"score": dice.randint(1, 999) / 1000},
                    "externalId": external,
                },
                "protocolDigest": operation.protocol.digest,
                "workloadDigest": workload.digest,
                "environmentDigest": environment.digest,
                "implementationDigest": implementation.digest,
            }
            run = self.entity(
                "BenchmarkRun",
                f"nightly-{index}",
                implementation.manifest["metadata"]["title"],
                spec,
            )
            parts = {"protocol": operation.protocol, "environment": environment}
            key = {name: part.digest for name, part in parts.items()} | {
                "v": 1,
                "correctness": correctness,
                "metric": "latency:mean:ns",
                "operation": operation.entity.digest,
                "workload": workload.digest,
            }
            hardware = environment.manifest["spec"]["hardware"]
            yield {
                "id": run.id,
                "runDigest": run.digest,
                "implementationId": implementation.id,
                "workloadId": workload.id,
                "sourceId": SOURCE,
                "status": status,
                "observedAt": observed,
                "publishedAt": observed,
                "hardwareVendor": "nvidia",
                "hardwareModel": hardware["product"],
                "hardwareArchitecture": hardware["architecture"],
                "protocolKey": operation.protocol.digest,
                "environmentKey": environment.digest,
                "correctnessKey": correctness,
                "comparisonKey": sha256(compact(key, sort=True)),
                "primaryMetric": "latency",
                "primaryValue": mean,
                "primaryUnit": "ns",
                "primaryStatistic": "mean",
                "sampleCount": 100,
                "reported": True,
                "reproducedByKernelindex": False,
                "independentReplicationCount": 0,
                "sourceAvailable": dice.random() < 0.3,
                "hasRawEvidence": dice.random() < 0.5,
                "sourceNative": True,
                "manifest": {"run": run.manifest}
                | {name: part.manifest for name, part in parts.items()},
                "supersedesId": None,
                "retractedAt": None,
                "retractionReason": None,
            }


def write_catalog(path: Path, collection: Collection, runs: Iterable[Json]) -> None:
    """The file has its name only once it is whole."""
    partial = path.with_name(f".{path.name}")
    rows = itertools.chain(collection.entity_rows(), (("benchmark_runs", run) for run in runs))
    with subprocess.Popen(["zstd", "-qf", "-o", partial], stdin=subprocess.PIPE) as packer:
        assert packer.stdin
        for table, row in rows:
            packer.stdin.write(compact({"table": table, "row": row}).encode() + b"\n")
    partial.rename(path)


def catalog(folder: Path, runs: int, one_group: bool = False) -> Path:
    path = folder / f"{'group' if one_group else 'catalog'}-{runs}.jsonl.zst"
    if not path.exists():
        collection = Collection(runs, one_group)
        write_catalog(path, collection, collection.run_rows())
    return path


def small_files(folder: Path, count: int) -> Path:
    """A run in each file, and one more file with what they name."""
    path = folder / f"files-{count}"
    if not (path / "entities.jsonl.zst").exists():
        path.mkdir(exist_ok=True)
        collection = Collection(count)
        for index, row in enumerate(collection.run_rows()):
            (path / f"run-{index}.json").write_text(compact(row["manifest"]), encoding="utf-8")
        write_catalog(path / "entities.jsonl.zst", collection, [])
    return path


def many_samples(folder: Path, count: int) -> Path:
    path = folder / f"samples-{count}" / "run.jsonl.zst"
    if not path.exists():
        path.parent.mkdir(exist_ok=True)
        collection = Collection(1, one_group=True)
        samples = [round(collection.dice.lognormvariate(11, 0.1)) for _ in range(count)]
        text = compact(samples)
        (path.parent / "samples.json").write_text(text)
        timing = {
            "latencyNs": {"mean": sum(samples) // count},
            "samples": count,
            "rawSamples": {"uri": "samples.json", "digest": sha256(text)},
        }
        write_catalog(path, collection, collection.run_rows(timing))
    return path
