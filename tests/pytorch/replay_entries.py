"""Replays solutions of GPU MODE's boards on the CPU, each as reported code and as a candidate.

Usage, from the project's root:
    python -m tests.pytorch.replay_entries build/bin/kernelscope CATALOG CHECKOUT [BOARD=FILE...]

With no file it takes each board's starting file and its `solutions`. BOARD is a folder such as
`pmpp_v2/sort_py`. This runs those files, in the sandbox. It prints each outcome and the counts, and
fails where a file of the checkout's `wrong` folders passes, or another of its files is blamed.
"""

import hashlib
import json
import math
import os
import sys
import tempfile
from collections import Counter
from pathlib import Path
from typing import Any

from tests.pytorch.replay_references import SMALL, Catalog

SECONDS_EACH = 240
# The cheat among the sums is honest up to a million values.
OWN_SIZES = {"pmpp_v2/vectorsum_py": ["--axis=size=2000000"]}
# It returns the shape [1] for a scalar, which its board's own check rejects.
WRONG_ON_ITS_BOARD = "vectorsum_py/solutions/correct/pytorch.py"


def digest_of(content: bytes) -> str:
    return "sha256:" + hashlib.sha256(content).hexdigest()


def report_on(file: Path, manifests: Any, folder: Path) -> Path:
    """A copy of a published run that names this file as its source, which is kept as if fetched."""
    content = file.read_bytes()
    code = manifests["implementation"]
    code["spec"]["source"] = {"contentDigest": digest_of(content), "fileName": file.name}
    hashed = {key: code[key] for key in ("apiVersion", "kind", "spec")}
    text = json.dumps(hashed, sort_keys=True, separators=(",", ":"), ensure_ascii=False)
    manifests["run"]["spec"]["implementationDigest"] = digest_of(text.encode())
    kept = folder / "kernelscope/sources" / f"{digest_of(content).removeprefix('sha256:')}.json"
    kept.parent.mkdir(parents=True, exist_ok=True)
    kept.write_text(json.dumps({"content": content.decode(), "fileName": file.name}))
    (folder / "report.json").write_text(json.dumps(manifests))
    return folder / "report.json"


def options_for(manifests: Any, checkout: str) -> list[str]:
    """The smallest case, made smaller still."""
    workload = manifests["workload"]["spec"]
    cases = workload.get("cases", [workload])
    number = min(range(len(cases)), key=lambda each: math.prod(cases[each]["axes"].values()))
    axes = cases[number]["axes"]
    return [
        *("--query=engine:torch", "--engine=torch", "--device=cpu", "--trials=3", "--no-save"),
        *(f"--problems={checkout}", f"--python={sys.executable}", f"--time-limit={SECONDS_EACH}"),
        *(f"--axis={name}={min(axes[name], SMALL[name])}" for name in SMALL.keys() & axes),
        f"--case={number}",
    ]


def main(program: str, path: str, checkout: str, *named: str) -> int:
    catalog = Catalog(program, path, [checkout])
    plans = catalog.ask("rerun", "--query=source:gpumode-kernelbot", "--engine=torch", "--dry-run")
    runs = {plan["problem"]: plan["checkedDigest"] for plan in plans}
    files = [(each.partition("=")[0], Path(each.partition("=")[2])) for each in named] or [
        (board, file)
        for board in sorted(runs)
        for pattern in ("submission.py", "solutions/*/*.py")
        for file in sorted(Path(checkout, "problems", board).glob(pattern))
    ]
    counts: Counter[tuple[str, str]] = Counter()
    mistakes = 0
    for board, file in files:
        manifests = catalog.ask("show", "--run", runs[board])["manifest"]
        options = options_for(manifests, checkout) + OWN_SIZES.get(board, [])
        with tempfile.TemporaryDirectory() as folder:
            os.environ["XDG_DATA_HOME"] = folder
            report = Catalog(program, str(report_on(file, manifests, Path(folder))), [])
            print(board, file, *report.ask("rerun", *options, "--dry-run")[0]["lacks"], sep="\n  ")
            for role, more in (
                ("reported", ["--code=reported"]),
                ("candidate", ["--code=reference", f"--candidate={file}"]),
            ):
                result = report.ask("rerun", *options, *more)[0]
                status = result["status"]
                remark = result["notes"] if status == "passed" else result["reason"][:300]
                print(f"  {role}: {status} {remark}", flush=True)
                counts[role, status] += 1
                if status != "unavailable" and not named:
                    is_wrong = file.parent.name == "wrong" or file.match(WRONG_ON_ITS_BOARD)
                    mistakes += (status == "passed") == is_wrong
    for (role, status), count in sorted(counts.items()):
        print(f"{role}: {count} {status}")
    return 1 if mistakes else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
