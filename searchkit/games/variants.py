"""The same game in another guise. A planted game stays planted."""

import itertools
from collections.abc import Callable, Sequence
from random import Random
from typing import Any

from searchkit._base.game_tree import GameTree, letters
from searchkit.games.planted import PlantedGame

# Each gives the value that is at a place, from 0, among so many. All are exact as floats.
Scale = Callable[[int, int], float]
DISTINCT_VALUES: dict[str, Scale] = {
    "small whole numbers": lambda place, size: place - size // 2,
    "all of one sign": lambda place, _: place + 1,
    "fractions": lambda place, size: (place - size // 2) / 2 ** size.bit_length(),
    "tiny (1e-300)": lambda place, size: (place - size // 2) * 1e-300,
    "huge (over 1e308)": lambda place, size: (1.1 + place / size / 2) * 1e308,
    "alike in their first 12 digits": lambda place, _: 10**15 + place,
    "as close as floats can be": lambda place, _: 1 + place * 2.0**-52,
}
VALUES = DISTINCT_VALUES | {"often tied": lambda place, size: 4 * place // size - 2}
# Each kind of name includes a falsy one.
STATE_NAMES: dict[str, Callable[[int], list[Any]]] = {
    "letters": lambda size: ["", *itertools.islice(letters(), size - 1)],
    "numbers": lambda size: list(range(size)),
    "pairs": lambda size: [(), *(divmod(n, 10) for n in range(size - 1))],
}


def mirrored(game: GameTree[Any]) -> GameTree[Any]:
    """The same game with the sides exchanged."""
    return _changed(game, game.states, lambda value: -value, not game.max_starts)


def renamed(game: GameTree[Any], names: Sequence[Any]) -> GameTree[Any]:
    """The same game with new names for its states, nearest first."""
    return _changed(game, names, lambda value: value, game.max_starts)


def revalued(game: GameTree[Any], scale: Scale) -> GameTree[Any]:
    """The game with `scale(place, size)` for each of its `size` different values, lowest first.

    The scale must never fall as the place rises, so that a best move stays a best move.
    """
    return _changed(game, game.states, _rescaling(game, scale), game.max_starts)


def dressed(
    rng: Random, game: GameTree[Any], values: str = "", names: str = "", flip: bool | None = None
) -> GameTree[Any]:
    """The game with a kind of values and of names, and with the sides exchanged if `flip`.

    What is not given is left to chance, which makes no new ties. The names say nothing.
    """
    size, scale = len(game.states), VALUES[values or rng.choice(list(DISTINCT_VALUES))]
    shuffled = rng.sample(STATE_NAMES[names or rng.choice(list(STATE_NAMES))](size), size)
    below_zero = rng.random() < 0.5
    new = _rescaling(game, (lambda place, n: -scale(n - 1 - place, n)) if below_zero else scale)
    sign = -1 if (rng.random() < 0.5 if flip is None else flip) else 1
    return _changed(game, shuffled, lambda value: sign * new(value), game.max_starts == (sign > 0))


def _rescaling(game: GameTree[Any], scale: Scale) -> Callable[[float], float]:
    old = sorted({game.value(state) for state in game.states})
    return {value: scale(place, len(old)) for place, value in enumerate(old)}.__getitem__


def _changed(
    game: GameTree[Any], names: Sequence[Any], new: Callable[[float], float], max_starts: bool
) -> GameTree[Any]:
    name = dict(zip(game.states, names, strict=True))
    moves = {name[s]: [name[child] for child in game.moves[s]] for s in name if game.moves.get(s)}
    # A value that is left out is 0, and stays out if it can.
    values = {name[s]: new(game.value(s)) or 0 for s in name if s in game.values or new(0)}
    if not isinstance(game, PlantedGame):
        return GameTree(name[game.start], moves, values, max_starts)
    worths = {name[s]: [new(worth) or 0 for worth in each] for s, each in game.worths.items()}
    return PlantedGame(name[game.start], moves, values, max_starts, worths=worths)
