"""The public checks. Each states a promise that your code must keep."""

from random import Random

from hypothesis import strategies as st

from puzzle_models_checks.layouts import (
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
from puzzle_models_checks.pictures import replay, tiles_picture
from puzzle_models_checks.spaces import (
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
from searchkit.checks import Cases, check, reuse, seeded, showcase
from searchkit.failure import charged_to
from searchkit.search import questions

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


# Other assignments ask for this too. Its promises are in searchkit/search/questions.py.
test_a_star = questions.A_STAR_REOPENING


def together(make):
    """One case: a whole list of puzzles, which are tried in one sweep."""
    return Cases(fixed=lambda: [make()])


ANY_ROWS = together(lambda: [*map(coins, [*rows(2, 1, 6), *rows(2, 2, 8), *rows(3, 3, 8)])])
FOUR_DISCS = together(lambda: all_towers([1, 2, 3, 4]))


@check("coin_moves", "answer", ANY_ROWS)
def test_coin_moves(solution, puzzles):
    """coin_moves returns the trimmed rows that one move can make."""
    expect_moves(solution, solution.question, puzzles)


@check("coin_bound", "answer", together(lambda: sortable_rows((2, 1), (2, 2), (3, 2), (3, 3))))
def test_coin_bound_is_admissible(solution, puzzles):
    """{question} is never negative, and never more than the moves that are left."""
    expect_admissible(solution, solution.question, puzzles)


@check("coin_bound", "strength")
def test_coin_bound_is_strong(solution):
    """coin_bound is at least the moves needed if each could make any two missing joints."""
    puzzles = [coins(row) for row in RELAXED_COINS]
    expect_strong(solution, "coin_bound", puzzles, lambda puzzle: RELAXED_COINS[puzzle.start])


@check("coin_plan", "answer", ROWS)
def test_coin_plan(solution, row):
    """coin_plan returns the rows from the start to a sorted one, with the fewest moves."""
    expect_best_plan(solution, "coin_plan", coins(row))


test_hanoi_moves = reuse(
    test_coin_moves,
    FOUR_DISCS,
    question="hanoi_moves",
    promise="hanoi_moves returns the states that one move can make.",
)
test_hanoi_bound_is_admissible = reuse(
    test_coin_bound_is_admissible, FOUR_DISCS, question="hanoi_bound"
)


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
