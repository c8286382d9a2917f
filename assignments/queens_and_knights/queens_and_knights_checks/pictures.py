"""A chessboard with queens or a knight's path on it, and a replay of a search."""

from collections.abc import Sequence
from typing import Any

from chessboards import Square

from queens_and_knights_checks.rules import Partial, QueenRules, Rules, squares
from searchkit.pictures import Layer, Picture, Point

MARGIN = 26
CROWN = ((-3, 3), (-4, -2), (-1.7, 0), (0, -3.5), (1.7, 0), (4, -2), (3, 3))


class _Board:
    def __init__(self, title: str, rules: Rules) -> None:
        self.rules = rules
        self.size = min(44, 560 / rules.n)
        side = MARGIN + rules.n * self.size + 4
        caption = "Numbers count the knight's moves."
        if isinstance(rules, QueenRules):
            caption = "Dots are the safe squares of the empty rows. An orange row has none."
        self.picture = Picture(title, side, side, caption)
        for square in squares(rules.n):
            shade = sum(square) % 2
            corner, size = self.at(square, 0), (self.size, self.size)
            self.picture.base.box(corner, size, "faint" if shade else "plain", 0.3)
        for i in range(rules.n):
            self.picture.base.text((self.at((0, i))[0], MARGIN / 2), i, size=11)
            self.picture.base.text((MARGIN / 2, self.at((i, 0))[1]), i, size=11)

    def at(self, square: Square, inset: float = 0.5) -> Point:
        return MARGIN + (square[1] + inset) * self.size, MARGIN + (square[0] + inset) * self.size

    def draw(self, layer: Layer, partial: Partial) -> None:
        size = self.size
        if not isinstance(self.rules, QueenRules):
            layer.line([self.at(square) for square in partial], "yours", 2)
            for move, square in enumerate(partial):
                layer.circle(self.at(square), size * 0.28, "yours", 1)
                layer.text(self.at(square), move, size=size * 0.27)
            return
        for x, y in map(self.at, enumerate(partial)):
            layer.polygon(
                [(x + dx * size / 10, y + dy * size / 10) for dx, dy in CROWN], "yours", 2
            )
        for row, columns in enumerate(self.rules.free_by_row(partial), len(partial)):
            if not columns:
                layer.box(self.at((row, 0), 0), (size * self.rules.n, size), "bad")
            for column in columns:
                layer.circle(self.at((row, column)), size / 10, "dark", 0)


def board_picture(title: str, rules: Rules, partial: Partial, better: Any = None) -> Picture:
    """A legal partial solution. `better` is a step that should have come before its last."""
    board = _Board(title, rules)
    if better is not None:
        square = (len(partial) - 1, better) if isinstance(rules, QueenRules) else better
        board.picture.base.box(board.at(square, 0), (board.size, board.size), "better", 2)
        board.picture.caption += " The green square should have been tried before the last step."
    if isinstance(rules, QueenRules) and len(partial) == rules.n and better is None:
        board.picture.caption = ""  # no row is empty
    board.draw(board.picture.base, partial)
    return board.picture


def replay(title: str, rules: Rules, visits: Sequence[Partial]) -> Picture:
    """One step for each visit."""
    board = _Board(title, rules)
    for turn, partial in enumerate(visits, 1):
        board.draw(board.picture.step(f"Visit {turn}: {partial}"), partial)
    return board.picture
