"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span
from searchkit.search.contour_cases import IDA_STAR
from searchkit.search.domains import A_STAR_REOPENING

MOST_NODES = 10**7

_MANY_CALLS = "Many boards in one program, of different sizes, and some more than once."
_ANY_SIZE = "Boards with `n` from {n}, and the blank on any square."
_WIDTHS = Span(2, 4, also=[3])

BOARDS = Domain("moves", _ANY_SIZE, _MANY_CALLS, n=_WIDTHS)
PAIRS = Domain(
    "is_solvable misplaced manhattan",
    _ANY_SIZE,
    _MANY_CALLS,
    "For the goal, **any** board of the same size: {goal}.",
    "Boards whose tiles are {tiles}, whether or not they can reach the goal.",
    n=_WIDTHS,
    goal=Kinds({"the usual one": "usual", "one with the blank first": "first", "any other": "any"}),
    tiles=Kinds({"nearly in place": "near", "in reverse": "reversed", "shuffled": "shuffled"}),
)
SOLVABLE_BOARDS = Domain(
    "strong_heuristic", "Only 3 x 3 boards that can reach `GOAL`, in any order."
)
PUZZLES = Domain(
    "a_star ida_star",
    "Sliding puzzles of {moves} moves, with `n` from {n} and Manhattan distance for `h`. The other "
    "problems are not puzzles at all.",
    moves=Span(0, 20),
    n=_WIDTHS,
)
TREE_SIZES = Domain(
    "effective_branching_factor",
    "A `depth` from {depth}.",
    "From `depth + 1` to `10**7` nodes, so `b` can be {b}.",
    depth=Span(1, 31, also=range(2, 31)),
    b=Kinds(
        {
            "exactly 1": "one",
            "barely more": "barely",
            "close to a whole number": "whole",
            "anything between": "any",
            "in the millions": "most",
        }
    ),
)
DOMAINS = [BOARDS, PAIRS, SOLVABLE_BOARDS, PUZZLES, A_STAR_REOPENING, IDA_STAR, TREE_SIZES]
