"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

BUDGET = 400  # visits, in a search for one solution
LARGEST_WHOLE = 8  # all_queens is watched to its end on boards up to this size
GLIMPSE = 1000  # and for so many visits on larger ones

_ANY_BOARD = "`n` is {n}."
_PEACEFUL = "`queens` is a tuple in which no two queens attack each other."
_SIZES = Span(1, 25, usual=(8, 25), also=(2, 4, 12))
_UNFILLED = {
    "empty": "empty",
    "the start of a solution": "promising",
    "crowded": "crowded",
    "one queen short of a solution": "one short",
}

PLACEMENTS = Domain(
    "safe_columns",
    _ANY_BOARD,
    _PEACEFUL,
    "`queens` may be {stage}.",
    n=_SIZES,
    stage=Kinds(_UNFILLED | {"a whole solution": "full"}),
)
UNFILLED_PLACEMENTS = Domain(
    "ordered_columns",
    _ANY_BOARD,
    _PEACEFUL,
    "A row is still empty. `queens` may be {stage}.",
    n=_SIZES,
    stage=Kinds(_UNFILLED),
)
SQUARES = Domain(
    "knight_moves", _ANY_BOARD, "`square` is any square of the board.", n=Span(1, 25, usual=(9, 18))
)
PATHS = Domain(
    "ordered_jumps",
    _ANY_BOARD,
    "`path` is a tuple of squares that a knight can walk from the corner, none of them twice. "
    "It may {reach}.",
    n=_SIZES,
    reach=Kinds(
        {
            "be the corner alone": "corner",
            "wander about": "wandering",
            "cover most of the board": "long",
            "have no move left": "stuck",
        }
    ),
)

ALL_QUEENS = Domain("all_queens", "For the answer, `n` is {n}.", n=Span(1, 8, also=range(2, 8)))
ALL_QUEENS_WATCHED = Domain(
    "all_queens",
    f"For pruning, `n` is {{n}}. Above {LARGEST_WHOLE}, only the first {GLIMPSE:,} visits are "
    "judged. Then `visit` ends your search.",
    n=Span(4, 12, also=(5, 6, 7, 8, 11)),
)
ONE_PLACEMENT = Domain(
    "place_queens", "For the answer, `n` is {n}.", n=Span(1, 11, also=range(2, 11))
)
ONE_TOUR = Domain(
    "closed_tour",
    "For the answer, `n` is {n.least} to 7, and then 9, 11 and {n.most}. "
    "The 1 x 1 board is odd, so it has no tour. "
    "Even 6 x 6 can run out of time without the order and the pruning.",
    n=Span(1, 13, also=(4, 5, 6, 7, 9, 11)),
)
_CUT_SHORT = (
    f"Only the first {BUDGET} visits are judged, so an unlucky tie-break can cost only "
    "the part `large`. Then `visit` ends your search."
)
PLACEMENT_WATCHED = Domain(
    "place_queens", "For ordering, `n` is {n}.", _CUT_SHORT, n=Span(4, 12, also=range(5, 12))
)
TOUR_WATCHED = Domain(
    "closed_tour",
    "For ordering and pruning, `n` is {n}.",
    _CUT_SHORT,
    n=Kinds({str(n): n for n in (6, 8, 10, 12)}),
)

DOMAINS = [
    PLACEMENTS,
    UNFILLED_PLACEMENTS,
    SQUARES,
    PATHS,
    ALL_QUEENS,
    ALL_QUEENS_WATCHED,
    ONE_PLACEMENT,
    ONE_TOUR,
    PLACEMENT_WATCHED,
    TOUR_WATCHED,
]
