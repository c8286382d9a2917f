"""What the checks in `questions` may give a search. Each list there has a domain of its name."""

from searchkit.domains import Domain, Kinds

__all__ = ["A_STAR", "A_STAR_REOPENING", "BREADTH_FIRST", "DEPTH_FIRST", "GREEDY", "TREES"]

MOST_STEPS, MOST_SUCCESSORS, MOST_STATES = 500, 300, 1200
# Every sum of costs is exact in floating point, so no bound is missed by a rounding error.
HUGE = 2.0**70
NEAR = 10**10

SMALL = Domain(
    "search",
    "States of any kind that can be hashed and compared with `<`, such as {states}. "
    'Some are falsy, like `0` and `""`.',
    "Graphs with {arcs:and}.",
    "Costs that are {costs}, and {scale}. None is negative.",
    "One scale to a problem, for its costs and any estimates. Their sums and differences are exact "
    "in floating point, so compare them with no tolerance: two may differ only in the fifteenth "
    "digit.",
    "{goals}.",
    "Many problems in one program, with the same names for states. Keep nothing between calls.",
    states=Kinds({"numbers": "numbers", "strings": "strings", "tuples": "tuples"}),
    arcs=Kinds(
        {
            "one-way arcs": "one-way",
            "many ways to a state": "crowded",
            "loops": "loops",
            "two arcs between the same states (a step costs the cheaper)": "parallel",
        }
    ),
    costs=Kinds(
        {
            "whole": range(1, 13),
            "fractions": (0.25, 0.5, 0.75, 1.25, 2.5),
            "often 0": (0, 0, 1, 2, 3),
            "often equal": (1, 1, 2),
            "equal to ten digits": [NEAR * k + extra for k in (1, 1, 2) for extra in range(4)],
        }
    ),
    scale=Kinds({"ordinary": 1, "tiny (about 1e-21)": 1 / HUGE, "huge (1e21 and more)": HUGE}),
    goals=Kinds(
        {
            "One goal": "one",
            "several goals": "several",
            "no goal in reach": "none",
            "a start that is a goal": "start",
        }
    ),
)
LARGE = Domain(
    "search",
    "Made-up graphs with {shape:and}. The recursion limit is high enough for them.",
    shape=Kinds(
        {
            f"up to {MOST_STATES:,} states": "bushy",
            f"up to {MOST_SUCCESSORS} successors to a state": "wide",
            f"paths of up to {MOST_STEPS} steps": "long",
        }
    ),
)
INFINITE = Domain(
    "search",
    "{space} with a goal in reach. Only finitely many states lie within any cost of the start.",
    space=Kinds({"Infinite spaces": True}),
)
TREES = Domain(
    "search",
    "Trees. In a **tree**, no arc leads to the start, and exactly one leads to each other state.",
)
_ANY_H = Domain(
    "search", "An `h` that is finite, never negative, and 0 at a goal. It may be 0 elsewhere too."
)
_ANY_GUESS = Domain("search", "An `h` that may be far too high or too low.")
_CONSISTENT = Domain("search", "Only an `h` that is consistent.")
_ADMISSIBLE = Domain("search", "Only an `h` that never overestimates.")


def _joined(question: str, *parts: Domain) -> Domain:
    whole = Domain(question)
    for part in (SMALL, LARGE, *parts):
        whole.statements += part.statements
        whole.dimensions |= part.dimensions
    return whole


DEPTH_FIRST = _joined("depth_first")
BREADTH_FIRST = _joined("breadth_first", INFINITE)
GREEDY = _joined("greedy", _ANY_H, _ANY_GUESS)
A_STAR = _joined("a_star", INFINITE, _ANY_H, _CONSISTENT)
A_STAR_REOPENING = _joined("a_star", INFINITE, _ANY_H, _ADMISSIBLE)
