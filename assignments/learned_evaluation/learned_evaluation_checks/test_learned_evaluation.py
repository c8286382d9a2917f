"""The public checks. Each states a promise that your code must keep."""

from learned_evaluation_checks import domains, training, values
from searchkit.checks import Cases, check, reuse
from searchkit.domains import Span
from searchkit.failure import fail
from searchkit.traps import Traps
from searchkit.worked import Worked


def worked(name, at_least=16):
    return Traps(__file__, name, Worked, vary=values.disguised, at_least=at_least)


@check("evaluate", "answer", worked("estimates", 10))
def test_evaluate(solution, case):
    """{question} returns what the handout's formula gives."""
    values.expect_right(solution, case, values.ask(solution, case))


def exact(question, name, corners=()):
    return reuse(test_evaluate, worked(name), question=question, corners=corners)


test_nudge = exact("nudge", "nudges")
test_fit = exact("fit", "fits", values.OF_FITS)
test_backed_up_value = exact("backed_up_value", "searches", values.OF_SEARCHES)
test_search_update = exact("search_update", "lessons", values.OF_SEARCHES)
test_td_targets = exact("td_targets", "targets", values.OF_GAMES)
test_td_update = exact("td_update", "games", values.OF_GAMES)

BRIEF = domains.TRAINING.cases(training.training, 2, within={"games": Span(1, 6)})


@check("self_play", "answer", BRIEF, Cases(fixed=training.FORCED), corners=[training.ONE_MOVE])
def test_returns_weights(solution, case):
    """self_play returns as many finite weights as it was given, and the same for the same seed."""
    _, weights = solution.remember(case, lambda: training.train(solution, case))
    if training.train(solution, case)[1] != weights:
        problem = (
            "It was called twice with the same arguments and seed, and gave different weights."
        )
        fail(problem, misconception=training.OTHER_CHANCE)


@check("self_play", "budget", BRIEF)
def test_keeps_to_the_budget(solution, case):
    """self_play begins no more games than it may, and calls successors at most 100 times a game."""
    game, _ = solution.remember(case, lambda: training.train(solution, case))
    training.expect_within_budget(game)


@check(
    "self_play",
    "strength",
    Cases(varied=lambda rng: [rng.randrange(10**9)]),
    causes=training.CAUSES,
)
def test_learns(solution, seed):
    """self_play's weights win 3 in 4 against those it began with, and 3 in 5 against Counter."""
    training.expect_strength(solution, seed)
