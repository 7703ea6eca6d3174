"""Python's probes. docs/watching.md gives the formats of the plan and of the log."""

from __future__ import annotations

import marshal
import os
import sys
from itertools import islice

# Importing `typing` would take longer than most cases.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import FrameType
    from typing import Any

SEQUENCES = {"list", "tuple", "deque", "set", "frozenset", "bytearray", "array", "ndarray"}
PLAIN = {int, bool, type(None)}
LARGEST = 1 << 31
DEEPEST_PATH = 8
# How the names of frames end that are only a part of a statement.
INLINE = {"comp>", "expr>", "mbda>"}

log = alarm = fuel = wide = narrow = fired = 0
# How many more times each site reports.
left: list[int] = []
site_of_line: list[int] = []
# The sites that have fired since the last report.
ran: set[int] = set()
# By a variable's name, its bytes and its words when it was last shown.
last: dict[str, tuple[bytes, str]] = {}
# The types of functions, modules and the like.
hidden: set[type] = set()


def start(count: int, sites_of_lines: list[int]) -> int:
    """Gives the number of the switch that is on."""
    global log, alarm, fuel, wide, narrow, fired, left, site_of_line
    if log:
        os.close(log)
    log = os.open(os.environ["SHARKFUZZ_PROBES"], os.O_RDWR | os.O_APPEND)
    on, limit, fuel, wide, narrow, *sites = map(int, os.read(log, 1 << 20).split())
    fired, alarm, site_of_line = 0, fuel // 2, sites_of_lines
    last.clear()
    ran.clear()
    left = [0] * count
    for site in sites:
        left[site] = limit
    return on


def at(site: int) -> None:
    global fired
    fired += 1
    if left[site] or fired >= alarm:
        report(site, sys._getframe(1))
    ran.add(site)


def report(site: int, frame: FrameType) -> None:
    global alarm
    if fired > fuel:
        raise SystemExit
    path, caller = [site], frame.f_back
    while caller:
        if caller.f_code.co_filename == frame.f_code.co_filename and caller.f_code.co_name[-5:] not in INLINE:
            path.append(site_of_line[caller.f_lineno])
        caller = caller.f_back
    mark = "!" if fired >= fuel else "~" if fired >= alarm else ""
    path = path[:0:-1][:DEEPEST_PATH] + [site]
    fields = [mark + " ".join(map(str, path)), " ".join(map(str, ran))]
    ran.clear()
    if mark:
        alarm = fuel
    else:
        left[site] -= 1
    for name, value in {**frame.f_globals, **frame.f_locals}.items() if wide and not mark else ():
        if name.startswith("sharkfuzz_"):
            continue
        if type(value) is int and -LARGEST < value < LARGEST:
            last.pop(name, None)
            fields.append(f"{name} {value}")
        elif type(value) not in hidden and name[:2] != "__" and is_data(value):
            fields.append(field(name, value))
    os.write(log, ("\t".join(fields) + "\n").encode())
    if mark == "!":
        raise SystemExit


def is_data(value: object) -> bool:
    kind = type(value)
    is_known = kind is int or kind.__name__ in SEQUENCES or isinstance(value, (str, dict))
    if is_known or kind.__module__ == "__main__":
        return True
    hidden.add(kind)
    return False


def field(name: str, value: Any) -> str:
    old_key, old_words = last.get(name, (b"", ""))
    # Its bytes are much the quicker way to see that a value has not changed, unless it is huge.
    is_huge = len(old_key) > 50_000
    try:
        key = old_key if is_huge else marshal.dumps(value, 2)
    except ValueError:
        key = b""
    if key and key == old_key and not is_huge:
        return name
    try:
        new_words = words(value, 0, 0)
    except Exception:  # noqa: BLE001 (a solution's own class may raise anything)
        new_words = "_"
    last[name] = key, new_words
    return name if new_words == old_words else f"{name} {new_words}"


def words(value: Any, depth: int, crowds: int) -> str:
    """`crowds` counts the long lists around the value."""
    kind = type(value)
    most = (wide, narrow, 5)[min(crowds, 2)]
    if kind is int:
        return str(value) if -LARGEST < value < LARGEST else "_"
    if depth > 4:
        return "_"
    if isinstance(value, str):
        if depth > 0 and value[:1] == "-" and value[1:].isdecimal():
            return value
        letters = [it if "0" <= it <= "9" else str(ord(it)) for it in value[:most]]
        if depth > 0 and len(value) <= 1:
            return letters[0] if letters else "_"
        return "[ " + " ".join(letters) + " ]"
    if isinstance(value, dict):
        crowds += len(value) > 3
        pairs = islice(value.items(), most)
        return "< " + " ".join(words(it, depth + 1, crowds) for pair in pairs for it in pair) + " >"
    if kind.__name__ in SEQUENCES or isinstance(value, (list, tuple)):
        items = list(islice(value.tolist() if kind.__name__ == "ndarray" else value, most))
        if PLAIN.issuperset(map(type, items)):
            return "[ " + " ".join(map(str, items)) + " ]"
        crowds += len(items) > 3
        return "[ " + " ".join([words(item, depth + 1, crowds) for item in items]) + " ]"
    if kind.__module__ != "__main__":
        return "_"
    names = getattr(value, "__dict__", None) or getattr(value, "__slots__", ())
    fields = (f"{name} {words(getattr(value, name, None), depth + 1, crowds)}" for name in names)
    return "{ " + " ".join(fields) + " }"
