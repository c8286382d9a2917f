"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span
from searchkit.search import domains as searches

LONGEST_GAP = 12
LONGEST_TO_SORT = 10  # places
NEARLY_HOME = 5  # moves
MOST_PLACEMENTS = 4000


def _named(*words: str) -> Kinds:
    return Kinds({each: each for each in words})


ROWS = Domain(
    "coin_moves",
    "Trimmed rows of {coins} coins, with both kinds in any numbers. They have {gaps}.",
    coins=Span(2, 30, usual=(4, 12), also=(7, 11)),
    gaps=Kinds(
        {
            "no gaps": (0,),
            "short gaps": (0, 0, 1, 2, 3),
            f"gaps of up to {LONGEST_GAP} places": (0, 0, 0, 0, 4, 5, 7, LONGEST_GAP),
        }
    ),
)
SORTABLE = Domain(
    "coin_bound",
    "Trimmed rows of {coins} coins, with both kinds in any numbers, that can be sorted. Some are "
    f"sorted already. None is longer than {LONGEST_TO_SORT} places.",
    "Over a thousand rows, so there is no time for a search from each.",
    coins=Span(2, 6, also=(3, 4, 5)),
)
UNSORTED = Domain(
    "coin_plan",
    "Trimmed rows of {coins} coins, with both kinds in any numbers, that take {moves} moves to "
    f"sort. None is longer than {LONGEST_TO_SORT} places, but a row may grow on the way.",
    coins=Span(2, 6, usual=(5, 6)),
    moves=Span(0, 7, usual=(2, 4), also=(1, 5)),
)
POSITIONS = Domain(
    "hanoi_moves hanoi_bound",
    "Any position of {discs} discs on {pegs} pegs. There are over a thousand, so there is no time "
    "for a search from each.",
    discs=Span(1, 6, also=(2, 3, 4, 5)),
    pegs=Kinds({"3": 3, "4": 4, "5": 5}),
)
STARTS = Domain(
    "hanoi_plan",
    "Any position of {discs} discs on {pegs} pegs: {start}. But 6 discs on 5 pegs are never more "
    f"than {NEARLY_HOME} moves from the goal.",
    discs=Span(1, 6, usual=(3, 4), also=(5,)),
    pegs=Kinds({"3": 3, "4": 4, "5": 5}),
    start=_named("in one tower", "scattered", "nearly home", "at the goal"),
)
FEW_TILES = Domain(
    "tile_layout",
    "A tuple of exactly `rows * cols` tiles. Some may be alike, and each must be used.",
    "Boards of {shape}, with tiles that are {paint}. There may be no layout.",
    shape=Kinds(
        {
            f"{rows} x {cols}": (rows, cols)
            for rows, cols in [(1, 1), (1, 2), (2, 1), (1, 3), (3, 1), (1, 4), (4, 1), (2, 2)]
        }
    ),
    paint=_named("mixed", "rich in one element", "poor in one", "mostly of two"),
)
MANY_TILES = Domain(
    "tile_layout",
    "For pruning, boards of {shape}. Those with nine tiles have a layout.",
    "Where there is a layout, backtracking row by row finds one before it has placed "
    f"{MOST_PLACEMENTS:,} tiles that fit. Where there is none, it may take longer to tell.",
    shape=Kinds(
        {
            f"{rows} x {cols}": (rows, cols)
            for rows, cols in [(1, 6), (6, 1), (2, 3), (3, 2), (1, 9), (9, 1), (3, 3)]
        }
    ),
)
DOMINOES = Domain(
    "domino_line",
    "A tuple of {size} dominoes, with numbers from 0 to 6. Some may be alike, and each must be "
    "used.",
    "The set may make {shape}.",
    size=Span(1, 28, also=(2, 7, 8)),
    shape=Kinds(
        {
            "a line": "line",
            "a ring": "ring",
            "a line on few numbers": "few numbers",
            "a line that is easy to spoil": "bridges",
            "groups that share no number": "islands",
            "a group with too many ends": "loose ends",
        }
    ),
)
DOMAINS = [
    searches.A_STAR_REOPENING,
    ROWS,
    SORTABLE,
    UNSORTED,
    POSITIONS,
    STARTS,
    FEW_TILES,
    MANY_TILES,
    DOMINOES,
]
