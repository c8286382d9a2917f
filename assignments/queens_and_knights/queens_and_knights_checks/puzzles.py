"""The two puzzles as the checks see them: what is legal, and how to put it into words."""

import itertools
from abc import ABC, abstractmethod
from collections.abc import Iterable, Sequence
from typing import Any, ClassVar

from chessboards import CORNER, Square

from queens_and_knights_checks.charts import Option, Partial, chart
from searchkit.answers import show


def squares(n: int) -> list[Square]:
    """The board, row by row."""
    return list(itertools.product(range(n), range(n)))


class Puzzle(ABC):
    """One puzzle on one board. A solution is `length` long, and begins with `root`."""

    name: ClassVar[str]
    root: ClassVar[Partial]
    dead_end: ClassVar[str]  # why it is one, given what is cut off

    def __init__(self, n: int, length: int, places: Iterable[Any]) -> None:
        self.n = n
        self.length = length
        self.places = {place: place for place in places}  # it also turns a student's 2.0 into 2

    def options(self, partial: Partial) -> Sequence[Option]:
        """The steps from a legal partial solution, the best first, or none if it is not charted."""
        return chart(self.name, self.n, self.root).get(partial, ())

    def flaw(self, partial: Partial) -> str:
        """Why this is no legal partial solution, or nothing."""
        if partial[: len(self.root)] != self.root:
            return f"it should begin with {self.root[0]}"
        stages = (partial[: made + 1] for made in range(len(self.root), len(partial)))
        return next(filter(None, map(self.objection, stages)), "")

    @abstractmethod
    def objection(self, partial: Partial) -> str:
        """Why its last step is not legal, or nothing."""

    @abstractmethod
    def told(self, step: Any, merit: int) -> str:
        """A step and the heuristic's value for it, in words."""


class QueensPuzzle(Puzzle):
    """A partial solution is the columns of the queens in the top rows."""

    name, root, dead_end = "queens", (), "{} has no safe square left"

    def __init__(self, n: int) -> None:
        super().__init__(n, n, range(n))

    def objection(self, partial: Partial) -> str:
        row, column = len(partial) - 1, partial[-1]
        if row >= self.n or column not in self.places:
            return f"the queen in row {row} is not on the board"
        for above, other in enumerate(partial[:-1]):
            if abs(other - column) in (0, row - above):
                return f"the queen in row {row}, column {column}, is attacked from row {above}"
        return ""

    def told(self, step: Any, merit: int) -> str:
        return f"column {step} (safe squares left: {-merit})"


class KnightsPuzzle(Puzzle):
    """A partial solution is a path from the corner."""

    name, root, dead_end = "knights", (CORNER,), "both squares that lead back to {} are used up"

    def __init__(self, n: int) -> None:
        super().__init__(n, n * n, squares(n))

    def objection(self, partial: Partial) -> str:
        here, there = partial[-2:]
        if there in partial[:-1]:
            return f"it holds {there} twice"
        if there not in self.places or abs((here[0] - there[0]) * (here[1] - there[1])) != 2:
            return f"no knight's move on this board leads from {here} to {show(there)}"
        return ""

    def told(self, step: Any, merit: int) -> str:
        return f"{step} (onward moves: {merit})"
