"""What checks of a search share: graphs to search, a recorded run, and the promises about it.

`cases` has ready-made cases, `questions` the whole checks of the commonest searches, and `domains`
what those checks may give a search.
"""

from searchkit.search.contours import (
    contour_graphs,
    contour_trees,
    expect_cheapest_by_passes,
    expect_contour_passes,
    search_in_passes,
)
from searchkit.search.effort import (
    NOT_DEPTH_FIRST,
    REPEATS,
    expect_deepening_passes,
    expect_depth_first_walk,
    expect_least_h_first,
    expect_no_deeper_than_goal,
    expect_no_state_twice,
    expect_within_best_cost,
    walk_fault,
)
from searchkit.search.facts import facts_of
from searchkit.search.listing import Arc
from searchkit.search.paths import (
    NEVER_UPDATES,
    expect_any_path,
    expect_cheapest,
    expect_fewest_steps,
)
from searchkit.search.planted import PlantedGraph
from searchkit.search.reducer import smaller_graphs
from searchkit.search.runs import (
    GOES_ROUND,
    SearchRun,
    WatchedGraph,
    list_states,
    search,
    search_for_answer,
    search_unwatched,
)
from searchkit.search.strategies import graphs, reopening_traps, trees

__all__ = [
    "GOES_ROUND",
    "NEVER_UPDATES",
    "NOT_DEPTH_FIRST",
    "REPEATS",
    "Arc",
    "PlantedGraph",
    "SearchRun",
    "WatchedGraph",
    "contour_graphs",
    "contour_trees",
    "expect_any_path",
    "expect_cheapest",
    "expect_cheapest_by_passes",
    "expect_contour_passes",
    "expect_deepening_passes",
    "expect_depth_first_walk",
    "expect_fewest_steps",
    "expect_least_h_first",
    "expect_no_deeper_than_goal",
    "expect_no_state_twice",
    "expect_within_best_cost",
    "facts_of",
    "graphs",
    "list_states",
    "reopening_traps",
    "search",
    "search_for_answer",
    "search_in_passes",
    "search_unwatched",
    "smaller_graphs",
    "trees",
    "walk_fault",
]
