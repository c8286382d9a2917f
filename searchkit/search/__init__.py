"""What checks of a search share: graphs to search, a recorded run, and the promises about it."""

from searchkit.search.effort import (
    expect_deepening_passes,
    expect_depth_first_walk,
    expect_least_h_first,
    expect_no_deeper_than_goal,
    expect_no_state_twice,
    expect_within_best_cost,
)
from searchkit.search.paths import expect_any_path, expect_cheapest, expect_fewest_steps
from searchkit.search.reducer import smaller_graphs
from searchkit.search.runs import Run, search, search_unwatched
from searchkit.search.strategies import graphs, reopening_traps, trees

__all__ = [
    "Run",
    "expect_any_path",
    "expect_cheapest",
    "expect_deepening_passes",
    "expect_depth_first_walk",
    "expect_fewest_steps",
    "expect_least_h_first",
    "expect_no_deeper_than_goal",
    "expect_no_state_twice",
    "expect_within_best_cost",
    "graphs",
    "reopening_traps",
    "search",
    "search_unwatched",
    "smaller_graphs",
    "trees",
]
