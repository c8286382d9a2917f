"""The hidden checks: the same promises, on larger crowds, boats and graphs."""

from river_checks import (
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
from river_facts import Rules, plan_from

from searchkit.checks import Cases, check
from searchkit.failure import charged_to
from searchkit.search import (
    cases,
    expect_fewest_steps,
    expect_no_deeper_than_goal,
    expect_no_state_twice,
    graphs,
    search,
    search_unwatched,
    smaller_graphs,
)

CROWD = Rules(100, 100, 4)
ROOMY = [Rules(6, 4, 5), Rules(7, 7, 6, True), Rules(8, 6, 7), Rules(12, 11, 12), Rules(2, 1, 9)]

TOTALS = Cases(fixed=[(6, 9), (12, 0), (12, 7), (20, 20)])
WIDER = Cases(puzzles(6, 12), 8, fixed=ROOMY, smaller=smaller_puzzles)
BY_CAPACITY = Cases(
    fixed=[
        *((Rules(9, 9, seats), Rules(13, 8, seats)) for seats in (2, 3, 5, 7)),
        (Rules(25, 25, 4),),
    ]
)
PLANS = Cases(wanderings(), 8, fixed=lambda: [plan_from(CROWD, CROWD.start)])
LARGER = Cases(graphs((16, 24)), 20, smaller=smaller_graphs)
LONG = Cases(fixed=[cases.long_road(260, cost=10**10)], smaller=smaller_graphs)


@check("is_safe", "answer", TOTALS)
def test_is_safe_in_a_crowd(solution, totals):
    """is_safe says whether no missionary is outnumbered, on either bank."""
    expect_safety(solution, totals)


@check("crossings", "answer", WIDER)
def test_crossings_with_larger_boats(solution, rules):
    """crossings returns the safe states that are one legal crossing away, once each."""
    expect_crossings(solution, rules)


@check("lower_bound", "answer", BY_CAPACITY)
def test_lower_bound_is_admissible_in_a_crowd(solution, family):
    """lower_bound is never negative, and never more than the crossings that are left."""
    expect_admissible(solution, family)


@check("lower_bound", "effort", BY_CAPACITY)
def test_lower_bound_is_informed_in_a_crowd(solution, family):
    """lower_bound is at least the crossings needed if nobody is eaten and anyone can row."""
    expect_informed(solution, family)


@check("shortest_plan", "answer", LARGER)
def test_shortest_plan_on_larger_graphs(solution, graph):
    """shortest_plan returns a path with the fewest steps, or None if there is none."""
    expect_fewest_steps(search(solution, "shortest_plan", graph))


@check("shortest_plan", "answer", LONG)
def test_shortest_plan_on_a_long_road(solution, graph):
    """shortest_plan finds the fewest steps however many they are."""
    expect_fewest_steps(search_unwatched(solution, "shortest_plan", graph))


@check("shortest_plan", "effort", LARGER)
def test_shortest_plan_effort_on_larger_graphs(solution, graph):
    """shortest_plan expands no state twice, and none deeper than the nearest goal."""
    run = search(solution, "shortest_plan", graph)
    expect_no_state_twice(run)
    expect_no_deeper_than_goal(run)


@check("solve", "effort", WIDER)
def test_solve_with_larger_boats(solution, rules):
    """solve is right, and in time, on larger puzzles."""
    with charged_to("answer"):
        expect_best_plan(solution, rules)


@check("narrate", "answer", PLANS)
def test_narrate_tells_long_stories(solution, path):
    """narrate returns a line with the boat's load for each crossing, and then (MADE IT!)."""
    expect_story(solution, path)
