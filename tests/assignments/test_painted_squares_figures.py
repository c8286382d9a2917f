"""The figures that painted_squares states, and its oracles against independent ones."""

import csv
import doctest
import importlib
import itertools
import math
import subprocess
import sys
from types import SimpleNamespace

import pytest


@pytest.fixture(scope="module")
def squares(reference):
    return reference("painted_squares")


@pytest.fixture(scope="module")
def kit(squares):
    names = ("cases", "census", "geometry", "puzzles")
    return SimpleNamespace(
        **{
            name: importlib.import_module(
                f"squares_{name}"
                if name in ("puzzles", "census")
                else f"painted_squares_checks.{name}"
            )
            for name in names
        }
    )


def levels(squares, pieces, rows, cols):
    level, sizes = [()], [1]
    for _ in pieces:
        level = [(*p, new) for p in level for new in squares.extensions(pieces, rows, cols, p)]
        sizes.append(len(level))
    return sizes


def test_the_sample_is_tanimotos(kit, shared_data):
    with (shared_data / "tanimoto" / "painted_squares.tsv").open() as file:
        _, *rows = csv.reader(file, delimiter="\t")
    assert [tuple(row[1:]) for row in rows] == kit.puzzles.SAMPLE


def test_the_sample_has_24_layouts_in_a_tree_of_160_states(squares, kit):
    sizes = levels(squares, kit.puzzles.SAMPLE, 2, 2)
    assert (sizes[1], sizes[-1], sum(sizes)) == (16, 24, 160)


def test_generate_and_test_finds_the_same_layouts_among_6144(squares, kit):
    sample = kit.puzzles.SAMPLE
    boards = [
        tuple(zip(order, turns))
        for order in itertools.permutations(range(4))
        for turns in itertools.product(range(4), repeat=4)
    ]
    legal = {board for board in boards if not any(kit.geometry.clashes(sample, 2, board))}
    assert len(boards) == 6144
    assert legal == set(squares.backtrack(squares.Tiling(sample, 2, 2)))


def test_the_worked_example(squares, kit):
    fitting = {
        ((0, 0),): [(1, 1), (2, 2), (3, 1)],
        ((0, 0), (1, 1)): [(2, 2)],
        ((0, 0), (1, 1), (2, 2)): [(3, 3)],
        ((0, 0), (2, 2)): [(1, 1)],
        ((0, 0), (2, 2), (1, 1)): [],
    }
    assert {p: squares.extensions(kit.puzzles.SAMPLE, 2, 2, p) for p in fitting} == fitting


def test_stored_counts_agree_with_the_census_and_the_reference(squares, kit):
    for pieces, rows, cols, layouts in kit.cases.SMALL_PUZZLES + kit.cases.LARGE_PUZZLES:
        sizes = levels(squares, pieces, rows, cols)
        assert sizes == list(kit.census.census(pieces, cols))
        assert sizes[-1] == layouts
        assert sum(sizes) <= 50_000
        assert layouts % (4 if rows == cols else 2) == 0


def test_the_timed_puzzles_include_a_3_by_3_with_no_solution(kit):
    assert (3, 3, 0) in [puzzle[1:] for puzzle in kit.cases.LARGE_PUZZLES]


def test_every_position_is_legal_and_stays_so_when_reduced(kit):
    from painted_squares_checks.promises import earlier_positions

    from searchkit.checks import Cases

    for position in Cases(kit.cases.positions(4), 30, fixed=kit.cases.CORNER_POSITIONS).each(1):
        for pieces, rows, cols, placed in (position, *earlier_positions(position)):
            assert len(pieces) == rows * cols
            assert len(dict(placed)) == len(placed)
            assert not any(kit.geometry.clashes(pieces, cols, placed))


@pytest.mark.parametrize("paints", [6, 8, 10])
def test_the_experiments_trees_are_widest_at_the_fourth_piece_then_fall(kit, paints):
    sizes = list(kit.census.census(kit.puzzles.jigsaw(3, 3, paints, 1), 3))
    assert sizes[:5] == sorted(sizes[:5])
    assert sizes[5] < sizes[4]


def test_the_handout_is_true(course, squares, monkeypatch):
    monkeypatch.setitem(sys.modules, "painted_squares", squares)
    handout = course.assignments["painted_squares"].handout
    failed, tried = doctest.testfile(str(handout), module_relative=False)
    assert tried and not failed
    assert f"{math.factorial(9) * 4**9:,} ways" in handout.read_text()


def test_the_experiment_runs_on_the_reference(solved):
    folder = solved("painted_squares")
    run = subprocess.run(
        [sys.executable, "experiment.py"], cwd=folder, capture_output=True, text=True, check=True
    )
    row = next(line for line in run.stdout.splitlines() if "2 x 2 sample" in line)
    assert row.split()[-3:] == ["24", "160", f"{1 + 16 + 192 + 1536 + 6144:,}"]
    assert (folder / "levels.png").stat().st_size
    assert "Take back" in (folder / "boards.html").read_text()
