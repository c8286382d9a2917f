"""The boards that the checks sweep, and the promises about each."""

import itertools
from collections.abc import Callable, Hashable, Mapping
from typing import Any, NoReturn

from searchkit import GameTree
from searchkit.answers import FORGOT_RETURN, as_collection, as_number, expect_same_items, show
from searchkit.failure import fail
from searchkit.games import GameCase
from searchkit.pictures import Colour, Picture
from searchkit.solution import Solution
from tic_tac_toe_checks.census import census, score, sound_squares
from tic_tac_toe_checks.pictures import boards

FATES = {"X": "a win for X", "O": "a win for O", None: "a draw"}
PLAYS_ON = "Play goes on after somebody has three in a line."
EMPTY_LINE = "Three empty squares are taken for a line."
MIXED_LINES = "A line that holds both an X and an O is counted. It can win for nobody."
FOR_THE_MOVER = "The score is for O, or for the side to move. It should always be for X."
BOARD_FOR_SQUARE = "The next board is returned, where the index of the square is asked for."
FALSY_SQUARE = "Square 0 is taken for no move. Test `is None`, not truth."


def every_board() -> list[str]:
    """All 5,478 boards, the emptiest first, since those are the easiest to read."""
    return list(census())


def unfinished_boards() -> list[str]:
    """The 4,520 boards on which somebody has to move."""
    return [board for board, entry in census().items() if entry.after]


def fullest_first() -> list[str]:
    """All the boards, those that are quickest to search first."""
    return sorted(census(), key=lambda board: -census()[board].marks)


def endgames(*starts: str) -> list[GameCase]:
    """The real game from each of these boards, at every depth up to its end."""
    cases = []
    for start in starts:
        ahead = [b for b in census() if all(mark in (".", m) for mark, m in zip(start, b))]
        moves = {board: census()[board].after.values() for board in ahead}
        game = GameTree(start, moves, {b: score(b) for b in ahead}, census()[start].turn == "X")
        cases += [GameCase(game, depth) for depth in range(1, start.count(".") + 1)]
    return cases


def expect_player(solution: Solution, board: str) -> None:
    """The answer is the side to move."""
    answer, turn = _ask(solution, "player", board, unfinished_boards), census()[board].turn
    if answer != turn:
        why = FORGOT_RETURN if answer is None else ""
        _fail(board, f"it returned {show(answer)}, but it is the turn of {turn!r}.", why)


def expect_moves(solution: Solution, board: str) -> None:
    """The answer holds the squares that may be played."""
    answer, entry = _ask(solution, "moves", board, every_board), census()[board]
    if answer is None and not entry.after:
        _fail(board, "it returned None, but once the game is over the answer is [].")
    if (got := as_collection(answer)) and entry.victor:
        _fail(board, f"it returned {show(answer)}, but {entry.victor} has won: no moves.", PLAYS_ON)
    if set(got) != set(entry.after):
        problem = f"it returned {show(answer)}, but the moves are {list(entry.after)}."
        _fail(board, problem, colours=dict.fromkeys(entry.after, "better"))
    expect_same_items(answer, entry.after, "square")


def expect_winner(solution: Solution, board: str) -> None:
    """The answer is the side with three in a line."""
    answer, entry = _ask(solution, "winner", board, every_board), census()[board]
    if answer != entry.victor:
        why = EMPTY_LINE if answer == "." else ""
        _fail(board, f"it returned {show(answer)}, but the winner is {entry.victor!r}.", why)


def expect_score(solution: Solution, board: str) -> None:
    """The answer follows the formula."""
    answer, shares = (
        as_number(_ask(solution, "evaluate", board, every_board)),
        census()[board].shares,
    )
    if answer != score(board):
        counts = [shares[n, 0] for n in (3, 2, 1)] + [shares[0, n] for n in (3, 2, 1)]
        listed = ", ".join(f"{letter} = {n}" for letter, n in zip("ABCDEF", counts))
        mixed = sum(n * (10**x // 10 - 10**o // 10) for (x, o), n in shares.items())
        why = FOR_THE_MOVER if answer == -score(board) else MIXED_LINES if answer == mixed else ""
        _fail(board, f"it returned {show(answer)}, but {listed}, which gives {score(board)}.", why)


def expect_sound_move(solution: Solution, board: str) -> None:
    """The answer keeps the game's true outcome."""
    entry, sound = census()[board], sound_squares(board)

    def as_full() -> list[str]:  # one level at a time, so that a fault shows before the slow boards
        return [other for other in census() if census()[other].marks == entry.marks]

    answer = _ask(solution, "best_move", board, as_full, entry.marks)
    returned = f"it returned {show(answer)}"
    if not entry.after:
        if answer is not None:
            why = PLAYS_ON if "." in board else ""
            _fail(board, f"{returned}, but the game is over, so the answer is None.", why)
        return
    if answer in sound:
        return
    colours: dict[int, Colour] = dict.fromkeys(sound, "better")
    if answer not in list(entry.after):
        why = FALSY_SQUARE if answer is None and 0 in sound else ""
        why = BOARD_FOR_SQUARE if answer in entry.after.values() else why
        problem = f"{returned}, but {entry.turn} must choose from {list(entry.after)}."
        _fail(board, problem, why, colours)
    fate = census()[entry.after[answer]].fate
    fail(
        f"On {board!r} {returned}. That turns {FATES[entry.fate]} into {FATES[fate]}, if both "
        f"sides go on perfectly. {entry.turn} should play {' or '.join(map(str, sound))}.",
        picture=lambda: _punishment(board, int(answer), colours),
    )


def _ask(
    solution: Solution,
    function: str,
    board: str,
    order: Callable[[], list[str]],
    group: Hashable = None,
) -> Any:
    """The answer for one board. Those for the boards after it travel with it, in batches."""

    def start() -> Any:
        rest = itertools.dropwhile(lambda other: other != board, order())
        return solution.sweep(function, "board", zip(rest))

    row, answer = next(solution.remember((function, group), start), (None, None))
    return answer if row == (board,) else solution.call(function, board=board)


def _fail(
    board: str, problem: str, misconception: str = "", colours: Mapping[int, Colour] | None = None
) -> NoReturn:
    caption = "The green squares are right." if colours else ""
    fail(
        f"On {board!r} {problem}",
        misconception=misconception,
        picture=lambda: boards("The counterexample", [(board, board, colours or {})], caption),
    )


def _winning_squares(board: str) -> list[int]:
    return [square for square, after in census()[board].after.items() if census()[after].victor]


def _threats(board: str) -> list[int]:
    """The squares on which the other side could win at its next move."""
    return [
        square for after in census()[board].after.values() for square in _winning_squares(after)
    ]


def _punishment(board: str, square: int, sound: dict[int, Colour]) -> Picture:
    """The student's move, and one way in which the game then ends under perfect play."""
    panels = [("The board", board, sound)]
    board = census()[board].after[square]
    panels.append(("Your move", board, {square: "yours"}))
    while replies := sound_squares(board):
        entry = census()[board]
        urgent = [*_winning_squares(board), *_threats(board), *replies]
        square = next(each for each in urgent if each in replies)
        board = entry.after[square]
        panels.append((f"Then {entry.turn}", board, {square: "mark"}))
    caption = "The green squares keep the outcome. After your move, both sides play perfectly."
    return boards("The counterexample", panels, caption)
