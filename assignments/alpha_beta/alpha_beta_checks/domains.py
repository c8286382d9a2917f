"""What the checks may give each function."""

from searchkit.domains import Domain, Span
from searchkit.games.domains import GAMES, RANKED_TREES, VALUE_AND_MOVE

MOST_BUDGET = 12_000

BUDGETS = Domain(
    "move_within",
    "A game that is not over, and a budget of {budget}. The budget is always enough to reach the "
    "promised depth even if each pass values every successor once more, to sort them.",
    budget=Span(1, MOST_BUDGET),
)
SHAPES = Domain(
    "minimal_leaves",
    "A `branching` of {branching} and a `depth` of {depth}, whose answer is below `2**53`.",
    branching=Span(1, 1000, usual=(2, 12), also=[2, 35]),
    depth=Span(0, 100, usual=(1, 25), also=[1, 9, 10]),
)
DOMAINS = [
    GAMES.of("order_moves move_within"),
    VALUE_AND_MOVE.of("alpha_beta ordered_alpha_beta"),
    Domain(
        "alpha_beta ordered_alpha_beta",
        "Positions of draughts, at depths up to 4.",
        "For the effort, trees whose values are all different, where it makes no difference how "
        "often you ask about a state. Also the longest games, which must be finished in time.",
    ),
    RANKED_TREES,
    Domain("order_moves", "A game that may be over already. Then the answer is empty."),
    SHAPES,
    BUDGETS,
]
