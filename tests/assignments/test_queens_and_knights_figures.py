"""The figures in the handout of `queens_and_knights`, and that its tie-breaks work."""

import itertools
import subprocess
import sys
from contextlib import suppress
from random import Random

import networkx as nx
import pytest


@pytest.fixture(scope="module")
def chess(reference):
    return reference("queens_and_knights")


def visits(search, room):
    """How many visits a search makes, or None if that is more than there is room for."""
    from chessboards import Diary, OutOfPatienceError

    diary = Diary(room)
    with suppress(OutOfPatienceError):
        assert search(diary.visit)
        return len(diary.visits)
    return None


def worst_case(rules, partial, rank):
    """(solved, visits) under the unluckiest choice at every tie, with dead ends visited too."""
    if len(partial) == rules.length or rules.dead_end(partial):
        return len(partial) == rules.length, 1
    total = 1
    children = sorted(((*partial, step) for step in rules.steps(partial)), key=rank)
    for _, tied in itertools.groupby(children, key=rank):
        outcomes = [worst_case(rules, child, rank) for child in tied]
        total += sum(cost for solved, cost in outcomes if not solved)
        if lucky := [cost for solved, cost in outcomes if solved]:
            return True, total + max(lucky)
    return False, total


@pytest.mark.parametrize(("n", "count"), [(4, 2), (5, 10), (6, 4), (7, 40), (8, 92)])
def test_all_queens_are_the_cliques_that_networkx_finds(chess, n, count):
    peace = nx.Graph(
        (a, b)
        for a, b in itertools.combinations(itertools.product(range(n), repeat=2), 2)
        if a[0] != b[0] and abs(a[1] - b[1]) not in (0, abs(a[0] - b[0]))
    )
    cliques = [sorted(clique) for clique in nx.find_cliques(peace) if len(clique) == n]
    expected = sorted(tuple(column for _, column in clique) for clique in cliques)
    assert sorted(chess.all_queens(n, len)) == expected
    assert len(expected) == count


def test_the_worked_example(chess):
    left = [sum(map(len, chess.safe_columns(6, (1, column)))) for column in (3, 4, 5)]
    assert left == [10, 11, 11]


@pytest.mark.parametrize(
    ("puzzle", "n", "most"),
    [("QueenRules", 25, 73), ("KnightRules", 8, 65), ("KnightRules", 12, 144)],
)
def test_the_stated_tie_break_works_however_the_free_ties_fall(chess, puzzle, n, most):
    import queens_and_knights_checks.rules
    from queens_and_knights_checks.traces import BUDGET

    rules = getattr(queens_and_knights_checks.rules, puzzle)(n)
    assert worst_case(rules, rules.root, rules.rank) == (True, most)
    assert most <= BUDGET / 2


def test_six_by_six_is_quick_under_every_tie_break(chess):
    from queens_and_knights_checks.rules import KnightRules

    rules = KnightRules(6)
    assert worst_case(rules, rules.root, lambda path: rules.rank(path)[0]) == (True, 1447)


def test_fewest_onward_moves_alone_stalls_on_twelve_by_twelve(chess):
    from queens_and_knights_checks.rules import KnightRules
    from queens_and_knights_checks.traces import BUDGET

    rules = KnightRules(12)

    def tour(order, visit):
        def jumps(path):
            def key(square):
                leap = square[0] - path[-1][0], square[1] - path[-1][1]
                return rules.rank((*path, square))[0], order.index(leap)

            return [] if rules.dead_end(path) else sorted(rules.steps(path), key=key)

        return next(chess.completions(rules.root, 144, jumps, visit))

    orders = [Random(seed).sample(chess.LEAPS, 8) for seed in range(20)]
    stalled = [visits(lambda visit, order=order: tour(order, visit), BUDGET) for order in orders]
    assert stalled.count(None) == 12


@pytest.mark.parametrize("n", [1, 2, 3, 4, 5, 7, 25])
def test_small_and_odd_boards_have_no_tour(chess, n):
    assert chess.closed_tour(n, len) is None


def test_the_diary_in_a_counterexample_prints_the_visits(chess, capsys):
    import chessboards
    from queens_and_knights_checks.traces import Recorder

    diary = eval(Recorder(400).source().expression(), vars(chessboards))
    chess.place_queens(4, diary.visit)
    assert capsys.readouterr().out.splitlines()[:3] == [
        "visit 1: ()",
        "visit 2: (1,)",
        "visit 3: (1, 3)",
    ]


@pytest.mark.parametrize(("column", "reversed_order"), [(5, True), (4, False), (3, False)])
def test_only_the_worst_step_is_called_a_reversed_order(chess, column, reversed_order):
    from queens_and_knights_checks.rules import QueenRules
    from queens_and_knights_checks.traces import WORST_FIRST, Trace, expect_ordering

    from searchkit.failure import Failure

    assert chess.ordered_columns(7, (1,)) == [6, 4, 3, 5]
    with pytest.raises(Failure) as raised:
        expect_ordering(Trace(QueenRules(7), [(1, column)], None))
    assert (raised.value.misconception == WORST_FIRST) == reversed_order


def test_the_experiment(chess, solved):
    folder = solved("queens_and_knights")
    command = [sys.executable, "experiment.py"]
    output = subprocess.run(command, cwd=folder, capture_output=True, text=True, check=True).stdout
    words = " ".join(output.replace(",", "").split())
    for n in range(4, 9):
        legal = []
        steps = lambda queens, n=n: chess.safe_columns(n, queens)[0]  # noqa: E731
        solutions = list(chess.completions((), n, steps, legal.append))
        assert f"{n} {len(solutions)} {len(legal)} " in words
    assert "25 queens 52 " in words
    assert "12 x 12 tour 144 " in words
    assert "12 x 12 tour >2000 144 137 to 140" in words
    assert (folder / "boards.html").read_text(encoding="utf-8").count("<svg") == 2
