"""Boards that arise in play, and the promises about the rules and the evaluation."""

import functools
import itertools
from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import Any, NoReturn

from four_games import as_text

from connect_four_checks.pictures import board_picture
from connect_four_checks.referee import CELLS, Position, fours
from searchkit.answers import as_collection, as_number, show
from searchkit.failure import fail
from searchkit.solution import Solution

ENDINGS = {1: "X wins", 0: "it is a draw", -1: "O wins"}
ROUND_THE_EDGE = "A line runs off one edge of the board and on at the other, or is too short."
MISSED_LINE = "Some lines are never looked at. There are 69: 24 across, 21 up and 24 diagonal."
FOR_THE_MOVER = "The outcome is given for the side to move. It should always be for X."


def quiet_game(rng: Random, appeal: Callable[[Position], float] = lambda _: 0) -> list[Position]:
    """A game in which nobody completes a line. Each move is one of the most appealing."""
    game = [Position()]
    while options := [each for each in game[-1].children().values() if not each.payoff]:
        game.append(max(options, key=lambda each: (appeal(each), rng.random())))
    return game


def is_calm(position: Position) -> bool:
    """Whether the player to move cannot win at once."""
    return not any(child.payoff for child in position.children().values())


def _won_by(line: int, x_wins: bool, rng: Random) -> Position:
    """A game that ends with this line and no other. The loser keeps out of its way."""
    while True:
        position = Position()
        while options := [
            child
            for child in position.children().values()
            if not (child.theirs & line and position.x_to_move != x_wins)
            and fours(child.theirs) in (0, fours(line))
            and (not child.payoff or child.theirs & line == line)
        ]:
            position = max(options, key=lambda each: (each.theirs & line, rng.random()))
        if position.payoff:
            return position


def _by_size(positions: Iterable[Position]) -> list[Position]:
    return sorted(dict.fromkeys(positions), key=lambda each: (each.mine | each.theirs).bit_count())


@functools.cache
def won() -> list[Position]:
    """A win for each side on each of the 69 lines, and a win with the very last disc."""
    shapes = [sum(1 << step * i for i in range(4)) for step in (1, 6, 7, 8)]
    lines = [shape << at for shape in shapes for at in range(48) if not shape << at & ~CELLS]
    rng = Random(0)
    wins = [_won_by(line, x_wins, rng) for line in lines for x_wins in (True, False)]
    games = (quiet_game(rng) for _ in itertools.count())
    nearly_full = next(game[-1] for game in games if len(game) == 42)
    return _by_size([*wins, *nearly_full.children().values()])


@functools.cache
def not_won(seed: int) -> list[Position]:
    """The boards of long games: drawn ones, and ones in which a side has all the best cells."""
    rng = Random(seed)
    games = [quiet_game(rng, is_calm) for _ in range(12)]
    middle = sum(0b011110 << 7 * column for column in range(1, 6))
    for sign in (1, -1):

        def lopsided(each: Position, sign: int = sign) -> float:
            return (each.theirs & middle).bit_count() * (-sign if each.x_to_move else sign)

        games += [quiet_game(rng, lopsided) for _ in range(3)]
    return _by_size(itertools.chain(*games))


def _fail(position: Position, problem: str, misconception: str = "") -> NoReturn:
    fail(
        f"{problem}\n\n{as_text(position.board)}\n",
        misconception=misconception,
        picture=lambda: board_picture(position.board),
    )


def _sweep(
    solution: Solution, function: str, positions: list[Position]
) -> Iterator[tuple[Position, Any]]:
    answers = solution.sweep(function, "board", ((each.board,) for each in positions))
    return ((position, answer) for position, (_, answer) in zip(positions, answers))


def expect_winners(solution: Solution, positions: list[Position]) -> None:
    """The answer is the side that has a line, or None."""
    for position, answer in _sweep(solution, "winner", _by_size(positions)):
        truth = {1: "X", -1: "O"}.get(position.payoff or 0)
        if answer != truth:
            why = MISSED_LINE if answer is None else ""
            why = ROUND_THE_EDGE if truth is None and answer in ("X", "O") else why
            _fail(position, f"It returned {show(answer)}, but the winner is {truth!r}.", why)


def expect_moves(solution: Solution, positions: list[Position]) -> None:
    """The answer is the playable columns, once each."""
    for position, answer in _sweep(solution, "moves", _by_size(positions)):
        got, truth = as_collection(answer), list(position.children())
        if len(got) != len(truth) or any(column not in got for column in truth):
            why = "Moves are offered after the game has been won." if position.payoff else ""
            _fail(position, f"It returned {show(answer)}, but the moves are {truth}.", why)


def expect_plays(solution: Solution, positions: list[Position]) -> None:
    """The answer is the board with the mover's disc in the column's lowest empty cell."""
    plays = [(each, *move) for each in positions for move in each.children().items()]
    answers = solution.sweep("play", "board column", ((p.board, c) for p, c, _ in plays))
    for (position, column, child), (_, answer) in zip(plays, answers):
        if answer != child.board:
            problem = f"For column {column} it returned {show(answer)}, not {child.board!r}."
            _fail(position, f"{problem} The board before the move:")


def expect_within_payoffs(solution: Solution, positions: list[Position]) -> None:
    """The evaluation of an unfinished board is better than a loss, and worse than a win."""
    for position, answer in _sweep(
        solution, "evaluate", [p for p in positions if p.payoff is None]
    ):
        if not -1 < as_number(answer) < 1:
            _fail(
                position,
                f"It returned {show(answer)}, which is not strictly between -1 and 1.",
                "A promising board can count for as much as a win. Try score / (abs(score) + 50).",
            )


def expect_outcome(solution: Solution, position: Position, truth: int) -> None:
    """The answer is how the game ends under best play."""
    answer = as_number(solution.call("outcome", board=position.board))
    if answer != truth:
        _fail(
            position,
            f"It returned {answer:g}, but with best play {ENDINGS[truth]}, which is {truth}.",
            FOR_THE_MOVER if answer == -truth and not position.x_to_move else "",
        )
