"""The promises about one answer on one board."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NoReturn

from searchkit.answers import FORGOT_RETURN, as_collection, as_number, expect_same_items, show
from searchkit.failure import fail
from searchkit.pictures import Colour
from searchkit.solution import Solution
from tic_tac_toe_checks.boards import Board, Choice, Record
from tic_tac_toe_checks.pictures import punishment, side_by_side

FATES = {"X": "a win for X", "O": "a win for O", None: "a draw"}
PLAYS_ON = "Play goes on after somebody has three in a line."
EMPTY_LINE = "Three empty squares are taken for a line."
MIXED_LINES = "A line that holds both an X and an O is counted. It can win for nobody."
FOR_THE_MOVER = "The score is for O, or for the side to move. It should always be for X."
BOARD_FOR_SQUARE = "The next board is returned, where the index of the square is asked for."
FALSY_SQUARE = "Square 0 is taken for no move. Test `is None`, not truth."


def answers(solution: Solution, records: Sequence[Record]) -> Iterator[tuple[Record, Any]]:
    """Each record, with what the function that is being marked says of its board."""
    swept = solution.sweep(solution.question, "board", ((record.marks,) for record in records))
    return ((record, answer) for record, (_, answer) in zip(records, swept))


def expect_player(board: Board, answer: Any) -> None:
    """The answer is the side to move."""
    if answer != board.turn:
        why = FORGOT_RETURN if answer is None else ""
        _fail(board, f"it returned {show(answer)}, but it is the turn of {board.turn!r}.", why)


def expect_moves(board: Board, answer: Any) -> None:
    """The answer holds the squares that may be played."""
    free = [square for square, mark in enumerate(board.marks) if mark == "."] if board.turn else []
    if answer == free:
        return
    if answer is None and not board.turn:
        _fail(board, "it returned None, but once the game is over the answer is [].")
    if (got := as_collection(answer)) and board.victor:
        _fail(board, f"it returned {show(answer)}, but {board.victor} has won: no moves.", PLAYS_ON)
    if set(got) != set(free):
        problem = f"it returned {show(answer)}, but the moves are {free}."
        _fail(board, problem, colours=dict.fromkeys(free, "better"))
    if len(got) > len(free):
        expect_same_items(answer, free, "square")


def expect_winner(board: Board, answer: Any) -> None:
    """The answer is the side with three in a line."""
    if answer != board.victor:
        why = EMPTY_LINE if answer == "." else ""
        _fail(board, f"it returned {show(answer)}, but the winner is {board.victor!r}.", why)


def expect_score(board: Board, answer: Any) -> None:
    """The answer follows the formula."""
    if as_number(answer) != board.score:
        listed = ", ".join(f"{letter} = {n}" for letter, n in zip("ABCDEF", board.counts))
        why = {board.unblocked: MIXED_LINES, -board.score: FOR_THE_MOVER}.get(answer, "")
        _fail(board, f"it returned {show(answer)}, but {listed}, which gives {board.score}.", why)


def expect_sound_move(choice: Choice, answer: Any) -> None:
    """The answer keeps the game's true outcome."""
    sound = [int(square) for square in choice.sound]
    if answer in sound or (answer is None and not choice.turn):
        return
    returned = f"it returned {show(answer)}"
    if not choice.turn:
        why = PLAYS_ON if "." in choice.marks else ""
        _fail(choice, f"{returned}, but the game is over, so the answer is None.", why)
    colours: dict[int, Colour] = dict.fromkeys(sound, "better")
    blunders = {int(play[0]): (fate, play) for fate, play in choice.blunders}
    if answer not in list(blunders):
        why = FALSY_SQUARE if answer is None and 0 in sound else ""
        why = BOARD_FOR_SQUARE if isinstance(answer, str) and len(answer) == 9 else why
        problem = f"{returned}, but {choice.turn} must choose from {sorted([*sound, *blunders])}."
        _fail(choice, problem, why, colours)
    fate, play = blunders[answer]
    fail(
        f"On {choice.marks!r} {returned}. That turns {FATES[choice.fate]} into {FATES[fate]}, if "
        f"both sides go on perfectly. {choice.turn} should play {' or '.join(choice.sound)}.",
        picture=lambda: punishment(choice, play, colours),
    )


def _fail(
    record: Board | Choice,
    problem: str,
    misconception: str = "",
    colours: Mapping[int, Colour] | None = None,
) -> NoReturn:
    caption = "The green squares are right." if colours else ""
    panel = (record.marks, record.marks, colours or {})
    fail(
        f"On {record.marks!r} {problem}",
        misconception=misconception,
        picture=lambda: side_by_side("The counterexample", [panel], caption),
    )
