"""The public checks. Each states a promise that your code must keep."""

from functools import partial
from itertools import product
from random import Random

from hypothesis import strategies as st

from puzzle_models_checks import (
    corners,
    dominoes,
    near_misses,
    piece_causes,
    plan_causes,
    recorded,
    tiles,
)
from puzzle_models_checks.domains import DOMINOES, FEW_TILES, MANY_TILES
from puzzle_models_checks.dominoes import Dominoes, draw_dominoes, expect_line, from_walks
from puzzle_models_checks.fingerprints import recorded_faults
from puzzle_models_checks.pictures import replay, tiles_picture
from puzzle_models_checks.positions import (
    BestPlans,
    Coins,
    Distance,
    Exits,
    Towers,
    disguised,
    halves,
    shuffled,
)
from puzzle_models_checks.spaces import (
    draw_position,
    expect_admissible,
    expect_best_plan,
    expect_moves,
    expect_strong,
)
from puzzle_models_checks.tiles import Tiles, draw_tiles, expect_layout
from searchkit.checks import Cases, check, reuse, seeded, showcase
from searchkit.domains import Span
from searchkit.failure import charged_to
from searchkit.search import questions
from searchkit.traps import Traps

# Other assignments ask for this too. Its promises are in searchkit/search/questions.py.
test_a_star = questions.A_STAR_REOPENING


def batches(read, question, part="answer"):
    """A question's recorded cases in one sweep, some again in disguise, and its traps."""
    kinds, name = (Coins, Towers, Exits, Distance), f"{question}_{part}"
    return (
        Cases(fixed=lambda: [read(question)[:12]], smaller=halves),  # a few go first
        Cases(fixed=lambda: [read(question)], smaller=halves),
        Cases(varied=lambda rng: [shuffled(rng, read(question))[:100]], smaller=halves),
        Traps(__file__, name, *kinds, vary=shuffled, smaller=halves),
    )


def plans(question):
    """A question's recorded plans, some of the smaller half again in disguise, and its traps."""

    def again(rng):
        cases = recorded.best_plans(question)
        return [disguised(rng, case) for case in rng.sample(cases[: len(cases) // 2], 15)]

    return (
        Cases(fixed=lambda: recorded.best_plans(question)[:12]),  # the smallest
        Cases(fixed=lambda: recorded.best_plans(question)[12:]),
        Cases(varied=again),
        Traps(__file__, question, Coins, Towers, BestPlans, vary=disguised),
    )


@check(
    "coin_moves",
    "answer",
    *batches(recorded.exits, "coin_moves"),
    corners=corners.OF_COIN_MOVES,
    causes=recorded_faults("coin_moves"),
)
def test_coin_moves(solution, batch):
    """coin_moves returns the trimmed rows that one move can make."""
    expect_moves(solution, batch)


@check(
    "coin_bound",
    "answer",
    *batches(recorded.distances, "coin_bound"),
    corners=corners.OF_COIN_BOUNDS,
    causes=recorded_faults("coin_bound"),
)
def test_coin_bound_is_admissible(solution, batch):
    """coin_bound is never negative, and never more than the moves that sort the row."""
    expect_admissible(solution, batch)


@check(
    "coin_bound",
    "strength",
    *batches(recorded.distances, "coin_bound", "strength"),
    corners=corners.OF_COIN_BOUNDS,
    causes=recorded_faults("coin_bound.strength"),
)
def test_coin_bound_is_strong(solution, batch):
    """coin_bound is at least the moves needed if each could make any two missing joints."""
    expect_strong(solution, batch)


@check(
    "coin_plan",
    "answer",
    *plans("coin_plan"),
    corners=[corners.AT_THE_GOAL],
    causes=plan_causes.OF_COIN_PLANS,
    draw=lambda case: draw_position(case.position),
)
def test_coin_plan(solution, case):
    """coin_plan returns the rows from the start to a sorted one, with the fewest moves."""
    expect_best_plan(solution, case)


test_hanoi_moves = reuse(
    test_coin_moves,
    *batches(recorded.exits, "hanoi_moves"),
    question="hanoi_moves",
    corners=corners.OF_TOWER_BATCHES,
    causes=recorded_faults("hanoi_moves"),
    promise="hanoi_moves returns the states that one move can make.",
)
test_hanoi_bound_is_admissible = reuse(
    test_coin_bound_is_admissible,
    *batches(recorded.distances, "hanoi_bound"),
    question="hanoi_bound",
    corners=corners.OF_TOWER_BATCHES,
    causes=recorded_faults("hanoi_bound"),
    promise="hanoi_bound is never negative, and never more than the moves that are left.",
)
test_hanoi_bound_is_strong = reuse(
    test_coin_bound_is_strong,
    *batches(recorded.distances, "hanoi_bound", "strength"),
    question="hanoi_bound",
    corners=corners.OF_TOWER_BATCHES,
    causes=recorded_faults("hanoi_bound.strength"),
    promise="hanoi_bound is at least the moves needed with as many spare pegs as you like.",
)
test_hanoi_plan = reuse(
    test_coin_plan,
    *plans("hanoi_plan"),
    question="hanoi_plan",
    corners=[corners.AT_THE_GOAL, corners.ONE_DISC],
    causes=plan_causes.OF_TOWER_PLANS,
    promise="hanoi_plan returns the states from the start to the goal, with the fewest moves.",
)

PAIRS_IN_EVERY_TURN = list(product(["EAAA", "AAAE", "AAEA", "AEAA"], repeat=2))
SMALL_BOARDS = FEW_TILES.cases(
    tiles.planted,
    6,
    fixed=[
        Tiles(("EAFW",), 1, 1, ("EAFW",)),
        Tiles(("EEEE", "EEEE"), 1, 2, None),
        Tiles(("EEEE", "EEEE"), 2, 1, None),
        Tiles(("EEAA", "EEAA"), 1, 2, ("EEAA", "AAEE")),
        *(Tiles(pair, 1, 2, ("AEAA", "AAAE")) for pair in PAIRS_IN_EVERY_TURN),
        *(Tiles(pair, 2, 1, ("AAEA", "EAAA")) for pair in PAIRS_IN_EVERY_TURN),
        Tiles(("EEEE", "AAAA", "EEEE"), 3, 1, ("EEEE", "AAAA", "EEEE")),
        Tiles(("EEEE", "EEEE", "AAAA"), 1, 3, ("EEEE", "AAAA", "EEEE")),
        Tiles(("EEAA", "EEAA", "EAEA"), 1, 3, ("EEAA", "AAEE", "EAEA")),
        Tiles(("EAEA", "EAAE", "EAAE"), 1, 3, ("EAEA", "EEAA", "AAEE")),
        # Twins: the same tiles on another board, and then the same kinds in other numbers.
        Tiles(("EEEE", "AAAA", "FFFF", "EEEE"), 2, 2, None),
        Tiles(("EEEE", "AAAA", "FFFF", "EEEE"), 1, 4, ("EEEE", "AAAA", "FFFF", "EEEE")),
        Tiles(("EEEE", "AAAA", "FFFF", "FFFF"), 1, 4, ("FFFF", "EEEE", "AAAA", "FFFF")),
    ],
    twins=tiles.twins,
    smaller=tiles.smaller,
)
OVERFULL_BOARDS = Cases(seeded(tiles.overfull, shape=st.sampled_from([(1, 3), (3, 1), (2, 2)])), 4)
TILE_TRAPS = Traps(__file__, "few_tiles", Tiles, vary=tiles.disguised, smaller=tiles.smaller)
LARGE_BOARDS = MANY_TILES.cases(
    tiles.large,
    2,
    fixed=[
        Tiles(("EEEE", "EEEA", "EEEE", "EEEF", "EEEE", "AFWA"), 3, 2, None),
        Tiles(("EEEE", "EEEE", "EEEE", "EEEE", "EEEE", "AFWA"), 6, 1, None),
    ],
    twins=tiles.twins,
    smaller=tiles.smaller,
)
NINES = Cases(
    varied=lambda rng: [tiles.large(rng, (3, 3)) for _ in range(8)], smaller=tiles.smaller
)
LARGE_TILE_TRAPS = Traps(__file__, "many_tiles", Tiles, vary=tiles.disguised, smaller=tiles.smaller)
SMALL_NEAR_MISSES = Cases(
    varied=lambda rng: near_misses.without_a_layout(
        rng, [(1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2)]
    )
)
LARGE_NEAR_MISSES = Cases(
    varied=lambda rng: [
        *near_misses.without_a_layout(rng, [(1, 6), (6, 1), (2, 3), (3, 2)]),
        *near_misses.loose_nines(rng),
    ],
    smaller=tiles.smaller,
)
tile_check = partial(check, corners=corners.OF_TILES, causes=piece_causes.OF_TILES, draw=draw_tiles)


@tile_check("tile_layout", "answer", SMALL_BOARDS, OVERFULL_BOARDS, TILE_TRAPS, SMALL_NEAR_MISSES)
def test_tile_layout(solution, board):
    """tile_layout returns all the tiles in equilibrium, or None if that cannot be done."""
    expect_layout(solution, board)


@tile_check("tile_layout", "pruning", LARGE_BOARDS, NINES, LARGE_TILE_TRAPS, LARGE_NEAR_MISSES)
def test_tile_layout_prunes(solution, board):
    """tile_layout is right, and in time, on boards of six and nine tiles."""
    with charged_to("answer"):
        expect_layout(solution, board)


def sets_of(size, count, **options):
    return DOMINOES.cases(
        dominoes.planted,
        count,
        within={"size": size},
        where=dominoes.can_be_planted,
        smaller=dominoes.smaller,
        **options,
    )


def domino_traps(name):
    return Traps(__file__, name, Dominoes, vary=dominoes.disguised, smaller=dominoes.smaller)


FEW_DOMINOES = sets_of(
    Span(1, 7, usual=(3, 5), also=(2,)),
    15,
    fixed=[
        from_walks((1, 2)),
        from_walks((1, 2), (3, 4)),
        from_walks((1, 1), (2, 2)),
        Dominoes(((1, 0), (2, 0)), ((1, 0), (0, 2))),
        Dominoes(((0, 1), (0, 2)), ((1, 0), (0, 2))),
        Dominoes(((1, 2), (1, 2)), ((1, 2), (2, 1))),
        Dominoes(((2, 3), (1, 2), (3, 4)), ((1, 2), (2, 3), (3, 4))),
        Dominoes(((1, 2), (2, 3), (2, 2)), ((1, 2), (2, 2), (2, 3))),
        from_walks((1, 0, 2), (0, 3)),
        from_walks((1, 0, 2, 0, 3)),
    ],
    twins=dominoes.twins,
)
SHORT_LINES = Cases(varied=dominoes.short_lines, smaller=dominoes.smaller)
MANY_DOMINOES = sets_of(
    Span(8, 28, usual=(18, 28)),
    3,
    fixed=[
        from_walks([*map(int, "00112233445566024613503625140")]),  # the whole box
        from_walks([*map(int, "00112233445502403")], (1, 3, 5, 1, 4), (2, 5)),  # and up to 5|5
        from_walks([*map(int, "001122334402413001234056")]),
    ],
)
domino_check = partial(
    check, corners=corners.OF_DOMINOES, causes=piece_causes.OF_DOMINOES, draw=draw_dominoes
)


@domino_check("domino_line", "answer", FEW_DOMINOES, domino_traps("few_dominoes"))
def test_domino_line(solution, case):
    """domino_line returns all the dominoes in a line, or None if that cannot be done."""
    expect_line(solution, case)


@domino_check("domino_line", "pruning", SHORT_LINES, domino_traps("many_dominoes"), MANY_DOMINOES)
def test_domino_line_prunes(solution, case):
    """domino_line is right, and in time, on up to 28 dominoes, with a line or without."""
    with charged_to("answer"):
        expect_line(solution, case)


@showcase("hanoi_plan")
def show_four_discs(solution):
    tower = Towers((0, 0, 0, 0), 4)
    (case,) = (each for each in recorded.best_plans("hanoi_plan") if each.position == tower)
    return replay("Your plan for four discs", tower.draw, expect_best_plan(solution, case))


@showcase("tile_layout")
def show_equilibrium(solution):
    layout = expect_layout(solution, tiles.planted(Random(1), (2, 2)))
    return tiles_picture("Your layout", layout, 2)
