"""Simpler versions of a game, for making a counterexample small."""

import itertools
from collections.abc import Callable, Iterator
from typing import Any

from searchkit._base.game_tree import GameTree, letters
from searchkit.games.listing import is_small
from searchkit.games.planted import PlantedGame
from searchkit.games.strategies import GameCase
from searchkit.games.variants import renamed, revalued

MOST_NEW_STARTS = 4  # or a wide start would use up the attempts before it is narrowed


def smaller_games(
    case: GameCase, valid: Callable[[GameCase], bool] = lambda _: True
) -> Iterator[GameCase]:
    """Simpler cases, of those that are `valid`. A tree stays a tree.

    Until a planted game is small enough to list, it takes only changes that keep its worths true.
    """
    return filter(valid, _simpler(*case))


def _simpler(game: GameTree[Any], limit: int) -> Iterator[GameCase]:
    """Plain values and names come first, in case the attempts run out. Then bold changes."""
    values = sorted(set(map(game.value, game.states)))
    if values != list(range(len(values))):
        yield GameCase(revalued(game, lambda place, _: place), limit)
    if (names := list(itertools.islice(letters(), len(game.states)))) != game.states:
        yield GameCase(renamed(game, names), limit)
    for child in game.successors(game.start)[:MOST_NEW_STARTS]:
        if later := _changed(game, {"start": child, "max_starts": not game.max_starts}):
            yield GameCase(later, max(limit - 1, 0))
    for lower in sorted({limit // 2, max(limit - 1, 0)} - {limit}):
        yield GameCase(game, lower)
    for change in _changes(game):
        if changed := _changed(game, change):
            yield GameCase(changed, limit)


def _changes(game: GameTree[Any]) -> Iterator[dict[str, Any]]:
    """Each gives some of the game's fields anew."""
    fields = game.fields()
    moves, values = fields["moves"], fields["values"]
    for state, children in moves.items():
        yield {"moves": moves | {state: []}}
        size = len(children)
        while size := size // 2:  # leave out ever shorter runs of moves
            for first in range(0, len(children), size):
                yield {"moves": moves | {state: children[:first] + children[first + size :]}}
    for state, children in moves.items():  # end the game here, with the value of a state further on
        further = game.worths[state] if isinstance(game, PlantedGame) else map(game.value, children)
        for value in dict.fromkeys(further):
            yield {"moves": moves | {state: []}, "values": values | {state: value}}
    for state in values:
        if state in moves:
            yield {"values": {s: value for s, value in values.items() if s != state}}


def _changed(game: GameTree[Any], change: dict[str, Any]) -> GameTree[Any] | None:
    """The changed game, unless nothing would tell what it is worth."""
    fields = GameTree(**game.fields() | change).fields()
    plain = GameTree[Any](**fields)
    if not isinstance(game, PlantedGame) or is_small(plain):
        return plain
    planted = PlantedGame[Any](**fields, worths=game.worths)
    return planted if planted.is_borne_out() else None
