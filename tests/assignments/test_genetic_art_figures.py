"""The figures in the handout of `genetic_art`, and its two evaluators against each other."""

import math
from random import Random
from statistics import fmean

import pytest

NAME = "genetic_art"


def test_a_picture_is_painted_with_the_values_that_evaluate_gives(solution):
    from art_cases import point
    from art_oracles import is_stable
    from genetic_art_checks.canvas import shades

    rng, compared = Random(0), 0
    for numbers in ("ordinary", "zero", "tiny", "large") * 25:
        tree = point(rng, 9, "bushy", numbers).arguments["tree"]
        if is_stable(rng, tree=tree, x=1, y=0, c=-1):
            compared += 1
            red = (1 + math.tanh(solution.evaluate(tree, 1, 0, -1))) / 2
            assert shades(tree, 3)[1, 2, 0] == pytest.approx(red, abs=1e-6)
    assert compared > 80


@pytest.mark.slow
def test_the_distances_of_evolution_and_of_random_trees(solution):
    from genetic_art_checks.canvas import distance_to, target_of

    evolved, guessed = [], []
    for seed in range(30):
        distance, rng = distance_to(target_of(seed)), Random(seed)
        evolved.append(distance(solution.evolve(distance, 3000, 40, rng)))
        guessed.append(min(distance(solution.random_tree(7, rng)) for _ in range(3000)))
    assert (fmean(evolved), fmean(guessed)) == pytest.approx((0.15, 0.55), abs=0.05)
