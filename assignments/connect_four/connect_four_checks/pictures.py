"""Pictures of a board, and of a whole game."""

from connect_four_checks.referee import board_after
from searchkit.pictures import Layer, Picture

CELL = 40


def _frame(title: str, caption: str) -> Picture:
    picture = Picture(title, 7 * CELL + 8, 6 * CELL + 28, caption)
    picture.base.box((4, 4), (7 * CELL, 6 * CELL), "faint")
    for cell in range(42):
        picture.base.circle(_centre(cell), 16, "plain", 0.5)
    for column in range(7):
        picture.base.text((_centre(column)[0], 6 * CELL + 17), column)
    return picture


def _centre(cell: int) -> tuple[float, float]:
    return 4 + CELL * (cell % 7 + 0.5), 4 + CELL * (cell // 7 + 0.5)


def _discs(layer: Layer, board: str, before: str) -> None:
    for cell, disc in enumerate(board):
        if disc != ".":
            width = 1.5 if before[cell] == disc else 4.5
            layer.circle(_centre(cell), 16, "bad" if disc == "X" else "yours", width)
            layer.text(_centre(cell), disc, bold=True)


def board_picture(board: str) -> Picture:
    """One board."""
    picture = _frame("The board", "")
    _discs(picture.base, board, board)
    return picture


def replay(title: str, columns: str, side: str, ending: str = "") -> Picture:
    """A game, move by move, with the newest disc ringed."""
    picture = _frame(
        title, f"Your code plays {side}." + (f" In the end {ending}." if ending else "")
    )
    boards = [board_after(columns[:ply]) for ply in range(len(columns) + 1)]
    picture.step("The start")
    for ply, column in enumerate(columns):
        layer = picture.step(f"Move {ply + 1}: {'XO'[ply % 2]} plays column {column}")
        _discs(layer, boards[ply + 1], boards[ply])
    return picture
