"""Mazes for the checks. Each is planned first and written out afterwards, so none is ever read."""

import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from random import Random

from hypothesis import strategies as st
from maze_problem import Cell, Grid

from searchkit import Graph
from searchkit.checks import seeded

WALLS = ("#", "X", "*", "+-|", "0123456789", ".", "_", "█", "SE#")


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
    padding: str = ""
    line_end: str = "\n"
    last_line_ends: int = 1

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
    def text(self) -> str:
        """The file."""
        walls = itertools.cycle(self.walls)
        drawn = ["".join(" " if is_open else next(walls) for is_open in row) for row in self.grid]
        lines = [str(self.rows), str(self.columns), *drawn]
        lines = [(line.rstrip() if self.stripped else line) + self.padding for line in lines]
        return self.line_end.join(lines) + self.line_end * self.last_line_ends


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


def scattered(*, untidy: bool = False) -> st.SearchStrategy[Plan]:
    """Walls anywhere, so that the sides have gaps. An untidy file has been through an editor."""

    def build(rng: Random, rows: int, columns: int, walls: str) -> Plan:
        share = rng.choice([0.4, 0.6, 0.9])
        places = itertools.product(range(1, rows - 1), range(columns))
        inside = frozenset(cell for cell in places if rng.random() < share)
        plan = Plan(rows, columns, rng.randrange(columns), rng.randrange(columns), inside, walls)
        if not untidy:
            return plan
        return replace(
            plan,
            stripped=rng.random() < 0.7,
            padding=rng.choice(["", "", " ", "   "]),
            line_end=rng.choice(["\n", "\r\n"]),
            last_line_ends=rng.randint(0, 3),
        )

    sides = st.integers(2, 13)
    return seeded(build, rows=sides, columns=sides, walls=st.sampled_from(WALLS))


def corridors(loops: int) -> st.SearchStrategy[Plan]:
    """Mazes of narrow corridors, with up to so many loops. A few have no way through."""
    sides = st.integers(3, 5)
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
        replace(plan, padding=""),
        replace(plan, line_end="\n"),
        replace(plan, last_line_ends=1),
    ]
    yield from (each for each in tidier if each != plan)
    for cell in sorted(plan.inside):
        yield replace(plan, inside=plan.inside - {cell})
