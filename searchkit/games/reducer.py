"""Simpler versions of a game, for making a counterexample small."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

from searchkit._base.game_tree import GameTree, letters
from searchkit.games.strategies import GameCase, renamed


def smaller_games(
    case: GameCase, valid: Callable[[GameCase], bool] = lambda _: True
) -> Iterator[GameCase]:
    """Simpler cases, of those that are `valid`. A tree stays a tree."""
    return filter(valid, _changes(*case))


def _changes(game: GameTree[Any], limit: int) -> Iterator[GameCase]:
    """The boldest changes come first."""
    fields = game.fields()
    moves, values = fields["moves"], fields["values"]

    def changed(limit: int = limit, **change: Any) -> GameCase:
        return GameCase(GameTree(**GameTree(**fields | change).fields()), limit)

    for child in game.successors(game.start):
        yield changed(max(limit - 1, 0), start=child, max_starts=not game.max_starts)
    for lower in sorted({limit // 2, max(limit - 1, 0)} - {limit}):
        yield GameCase(game, lower)
    for state, children in moves.items():
        yield changed(moves=moves | {state: []})
        for gone in children if len(children) > 1 else ():
            yield changed(moves=moves | {state: [child for child in children if child != gone]})
    for state in moves:  # end the game here, with the value of a state further on
        for child in moves[state]:
            yield changed(moves=moves | {state: []}, values=values | {state: game.value(child)})
    for state in values:
        if state in moves:
            yield changed(values={s: value for s, value in values.items() if s != state})
    ranks = {value: rank for rank, value in enumerate(sorted(set(values.values())), 1)}
    if any(value != rank for value, rank in ranks.items()):
        yield changed(values={state: ranks[value] for state, value in values.items()})
    if (names := list(itertools.islice(letters(), len(game.states)))) != game.states:
        yield GameCase(renamed(game, names), limit)
