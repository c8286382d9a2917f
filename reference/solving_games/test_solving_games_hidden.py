"""The hidden checks: larger cases, every tiny graph, and Pig at depth."""

import functools
import itertools

from dice_games import Pig
from hypothesis import strategies as st
from solving_games_checks import test_solving_games as public
from solving_games_checks.and_or import (
    expect_tree,
    expect_verdict,
    random_graph,
    smaller_and_or,
    solvable,
)
from solving_games_checks.chances import expect_expectation, planted_tree, smaller_chances
from solving_games_checks.positions import planted_game, smaller_solved

from searchkit.arguments import Given
from searchkit.checks import Cases, check, reuse, seeded

NAMES = st.sampled_from(["letters", "numbers", "pairs"])
GRAPHS = Cases(seeded(random_graph, size=st.just(10), names=NAMES), 20, smaller=smaller_and_or)
GAMES = Cases(
    seeded(planted_game, size=st.integers(12, 24), names=NAMES), 20, smaller=smaller_solved
)
CHANCES = Cases(
    seeded(planted_tree, depth=st.integers(4, 6), scale=st.sampled_from([1, 0.125])),
    15,
    smaller=smaller_chances,
)
PIG = Cases(
    fixed=[
        ((0, 0, 0, "max"), 4),
        ((10, 18, 6, "max"), 5),
        ((18, 3, 9, "min"), 6),
        ((5, 12, 8, "min"), 3),
        ((4, 9, 5, "min rolls"), 5),
        ((21, 9, 0, "min"), 3),
    ]
)


@functools.cache
def tiny_graphs():
    """Every graph of two nodes beside a solved one, with children in every order."""
    lists = [list(each) for size in range(4) for each in itertools.permutations(range(3), size)]
    nodes = list(itertools.product(["and", "or"], lists))
    return [({0: a, 1: b, 2: ("and", [])}, 0) for a in nodes for b in nodes]


@functools.cache
def pig_worth(state, depth):
    game = Pig(20)
    if depth == 0 or game.is_over(state):
        return game.value(state)
    if game.is_chance(state):
        return sum(p * pig_worth(child, depth - 1) for child, p in game.outcomes(state))
    worths = sorted(pig_worth(child, depth - 1) for child in game.successors(state))
    return worths[-1 if game.max_to_move(state) else 0]


@check("is_solved", "answer")
def test_is_solved_on_every_tiny_graph(solution):
    """is_solved says whether a node is solved, without reasoning in a circle."""
    for (graph, node), answer in solution.sweep("is_solved", "graph node", tiny_graphs()):
        expect_verdict(graph, node, answer, node in solvable(graph))


@check("solution_tree", "answer")
def test_solution_tree_on_every_tiny_graph(solution):
    """solution_tree returns a solution tree of the node, or None if it is not solved."""
    for (graph, node), answer in solution.sweep("solution_tree", "graph node", tiny_graphs()):
        expect_tree(graph, node, answer, node in solvable(graph))


def planted(piles, mosts):
    return [(n - (n - 1) % (k + 1), (n - 1) % (k + 1), k) for n in piles for k in mosts]


@check("expectiminimax", "answer", PIG)
def test_deeper_pig(solution, case):
    """expectiminimax weighs rolling against holding in Pig."""
    state, depth = case
    answer = solution.call("expectiminimax", game=Given(Pig, 20), state=state, depth=depth)
    moves = {move: pig_worth(move, depth - 1) for move in Pig(20).successors(state)}
    expect_expectation(answer, pig_worth(state, depth), moves)


MORE_CASES = [
    reuse(public.test_last_one_loses, Cases(fixed=[planted(range(1, 17), [1, 2, 3, 4, 7, 20])])),
    reuse(
        public.test_last_one_loses_with_a_fortune,
        Cases(fixed=[planted([100, 101, 10**18 - 1, 10**18], [1, 2, 6, 99])]),
    ),
    reuse(public.test_is_solved, GRAPHS),
    reuse(public.test_solution_tree, GRAPHS),
    reuse(public.test_retrograde_outcomes, GAMES),
    reuse(public.test_retrograde_depths, GAMES),
    reuse(public.test_perfect_move, GAMES),
    reuse(public.test_expectiminimax, CHANCES),
]
