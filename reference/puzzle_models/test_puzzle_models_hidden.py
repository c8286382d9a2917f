"""The hidden checks: whole spaces, and boards whose outcome only a search can tell."""

import itertools
import math
import re
from random import Random

from hypothesis import strategies as st
from model_layouts import (
    Dominoes,
    Tiles,
    expect_layout,
    expect_line,
    from_walk,
    full_set,
    planted_dominoes,
    planted_tiles,
    smaller_lines,
)
from model_spaces import (
    all_towers,
    coins,
    expect_admissible,
    expect_best_plan,
    expect_moves,
    expect_strong,
    rows,
    sortable_rows,
    towers,
)

from searchkit.checks import Cases, check, seeded
from searchkit.failure import charged_to
from searchkit.search import (
    cases,
    expect_cheapest,
    expect_no_state_twice,
    expect_within_best_cost,
    search,
)

MIXES = [(ones, coins - ones) for coins in range(2, 7) for ones in range(1, coins)]
CONSISTENT_H = cases.finite(15, "consistent")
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


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_on_more_graphs(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_effort_on_more_graphs(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("coin_moves", "answer")
def test_coin_moves_on_long_rows(solution):
    """coin_moves returns the trimmed rows that one move can make."""
    every = [*rows(1, 1, 4), *rows(1, 4, 10), *rows(4, 4, 9)]
    expect_moves(solution, "coin_moves", [coins(row) for row in every])


@check("coin_bound", "answer")
def test_coin_bound_on_every_mix(solution):
    """coin_bound is never negative, and never more than the moves that sort the row."""
    expect_admissible(solution, "coin_bound", sortable_rows(*MIXES))


@check("coin_bound", "strength")
def test_coin_strength_on_every_mix(solution):
    """coin_bound is at least the moves needed if each could make any two missing joints."""

    def relaxed(puzzle):
        return math.ceil((len(re.findall("1+|2+", puzzle.start)) - 2) / 2)

    expect_strong(solution, "coin_bound", sortable_rows(*MIXES), relaxed)


@check("coin_plan", "answer", ROWS)
def test_coin_plan_on_more_rows(solution, row):
    """coin_plan returns the rows from the start to a sorted one, with the fewest moves."""
    expect_best_plan(solution, "coin_plan", coins(row))


@check("hanoi_moves", "answer")
def test_hanoi_moves_on_more_pegs(solution):
    """hanoi_moves returns the states that one move can make."""
    expect_moves(solution, "hanoi_moves", [*all_towers([3], [5]), *all_towers([6], [3])])


@check("hanoi_bound", "answer")
def test_hanoi_bound_on_every_state(solution):
    """hanoi_bound is never negative, and never more than the moves that are left."""
    expect_admissible(solution, "hanoi_bound", [*all_towers([3, 4], [5]), *all_towers([5, 6])])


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


@check(
    "hanoi_plan",
    "answer",
    Cases(fixed=[((1, 0, 2, 1), 3), ((4, 0, 0, 1), 5), ((3, 3, 2, 3, 1), 4), ((0,) * 6, 4)]),
)
def test_hanoi_plan_with_more_discs(solution, position):
    """hanoi_plan returns the states from the start to the goal, with the fewest moves."""
    expect_best_plan(solution, "hanoi_plan", towers(*position))


@check("tile_layout", "answer", Cases(seeded(random_square), 12))
def test_tile_layout_on_random_tiles(solution, board):
    """tile_layout returns all the tiles in equilibrium, or None if that cannot be done."""
    expect_layout(solution, board)


@check(
    "tile_layout",
    "pruning",
    Cases(fixed=lambda: [planted_tiles(Random(s), (2 + s % 2, 3)) for s in range(1, 5)]),
)
def test_tile_layout_on_more_boards(solution, board):
    """tile_layout answers in time on boards of six and nine tiles."""
    with charged_to("answer"):
        expect_layout(solution, board)


@check(
    "domino_line",
    "answer",
    Cases(
        seeded(planted_dominoes, size=st.integers(5, 7)),
        15,
        fixed=lambda: [four_loose_ends(Random(0))],
        smaller=smaller_lines,
    ),
)
def test_domino_line_on_more_sets(solution, dominoes):
    """domino_line returns all the dominoes in a line, or None if that cannot be done."""
    expect_line(solution, dominoes)


# The first two sets hang a tail on a dense core: whoever enters it too soon is stranded.
STRANDING = [
    *(from_walk("001122334402413001234056", seed) for seed in range(2)),
    Dominoes((*full_set(4), (0, 5), (1, 6), (2, 3)), None),
    Dominoes((*full_set(4), *full_set(3)[:8], (5, 6)), None),
]


@check("domino_line", "pruning", Cases(fixed=STRANDING))
def test_domino_line_on_large_sets(solution, dominoes):
    """domino_line answers in time on up to 28 dominoes, with a line or without."""
    with charged_to("answer"):
        expect_line(solution, dominoes)
