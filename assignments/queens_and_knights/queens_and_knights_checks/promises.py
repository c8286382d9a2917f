"""What the checks expect of the answers, and the positions that they ask about."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any

from chessboards import CORNER, unwatched
from hypothesis import strategies as st

from queens_and_knights_checks.pictures import board_picture
from queens_and_knights_checks.rules import KnightRules, Partial, QueenRules, Rules, squares
from queens_and_knights_checks.traces import (
    REVERSED,
    UNFINISHED,
    Trace,
    briefly,
    expect_ordering,
    expect_pruning,
    expect_visited,
    expect_within_budget,
    watch,
)
from searchkit.answers import as_collection, as_sequence, expect_same_items, show
from searchkit.arguments import Given
from searchkit.checks import seeded
from searchkit.failure import Failure, charged_to, fail
from searchkit.solution import Solution

Position = tuple[int, Partial]

# How many ways there are to place n queens: sequence A000170 of the OEIS.
SOLUTIONS = {1: 1, 2: 0, 3: 0, 4: 2, 5: 10, 6: 4, 7: 40, 8: 92, 9: 352}
RULES: dict[str, type[QueenRules] | type[KnightRules]] = {
    "place_queens": QueenRules,
    "closed_tour": KnightRules,
}

OPEN_TOUR = "A path over every square is accepted without a move back to the corner."
ODD_BOARD = "An odd board is searched, though the colours of its squares rule out a closed tour."
SHARED_LIST = "One list is stored again and again and changed afterwards, instead of a copy of it."


def positions(
    kind: type[QueenRules] | type[KnightRules], smallest: int, largest: int
) -> st.SearchStrategy[Position]:
    """A board's size and a partial solution on it, made by random steps, that is not complete."""

    def build(rng: Random, n: int) -> Position:
        rules = kind(n)
        partial = rules.root
        for _ in range(rng.randrange(rules.length - len(partial))):
            if steps := rules.steps(partial):
                partial = (*partial, rng.choice(steps))
        return n, partial

    return seeded(build, n=st.integers(smallest, largest))


def earlier(position: Position) -> Iterator[Position]:
    """The position some steps before, earliest first."""
    n, partial = position
    return ((n, partial[:length]) for length in range(1, len(partial)))


def expect_safe_columns(solution: Solution, n: int, queens: Partial) -> None:
    """Each empty row is listed with exactly its safe columns."""
    rules = QueenRules(n)
    answer = solution.call("safe_columns", n=n, queens=queens)
    rows = as_sequence(answer, "The answer, with one item for each empty row,", n - len(queens))
    for row, (got, safe) in enumerate(zip(rows, rules.free_by_row(queens)), len(queens)):
        got = as_collection(got, f"The item for row {row}")
        if len(got) != len(safe) or set(got) != set(safe):
            fail(
                f"In row {row} the safe columns are {safe}, but it gave {show(list(got))}.",
                picture=lambda: board_picture("The counterexample", rules, queens),
            )


def expect_ordered_columns(solution: Solution, n: int, queens: Partial) -> None:
    """The columns that survive forward checking, least constraining first."""
    rules = QueenRules(n)
    answer = as_sequence(solution.call("ordered_columns", n=n, queens=queens))
    for column in (each for each in rules.steps(queens) if each in answer):
        if why := rules.dead_end(after := (*queens, column)):
            fail(
                f"It gave {show(list(answer))}, but with a queen in column {column}, {why}.",
                picture=lambda: board_picture("The counterexample", rules, after),
            )
    alive = [each for each in rules.steps(queens) if not rules.dead_end((*queens, each))]
    expect_same_items(answer, alive, "column")
    _expect_in_order(rules, queens, answer)


def expect_knight_moves(solution: Solution, n: int) -> None:
    """From every square, the squares one knight's move away."""
    rows = ((n, square) for square in squares(n))
    for (_, square), answer in solution.sweep("knight_moves", "n, square", rows):
        expect_same_items(answer, sorted(KnightRules(n).leaps[square]), "square")


def expect_ordered_jumps(solution: Solution, n: int, path: Partial) -> None:
    """The unvisited squares one move away, fewest onward moves first."""
    rules = KnightRules(n)
    answer = as_sequence(solution.call("ordered_jumps", n=n, path=path))
    expect_same_items(answer, rules.steps(path), "square")
    _expect_in_order(rules, path, answer)


def _expect_in_order(rules: Rules, partial: Partial, answer: tuple[Any, ...]) -> None:
    options = sorted(
        ((*partial, step) for step in rules.steps(partial) if step in answer),
        key=lambda option: answer.index(option[-1]),
    )
    ranks = [rules.rank(option)[0] for option in options]
    for first, second in itertools.pairwise(options):
        if rules.rank(first)[0] > rules.rank(second)[0]:
            Trace(rules, [], answer).fail(
                f"it gave {show(list(answer))}, with {rules.merit(first)} before "
                f"{rules.merit(second)}.",
                first,
                REVERSED if len(set(ranks)) > 2 and ranks == sorted(ranks, reverse=True) else "",
                second[-1],
            )


def expect_solution(rules: Rules, answer: Any, what: str = "The answer") -> Partial:
    """The answer is complete and legal, and a tour is closed."""
    if answer is None:
        fail(f"For n = {rules.n} there is a solution, but it gave None.")
    whole = as_sequence(answer, what)
    if len(whole) != rules.length:
        fail(f"{what} should have {rules.length} items, but {briefly(whole)} has {len(whole)}.")
    if flaw := rules.flaw(whole):
        fail(f"It returned {briefly(whole)}, but {flaw}.")
    if isinstance(rules, KnightRules) and CORNER not in rules.leaps[whole[-1]]:
        problem = f"its tour ends at {whole[-1]}, which is not a knight's move from the corner."
        Trace(rules, [], answer).fail(problem, whole, OPEN_TOUR)
    return whole


def expect_every_solution(n: int, answer: Any) -> tuple[Partial, ...]:
    """The answer holds as many different legal solutions as there are."""
    found = as_collection(answer)
    if set(found) == {()} or (n > 1 and len(found) > 1 and len(set(found)) == 1):
        fail(f"Every item of the answer is {show(found[0])}.", misconception=SHARED_LIST)
    for each in found:
        expect_solution(QueenRules(n), each, "Each solution")
    expect_same_items(found, found, "solution")
    if len(found) != SOLUTIONS[n]:
        fail(
            f"For n = {n} it should find {SOLUTIONS[n]}, but it found {len(found)}: {show(found)}."
        )
    return found


def expect_all_queens(solution: Solution, n: int) -> None:
    """Unwatched, all_queens finds every solution."""
    expect_every_solution(n, solution.call("all_queens", n=n, visit=Given(unwatched)))


def expect_forward_checking(solution: Solution, n: int) -> None:
    """all_queens finds its solutions by a walk that never goes on from a dead end."""
    trace = watch(solution, "all_queens", QueenRules(n), room=3000)
    if trace.answer is UNFINISHED:
        fail(f"With n = {n}, it was stopped after visiting the empty board again and again.")
    with charged_to("answer"):
        found = expect_every_solution(n, trace.answer)
    expect_pruning(trace)
    for each in found:
        expect_visited(trace, each)


def expect_one(solution: Solution, function: str, n: int) -> None:
    """Unwatched, the search finds a solution, or returns None where there is none."""
    try:
        answer = solution.call(function, n=n, visit=Given(unwatched))
    except Failure as failure:
        if failure.exhausted and function == "closed_tour" and n % 2 and n >= 5:
            failure.misconception = ODD_BOARD
        raise
    if n not in (2, 3) if function == "place_queens" else n >= 6 and n % 2 == 0:
        expect_solution(RULES[function](n), answer)
    elif answer is not None:
        fail(f"For n = {n} there is no solution, so the answer is None, not {show(answer)}.")


def watch_one(solution: Solution, function: str, n: int) -> Trace:
    """Watch a search on a board that has a solution. If it finishes, it has walked to one."""
    trace = watch(solution, function, RULES[function](n))
    if trace.answer is not UNFINISHED:
        with charged_to("answer"):
            found = expect_solution(trace.rules, trace.answer)
        expect_visited(trace, found)
    elif not trace.visits:
        fail(f"With n = {n}, it was stopped after visiting its starting position again and again.")
    return trace


def expect_large(solution: Solution, function: str, n: int) -> None:
    """An ordered search finishes within the budget."""
    trace = watch_one(solution, function, n)
    expect_ordering(trace)
    if trace.answer is UNFINISHED:
        expect_pruning(trace)
    expect_within_budget(trace)
