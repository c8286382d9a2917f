"""The hidden checks: whole spaces, and boards whose outcome only a search can tell."""

import itertools
import math
import re
from random import Random

import hidden_searches as shared
from hypothesis import strategies as st
from puzzle_models_checks import test_puzzle_models as public
from puzzle_models_checks.layouts import (
    Dominoes,
    Tiles,
    from_walk,
    full_set,
    planted_dominoes,
    planted_tiles,
    smaller_lines,
)
from puzzle_models_checks.spaces import all_towers, coins, expect_strong, rows, sortable_rows

from searchkit.checks import Cases, check, reuse, seeded

MIXES = [(ones, coins - ones) for coins in range(2, 7) for ones in range(1, coins)]
ROWS = Cases(fixed=lambda: [each.start for each in sortable_rows((1, 2), (2, 3), (3, 3))[::5]])


def random_square(rng):
    """Four tiles, rich in one element so that about half the sets have no layout."""
    tiles = tuple("".join(rng.choices("EEEAAFW", k=4)) for _ in range(4))
    for rest in itertools.permutations(tiles[1:]):  # turning the board brings any tile first
        turns = [[tile[i:] + tile[:i] for i in range(4)] for tile in (tiles[0], *rest)]
        for a, b, c, d in itertools.product(*turns):
            border = a[1] != b[0] and b[2] != d[1] and d[3] != c[2] and c[0] != a[3]
            if border and len({a[2], b[3], c[1], d[0]}) == 4:
                return Tiles(tiles, 2, 2, (a, b, c, d))
    return Tiles(tiles, 2, 2, None)


def four_loose_ends(rng):
    """A ring with four spokes: it hangs together, but has too many ends."""
    ring = [(0, 1), (1, 2), (2, 0)]
    spokes = [(rng.randrange(3), pips) for pips in range(3, 7)]
    return Dominoes(tuple(rng.sample(ring + spokes, 7)), None)


@check("coin_bound", "strength")
def test_coin_strength_on_every_mix(solution):
    """coin_bound is at least the moves needed if each could make any two missing joints."""

    def relaxed(puzzle):
        return math.ceil((len(re.findall("1+|2+", puzzle.start)) - 2) / 2)

    expect_strong(solution, "coin_bound", sortable_rows(*MIXES), relaxed)


@check("hanoi_bound", "strength")
def test_hanoi_strength_on_every_state(solution):
    """hanoi_bound is at least the moves needed with as many spare pegs as you like."""

    def relaxed(puzzle):
        state, target = puzzle.start, puzzle.arguments["pegs"] - 1
        return sum(
            1 + (peg == target or peg in state[disc + 1 :])
            for disc, peg in enumerate(state)
            if set(state[disc:]) != {target}
        )

    expect_strong(solution, "hanoi_bound", [*all_towers([4], [5]), *all_towers([4, 5])], relaxed)


# The first two sets hang a tail on a dense core: whoever enters it too soon is stranded.
STRANDING = [
    *(from_walk("001122334402413001234056", seed) for seed in range(2)),
    Dominoes((*full_set(4), (0, 5), (1, 6), (2, 3)), None),
    Dominoes((*full_set(4), *full_set(3)[:8], (5, 6)), None),
]


MORE_CASES = [
    *shared.A_STAR_REOPENING,
    reuse(
        public.test_coin_moves,
        public.together(lambda: [*map(coins, [*rows(1, 1, 4), *rows(1, 4, 10), *rows(4, 4, 9)])]),
    ),
    reuse(public.test_coin_bound_is_admissible, public.together(lambda: sortable_rows(*MIXES))),
    reuse(
        public.test_hanoi_moves,
        public.together(lambda: [*all_towers([3], [5]), *all_towers([6], [3])]),
    ),
    reuse(
        public.test_hanoi_bound_is_admissible,
        public.together(lambda: [*all_towers([3, 4], [5]), *all_towers([5, 6])]),
    ),
    reuse(public.test_coin_plan, ROWS),
    reuse(
        public.test_hanoi_plan,
        Cases(fixed=[((1, 0, 2, 1), 3), ((4, 0, 0, 1), 5), ((3, 3, 2, 3, 1), 4), ((0,) * 6, 4)]),
    ),
    reuse(public.test_tile_layout, Cases(seeded(random_square), 12)),
    reuse(
        public.test_tile_layout_prunes,
        Cases(fixed=lambda: [planted_tiles(Random(s), (2 + s % 2, 3)) for s in range(1, 5)]),
    ),
    reuse(
        public.test_domino_line,
        Cases(
            seeded(planted_dominoes, size=st.integers(5, 7)),
            15,
            fixed=lambda: [four_loose_ends(Random(0))],
            smaller=smaller_lines,
        ),
    ),
    reuse(public.test_domino_line_prunes, Cases(fixed=STRANDING)),
]
