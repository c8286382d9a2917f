"""The public checks. Each states a promise that your code must keep."""

from missionaries_checks.facts import Rules, plan_from
from missionaries_checks.pictures import replay
from missionaries_checks.promises import (
    every_puzzle,
    expect_admissible,
    expect_best_plan,
    expect_crossings,
    expect_informed,
    expect_safety,
    expect_story,
    puzzles,
    smaller_puzzles,
    wanderings,
)
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.failure import charged_to
from searchkit.search import questions

CLASSIC = Rules(3, 3, 2)
TOLD = [Rules(1, 0, 2), Rules(2, 1, 2), CLASSIC, Rules(3, 3, 3, True), Rules(11, 10, 21)]

TOTALS = Cases(fixed=dict.fromkeys(rules[:2] for rules in every_puzzle(5, [2])))
SMALL = Cases(puzzles(5, 8), 6, fixed=every_puzzle(4, [2, 3, 4]), smaller=smaller_puzzles)
TINY = Cases(fixed=every_puzzle(3, [2, 3, 4]))
LARGER = Cases(
    puzzles(5, 8),
    4,
    fixed=[*every_puzzle(5, [2, 3]), Rules(6, 6, 3), Rules(100, 100, 4)],
    smaller=smaller_puzzles,
)
BY_CAPACITY = Cases(fixed=[tuple(every_puzzle(5, [capacity])) for capacity in (2, 3, 4)])
PLANS = Cases(wanderings(), 5, fixed=lambda: [plan_from(rules, rules.start) for rules in TOLD])


@check("is_safe", "answer", TOTALS)
def test_is_safe_looks_at_both_banks(solution, totals):
    """is_safe says whether no missionary is outnumbered, on either bank."""
    expect_safety(solution, totals)


@check("crossings", "answer", SMALL)
def test_crossings_are_the_legal_ones(solution, rules):
    """crossings returns the safe states that are one legal crossing away, once each."""
    expect_crossings(solution, rules)


@check("lower_bound", "answer", BY_CAPACITY)
def test_lower_bound_is_admissible(solution, family):
    """lower_bound is never negative, and never more than the crossings that are left."""
    expect_admissible(solution, family)


@check("lower_bound", "effort", BY_CAPACITY)
def test_lower_bound_is_informed(solution, family):
    """lower_bound is at least the crossings needed if nobody is eaten and anyone can row."""
    expect_informed(solution, family)


# Its promises are those of breadth-first search, in searchkit/search/questions.py.
test_shortest_plan = reuse(questions.BREADTH_FIRST, question="shortest_plan")


@check("solve", "answer", TINY)
def test_solve_takes_fewest_crossings(solution, rules):
    """solve returns a legal plan with the fewest crossings, or None if there is none."""
    expect_best_plan(solution, rules)


@check("solve", "effort", LARGER)
def test_solve_copes_with_a_crowd(solution, rules):
    """solve is right, and in time, on larger puzzles: up to 100 of each with a boat for 4."""
    with charged_to("answer"):
        expect_best_plan(solution, rules)


@check("narrate", "answer", PLANS)
def test_narrate_tells_each_crossing(solution, path):
    """narrate returns a line with the boat's load for each crossing, and then (MADE IT!)."""
    expect_story(solution, path)


@showcase("solve")
def show_the_classic(solution):
    return replay(f"Your plan for {CLASSIC}", CLASSIC, expect_best_plan(solution, CLASSIC))
