"""What the checks may give each function."""

import string

from searchkit.domains import Domain, Kinds, Span
from searchkit.search import domains

WALLS = Kinds(
    {
        "`#`": "#",
        "letters": string.ascii_letters,
        "digits": string.digits,
        "dots": ".",
        "the marks `*+-|_`": "*+-|_",
        "`█`": "█",
    }
)
PLACES = Kinds({"in the first column": "left", "in the last": "right", "between": "between"})

MAZES = Domain(
    "read_maze moves",
    "Mazes of {rows} rows and {columns} columns. They may have gaps in their sides, or no way "
    "through.",
    "An entry {entry}, and an exit {way_out}.",
    "Between the top and the bottom row, {share} of the cells are open.",
    "Walls that are {walls}.",
    "Sizes that are plain digits, or plainly wrong like `-3`, `3.5` and `two`. None is written "
    "`+3`, `03`, `3.0` or `1_0`, or has a space before it.",
    "No blank line before the sizes of a maze that is otherwise sound.",
    "Many mazes in one program. Keep nothing between calls.",
    rows=Span(2, 13, also=[3]),
    columns=Span(2, 13),
    entry=PLACES,
    way_out=PLACES,
    share=Kinds({"none": 0, "some": 0.6, "all": 1}),
    walls=WALLS,
)
NOT_ONLY_MAZES = Domain(
    "hill_climbing depth_first breadth_first greedy a_star",
    "Any problem, and not only mazes. Use just `start`, `is_goal` and `successors`.",
)
DOMAINS = [
    MAZES,
    NOT_ONLY_MAZES,
    domains.DEPTH_FIRST,
    domains.TREES.of("hill_climbing depth_first"),
    domains.BREADTH_FIRST,
    domains.GREEDY.of("greedy hill_climbing"),
    domains.A_STAR,
]
