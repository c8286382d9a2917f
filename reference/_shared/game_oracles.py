"""The truth about any game, and games that only it can judge. None of this is released."""

from collections.abc import Callable, Iterator
from functools import cache
from random import Random
from typing import Any

from searchkit import Game, GameTree
from searchkit.games import GameCase, PlantedGame, dressed, is_small, smaller_games


def minimax_value(game: Game[Any], state: Any, depth: int) -> float:
    """By the definition."""
    if depth == 0 or game.is_over(state):
        return game.value(state)
    choose = max if game.max_to_move(state) else min
    return choose(minimax_value(game, child, depth - 1) for child in game.successors(state))


def solved(game: GameTree[Any]) -> PlantedGame[Any]:
    """The game with its worths, so that a check needs no oracle for it."""

    @cache
    def worths(state: Any) -> tuple[float, ...]:
        rows = [(game.value(child), *worths(child)) for child in game.successors(state)]
        length = max(map(len, rows), default=0)
        columns = zip(*(row + row[-1:] * (length - len(row)) for row in rows))
        return tuple(map(max if game.max_to_move(state) else min, columns))

    return PlantedGame(**game.fields(), worths={state: worths(state) for state in game.states})


def smaller_solved(
    case: GameCase, valid: Callable[[GameCase], bool] = lambda _: True
) -> Iterator[GameCase]:
    """As `smaller_games`, but any change will do, since each game is solved anew."""
    for game, limit in smaller_games(GameCase(GameTree(**case.game.fields()), case.limit)):
        if valid(simpler := GameCase(game if is_small(game) else solved(game), limit)):
            yield simpler


def lattice(rng: Random, height: int, width: int, values: int) -> GameCase:
    """A game with few states to a ply, each of which is met again under many windows.

    Some moves skip two plies, so that a state is also met with other depths left.
    """
    levels = [[0], *(list(range(1 + n * width, 1 + (n + 1) * width)) for n in range(height))]
    statics = {state: rng.randrange(values) for level in levels for state in level}
    skips = rng.choice([0, 0, 0.3])
    moves = {}
    for ply, level in enumerate(levels[:-1]):
        for state in level:
            moves[state] = rng.sample(levels[ply + 1], rng.choice([1, 2, 2] if ply else [2, width]))
            if ply + 3 <= height and rng.random() < skips:
                moves[state][rng.randrange(len(moves[state]))] = rng.choice(levels[ply + 3])
            if rng.random() < 0.45:  # an early ending, which narrows the window for the other moves
                moves[state].insert(0, ending := len(statics))
                statics[ending] = rng.randrange(values)
    depth = height - (rng.randint(0, 2) if skips else 0)
    return GameCase(dressed(rng, solved(GameTree(0, moves, statics))), depth)
