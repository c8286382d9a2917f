"""Cases whose answers are worked out here. The public checks have only records of some."""

import itertools
from collections.abc import Iterator
from random import Random

from alpha_beta_checks.cases import Analysis, Shape
from draughts import START, Draughts
from game_oracles import minimax_value


def counted(branching: int, depth: int) -> Shape:
    """Count Knuth and Moore's three kinds of state, ply by ply."""
    needs_one, needs_all = 0, 0  # besides the one state on the best line
    for _ in range(depth):
        needs_one, needs_all = branching - 1 + branching * needs_all, needs_one
    return Shape(branching, depth, 1 + needs_one + needs_all)


def largest_shapes(rng: Random) -> Iterator[Shape]:
    """The two deepest shapes of the domain for many branchings, where floats round wrongly."""
    for branching in (*range(2, 21), *rng.sample(range(21, 1001), 20)):
        deepest = next(d for d in range(100, 0, -1) if branching ** (d // 2) < 2**53)
        shapes = (counted(branching, depth) for depth in range(deepest, 0, -1))
        yield from itertools.islice((each for each in shapes if each.leaves < 2**53), 2)


def smaller_shapes(shape: Shape) -> Iterator[Shape]:
    """The shape with fewer moves, or fewer plies."""
    branching, depth, _ = shape
    yield from (counted(b, depth) for b in (branching // 2, branching - 1) if b >= 1)
    yield from (counted(branching, d) for d in (depth // 2, depth - 2, depth - 1) if 0 <= d < depth)


def analysed(state: str, depth: int) -> Analysis:
    """An unfinished position of draughts, with its value and its best moves."""
    game = Draughts()
    worths = [minimax_value(game, move, depth - 1) for move in game.successors(state)]
    value = max(worths) if game.max_to_move(state) else min(worths)
    return Analysis(state, depth, value, tuple(i for i, each in enumerate(worths) if each == value))


def random_position(rng: Random, plies: int) -> Analysis:
    """Where random play has come to, if it never ends the game."""
    game, state = Draughts(), START
    for _ in range(plies):
        state = rng.choice([s for s in game.successors(state) if not game.is_over(s)] or [state])
    return analysed(state, 3)


def shallower(analysis: Analysis) -> Iterator[Analysis]:
    """The position at a smaller depth, or one move on."""
    state, depth, _, _ = analysis
    game = Draughts()
    for each in (state, *game.successors(state)) if depth > 1 else ():
        if not game.is_over(each):
            yield analysed(each, depth - 1)
