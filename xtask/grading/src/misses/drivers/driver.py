"""Plays each case of the file `cases`, and ends its output with a zero byte."""

import io
import sys
from pathlib import Path

code = compile(Path(sys.argv[1]).read_bytes(), sys.argv[1], "exec")
for case in Path("cases").read_bytes().split(b"\0")[:-1]:
    sys.stdin = io.TextIOWrapper(io.BytesIO(case), encoding="ascii")
    try:
        exec(code, {"__name__": "__main__", "open": lambda *_: sys.stdin})  # noqa: S102
    except SystemExit as stop:
        if stop.code:
            raise
    print(end="\0", flush=True)
