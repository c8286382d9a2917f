import itertools
import subprocess
import sys
from random import Random

import networkx as nx
import pytest


@pytest.fixture(scope="module")
def solving(reference):
    return reference("solving_games")


@pytest.mark.parametrize("most", range(1, 8))
def test_the_mover_loses_one_above_a_multiple(solving, most):
    from solving_examples import pennies_game

    table = solving.retrograde(pennies_game(60, most))
    for pile, (outcome, _) in table.items():
        take = solving.last_one_loses(pile, most)
        assert (outcome == "lost") == (pile % (most + 1) == 1) == (take is None)
        assert take is None or table[pile - take][0] == "lost"


def test_routes_agree_with_networkx(solving):
    from solving_examples import ROADS, route_graph

    for closed in itertools.combinations(ROADS, 3):
        roads = nx.Graph(list(ROADS))
        roads.remove_edges_from(closed)
        for start, goal in ("AZ", "XB"):
            graph = route_graph(start, goal, closed)
            assert solving.is_solved(graph, f"{start} to {goal}") == nx.has_path(roads, start, goal)


def test_the_truth_table_agrees_with_the_reference(solving):
    from solving_games_checks.and_or import random_graph, solvable

    graphs = [random_graph(Random(seed), 9, "letters") for seed in range(200)]
    assert all(solvable(graph) == set(solving.solution_trees(graph)) for graph in graphs)
    assert 0.2 < sum(len(solvable(graph)) for graph in graphs) / (9 * 200) < 0.8


def test_planted_games_stay_true_when_made_smaller(solving):
    from solving_games_checks.positions import planted_game, smaller_solved

    for seed in range(50):
        game = planted_game(Random(seed), 10, "numbers")
        for each in [game, *smaller_solved(game)]:
            assert solving.retrograde(each.moves) == {p: each.entry(p) for p in each.moves}


def test_the_cat_wins_from_the_other_colour(solving):
    from solving_examples import chase_game

    for (cat, mouse, turn), (outcome, _) in solving.retrograde(chase_game(4, 5)).items():
        if turn == "cat":
            assert outcome == ("won" if sum(cat + mouse) % 2 else "drawn")


def test_a_roll_beats_holding_ten(solving):
    from dice_games import Pig

    value, move = solving.expectiminimax(Pig(50), (0, 0, 10, "max rolls"), 1)
    assert (value * 100, move) == (pytest.approx(70 / 6), None)


def test_the_experiment_runs(solved):
    folder = solved("solving_games")
    done = subprocess.run(
        [sys.executable, "experiment.py"], cwd=folder, capture_output=True, text=True, check=True
    )
    assert "1, 5, 9, 13, 17, 21, 25" in done.stdout
    assert "Your solution tree" in (folder / "solved.html").read_text()
