"""Says what went wrong in a student's code, and on which of their lines."""

import linecache
import re
import traceback
from collections.abc import Callable, Collection, Iterable
from pathlib import Path

from searchkit._base.plain import Oversized
from searchkit._base.records import Status
from searchkit._base.text import shorten

SHOWN_FRAMES = 3


class InputRefused(BaseException):
    """Raised in place of waiting for the keyboard."""


def describe(error: BaseException, files: Collection[str]) -> tuple[Status, str]:
    """The status that an exception earns, and a message with the student's lines in it."""
    frames = [
        (frame.f_code.co_filename, line or frame.f_code.co_firstlineno, frame.f_code.co_name)
        for frame, line in traceback.walk_tb(error.__traceback__)
        if frame.f_code.co_filename in files
    ]
    if isinstance(error, SyntaxError) and error.filename in files:
        place = where([(str(error.filename), error.lineno or 1, "")])
        return "error", f"Python cannot read your file: {error.msg}.{place}"
    status, cause = _cause(error)
    return status, cause + where(frames)


def _cause(error: BaseException) -> tuple[Status, str]:
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
        return "memory", "Your code ran out of memory."
    if isinstance(error, Oversized):
        return "failed", f"The answer {error}."
    if isinstance(error, NotImplementedError):
        return "missing", "To do: this still raises NotImplementedError."
    if isinstance(error, RecursionError):
        return "error", "Your code ran out of stack (RecursionError). Does the recursion ever end?"
    if isinstance(error, InputRefused | EOFError):
        return "error", "Your code asked for input, but nobody is there to type during a check."
    if isinstance(error, SystemExit):
        return "error", "Your code tried to exit the program. Return a value instead."
    try:
        detail = shorten(str(error), 500)
    except BaseException:
        detail = ""
    return "error", f"Your code raised {type(error).__name__}{': ' if detail else '.'}{detail}"


def where(
    frames: Iterable[tuple[str, int, str]], read: Callable[[str, int], str] = linecache.getline
) -> str:
    """The innermost few of these (file, line, function), each with its code."""
    lines = []
    for file, line, function in list(dict.fromkeys(reversed(list(frames))))[:SHOWN_FRAMES]:
        inside = f", in {function}" if function and function != "<module>" else ""
        code = shorten(read(file, line).strip(), 160)
        lines.append(f"\n  {Path(file).name}, line {line}{inside}{': ' if code else ''}{code}")
    return "".join(reversed(lines))


def without_addresses(text: str) -> str:
    """The text without memory addresses, which would make two runs' results differ."""
    return re.sub(r" at 0x[0-9a-fA-F]{6,}", "", text)


def out_of_time(seconds: float, waiting: bool) -> str:
    """What to say when a time limit has run out."""
    if waiting:
        return f"Your code slept or waited for longer than its limit of {seconds:g} s."
    return f"Your code used up its {seconds:g} s of CPU time. It is too slow, or it never ends."
