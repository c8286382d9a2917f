"""Ready-made cases for the game searches that several assignments ask for."""

from collections.abc import Iterable
from functools import partial
from random import Random
from typing import Any

from searchkit._base.game_tree import GameTree
from searchkit.checks import Cases
from searchkit.games.facts import facts_of
from searchkit.games.reducer import smaller_games
from searchkit.games.strategies import (
    GameCase,
    distinct_trees,
    games,
    mirrored,
    planted_values,
    ranked_trees,
    renamed,
)

__all__ = ["any_games", "for_both_sides", "prunable", "race", "ranked"]

nested = GameTree.nested


def for_both_sides(cases: Iterable[tuple[GameTree[Any], int]]) -> list[GameCase]:
    """Each case, and then the same with the sides exchanged."""
    return [GameCase(each, limit) for game, limit in cases for each in (game, mirrored(game))]


def corner_cases() -> list[GameCase]:
    """Random games are slow to find these, and each is about the smallest that shows its fault."""
    changes_its_mind = GameTree(
        "A",
        {"A": "BC", "B": "D", "C": "E", "D": "F", "E": "G"},
        {"A": 1, "B": 3, "C": 2, "D": 4, "E": 5, "F": 7, "G": 6},
    )
    # D is one ply from the root, and also three.
    moves = {"B": "C", "C": "D", "D": "E", "E": "F"}
    two_plies = [
        GameTree("A", {"A": order} | moves, {"D": early, "F": late})
        for order in ("BD", "DB")
        for early, late in ((1, 2), (2, 1))
    ]
    # The search of F is cut off under C, and its whole value is needed under D.
    two_windows = GameTree(
        "A",
        {"A": "CD", "C": "EF", "D": "F", "F": "GH", "H": "I"},
        {"C": 5, "D": 4, "E": 1, "F": 6, "G": 2, "I": 3},
    )
    # The move that looks worst is the best.
    dark_horse = GameTree(
        "A",
        {"A": "BCDE", "B": "F", "C": "G", "D": "H", "E": "I"},
        {"B": 9, "C": 8, "D": 6, "E": 7, "F": 1, "G": 2, "H": 4, "I": 3},
    )
    # C is cut off at a bound that equals the value of B, even if the moves are sorted.
    equal_bound = GameTree(
        "A", {"A": "BC", "C": "DE", "E": "F"}, {"B": 2, "C": 1, "D": 2, "E": 3, "F": 1}
    )
    three = nested([1, 3, 2])
    return for_both_sides(
        [
            (three, 1),
            (nested([-2, -1, -3]), 1),
            (nested([[3, 8], [2, 9]]), 2),
            (nested([[2, 9], [8, 3], [7, 1]]), 2),
            *((changes_its_mind, depth) for depth in (1, 2, 3, 0, 100)),
            (nested(5), 2),
            (nested([4, [6, [3, 5]]]), 3),
            (nested([[0, 1], [-1, 2]]), 2),
            (nested([0, -1]), 1),
            (nested([[3, 4], [3, 1]]), 2),
            (nested([[3, 1], [3, 4], [3, 2]]), 2),
            (nested([2, 2, 1]), 1),
            (nested([0.25, 0.75, 0.5]), 1),
            (nested([[1e-12, 4e-12], [3e-12, 2e-12]]), 2),
            (nested([[-3e300, -1e300], [-2e300]]), 2),
            (nested([[2e300, 1e300], [4e300, 3e300]]), 2),
            (renamed(three, [1, 2, 0, 3]), 1),
            (renamed(three, ["", "A", "B", "C"]), 1),
            (nested([[5, [[6, 7], 4]], [[[3, 9], [8, 6]], 7]]), 4),
            (two_windows, 4),
            (dark_horse, 2),
            (equal_bound, 3),
            *((game, 3) for game in two_plies),
        ]
    )


def any_games(count: int, *, leaves: int = 20, corners: bool = False) -> Cases[GameCase]:
    """Games with every awkward feature."""
    fixed = corner_cases if corners else ()
    return Cases(games(leaves=leaves), count, fixed=fixed, smaller=smaller_games)


def prunable(count: int, *, leaves: int = 30, traps: bool = False) -> Cases[GameCase]:
    """Trees of distinct values. The traps hold each kind of cut-off, at the root and below it."""

    def fixed() -> list[GameCase]:
        shapes: list[list[Any]] = [
            [5, [3, 9]],
            [5, 1, [3, 9]],
            [1, 5, [7, 3, 9]],
            [[5, 6], [[3, 2], [8, 9]]],
            [5, [[[3, 9]]]],
            [5, [[1, [3, 9]]]],
            [5, [[[[[3, 9]]]]]],
        ]
        trees = [nested(shape) for shape in shapes]
        trees += [nested([shape], max_starts=False) for shape in shapes]
        depths = [(nested([[1], [2]]), 1), *((tree, facts_of(tree).height) for tree in trees)]
        return for_both_sides((_with_estimates(tree), depth) for tree, depth in depths)

    smaller = partial(smaller_games, valid=lambda case: facts_of(case.game).is_distinct)
    return Cases(
        distinct_trees(leaves=leaves), count, fixed=fixed if traps else (), smaller=smaller
    )


def ranked(count: int, *, leaves: int = 30, traps: bool = False) -> Cases[GameCase]:
    """Trees whose static values rank moves perfectly. The traps are full, and worst move first."""

    def fixed() -> list[GameCase]:
        return for_both_sides((_worst_first(height), height) for height in (3, 4, 5, 6))

    smaller = partial(smaller_games, valid=lambda case: facts_of(case.game).is_ranked)
    return Cases(ranked_trees(leaves=leaves), count, fixed=fixed if traps else (), smaller=smaller)


def race(plies: int) -> GameTree[int]:
    """Two lines of forced moves. The first looks better for Max until the very last ply."""
    last = 2 * plies
    moves = {0: [1, 2]} | {state: [state + 2] for state in range(1, last - 1)}
    return GameTree(0, moves, dict.fromkeys(range(1, last, 2), 1) | {last: 2})


def _with_estimates(tree: GameTree[str]) -> GameTree[str]:
    """The tree with a different value for each unfinished state."""
    estimates: dict[str, float] = {state: 10 + i for i, state in enumerate(tree.moves)}
    return GameTree(tree.start, tree.moves, estimates | tree.values, tree.max_starts)


def _worst_first(height: int) -> GameTree[str]:
    shape: Any = 0
    for _ in range(height):
        shape = [shape, shape]
    tree = nested(shape)
    values = planted_values(Random(height), tree)
    moves = {
        state: sorted(children, key=values.__getitem__, reverse=not tree.max_to_move(state))
        for state, children in tree.moves.items()
    }
    return GameTree(tree.start, moves, values)
