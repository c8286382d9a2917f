"""A chessboard with queens or a knight's path on it, and a replay of a search."""

from collections.abc import Sequence
from typing import Any

from chessboards import Square

from queens_and_knights_checks.charts import Partial
from queens_and_knights_checks.puzzles import Puzzle, QueensPuzzle, squares
from searchkit.pictures import Layer, Picture, Point

MARGIN = 26
CROWN = ((-3, 3), (-4, -2), (-1.7, 0), (0, -3.5), (1.7, 0), (4, -2), (3, 3))


class _Board:
    def __init__(self, title: str, puzzle: Puzzle) -> None:
        self.puzzle = puzzle
        self.size = min(44, 560 / puzzle.n)
        side = MARGIN + puzzle.n * self.size + 4
        caption = "Numbers count the knight's moves."
        if isinstance(puzzle, QueensPuzzle):
            caption = "A square of an empty row is safe if no line runs through its centre."
        self.picture = Picture(title, side, side, caption)
        for square in squares(puzzle.n):
            shade = sum(square) % 2
            corner, size = self.at(square, 0), (self.size, self.size)
            self.picture.base.box(corner, size, "faint" if shade else "plain", 0.3)
        for i in range(puzzle.n):
            self.picture.base.text((self.at((0, i))[0], MARGIN / 2), i, size=11)
            self.picture.base.text((MARGIN / 2, self.at((i, 0))[1]), i, size=11)

    def at(self, square: Square, inset: float = 0.5) -> Point:
        return MARGIN + (square[1] + inset) * self.size, MARGIN + (square[0] + inset) * self.size

    def draw(self, layer: Layer, partial: Partial) -> None:
        size = self.size
        if not isinstance(self.puzzle, QueensPuzzle):
            layer.line([self.at(square) for square in partial], "yours", 2)
            for move, square in enumerate(partial):
                layer.circle(self.at(square), size * 0.28, "yours", 1)
                layer.text(self.at(square), move, size=size * 0.27)
            return
        last = self.puzzle.n - 1
        for row, column in enumerate(partial) if len(partial) <= last else ():
            for slope, room in ((-1, column), (0, last), (1, last - column)):
                reach = min(room, last - row)
                end = self.at((row + reach, column + slope * reach))
                layer.line([self.at((row, column)), end], "bad", 1)
        for x, y in map(self.at, enumerate(partial)):
            layer.polygon(
                [(x + dx * size / 10, y + dy * size / 10) for dx, dy in CROWN], "yours", 2
            )


def board_picture(title: str, puzzle: Puzzle, partial: Partial, better: Any = None) -> Picture:
    """A legal partial solution. `better` is a step that should have come before its last."""
    board = _Board(title, puzzle)
    if better is not None:
        square = (len(partial) - 1, better) if isinstance(puzzle, QueensPuzzle) else better
        board.picture.base.box(board.at(square, 0), (board.size, board.size), "better", 2)
        board.picture.caption += " The green square should have been tried before the last step."
    if isinstance(puzzle, QueensPuzzle) and len(partial) == puzzle.n and better is None:
        board.picture.caption = ""  # no row is empty
    board.draw(board.picture.base, partial)
    return board.picture


def replay(title: str, puzzle: Puzzle, visits: Sequence[Partial]) -> Picture:
    """One step for each visit."""
    board = _Board(title, puzzle)
    for turn, partial in enumerate(visits, 1):
        board.draw(board.picture.step(f"Visit {turn}: {partial}"), partial)
    return board.picture
