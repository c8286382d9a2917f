"""Recorded pieces of the search trees. They let a check judge a search without making one.

charts.csv has the steps from some positions: all those of the smallest trees, and a sample of those
that the usual searches walk through. A position is filed under its fingerprint, so it can be looked
up by whoever has got there, but the file shows no way to it.
"""

import ast
import csv
import hashlib
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

CHARTS = Path(__file__).with_name("charts.csv")

Partial = tuple[Any, ...]


class Option(NamedTuple):
    """A legal step from a partial solution."""

    step: Any
    rank: tuple[int, ...]  # the lowest comes first: by the heuristic, and then by the tie-break
    cut_off: str  # if the step makes a dead end, the row or square that is lost
    may_skip: bool  # a search may pass it over without a visit


def fingerprint(partial: Partial) -> str:
    """The name under which a partial solution is filed."""
    return hashlib.blake2b(repr(partial).encode(), digest_size=6).hexdigest()


@cache
def chart(puzzle: str, n: int) -> dict[str, list[Option]]:
    """The options from each partial solution that is on record, by its fingerprint."""
    options: dict[str, list[Option]] = {}
    for name, size, position, step, rank, cut_off, may_skip in _rows():
        if (name, int(size)) == (puzzle, n):
            ranks = tuple(map(int, rank.split()))
            option = Option(ast.literal_eval(step), ranks, cut_off, bool(may_skip))
            options.setdefault(position, []).append(option)
    return options


@cache
def _rows() -> list[list[str]]:
    return list(csv.reader(CHARTS.read_text(encoding="utf-8").splitlines()[1:]))
