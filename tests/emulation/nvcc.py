"""Stands in for nvcc: compiles a user's .cu file for the CPU, over the stand-ins.

Its arguments are nvcc's, then `--`, and then the command of a C++ compiler. Where STAND_IN_NVCC
names the real nvcc, that leaves its cubin and its PTX too, which nothing runs.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

LAUNCH = re.compile(r"(\w+)<<<(.*?)>>>\((.*?)\);", re.DOTALL)

split = sys.argv.index("--")
given, compiler = sys.argv[1:split], sys.argv[split + 1 :]
source = Path(next(word for word in given if word.endswith(".cu")))
header = next(word for word in given if word.startswith("--pre-include=")).partition("=")[2]
if real := os.getenv("STAND_IN_NVCC"):
    subprocess.call([real, *given[: given.index("-shared")], "-cubin", "--pre-include=stdint.h"])
# The arguments are taken at the launch, and the kernel runs later.
launch = r'launchEmulated("\1", \2)([](auto... own) { \1(own...); }, \3);'
source.write_text(LAUNCH.sub(launch, source.read_text()))
output = given[given.index("-o") + 1]
command = [compiler[0], "-x", "c++", str(source), "-x", "none", *compiler[1:]]
sys.exit(subprocess.call([*command, "-include", header, "-o", output]))
