"""The reference's own tests."""

from random import Random

import genetic_art as art
from formulas import LIMIT, size

TREE = ("add", "x", ("mul", "y", 0.5))


def test_values_are_guarded_and_clamped():
    trees = [TREE, ("div", 1, "c"), ("exp", 5000), ("if", -1, 2, ("sqrt", -4)), ("log", 0)]
    assert [art.evaluate(tree, 0.25, 1, 0) for tree in trees] == [0.75, 0, LIMIT, 2, 0]


def test_every_subtree_is_listed():
    assert art.subtrees(TREE) == {(): TREE, (1,): "x", (2,): TREE[2], (2, 1): "y", (2, 2): 0.5}


def test_a_graft_changes_one_place():
    assert art.graft(TREE, (2, 1), "c") == ("add", "x", ("mul", "c", 0.5))


def test_random_trees_fit():
    assert art.random_tree(1, Random(0)) in ("x", "y", "c", 1.38)
    assert max(size(art.random_tree(6, Random(seed))) for seed in range(30)) == 6


def test_mutants_fit_and_can_be_evaluated():
    mutants = [art.mutate(TREE, 8, Random(seed)) for seed in range(30)]
    assert max(map(size, mutants)) == 8
    assert all(abs(art.evaluate(mutant, 0, 0, 0)) <= LIMIT for mutant in mutants)


def test_a_child_has_a_part_of_each_parent():
    children = {art.crossover(("sin", "x"), "c", 2, Random(seed)) for seed in range(20)}
    assert children == {"c", ("sin", "c")}


def test_evolution_finds_a_value():
    def distance(tree):
        return abs(art.evaluate(tree, 1, 1, 1) - 3)

    assert distance(art.evolve(distance, 400, 15, Random(0))) < 0.2
