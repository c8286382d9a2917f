"""Texts that are no maze. Each is a good file with one flaw."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from mazes_checks.cases import Plan, any_plan, smaller_plans


class Broken(NamedTuple):
    """A plan, and which of its flawed files to take."""

    plan: Plan
    flaw: str  # as it follows "because"
    way: int

    @property
    def text(self) -> str:
        """The file."""
        ways = flawed(self.plan)[self.flaw]
        return "\n".join(ways[self.way]) + "\n" * self.plan.last_line_ends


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
    several_gaps = ["  " + solid[2:], f" {solid[2:]} ", solid[2:] + "  ", " " * plan.columns]
    several_gaps.append(solid[2:] or "  ")  # what is missing from a row is open
    plain = replace(plan, walls="#").lines[2:]  # a row of digits could pass for a size
    return {
        "it does not begin with its two sizes": [
            [],
            ["", "", ""],
            [rows],
            plain,
            [rows, *plain],
            *changed(0, ""),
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
        ],
        "it has a wall beyond its last column": [
            each
            for place in (2, middle, last)
            for each in changed(place, *(lines[place] + " " * gap + wall for gap in (0, 1, 9)))
        ],
        "its top row has no entry": changed(2, solid),
        "its bottom row has no exit": changed(last, solid),
        "its top row has more than one open cell": changed(2, *several_gaps, ""),
        "its bottom row has more than one open cell": changed(last, *several_gaps),
        "its top row has two open cells, and its bottom row none": [
            [rows, columns, several_gaps[0], *inside, solid]
        ],
    }


def each_way(plan: Plan) -> list[Broken]:
    """Every flawed file of a plan."""
    ways = flawed(plan)
    return [Broken(plan, flaw, way) for flaw in ways for way in range(len(ways[flaw]))]


def at_random(rng: Random) -> Iterator[Broken]:
    """Each flaw in two mazes of any size, of which one has no line end after its last line."""
    for last_line_ends in (0, 1):
        plan = replace(any_plan(rng), last_line_ends=last_line_ends)
        for flaw, ways in flawed(plan).items():
            yield Broken(plan, flaw, rng.randrange(len(ways)))


def smaller_broken(broken: Broken) -> Iterator[Broken]:
    """The same flaw in a simpler maze."""
    return (broken._replace(plan=plan) for plan in smaller_plans(broken.plan))
