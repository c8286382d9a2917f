"""Two answers side by side, and the replay of a game."""

from typing import Any

from breakthrough import COLUMNS, ROWS

from learned_evaluation_checks.matches import position_after
from searchkit.matches import Outcome
from searchkit.pictures import Colour, Picture, Point
from searchkit.worked import Worked

CELL = 44
BARS: tuple[Colour, Colour] = ("yours", "better")


def compare(case: Worked, answer: Any) -> Picture | None:
    pairs = list(zip(answer, case.right)) if isinstance(answer, list) else [(answer, case.right)]
    if not 0 < len(pairs) <= 12:
        return None
    largest = max(abs(number) for pair in pairs for number in pair) or 1
    caption = "For each number, yours is blue and the right one green. The upright line is 0."
    picture = Picture("The two answers", 350, 44 * len(pairs) + 10, caption)
    for place, pair in enumerate(pairs):
        for row, (number, colour) in enumerate(zip(pair, BARS)):
            top, length = 8 + 44 * place + 18 * row, 160 * (abs(number) / largest)
            picture.base.box((175 - length * (number < 0), top), (length, 15), colour)
            at = (181 if number < 0 else 169, top + 8)
            picture.top.text(at, f"{number:.6g}", colour, anchor="start" if number < 0 else "end")
    picture.top.line([(175, 2), (175, picture.height - 2)])
    return picture


def _corner(bit: int) -> Point:
    return 4 + bit % 6 * CELL, 4 + (ROWS - 1 - bit // 6) * CELL


def replay(outcome: Outcome, caption: str) -> Picture:
    ending = f"{'White' if outcome.payoff > 0 else 'Black'} wins."
    picture = Picture("A game", COLUMNS * CELL + 8, ROWS * CELL + 8, f"{caption} {ending}")
    bits = [6 * row + column for row in range(ROWS) for column in range(COLUMNS)]
    for bit in bits:
        picture.base.box(
            _corner(bit), (CELL, CELL), "faint" if sum(divmod(bit, 6)) % 2 else "plain", 0.4
        )
    for ply in range(len(outcome.moves) + 1):
        layer = picture.step(f"Ply {ply}" if ply else "The start")
        white, black, _ = position_after(outcome.moves[:ply])
        for bit in outcome.moves[ply - 1] if ply else ():
            layer.box(_corner(bit), (CELL, CELL), "mark")
        for bit in (bit for bit in bits if (white | black) >> bit & 1):
            centre = _corner(bit)[0] + CELL / 2, _corner(bit)[1] + CELL / 2
            layer.circle(centre, 15, "plain" if white >> bit & 1 else "purple")
            layer.text(centre, "W" if white >> bit & 1 else "B", bold=True)
    return picture
