"""Hypothesis strategies for games on which different searches behave differently."""

import itertools
from collections.abc import Callable, Mapping, Sequence
from random import Random
from typing import Any, NamedTuple

from hypothesis import strategies as st

from searchkit._base.game_tree import GameTree, letters
from searchkit.checks import seeded

Moves = dict[int, list[int]]

# All are exact in floating point, and stay so when they are negated.
VALUES: dict[str, Sequence[float]] = {
    "wide": range(-40, 41),
    "ties": (-1, 0, 1),
    "negative": range(-9, 0),
    "positive": range(1, 10),
    "fractions": [n / 8 for n in range(-7, 8)],
    "huge": [n * 1e20 for n in range(-5, 6)],
}
# Each kind of name includes a falsy one.
STATE_NAMES: dict[str, Callable[[int], list[Any]]] = {
    "letters": lambda size: ["", *itertools.islice(letters(), size - 1)],
    "numbers": lambda size: list(range(size)),
    "pairs": lambda size: [(), *(divmod(n, 10) for n in range(size - 1))],
}


class GameCase(NamedTuple):
    """A game to search from its start, and the limit to search under: a depth or a budget."""

    game: GameTree[Any]
    limit: int


def games(
    heights: tuple[int, int] = (2, 5), *, leaves: int = 30, fewest_moves: int = 1
) -> st.SearchStrategy[GameCase]:
    """Games with ties, early endings and shared states, under depths on both sides of their end.

    `leaves` is roughly the most states that a ply may have.
    """

    def build(rng: Random, height: int, values: str, names: str, shared: bool) -> GameCase:
        moves, plies = _shape(rng, height, leaves, fewest_moves)
        if shared:
            _share_states(rng, moves, plies)
        worth = {state: rng.choice(VALUES[values]) for state in range(len(plies))}
        depth = rng.choice([height - 1, height - 1, height, height, height + 1])
        return GameCase(_named(rng, moves, worth, rng.random() < 0.5, names), depth)

    values = st.sampled_from(list(VALUES))
    return seeded(build, values=values, shared=st.booleans(), **_choices(heights))


def distinct_trees(
    heights: tuple[int, int] = (3, 6), *, leaves: int = 40, fewest_moves: int = 1
) -> st.SearchStrategy[GameCase]:
    """Trees whose values are all different, so that there is no doubt what can be pruned."""

    def build(rng: Random, height: int, names: str) -> GameCase:
        moves, plies = _shape(rng, height, leaves, fewest_moves)
        values = dict(enumerate(rng.sample(range(-len(plies), len(plies)), len(plies))))
        depth = rng.choice([height - 1, height, height])
        return GameCase(_named(rng, moves, values, rng.random() < 0.5, names), depth)

    return seeded(build, **_choices(heights))


def ranked_trees(
    heights: tuple[int, int] = (3, 6), *, leaves: int = 40
) -> st.SearchStrategy[GameCase]:
    """Trees whose static values are all different, and rank the shuffled moves perfectly."""

    def build(rng: Random, height: int, names: str) -> GameCase:
        moves, _ = _shape(rng, height, leaves, 2)
        max_starts = rng.random() < 0.5
        values = planted_values(rng, GameTree(0, moves, {}, max_starts))
        depth = rng.choice([height - 1, height, height])
        return GameCase(_named(rng, moves, values, max_starts, names), depth)

    return seeded(build, **_choices(heights))


def planted_values(rng: Random, tree: GameTree[Any]) -> dict[Any, float]:
    """Values for a tree that are all different, and rank its moves perfectly at every depth.

    They are planted from the top: one move keeps its parent's value, and the others are worse for
    the mover. Then each is blurred, by less than the gap between two moves.
    """
    states = tree.states
    planted = {tree.start: rng.randint(-5, 5)}
    for state in states:
        children = tree.successors(state)
        losses = [0, *rng.sample(range(1, 3 * len(children) + 1), len(children))]
        for child, loss in zip(rng.sample(children, len(children)), losses):
            planted[child] = planted[state] + (-loss if tree.max_to_move(state) else loss)
    in_order = sorted(rng.sample(states, len(states)), key=planted.__getitem__)
    return {state: rank - len(states) // 2 for rank, state in enumerate(in_order)}


def mirrored(game: GameTree[Any]) -> GameTree[Any]:
    """The same game with the sides exchanged."""
    values = {state: -value for state, value in game.values.items()}
    return GameTree(game.start, game.moves, values, not game.max_starts)


def renamed(game: GameTree[Any], names: Sequence[Any]) -> GameTree[Any]:
    """The same game with new names for its states, nearest first."""
    name = dict(zip(game.states, names, strict=True))
    moves = {name[state]: [name[child] for child in game.successors(state)] for state in name}
    values = {name[state]: game.values[state] for state in name if state in game.values}
    return GameTree(name[game.start], moves, values, game.max_starts)


def _choices(heights: tuple[int, int]) -> dict[str, st.SearchStrategy[Any]]:
    return {"height": st.integers(*heights), "names": st.sampled_from(list(STATE_NAMES))}


def _shape(rng: Random, height: int, leaves: int, fewest_moves: int) -> tuple[Moves, list[int]]:
    """A tree over 0, 1, 2, ..., and each state's ply. Some lines of play end early."""
    moves: Moves = {}
    plies, level = [0], [0]
    widest = max(2, round(leaves ** (1 / height)) + 1)
    for ply in range(1, height + 1):
        first = len(plies)
        for state in rng.sample(level, len(level)):
            made = len(plies) - first
            if not made or (made < leaves and rng.random() > 0.12):
                count = max(rng.randint(fewest_moves, widest), 2 if rng.random() < 0.7 else 1)
                moves[state] = list(range(len(plies), len(plies) + count))
                plies += [ply] * count
        level = list(range(first, len(plies)))
    return moves, plies


def _share_states(rng: Random, moves: Moves, plies: Sequence[int]) -> None:
    """Redirect some moves to other states, on the same ply or an even number further down."""
    for children in moves.values():
        place = rng.randrange(len(children))
        ply = plies[children[place]]
        others = [s for s in moves if plies[s] in (ply, ply + 2) and s not in children]
        if others and rng.random() < 0.5:
            children[place] = rng.choice(others)


def _named(
    rng: Random, moves: Moves, values: Mapping[int, float], max_starts: bool, names: str
) -> GameTree[Any]:
    """Shuffle the names, so that they say nothing."""
    game = GameTree(0, moves, values, max_starts)
    size = len(game.states)
    return renamed(game, rng.sample(STATE_NAMES[names](size), size))
