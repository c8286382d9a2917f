"""The promises about expectiminimax."""

import math
from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

from dice_games import ChanceTree, Pig, PigState

from searchkit.answers import as_number, as_sequence, show
from searchkit.arguments import Given
from searchkit.failure import fail
from searchkit.games import GameCase, GameRun, expect_value_and_move
from searchkit.pictures import Colour, Picture
from searchkit.solution import Solution
from solving_games_checks.chances import Gamble, Turn
from solving_games_checks.pictures import Branch, tree_picture

UNWEIGHTED = "Outcomes are averaged without their probabilities."
CHANCE_CHOOSES = "Chance is treated as a player, who picks the best or the worst outcome."
COLOURS: dict[str, Colour] = {"max": "yours", "min": "bad", "chance": "mark"}


class PigSearch(NamedTuple):
    """A search in Pig, with its recorded value and that of each move that a player may choose."""

    goal: int
    state: PigState
    depth: int
    worth: float
    moves: dict[PigState, float]


def expect_worth(solution: Solution, game: Gamble) -> None:
    """The answer is the start's worth, with a move that achieves it."""
    start, depth = game.start, game.depth
    given = _written_out(game.turns, game.values)
    answer = solution.call("expectiminimax", game=given, state=start, depth=depth)
    worths = {move: game.worth(move, depth - 1) for move in game.moves(start, depth)}
    readings = {}
    if worths and (odds := game.turns[start].odds):
        if depth == 1 and min(odds) > 0.01:  # anywhere else, other faults give these values too
            readings = dict.fromkeys(worths.values(), CHANCE_CHOOSES)
            readings[sum(worths.values()) / len(worths)] = UNWEIGHTED
        worths = {}
    _expect(answer, game.worth(start, depth), worths, readings, lambda: _picture(game))


def expect_worth_in_pig(solution: Solution, search: PigSearch) -> None:
    """The same, in Pig."""
    game = Given(Pig, search.goal)
    answer = solution.call("expectiminimax", game=game, state=search.state, depth=search.depth)
    _expect(answer, search.worth, search.moves, {})


def expect_minimax(solution: Solution, case: GameCase) -> None:
    """Where chance never moves, the answer is that of minimax."""
    tree, depth = case
    fields = tree.fields()
    turns = {
        state: Turn("max" if tree.max_to_move(state) else "min", moves)
        for state, moves in fields["moves"].items()
    }
    game = _written_out(turns, fields["values"])
    answer = solution.call("expectiminimax", game=game, state=tree.start, depth=depth)
    expect_value_and_move(GameRun(tree, depth, answer))


def _written_out(turns: Mapping[Any, Turn], values: Mapping[Any, float]) -> Given:
    return Given(
        ChanceTree,
        max_moves={state: list(t.moves) for state, t in turns.items() if t.mover == "max"},
        min_moves={state: list(t.moves) for state, t in turns.items() if t.mover == "min"},
        chances={state: list(zip(t.moves, t.odds)) for state, t in turns.items() if t.odds},
        values=values,
    )


def _expect(
    answer: Any,
    worth: float,
    moves: Mapping[Any, float],
    readings: Mapping[float, str],
    picture: Callable[[], Picture | None] | None = None,
) -> None:
    """The answer is the worth and a best of the moves, or None if there is nothing to choose."""
    value, move = as_sequence(answer, "The answer, (value, move),", 2)
    if not _close(as_number(value, "The value"), worth):
        fail(
            f"It returned {show(answer)}, but the value is {worth:.12g}.",
            misconception=next((why for v, why in readings.items() if _close(v, value)), ""),
            picture=picture,
        )
    best = [each for each in moves if _close(moves[each], worth)] or [None]
    if move not in best:
        truth = f"{show(best[0])} achieves it" if moves else "nobody chooses, so the move is None"
        fail(f"It returned {show(answer)}. The value is right, but {truth}.", picture=picture)


def _close(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-6)


def _picture(game: Gamble) -> Picture | None:
    def branch(state: Any, left: int, odds: str = "") -> Branch:
        label = f"{state or repr(state)}: {game.worth(state, left):g}"
        if not game.moves(state, left):
            return Branch(label, "plain", [], odds)
        turn = game.turns[state]
        notes = [f"{p:.2g}" for p in turn.odds] or [""] * len(turn.moves)
        below = [branch(move, left - 1, note) for move, note in zip(turn.moves, notes)]
        return Branch(label, COLOURS[turn.mover], below, odds)

    caption = (
        "True values. Max moves at blue states, Min at orange ones, and chance at yellow ones."
    )
    return tree_picture("The counterexample", branch(game.start, game.depth), caption)
