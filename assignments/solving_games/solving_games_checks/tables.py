"""The promises about a table of outcomes, and about the moves that it shows."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import Any, NoReturn

from searchkit.answers import FORGOT_RETURN, as_sequence, frozen, show
from searchkit.failure import Failure, fail
from searchkit.pictures import Colour, Picture
from searchkit.solution import Solution
from solving_games_checks.pictures import network
from solving_games_checks.positions import Solved, long_game

COLOURS: dict[str, Colour] = {"won": "better", "lost": "bad", "drawn": "plain"}
MOST_LISTED = 10

NO_MOVE = "A player who cannot move has lost, at depth 0."
TWO_MOVES = "Two moves to one position are counted in one place and merged in another."
TOO_SOON_LOST = "A position is lost only when every move leads to one that is won for the opponent."
WINNER_HURRIES = "The winner takes the quickest win. Settle positions in order of depth."
LOSER_DELAYS = "The loser holds out for as long as possible."
GOES_ROUND = "Any winning move is taken. Unless it is the quickest, play can go round for ever."


@contextmanager
def in_the_long_game(seed: int, function: str, arguments: str) -> Iterator[Solved]:
    """The long game. It is too large to print, so a counterexample builds it from its seed."""
    try:
        yield long_game(seed)
    except Failure as failure:
        failure.counterexample = (
            f"from solving_games import {function}\n"
            "from solving_games_checks.positions import long_game\n\n"
            f"game = long_game({seed})\nprint({function}({arguments}))"
        )
        raise


def table_of(solution: Solution, game: Solved) -> Any:
    """What `retrograde` returns. It is called once, for all the checks."""
    return solution.remember(game, lambda: solution.call("retrograde", moves=game.moves))


def expect_outcomes(solution: Solution, game: Solved) -> None:
    """Every position is rightly called won, lost or drawn."""
    if found := _first_difference(solution, game, 1):
        position, (outcome, _) = found
        moves, truth = game.moves[position], game.table[position][0]
        why = TOO_SOON_LOST if outcome == "lost" else "" if moves else NO_MOVE
        _fail(
            game,
            position,
            f"It calls {show(position)} {show(outcome)}, but for the player to move it is {truth}.",
            TWO_MOVES if len(set(moves)) < len(moves) and outcome != "won" else why,
        )


def expect_depths(solution: Solution, game: Solved) -> None:
    """Every position has the depth of best play."""
    if found := _first_difference(solution, game, 2):
        position, (_, depth) = found
        outcome, truth = game.table[position]
        possible = [d + 1 for m in game.moves[position] if (d := game.depths[m]) is not None]
        why = {"won": WINNER_HURRIES, "lost": LOSER_DELAYS}.get(outcome, "")
        _fail(
            game,
            position,
            f"It gives the {outcome} position {show(position)} depth {show(depth)}, not {truth}.",
            NO_MOVE if truth == 0 else why if depth in possible else "",
        )


def expect_perfect_moves(solution: Solution, game: Solved, positions: Iterable[Any]) -> None:
    """From each position, the move wins soonest, keeps the draw, or loses latest."""
    table = game.table
    rows = ((game.moves, table, position) for position in positions)
    for (_, _, position), answer in solution.sweep("perfect_move", "moves table position", rows):
        move, best = frozen(answer), game.best[position] or [None]
        if move not in best:
            outcomes = table[position][0], table[move][0] if move in table else ""
            whys = {("won", "lost"): GOES_ROUND, ("lost", "won"): LOSER_DELAYS}
            _fail(
                game,
                position,
                f"From the {outcomes[0]} position {show(position)} it returned {show(answer)}, "
                f"but the best is {show(best[0])}.",
                whys.get(outcomes, "") if move in game.moves[position] else "",
            )


def _first_difference(solution: Solution, game: Solved, fields: int) -> tuple[Any, Any] | None:
    """The wrong entry that is nearest to the end of the game, since the others may follow."""
    table = table_of(solution, game)
    if not isinstance(table, dict):
        fail(
            f"The answer should be a dictionary, but it is {show(table)}.",
            misconception=FORGOT_RETURN if table is None else "",
        )
    if table == game.table:
        return None
    for position in sorted(game.moves, key=lambda p: (game.depths[p] is None, game.depths[p])):
        if position not in table:
            fail(f"The table has no entry for {show(position)}. Drawn positions need one too.")
        entry = as_sequence(table[position], f"The entry for {show(position)}", 2)
        if entry[:fields] != game.table[position][:fields]:
            return position, entry
    if strangers := [key for key in table if key not in game.moves]:
        fail(f"The table has an entry for {show(strangers[0])}, which is no position of this game.")
    return None


def _fail(game: Solved, position: Any, problem: str, misconception: str) -> NoReturn:
    """Fail, with the truth about the position's moves and a picture of the game."""
    moves = game.moves[position]
    truth = ", ".join(f"{show(m)} {show(game.table[m])}" for m in moves[:MOST_LISTED])
    more = f", and {len(moves) - MOST_LISTED} more" if len(moves) > MOST_LISTED else ""
    fail(
        f"{problem} " + (f"Its moves lead to: {truth}{more}." if truth else "It has no moves."),
        misconception=misconception,
        picture=lambda: _picture(game, position),
    )


def _picture(game: Solved, position: Any) -> Picture | None:
    notes = {
        each: (f"{outcome} {'' if depth is None else depth}", COLOURS[outcome])
        for each, (outcome, depth) in game.table.items()
    }
    caption = "True outcomes and depths. The position in question has a double ring."
    return network("The counterexample", caption, game.moves, notes, position)
