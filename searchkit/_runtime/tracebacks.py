"""Turns an exception in a student's code into data: what it was, and on which of their lines."""

import linecache
import traceback
from collections.abc import Callable, Collection, Iterable, Mapping
from pathlib import Path
from types import FrameType

from searchkit._base.plain import Oversized
from searchkit._base.text import shorten
from searchkit._base.trouble import Place, Trouble, TroubleStatus

SHOWN_FRAMES = 3
A_SMALL_INPUT = "one small input"
PREFIX = "submitted_"  # of the name of each module of a submission
FILE_NAME = "__submitted_as__"  # in such a module: its path within the submission

Frame = tuple[str, int, str]  # a file's path, a line, and a function

# Exceptions that say more about the code than their own messages do.
_EXPLAINED: dict[type[BaseException], tuple[TroubleStatus, str]] = {
    MemoryError: ("memory", "Your code ran out of memory."),
    NotImplementedError: ("missing", "To do: this still raises NotImplementedError."),
    RecursionError: (
        "error",
        "Your code ran out of stack (RecursionError). Does the recursion ever end?",
    ),
    EOFError: ("error", "Your code asked for input, but nobody is there to type during a check."),
    SystemExit: ("error", "Your code tried to exit the program. Return a value instead."),
}


class InputRefused(BaseException):
    """Raised in place of waiting for the keyboard."""


class EndlessWait(RuntimeError):
    """Raised in place of a wait that nothing could end. Its text is said to the student."""


def describe(error: BaseException, files: Collection[str]) -> Trouble:
    """What an exception means for the student, with the lines of their `files` that it passed."""
    if isinstance(error, MemoryError):
        traceback.clear_frames(error.__traceback__)
    if isinstance(error, SyntaxError) and error.filename in files:
        stack = innermost([(str(error.filename), error.lineno or 1, "")])
        return Trouble("error", f"Python cannot read your file: {error.msg}.", stack, "SyntaxError")
    stack = places(traceback.walk_tb(error.__traceback__), files.__contains__)
    kind = EOFError if isinstance(error, InputRefused) else type(error)
    if kind is EndlessWait:
        return Trouble("error", str(error), stack, kind.__name__)
    if isinstance(error, Oversized):
        return Trouble("failed", f"The answer {error}.", stack)
    for known, (status, problem) in _EXPLAINED.items():
        if issubclass(kind, known):
            return Trouble(status, problem, stack, known.__name__)
    try:
        detail = shorten(str(error), 500)
    except BaseException:
        detail = ""
    if isinstance(error, ImportError | AttributeError):
        detail = detail.replace(f"'{PREFIX}", "'")
    problem = f"Your code raised {kind.__name__}{': ' if detail else '.'}{detail}"
    return Trouble("error", problem, stack, kind.__name__)


def places(
    stack: Iterable[tuple[FrameType, int]], is_students: Callable[[str], bool]
) -> tuple[Place, ...]:
    """The last few lines of the student's files in a stack, whose innermost frame comes last."""
    frames, names = [], {}
    for frame, line in stack:
        if is_students(file := frame.f_code.co_filename):
            frames.append((file, line or frame.f_code.co_firstlineno, frame.f_code.co_name))
            if type(name := frame.f_globals.get(FILE_NAME)) is str and "/" in name:
                names[file] = name
    return innermost(frames, names=names)


def innermost(
    frames: Iterable[Frame],
    read: Callable[[str, int], str] = linecache.getline,
    names: Mapping[str, str] | None = None,
) -> tuple[Place, ...]:
    """The last few different frames of a stack, each with its line of code."""
    kept = list(dict.fromkeys(reversed(list(frames))))[:SHOWN_FRAMES]
    return tuple(
        Place(
            (names or {}).get(file) or Path(file).name,
            line,
            "" if function == "<module>" else function,
            shorten(read(file, line).strip(), 160),
        )
        for file, line, function in reversed(kept)
    )


def out_of_time(seconds: float, waiting: bool, for_what: str = "") -> str:
    """What to say when a time limit has run out."""
    if waiting:
        return f"Your code slept or waited for longer than its limit of {seconds:g} s{for_what}."
    limit = f"{seconds:g} s of CPU time{for_what}"
    return f"Your code used up its {limit}. It is too slow, or it never ends."


def out_of_time_on_a_case(seconds: float, waiting: bool) -> str:
    """The same for the limit on one small input."""
    return out_of_time(seconds, waiting, f" for {A_SMALL_INPUT}")
