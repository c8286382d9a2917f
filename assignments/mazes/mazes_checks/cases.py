"""Mazes for the checks. Each is planned first and written out afterwards, so none is ever read."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from hypothesis import strategies as st
from maze_problem import Cell, Grid

from mazes_checks.domains import MAZES, WALLS
from searchkit import Graph
from searchkit.checks import seeded


@dataclass(frozen=True)
class Plan:
    """A maze, and the habits of whoever saves it."""

    rows: int
    columns: int
    entry_column: int
    exit_column: int
    inside: frozenset[Cell]  # the open cells between the top and the bottom row
    walls: str = "#"
    stripped: bool = False
    padding: tuple[int, ...] = (0,)  # the spaces after each line, in turn
    line_end: str = "\n"
    last_line_ends: int = 1
    last_spaces: int = 0  # at the very end of the file

    @property
    def entry(self) -> Cell:
        """The gap in the top row."""
        return 0, self.entry_column

    @property
    def exit(self) -> Cell:
        """The gap in the bottom row."""
        return self.rows - 1, self.exit_column

    @property
    def cells(self) -> list[Cell]:
        """Every open cell."""
        return [self.entry, *sorted(self.inside), self.exit]

    @property
    def grid(self) -> Grid:
        """True where the maze is open."""
        cells = set(self.cells)
        return [[(r, c) in cells for c in range(self.columns)] for r in range(self.rows)]

    @property
    def lines(self) -> list[str]:
        """The lines of a tidy file."""
        walls = itertools.cycle(self.walls)
        drawn = ["".join(" " if is_open else next(walls) for is_open in row) for row in self.grid]
        return [str(self.rows), str(self.columns), *drawn]

    @property
    def text(self) -> str:
        """The file, as it is saved."""
        return self.saved(self.lines)

    def saved(self, lines: list[str]) -> str:
        """Any lines, saved with these habits."""
        lines = [line.rstrip() if self.stripped else line for line in lines]
        lines += [""] * (self.last_line_ends - 1)
        padded = (line + " " * spaces for line, spaces in zip(lines, itertools.cycle(self.padding)))
        end = self.line_end if self.last_line_ends else ""
        return self.line_end.join(padded) + end + " " * self.last_spaces


def planned(entry_column: int, exit_column: int, *inside: str) -> Plan:
    """A maze with these rows between its top and its bottom. A dot is open."""
    cells = {(r, c) for r, row in enumerate(inside, 1) for c, ch in enumerate(row) if ch == "."}
    return Plan(len(inside) + 2, len(inside[0]), entry_column, exit_column, frozenset(cells))


def beside(plan: Plan, cell: Cell) -> list[Cell]:
    """The open cells whose centres are exactly 1 from this one's."""
    return [other for other in plan.cells if math.dist(cell, other) == 1]


@cache
def graph_of(plan: Plan) -> Graph[Cell]:
    """The maze arc by arc, with Manhattan distances. The order of moves differs between mazes."""
    arcs = [(cell, other, 1) for cell in plan.cells for other in beside(plan, cell)]
    Random(plan.text).shuffle(arcs)
    h = {(r, c): plan.rows - 1 - r + abs(c - plan.exit_column) for r, c in plan.cells}
    return Graph(plan.entry, [plan.exit], sorted(arcs, key=lambda arc: arc[0]), h)


def scattered(
    rng: Random, rows: int, columns: int, entry: str, way_out: str, share: float, walls: str
) -> Plan:
    """A maze with these choices from `domains.MAZES`, and walls anywhere."""

    def column(place: str) -> int:
        between = rng.randint(1, max(1, columns - 2))
        return {"left": 0, "right": columns - 1, "between": between}[place]

    places = itertools.product(range(1, rows - 1), range(columns))
    inside = frozenset(cell for cell in places if rng.random() < share)
    shuffled = "".join(rng.sample(walls, len(walls)))
    return Plan(rows, columns, column(entry), column(way_out), inside, shuffled)


def any_plan(rng: Random) -> Plan:
    """A maze of any size, whose other choices are edges."""
    choices = {name: rng.choice(each.edges) for name, each in MAZES.dimensions.items()}
    choices.update(rows=rng.randint(2, 13), columns=rng.randint(2, 13))
    return scattered(rng, **choices)


def untidy(rng: Random) -> Iterator[Plan]:
    """A maze for each combination of the habits of editors."""
    paddings = ((0,), (1,), (0, 20, 0, 2, 1))
    for habits in itertools.product((True, False), paddings, ("\n", "\r\n"), (0, 1, 2, 6)):
        stripped, padding, line_end, last_line_ends = habits
        yield replace(
            any_plan(rng),
            stripped=stripped,
            padding=tuple(rng.sample(padding, len(padding))),
            line_end=line_end,
            last_line_ends=last_line_ends,
            last_spaces=rng.choice([0, max(padding)]),
        )


def twins(rng: Random, plan: Plan) -> Iterator[Plan]:
    """The maze with one cell opened or closed, and with its entry and exit moved."""
    if plan.rows > 2:
        cell = rng.randrange(1, plan.rows - 1), rng.randrange(plan.columns)
        yield replace(plan, inside=plan.inside ^ {cell})
    entry, way_out = ((each + 1) % plan.columns for each in (plan.entry_column, plan.exit_column))
    yield replace(plan, entry_column=entry, exit_column=way_out)


def disguised(rng: Random, plan: Plan) -> Plan:
    """The maze, drawn with other walls."""
    return replace(plan, walls=rng.choice(WALLS.edges))


def corridors(loops: int) -> st.SearchStrategy[Plan]:
    """Mazes of narrow corridors, with up to so many loops. A few have no way through."""
    sides = st.integers(3, 6)
    return seeded(dig, down=sides, across=sides, loops=st.integers(0, loops))


def dig(rng: Random, down: int, across: int, loops: int) -> Plan:
    """Join `down` by `across` rooms by Kruskal's method, then open some more doors."""
    rows, columns = 2 * down + 1, 2 * across + 1
    places = list(itertools.product(range(1, rows - 1), range(1, columns - 1)))
    region = {(r, c): (r, c) for r, c in places if r % 2 and c % 2}
    doors = [(r, c) for r, c in places if (r + c) % 2]
    inside = set(region)
    for r, c in rng.sample(doors, len(doors)):
        a, b = region[r - c % 2, c - r % 2], region[r + c % 2, c + r % 2]
        if a != b:
            region = {room: a if name == b else name for room, name in region.items()}
            inside.add((r, c))
    inside.update(rng.sample([door for door in doors if door not in inside], loops))
    if rng.random() < 0.2:
        inside.discard(rng.choice(doors))
    ends = (rng.randrange(1, columns, 2) for _ in range(2))
    return Plan(rows, columns, next(ends), next(ends), frozenset(inside))


def smaller_plans(plan: Plan) -> Iterator[Plan]:
    """The maze with a row or a column cut off, a tidier file, or one more wall."""
    if plan.rows > 2:
        inside = frozenset(cell for cell in plan.inside if cell[0] < plan.rows - 2)
        yield replace(plan, rows=plan.rows - 1, inside=inside)
    if (last := plan.columns - 1) > 1:
        inside = frozenset(cell for cell in plan.inside if cell[1] < last)
        ends = min(plan.entry_column, last - 1), min(plan.exit_column, last - 1)
        yield replace(plan, columns=last, inside=inside, entry_column=ends[0], exit_column=ends[1])
    tidier = [
        replace(plan, walls="#"),
        replace(plan, stripped=False),
        replace(plan, padding=(0,)),
        replace(plan, line_end="\n"),
        replace(plan, last_line_ends=1),
        replace(plan, last_spaces=0),
    ]
    yield from (each for each in tidier if each != plan)
    for cell in sorted(plan.inside):
        yield replace(plan, inside=plan.inside - {cell})
