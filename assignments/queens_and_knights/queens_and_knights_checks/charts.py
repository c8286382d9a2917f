"""Recorded pieces of the search trees. They let a check judge a search without making one.

charts.csv lists the steps of each board's tree in depth-first order. It has all of the smallest
trees, and of the others the part that the usual searches walk through. It stops short of solutions.
"""

import ast
import csv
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


@cache
def chart(puzzle: str, n: int, root: Partial) -> dict[Partial, list[Option]]:
    """The options from each partial solution that is on record."""
    options: dict[Partial, list[Option]] = {}
    branch = root
    for name, size, depth, step, rank, cut_off, may_skip in _rows():
        if (name, int(size)) == (puzzle, n):
            ranks = tuple(map(int, rank.split()))
            option = Option(ast.literal_eval(step), ranks, cut_off, bool(may_skip))
            branch = (*branch[: int(depth)], option.step)
            options.setdefault(branch[:-1], []).append(option)
    return options


@cache
def _rows() -> list[list[str]]:
    return list(csv.reader(CHARTS.read_text(encoding="utf-8").splitlines()[1:]))
