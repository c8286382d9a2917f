"""The promise of every exact function. Each case carries its answer."""

import math
from random import Random
from typing import Any

from feature_trees import FeatureTree

from learned_evaluation_checks import slips
from learned_evaluation_checks.pictures import compare
from searchkit.answers import as_number, as_sequence, count, show
from searchkit.arguments import Given
from searchkit.causes import Corner
from searchkit.failure import fail
from searchkit.solution import Solution
from searchkit.worked import Worked


def is_near(answer: Any, right: Any) -> bool:
    if isinstance(right, list):
        return len(answer) == len(right) and all(map(is_near, answer, right))
    return math.isclose(answer, right, rel_tol=1e-9, abs_tol=1e-9)


def rounded(value: Any) -> Any:
    return list(map(rounded, value)) if isinstance(value, list) else float(f"{value:.11g}")


def ask(solution: Solution, case: Worked) -> Any:
    arguments = dict(case.arguments)
    if "game" in arguments:
        arguments["game"] = Given(FeatureTree, **arguments["game"])
    answer = solution.call(solution.question, **arguments)
    if isinstance(case.right, list):
        return [as_number(each, "Each item") for each in as_sequence(answer)]
    return as_number(answer)


def _other_slip(right: Any, answer: Any) -> str:
    right, answer = (each if isinstance(each, list) else [each] for each in (right, answer))
    fits = {
        slips.ONE_MORE: len(answer) == len(right) + 1,
        slips.ONE_FEWER: len(answer) == len(right) - 1,
        slips.CUT: answer == [math.trunc(round(each, 9)) for each in right],
        slips.NEGATED: is_near(answer, [-each for each in right]),
    }
    return next((slip for slip in fits if fits[slip]), "")


def expect_right(solution: Solution, case: Worked, answer: Any) -> None:
    known = slips.OF[solution.question]
    slip = case.misconception(solution, known, lambda each: is_near(answer, each))
    if not is_near(answer, case.right):
        problem = (
            f"It returned {show(rounded(answer))}, but the answer is {show(rounded(case.right))}."
        )
        if isinstance(answer, list) and len(answer) != len(case.right):
            problem += f" It should have {count(len(case.right), 'number')}."
        fail(
            problem,
            misconception=_other_slip(case.right, answer) if slip == "" else slip,
            picture=lambda: compare(case, answer),
        )


def disguised(rng: Random, case: Worked) -> Worked:
    """Every estimate, target and answer is multiplied by one number, if the weights are."""
    factor, given = rng.choice([0.5, 1.5, 2, 3]), case.arguments

    def scaled(value: Any) -> Any:
        return list(map(scaled, value)) if isinstance(value, list) else factor * value

    changes: dict[str, Any] = {
        n: scaled(given[n]) for n in ("weights", "target", "payoff", "estimates") if n in given
    }
    if "examples" in given:
        changes["examples"] = [(features, scaled(target)) for features, target in given["examples"]]
    if "game" in given:
        payoffs = {state: scaled(each) for state, each in given["game"]["payoffs"].items()}
        changes["game"] = given["game"] | {"payoffs": payoffs}
    return case.without(slips.NOT_LINEAR).changed(scaled, **changes)


def _length(case: Worked) -> int:
    return len(case.arguments.get("estimates", case.arguments.get("positions", ())))


OF_FITS = [
    Corner(
        "there are no examples, or no passes",
        lambda case: not case.arguments["examples"] or not case.arguments["passes"],
    )
]
OF_SEARCHES = [
    Corner(
        "the game is over already, or the depth is 0",
        lambda case: not case.arguments["game"]["moves"] or not case.arguments["depth"],
    )
]
OF_GAMES = [
    Corner("there is at most one position", lambda case: _length(case) < 2),
    Corner("the decay is 0 or 1", lambda case: case.arguments["decay"] in (0, 1)),
]
