"""Stands in for compute-sanitizer and ncu in the rehearsal: stand_in_tool.py NAME ARGUMENT...

It runs the program, and writes a made-up log in the real tool's form. STAND_IN_TOOL=finding makes
it report a fault, STAND_IN_TOOL=refusal makes it act as in a container that hides the GPU, and
STAND_IN_TOOL=forbidden as for a user who may not read the counters. A report that it exports holds
only the request, and STAND_IN_REQUEST names a file for a copy of that.
"""

import os
import subprocess
import sys
from pathlib import Path

PROFILE = """\
==PROF== Connected to process 1 (kernelscope-runner)
"ID","Kernel Name","dram__bytes.sum.per_second","gpu__time_duration.sum"
"","","byte/s","ns"
"0","generalKernel","1,000.00","9,000"
"1","findPoisonKernel","1,000.00","9,000"
"2","generalKernel","1,000,000,000.00","1,000"
"3","generalKernel","5,000,000,000.00","3,000"
"""
COLUMNS = '"ID","Process Name","Kernel Name","Block Size","Grid Size","CC"'
LAUNCH = '"0","kernelscope-runner","rectify","(64, 1, 1)","(6, 1, 1)","9.0"'
METRICS = {
    "device__attribute_display_name": ("", "Stand-in (no GPU)"),
    "gpu__time_duration.sum": ("ns", 7777),
    "dram__bytes.sum": ("byte", 6144),
    "sm__throughput.avg.pct_of_peak_sustained_elapsed": ("%", 12.5),
    "l1tex__t_sectors_pipe_lsu_mem_local_op_st.sum": ("sector", 0),
}
LOCAL_LOADS = "l1tex__t_sectors_pipe_lsu_mem_local_op_ld.sum"


def print_page(report: Path, page: str) -> int:
    metrics = METRICS | {LOCAL_LOADS: ("sector", 96 * ("#define SCRATCH" in report.read_text()))}
    if page == "raw":
        print(COLUMNS, *(f'"{name}"' for name in metrics), sep=",")
        print(*['""'] * 6, *(f'"{unit}"' for unit, _ in metrics.values()), sep=",")
        print(LAUNCH, *(f'"{value}"' for _, value in metrics.values()), sep=",")
    elif page == "source":
        print('"Kernel Name","rectify",\n"Address","Source","stall_long_sb"\n"0x10","  EXIT","5"')
    return 0


def export(report: Path, log: Path, program: str) -> int:
    request = sys.stdin.read()
    Path(os.getenv("STAND_IN_REQUEST", os.devnull)).write_text(request)
    status = subprocess.run([program], input=request, text=True, check=False).returncode
    if os.getenv("STAND_IN_TOOL") == "forbidden":
        log.write_text("==ERROR== ERR_NVGPUCTRPERM - The user does not have permission\n")
        return 1
    report.write_text(request)
    return status


def main(name: str, *arguments: str) -> int:
    if arguments[0] == "--import":
        return print_page(Path(arguments[1]), arguments[-1])
    log = Path(arguments[arguments.index("--log-file") + 1])
    if os.getenv("STAND_IN_TOOL") == "refusal":
        if name == "ncu":
            print("==ERROR== Nsight Compute failed to connect to the CUDA driver.", file=sys.stderr)
        else:
            log.write_text("========= Error: Device not supported.\n")
        return 1
    if "--export" in arguments:
        return export(Path(arguments[-2]), log, arguments[-1])
    status = subprocess.run(arguments[-1:], check=False).returncode
    errors = int(os.getenv("STAND_IN_TOOL") == "finding")
    if name == "ncu":
        log.write_text(PROFILE)
    elif "racecheck" in arguments:
        # The real tool's exit status stays 0 for a hazard that is only a warning.
        log.write_text(f"========= RACECHECK SUMMARY: {errors} hazards displayed\n")
    else:
        log.write_text(f"========= ERROR SUMMARY: {errors} errors\n")
        status = status or 9 * errors
    return status


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
