"""The model answers of `learned_evaluation`, worked out again."""

from random import Random
from statistics import fmean

import pytest

NAME = "learned_evaluation"


@pytest.mark.parametrize("step", [0.05, 0.3, 0.5])
def test_a_nudge_multiplies_the_error(solution, step):
    after = solution.evaluate(solution.nudge([0, 0], [1, -2], 1, step), [1, -2])
    assert 1 - after == pytest.approx(1 - step * 5)


def test_too_far(experiment, model_answer):
    said, games = model_answer(NAME, "too_far"), experiment.lessons(Random(0))
    squares = fmean(sum(x * x for features in game for x in features) for game, _ in games)
    assert f"add up to {squares:.0f} on average" in said
    assert experiment.sizes(games, 0.1)[-1][1] < 3
    assert experiment.sizes(games, 0.5)[-1][1] > 1e20


def test_anchor(solution, model_answer):
    from feature_trees import FeatureTree

    game = FeatureTree({"A": "B", "B": "C"}, {"A": [1, 2], "B": [3, 1]}, {"C": 1})
    assert solution.search_update(game, "A", 1, [0, 0], 0.5) == [0, 0]
    assert solution.search_update(game, "A", 2, [0, 0], 0.5) == [0.5, 1]
    assert "all 0" in model_answer(NAME, "anchor")


def test_scale(solution, model_answer):
    plain, scaled = (solution.evaluate(solution.nudge([0], [x], 1, 0.5), [x]) for x in (1, 10))
    assert f"{scaled / plain:.0f} times as large" in model_answer(NAME, "scale")
