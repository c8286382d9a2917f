import itertools
import runpy
import subprocess
import sys

import networkx as nx
import pytest


@pytest.fixture(scope="module")
def models(reference):
    return reference("puzzle_models")


@pytest.fixture(scope="module")
def spaces(models):
    import puzzle_models_checks.spaces

    return puzzle_models_checks.spaces


def test_six_coins_take_three_moves(models, spaces):
    assert len(models.coin_plan("121212")) - 1 == spaces.coin_table(3, 3)["121212"][0] == 3


def test_the_worked_plan(models, spaces):
    plan = ["121212", "121..221", "112221", "222111"]
    assert all(after in models.coin_moves(row) for row, after in itertools.pairwise(plan))
    assert [models.coin_bound(row) for row in plan] == [2, 2, 1, 0]
    assert [spaces.coin_table(3, 3)[row][0] for row in plan] == [3, 2, 1, 0]


def test_the_edge_of_the_coin_table_hides_no_shorter_plan(models, spaces):
    mixes = [(ones, coins - ones) for coins in range(2, 7) for ones in range(1, coins)]
    for puzzle in spaces.sortable_rows(*mixes):
        assert len(models.coin_plan(puzzle.start)) == len(puzzle.best_plan()), puzzle.start


@pytest.mark.parametrize(("discs", "moves"), list(enumerate([1, 3, 5, 9, 13, 17], 1)))
def test_towers_of_hanoi(models, spaces, discs, moves):
    start = (0,) * discs
    assert (
        len(models.hanoi_plan(start, 4)) - 1 == spaces.hanoi_table(discs, 4, 3)[start][0] == moves
    )
    assert len(models.hanoi_plan(start, 3)) - 1 == 2**discs - 1


def test_the_hanoi_bound_is_exact_with_spare_pegs(models):
    states = itertools.product(range(7), repeat=4)
    graph = nx.Graph((state, child) for state in states for child in models.hanoi_moves(state, 7))
    moves = nx.shortest_path_length(graph, (3, 3, 3, 3))
    for state in itertools.product(range(4), repeat=4):
        assert models.hanoi_bound(state, 4) == moves[state]


def test_the_handouts_board_is_in_equilibrium(models):
    board = ["EAFW", "EEAA", "AEAA", "WWFF"]
    assert all(models.fits(tile, board[:place], 2) for place, tile in enumerate(board))


def test_planted_dominoes_agree_with_networkx(models, course):
    public = runpy.run_path(str(course.assignments["puzzle_models"].checks))
    hidden = runpy.run_path(str(course.reference("puzzle_models") / "test_puzzle_models_hidden.py"))
    for case in [
        *public["FEW_DOMINOES"].each(0),
        *public["MANY_DOMINOES"].fixed,
        *hidden["STRANDING"],
    ]:
        exists = nx.has_eulerian_path(nx.MultiGraph(list(case.dominoes)))
        assert exists == bool(case.line) == bool(models.domino_line(case.dominoes))


def test_the_experiment_runs(solved):
    folder = solved("puzzle_models")
    done = subprocess.run(
        [sys.executable, "experiment.py"], cwd=folder, capture_output=True, text=True, check=True
    )
    assert ["6", "4096", "17", "11"] in [
        line.replace(",", "").split()[:4] for line in done.stdout.splitlines()
    ]
    assert "Five discs" in (folder / "plans.html").read_text()
