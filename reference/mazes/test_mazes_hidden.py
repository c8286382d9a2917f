"""The hidden checks: the same promises, on more files, larger graphs and long corridors."""

import hidden_searches as shared
from mazes_checks import test_mazes as public
from mazes_checks.cases import corridors, scattered, smaller_plans

from searchkit.checks import Cases, reuse
from searchkit.search import smaller_graphs, trees

TIDY = Cases(scattered(), 20, smaller=smaller_plans)
UNTIDY = Cases(scattered(untidy=True), 25, smaller=smaller_plans)
GRIDS = Cases(scattered(), 4, smaller=smaller_plans)
BROKEN = Cases(
    fixed=[
        ("\n\n\n", "it is blank"),
        ("-2\n3\n# #\n# #\n", "it has a negative number of rows"),
        ("0\n0\n", "it has no rows"),
        ("3\n4\n#  #\n#  #\n## #\n", "its top row has two entries"),
        ("3\n4\n## #\n#  #\n # #\n", "its bottom row has two exits"),
        ("3\n3\n# #\n# # #\n# #\n", "it has a wall beyond its last column"),
        ("3\n3\n# #\n# #", "it has fewer rows than it says"),
        ("2\n3\n# #\n# #\n\n###\n", "it has more rows than it says"),
    ]
)
WITHOUT_LOOPS = Cases(corridors(0), 3, smaller=smaller_plans)
TREES = Cases(trees((14, 24), estimates="arbitrary"), 6, smaller=smaller_graphs)


MORE_CASES = [
    *shared.DEPTH_FIRST,
    *shared.BREADTH_FIRST,
    *shared.GREEDY,
    *shared.A_STAR,
    reuse(public.test_hill_climbing_finds_a_path, shared.ANY_H, shared.EXTREMES),
    reuse(public.test_hill_climbing_in_a_maze, WITHOUT_LOOPS),
    reuse(public.test_read_maze, TIDY),
    reuse(public.test_read_maze_as_it_is_saved, UNTIDY),
    reuse(public.test_read_maze_refuses_what_is_no_maze, BROKEN),
    reuse(public.test_moves, GRIDS),
    reuse(public.test_hill_climbing_repeats_nothing, shared.ANY_H),
    reuse(public.test_hill_climbing_on_a_tree, TREES),
]
