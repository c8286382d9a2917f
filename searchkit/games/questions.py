"""The public checks of the game searches that several assignments ask for."""

from searchkit.checks import check
from searchkit.failure import charged_to
from searchkit.games import cases
from searchkit.games.effort import expect_minimal_tree
from searchkit.games.facts import facts_of
from searchkit.games.moves import expect_value_and_move
from searchkit.games.runs import look_ahead
from searchkit.games.strategies import GameCase
from searchkit.solution import Solution

__all__ = ["ORDERED_ALPHA_BETA", "finds_value_and_move", "keeps_to_minimal_tree"]

# Watching a larger game takes long. In a deeper one it would stop, as endless, a right search that
# looks at each move twice.
MOST_WATCHED_PATHS = 80
MOST_WATCHED_PLIES = 5


@check("ordered_alpha_beta", "answer", cases.any_games(12, corners=True))
def finds_value_and_move(solution: Solution, case: GameCase) -> None:
    """{question} returns the minimax value at the given depth, and a move that achieves it."""
    facts = facts_of(case.game)
    watched = facts.paths <= MOST_WATCHED_PATHS and facts.height <= MOST_WATCHED_PLIES
    expect_value_and_move(look_ahead(solution, solution.question, case, watched=watched))


@check("ordered_alpha_beta", "effort", cases.ranked(4, traps=True))
def keeps_to_minimal_tree(solution: Solution, case: GameCase) -> None:
    """Where static values rank moves perfectly, it expands only states of the minimal tree."""
    run = look_ahead(solution, solution.question, case)
    with charged_to("answer"):
        expect_value_and_move(run)
    expect_minimal_tree(run)


ORDERED_ALPHA_BETA = [finds_value_and_move, keeps_to_minimal_tree]
