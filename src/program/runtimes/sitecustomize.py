"""Python's runtime.

Imported as any interpreter starts, it redirects the files that a solution opens. Run as a script,
it checks a solution's syntax, or runs it once for each case, as a new main module.
"""

from __future__ import annotations

import atexit
import builtins
import io
import marshal
import os
import sys
from stat import S_ISREG

# Importing `typing` would take longer than most cases.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, FrameType
    from typing import IO, Any

FOLDER = os.getcwd()
# Loaded before the first case, so that what a solution stores in them can be taken out again.
COMMON_MODULES = (
    *("array", "bisect", "collections", "copy", "dataclasses", "enum", "functools", "heapq"),
    *("itertools", "math", "operator", "os", "pprint", "queue", "re", "string", "typing"),
)
real_open, real_stat = open, os.stat
# A judge has only the standard library.
sys.path[:] = [path for path in sys.path if "site-packages" not in path and "dist-packages" not in path]


def note(kind: str, line: int, ours: str = "", theirs: str = "") -> None:
    with real_open(os.path.join(FOLDER, ".sharkfuzz-notes"), "a", errors="replace") as notes:
        notes.write(f"{kind}\t{line}\t{ours}\t{theirs}\n")


def solution_line() -> int | None:
    """The line of the solution that is running, unless it is only importing a library."""
    frame: FrameType | None = sys._getframe()
    while frame is not None:
        if os.path.basename(frame.f_code.co_filename).startswith("checked_solution."):
            return frame.f_lineno
        if frame.f_code.co_name == "<module>":
            break
        frame = frame.f_back
    return None


def redirect(path: str, writes: bool) -> str | int | None:
    """What to open in place of `path`, if anything."""
    folder, name = os.path.split(path.replace("\\", "/"))
    if name == "stdin" and folder.endswith("dev"):
        return os.dup(0)
    line = solution_line()
    is_source = name.endswith(".py") and not writes
    if line is None or is_source or name.startswith(".sharkfuzz"):
        return None
    if path.startswith(("/dev/", "/proc/")) or path == os.devnull:
        return None
    is_here = folder in ("", "/tmp") or os.path.abspath(folder) == FOLDER
    ours = name if is_here else "elsewhere/" + name
    if writes:
        note("write", line, ours, path)
    elif not os.path.isfile(os.path.join(FOLDER, ours)):
        ours = "elsewhere/.input"
        note("read", line, ours, path)
    return os.path.join(FOLDER, ours)


class Open:
    """Stands in for `open`. A function would turn into a method where a class stores it."""

    # While cases are served, the files that must be flushed as each ends.
    written: list[IO[Any]] | None = None

    def __call__(self, file: Any, mode: str = "r", *more: Any, **named: Any) -> IO[Any]:
        writes = not set(mode).isdisjoint("wax")
        ours = None if isinstance(file, int) else redirect(os.fsdecode(file), writes)
        if ours is not None:
            # An opener may ignore the path that it is given.
            named.pop("opener", None)
        elif self.written is not None and file in (0, 1, 2):
            # Closing it, whenever the collector comes by, must leave the next case its stream.
            ours = os.dup(file)
        try:
            opened: IO[Any] = real_open(file if ours is None else ours, mode, *more, **named)
        except FileNotFoundError as error:
            error.filename = file
            raise
        if writes and self.written is not None:
            self.written.append(opened)
        return opened


class Stat:
    """Stands in for `os.stat`, so that a file at home does not seem to exist at the judge."""

    def __call__(self, path: Any, *more: Any, **named: Any) -> os.stat_result:
        found = real_stat(path, *more, **named)
        name = "" if isinstance(path, int) else os.fsdecode(path)
        is_elsewhere = os.path.isabs(name) and not name.startswith(FOLDER)
        ours = redirect(name, False) if is_elsewhere and S_ISREG(found.st_mode) else None
        return found if ours is None else real_stat(ours)


def play(code: CodeType) -> int:
    """Runs the solution as an interpreter would, and gives its exit status."""
    main = sys.modules["__main__"] = type(sys)("__main__")
    main.__file__ = code.co_filename
    sys.argv = [code.co_filename]
    streams = [
        real_open(number, mode, encoding="utf-8", errors="surrogateescape", closefd=False)
        for number, mode in enumerate("rww")
    ]
    for name, stream in zip(("stdin", "stdout", "stderr"), streams):
        vars(sys)[name] = vars(sys)[f"__{name}__"] = stream
    written = vars(open)["written"] = streams[1:]
    status = 0
    try:
        exec(code, vars(main))  # noqa: S102
    except SystemExit as stop:
        if isinstance(stop.code, int):
            status = stop.code & 255
        elif stop.code is not None:
            status = 1
            print(stop.code, file=sys.stderr)
    except BaseException as error:  # noqa: BLE001 (it is the solution's)
        status = 1
        sys.excepthook(type(error), error, error.__traceback__)

    threading = sys.modules.get("threading")
    while threading and (threads := [it for it in threading.enumerate()[1:] if not it.daemon]):
        threads[0].join()
    atexit._run_exitfuncs()
    atexit._clear()
    for stream in [sys.stdout, sys.stderr, *written]:
        try:
            stream.flush()
        except (AttributeError, ValueError):
            # The solution has dropped, closed or detached it.
            continue
    if threading and threading.active_count() > 1:
        os._exit(status)
    vars(main).clear()
    return status


def serve(code: CodeType) -> None:
    """Answers each byte of a request with an exit status."""
    # The module would be emptied once a solution has taken its place.
    sys.modules["sharkfuzz_server"] = sys.modules["__main__"]
    # What PyPy compiles for one case's globals only slows the next, so each gets its own code.
    frozen, depth = marshal.dumps(code), sys.getrecursionlimit()
    used = [name for name in COMMON_MODULES if name in code.co_names]
    spaces = [vars(__import__(name)) for name in ("builtins", "sys", *used)]
    originals = [dict(space) for space in spaces]
    requests = os.open(".sharkfuzz-requests", os.O_RDONLY)
    replies = os.open(".sharkfuzz-replies", os.O_WRONLY)
    os.write(replies, b"0\n")
    while os.read(requests, 1):
        status = play(marshal.loads(frozen))
        sys.setrecursionlimit(depth)
        for space, original in zip(spaces, originals):
            for name in space.keys() - original.keys():
                if not isinstance(space[name], type(sys)):
                    del space[name]
            space.update(original)
        os.write(replies, b"%d\n" % status)


if __name__ == "__main__":
    task, script = sys.argv[1:]
    if task == "check":
        sys.tracebacklimit = 0
    with io.FileIO(script) as source:
        compiled = compile(source.readall(), os.path.abspath(script), "exec", dont_inherit=True)
    if task == "serve":
        serve(compiled)
else:
    vars(builtins)["open"] = vars(io)["open"] = Open()
    vars(os)["stat"] = Stat()
    vars(builtins)["sharkfuzz_note"] = note
