"""Texts that are no maze. Each is a good file with one flaw, saved with any habits."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from mazes_checks.cases import Plan, any_plan, smaller_plans

# A plan's `stripped`, `padding`, `line_end` and `last_line_ends`.
HABITS = (
    (False, (0,), "\n", 0),
    (True, (0,), "\r\n", 3),
    (True, (1,), "\n", 2),
    (False, (2,), "\r\n", 0),
)


class Broken(NamedTuple):
    """A plan, and which of its flawed files to take."""

    plan: Plan
    flaw: str  # as it follows "because"
    way: int

    @property
    def text(self) -> str:
        """The file."""
        return self.plan.saved(flawed(self.plan)[self.flaw][self.way])


def flawed(plan: Plan) -> dict[str, list[list[str]]]:
    """For each flaw, the lines of some files that have it, and are otherwise as sound as can be."""
    rows, columns, *grid = lines = plan.lines
    top, *inside, bottom = grid
    wall, middle, last = plan.walls[0], 2 + plan.rows // 2, len(lines) - 1

    def changed(place: int, *texts: str) -> list[list[str]]:
        return [[*lines[:place], text, *lines[place + 1 :]] for text in texts]

    def not_whole(size: str) -> list[str]:
        return [f"{size}.5", f"{size}x", f"x{size}", f"{size} {size}", "two"]

    solid = wall * plan.columns
    right, centre = plan.columns - 1, (plan.columns - 1) // 2
    several_gaps = [
        "".join(" " if column in gaps else wall for column in range(plan.columns))
        for gaps in (
            (0, 1),
            (0, right),
            (centre, right),
            (right - 1, right),
            (centre, centre + 1),
            (0, centre, right),
            range(plan.columns),
        )
    ]
    plain = replace(plan, walls="#").lines[2:]  # a row of digits could pass for a size
    return {
        "it does not begin with its two sizes": [
            [],
            ["", "", ""],
            [rows],
            plain,
            [rows, *plain],
            ["", columns, *plain],
            *changed(1, ""),
        ],
        "its number of rows is not a whole number": changed(0, *not_whole(rows)),
        "its number of columns is not a whole number": changed(1, *not_whole(columns)),
        "its number of rows is less than 2": [
            ["1", columns, top],
            ["0", columns],
            *changed(0, f"-{rows}"),
        ],
        "its number of columns is less than 2": [
            [rows, "1", *" " * plan.rows],
            [rows, "0"],
            *changed(1, f"-{columns}"),
        ],
        "it has fewer rows than it says": [
            lines[:2],
            lines[:-1],
            *changed(0, str(plan.rows + 1), str(plan.rows + 10)),
        ],
        "it has more rows than it says": [
            [*lines, bottom],
            [*lines, solid],
            [*lines, "", "", bottom],
            [rows, columns, top, "", *inside, bottom],
            [rows, columns, "", *grid],
            [rows, columns, top, *grid],
        ],
        "it has a wall beyond its last column": [
            each
            for place, gaps in ((2, (0, 1, 9)), (3, (0,)), (middle, (0, 1, 9)), (last, (0, 1, 9)))
            for each in changed(place, *(lines[place] + " " * gap + wall for gap in gaps))
        ],
        "its top row has no entry": changed(2, solid),
        "its bottom row has no exit": changed(last, solid),
        "its top row has more than one open cell": changed(2, *several_gaps),
        "its bottom row has more than one open cell": changed(last, *several_gaps),
        "its top row has two open cells, and its bottom row none": [
            [rows, columns, several_gaps[0], *inside, solid]
        ],
        "its top row has no open cell, and its bottom row two": [
            [rows, columns, solid, *inside, several_gaps[1]]
        ],
        "neither its top nor its bottom row has exactly one open cell": [
            [rows, columns, row, *inside, row] for row in (solid, several_gaps[1])
        ],
    }


def each_way(plan: Plan) -> list[Broken]:
    """Every flawed file of a plan."""
    ways = flawed(plan)
    return [Broken(plan, flaw, way) for flaw in ways for way in range(len(ways[flaw]))]


def at_random(rng: Random) -> Iterator[Broken]:
    """Every flawed file, saved in each of a few ways. The mazes are of any size."""
    for stripped, padding, line_end, last_line_ends in HABITS:
        plans = [
            replace(
                any_plan(rng),
                stripped=stripped,
                padding=padding,
                line_end=line_end,
                last_line_ends=last_line_ends,
            )
            for _ in range(8)
        ]
        yield from (each._replace(plan=rng.choice(plans)) for each in each_way(plans[0]))


def smaller_broken(broken: Broken) -> Iterator[Broken]:
    """The same flaw in a simpler maze."""
    return (broken._replace(plan=plan) for plan in smaller_plans(broken.plan))
