"""Writes the man page from the program's own help: man_page.py PROGRAM DATE FILE."""

import gzip
import os
import re
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

CLOSING = """.SH EXIT STATUS
0 when done, 1 after a failure, and 2 for wrong usage.
.SH FILES
.TP
.I ~/.local/share/kernelscope
Your reruns, queues and recipes, and what has been fetched.
.TP
.I ~/.config/kernelscope/settings.ini
Settings and remote machines.
.TP
.I ~/.cache/kernelscope
Large collections, ready to open. It can be deleted.
.SH SEE ALSO
.BR kernelscope\\-runner (1),
and the manual in
.IR /usr/share/doc/kernelscope .
"""


def ask(program: str, *arguments: str) -> str:
    english = {"LANGUAGE": "en", "LC_ALL": "C.UTF-8", "XDG_CONFIG_HOME": "/nonexistent"}
    return subprocess.check_output([program, *arguments], env=os.environ | english, text=True)


def escaped(text: str) -> str:
    text = " ".join(text.split()).replace("\\", "\\e").replace("-", "\\-").replace("'", "\\(aq")
    return "\\&" + text


def described(help_text: str) -> Iterator[str]:
    """The usage, the first paragraph and the options."""
    usage, paragraph, *_ = help_text.split("\n\n")
    yield from (".B", escaped(usage.removeprefix("Usage: ")), ".PP", escaped(paragraph))
    options = help_text.partition("\nOptions:\n")[2]
    for names, text in re.findall(r"^  (-.*?)\s{2,}(.*(?:\n {3,}.*)*)", options, re.MULTILINE):
        yield from (".TP", f"\\fB{escaped(names)}\\fR", escaped(text))


def page(program: str, date: str) -> Iterator[str]:
    overview = ask(program, "--help")
    yield f'.TH KERNELSCOPE 1 {date} "{ask(program, "--version").strip()}"'
    yield ".SH NAME\nkernelscope \\- explore and re\\-measure published GPU kernel timings"
    yield ".SH SYNOPSIS"
    yield from described(overview)
    yield ".SH COMMANDS\nNone of them needs a display."
    for command in re.findall(r"^  ([a-z]+)  ", overview, re.MULTILINE):
        yield f".SS {command}"
        yield from described(ask(program, command, "--help"))
    yield CLOSING


if __name__ == "__main__":
    text = "\n".join(page(sys.argv[1], sys.argv[2]))
    Path(sys.argv[3]).write_bytes(gzip.compress(text.encode(), mtime=0))
