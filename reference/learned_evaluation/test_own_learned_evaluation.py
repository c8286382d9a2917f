"""The reference's own tests."""

from random import Random

import learned_evaluation as learn
from breakthrough import Breakthrough
from feature_trees import FeatureTree

FEATURES = {"A": [1, 0], "B": [0, 1], "C": [2, 2]}
GAME = FeatureTree({"A": "BC", "B": "D", "C": "E"}, FEATURES, {"D": 1, "E": -1})


def test_an_estimate():
    assert learn.evaluate([1, 0.5], [2, -1]) == 1.5


def test_a_nudge():
    assert learn.nudge([1, 0.5], [2, -1], 2.5, 0.125) == [1.25, 0.375]


def test_each_example_sees_the_nudge_before():
    assert learn.fit([0, 0], [([1, 0], 1), ([1, 1], -1)], 0.5, 1) == [-0.25, -0.75]


def test_a_payoff_counts_at_the_horizon():
    assert [learn.backed_up_value(GAME, "A", d, [0.5, 0.25]) for d in (0, 1, 2)] == [0.5, 1.5, 1]


def test_the_state_itself_is_nudged():
    assert learn.search_update(GAME, "A", 1, [0.5, 0.25], 0.5) == [1, 0.25]


def test_targets_blend():
    assert learn.td_targets([0, 0.5, -0.5], 1, 0.5) == [0.375, 0.25, 1]


def test_a_game_is_learned_from_at_once():
    assert learn.td_update([0, 0.5], [[1, 0], [0, 1]], 1, 0.5, 0.5) == [0.375, 0.75]


def test_self_play_learns_that_winning_is_good():
    weights = learn.self_play(Breakthrough(), [0] * 8, 5, Random(0))
    assert len(weights) == 8
    assert 0 < weights[-1] < 0.5
    assert learn.self_play(Breakthrough(), weights, 0, Random(0)) == weights
