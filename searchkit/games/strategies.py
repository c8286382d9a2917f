"""Hypothesis strategies for games on which different searches behave differently."""

from random import Random
from typing import Any, NamedTuple

from hypothesis import strategies as st

from searchkit._base.game_tree import GameTree
from searchkit.checks import seeded
from searchkit.games.planted import planted_game, ranked_game
from searchkit.games.variants import DISTINCT_VALUES, STATE_NAMES, VALUES, dressed

Moves = dict[int, list[int]]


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
        game = _ragged(rng, height, leaves, fewest_moves, shared)
        depth = rng.choice([height - 1, height - 1, height, height, height + 1])
        return GameCase(dressed(rng, game, values, names), depth)

    values = st.sampled_from([*VALUES, "often tied"])
    return seeded(build, values=values, shared=st.booleans(), **_choices(heights))


def distinct_trees(
    heights: tuple[int, int] = (3, 6), *, leaves: int = 40, fewest_moves: int = 1
) -> st.SearchStrategy[GameCase]:
    """Trees whose values are all different, so that there is no doubt what can be pruned."""

    def build(rng: Random, height: int, values: str, names: str) -> GameCase:
        game = dressed(rng, _ragged(rng, height, leaves, fewest_moves), values, names)
        return GameCase(game, rng.choice([height - 1, height, height]))

    return seeded(build, values=st.sampled_from(list(DISTINCT_VALUES)), **_choices(heights))


def ranked_trees(
    heights: tuple[int, int] = (3, 6), *, leaves: int = 40
) -> st.SearchStrategy[GameCase]:
    """Trees whose static values are all different, and rank the shuffled moves perfectly."""

    def build(rng: Random, height: int, values: str, names: str) -> GameCase:
        game = dressed(rng, ranked_game(rng, _ragged(rng, height, leaves, 2)), values, names)
        return GameCase(game, rng.choice([height - 1, height, height]))

    return seeded(build, values=st.sampled_from(list(DISTINCT_VALUES)), **_choices(heights))


def _choices(heights: tuple[int, int]) -> dict[str, st.SearchStrategy[Any]]:
    return {"height": st.integers(*heights), "names": st.sampled_from(list(STATE_NAMES))}


def _ragged(
    rng: Random, height: int, leaves: int, fewest_moves: int, shared: bool = False
) -> GameTree[int]:
    widths = [max(2, fewest_moves, round(leaves ** (1 / height)) + 1)] * height
    return planted_game(rng, widths, fewest_moves=fewest_moves, leaves=leaves / 2, shared=shared)
