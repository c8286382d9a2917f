"""The public checks. Each docstring is a promise that your code must keep."""

from random import Random

from hypothesis import strategies as st
from model_layouts import (
    Dominoes,
    Tiles,
    dry_tiles,
    expect_layout,
    expect_line,
    from_walk,
    full_set,
    planted_dominoes,
    planted_tiles,
    smaller_lines,
    two_islands,
)
from model_pictures import replay, tiles_picture
from model_spaces import (
    all_towers,
    coins,
    expect_admissible,
    expect_best_plan,
    expect_moves,
    expect_strong,
    hanoi_table,
    rows,
    sortable_rows,
    towers,
)

from searchkit import Graph
from searchkit.checks import Cases, check, seeded, showcase
from searchkit.failure import charged_to
from searchkit.search import (
    cases,
    expect_cheapest,
    expect_no_state_twice,
    expect_within_best_cost,
    graphs,
    search,
    smaller_graphs,
)

MISUSED_H = [
    Graph("A", ["C"], [("A", "C", 16), ("A", "B", 12), ("B", "C", 3)], {"B": 2}),
    Graph("A", ["C"], [("A", "B", 1), ("A", "C", 2)], {"B": 9}),
]
CONSISTENT_H = Cases(
    graphs(estimates="consistent"), 12, fixed=[*cases.CORNERS, *MISUSED_H], smaller=smaller_graphs
)
RELAXED_COINS = {"121": 1, "12121": 2, "122211": 1, "112122": 1, "121212": 2, "121..221": 2}
ROWS = Cases(fixed=["1122", "2211", "11..22", "122211", "112122", "121212"])
TOWERS = Cases(
    fixed=[((3,), 4), ((0,), 3), ((0, 0), 4), ((0, 0, 0), 3), ((3, 1, 0), 4), ((0, 0, 0, 0), 4)]
)
SMALL_BOARDS = Cases(
    seeded(planted_tiles, shape=st.sampled_from([(1, 3), (2, 2), (3, 1)])),
    10,
    fixed=lambda: [
        Tiles(("EAFW",), 1, 1, ("EAFW",)),
        Tiles(("EEEE", "EEEE"), 1, 2, None),
        Tiles(("EEEE", "EEEE"), 2, 1, None),
        Tiles(("EEAA", "EEAA"), 1, 2, ("EEAA", "AAEE")),
        Tiles(("EEEE", "AAAA", "EEEE"), 3, 1, ("EEEE", "AAAA", "EEEE")),
        Tiles(("EEEE", "EEEE", "AAAA"), 1, 3, ("EEEE", "AAAA", "EEEE")),
        # Between them, these two need each of the four ways to turn a tile.
        Tiles(("EEAA", "EEAA", "EAEA"), 1, 3, ("EEAA", "AAEE", "EAEA")),
        Tiles(("EAEA", "EAAE", "EAAE"), 1, 3, ("EAEA", "EEAA", "AAEE")),
        Tiles(("EEEE", "AAAA", "FFFF", "EEEE"), 2, 2, None),
        *(planted_tiles(Random(seed), (2, 2)) for seed in range(6)),
    ],
)
LARGE_BOARDS = Cases(
    fixed=lambda: [
        *(planted_tiles(Random(0), shape) for shape in [(2, 3), (3, 2), (3, 3)]),
        dry_tiles(Random(0), (2, 3)),
    ]
)
FEW_DOMINOES = Cases(
    seeded(planted_dominoes, size=st.integers(4, 7)) | seeded(two_islands, size=st.integers(4, 6)),
    16,
    fixed=[
        from_walk("12"),
        Dominoes(((1, 2), (3, 4)), None),
        Dominoes(((1, 1), (2, 2)), None),
        Dominoes(((1, 0), (2, 0)), ((1, 0), (0, 2))),
        Dominoes(((0, 1), (0, 2)), ((1, 0), (0, 2))),
        Dominoes(((1, 2), (1, 2)), ((1, 2), (2, 1))),
        Dominoes(((2, 3), (1, 2), (3, 4)), ((1, 2), (2, 3), (3, 4))),
        Dominoes(((1, 2), (2, 3), (2, 2)), ((1, 2), (2, 2), (2, 3))),
        Dominoes(((0, 1), (0, 2), (0, 3)), None),
    ],
    smaller=smaller_lines,
)
MANY_DOMINOES = Cases(
    fixed=lambda: [
        from_walk("00112233445566024613503625140"),
        Dominoes(full_set(5), None),
        two_islands(Random(0), 26),
    ]
)


@check("a_star", "answer", CONSISTENT_H)
def test_a_star_is_cheapest(solution, graph):
    """With a consistent h, a_star returns a cheapest path, or None if there is none."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "answer", cases.infinite(3, "consistent"))
def test_a_star_in_an_infinite_space(solution, graph):
    """a_star finds a cheapest path in an infinite space too."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("a_star", "effort", CONSISTENT_H)
def test_a_star_wastes_nothing(solution, graph):
    """With a consistent h, a_star expands no state twice, and none with g* + h above C*."""
    run = search(solution, "a_star", graph, informed=True)
    expect_no_state_twice(run)
    expect_within_best_cost(run)


@check("a_star", "reopening", cases.inconsistent(6))
def test_a_star_reopens(solution, graph):
    """With any admissible h, even one that is not consistent, a_star returns a cheapest path."""
    expect_cheapest(search(solution, "a_star", graph, informed=True))


@check("coin_moves", "answer")
def test_coin_moves(solution):
    """coin_moves returns the trimmed rows that one move can make."""
    every = [*rows(2, 1, 6), *rows(2, 2, 8), *rows(3, 3, 8)]
    expect_moves(solution, "coin_moves", [coins(row) for row in every])


@check("coin_bound", "answer")
def test_coin_bound_is_admissible(solution):
    """coin_bound is never negative, and never more than the moves that sort the row."""
    expect_admissible(solution, "coin_bound", sortable_rows((2, 1), (2, 2), (3, 2), (3, 3)))


@check("coin_bound", "strength")
def test_coin_bound_is_strong(solution):
    """coin_bound is at least the moves needed if each could make any two missing joints."""
    puzzles = [coins(row) for row in RELAXED_COINS]
    expect_strong(solution, "coin_bound", puzzles, lambda puzzle: RELAXED_COINS[puzzle.start])


@check("coin_plan", "answer", ROWS)
def test_coin_plan(solution, row):
    """coin_plan returns the rows from the start to a sorted one, with the fewest moves."""
    expect_best_plan(solution, "coin_plan", coins(row))


@check("hanoi_moves", "answer")
def test_hanoi_moves(solution):
    """hanoi_moves returns the states that one move can make."""
    expect_moves(solution, "hanoi_moves", all_towers([1, 2, 3, 4]))


@check("hanoi_bound", "answer")
def test_hanoi_bound_is_admissible(solution):
    """hanoi_bound is never negative, and never more than the moves that are left."""
    expect_admissible(solution, "hanoi_bound", all_towers([1, 2, 3, 4]))


@check("hanoi_bound", "strength")
def test_hanoi_bound_is_strong(solution):
    """hanoi_bound is at least the moves needed with as many spare pegs as you like."""

    def with_spare_pegs(puzzle):
        discs, pegs = len(puzzle.start), puzzle.arguments["pegs"]
        return hanoi_table(discs, pegs + discs - 1, pegs - 1)[puzzle.start][0]

    expect_strong(solution, "hanoi_bound", all_towers([1, 2, 3]), with_spare_pegs)


@check("hanoi_plan", "answer", TOWERS)
def test_hanoi_plan(solution, position):
    """hanoi_plan returns the states from the start to the goal, with the fewest moves."""
    expect_best_plan(solution, "hanoi_plan", towers(*position))


@check("tile_layout", "answer", SMALL_BOARDS)
def test_tile_layout(solution, board):
    """tile_layout returns all the tiles in equilibrium, or None if that cannot be done."""
    expect_layout(solution, board)


@check("tile_layout", "pruning", LARGE_BOARDS)
def test_tile_layout_prunes(solution, board):
    """tile_layout answers in time on boards of six and nine tiles."""
    with charged_to("answer"):
        expect_layout(solution, board)


@check("domino_line", "answer", FEW_DOMINOES)
def test_domino_line(solution, dominoes):
    """domino_line returns all the dominoes in a line, or None if that cannot be done."""
    expect_line(solution, dominoes)


@check("domino_line", "pruning", MANY_DOMINOES)
def test_domino_line_prunes(solution, dominoes):
    """domino_line answers in time on up to 28 dominoes, with a line or without."""
    with charged_to("answer"):
        expect_line(solution, dominoes)


@showcase("hanoi_plan")
def show_four_discs(solution):
    puzzle = towers((0, 0, 0, 0), 4)
    plan = expect_best_plan(solution, "hanoi_plan", puzzle)
    return replay("Your plan for four discs", puzzle.draw, plan)


@showcase("tile_layout")
def show_equilibrium(solution):
    return tiles_picture(
        "Your layout", expect_layout(solution, planted_tiles(Random(1), (2, 2))), 2
    )
