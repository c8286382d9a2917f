"""A board with marks on it, and the replay of a game."""

import itertools
from collections.abc import Mapping, Sequence

from baroque_boards import name_of

from searchkit.pictures import Colour, Layer, Picture, Point
from searchkit.worked import Worked

CELL, MARGIN = 38, 22
SIDE = MARGIN + 8 * CELL + 4
LEGEND = "White's pieces are capitals."


def _corner(square: int) -> Point:
    return MARGIN + square % 8 * CELL, 4 + square // 8 * CELL


def _centre(square: int) -> Point:
    x, y = _corner(square)
    return x + CELL / 2, y + CELL / 2


def _empty_board(title: str, caption: str) -> Picture:
    picture = Picture(title, SIDE, SIDE, f"{LEGEND} {caption}".strip())
    for square in range(64):
        colour: Colour = "faint" if sum(divmod(square, 8)) % 2 else "plain"
        picture.base.box(_corner(square), (CELL, CELL), colour, 0.4)
    for n in range(8):
        picture.base.text((10, _centre(8 * n)[1]), 8 - n)
        picture.base.text((_centre(n)[0], SIDE - 10), "abcdefgh"[n])
    return picture


def _place(layer: Layer, board: str, marks: Mapping[int, Colour]) -> None:
    for square, colour in marks.items():
        layer.box(_corner(square), (CELL, CELL), colour, 2)
    for square, letter in enumerate(board):
        if letter != ".":
            layer.circle(_centre(square), 14, "plain" if letter.isupper() else "purple")
            layer.text(_centre(square), letter, size=17, bold=True)


def draw(board: str, caption: str = "", marks: Mapping[int, Colour] | None = None) -> Picture:
    picture = _empty_board("The board", caption)
    _place(picture.top, board, marks or {})
    return picture


def draw_case(case: Worked) -> Picture:
    square = case.arguments.get("square", case.arguments.get("start"))
    marks: dict[int, Colour] = {} if square is None else {square: "mark"}
    return draw(case.arguments["board"], "The piece is on yellow." * bool(marks), marks)


def move_between(board: str, after: str) -> tuple[int, ...]:
    """(start, end), or () for a pass."""
    ends = [n for n in range(64) if after[n] not in (".", board[n])]
    starts = [n for n in range(64) if ends and after[n] == "." and board[n] == after[ends[0]]]
    return (starts[0], ends[0]) if starts else ()


def words_for(board: str, after: str) -> str:
    if not (move := move_between(board, after)):
        return "a pass"
    start, end = move
    gone = [n for n in range(64) if board[n] not in (".", after[n]) and n != start]
    taking = f", taking {' and '.join(board[n] + name_of(n) for n in gone)}" * bool(gone)
    return f"{board[start]}{name_of(start)} to {name_of(end)}{taking}"


def replay(boards: Sequence[str], caption: str) -> Picture:
    picture = _empty_board("A game", f"{caption} A move is yellow, and what it took orange.")
    _place(picture.step("The start"), boards[0], {})
    for ply, (board, after) in enumerate(itertools.pairwise(boards), 1):
        marks: dict[int, Colour] = {n: "bad" for n in range(64) if board[n] != after[n]}
        marks |= dict.fromkeys(move_between(board, after), "mark")
        _place(picture.step(f"Ply {ply}: {words_for(board, after)}"), after, marks)
    return picture
