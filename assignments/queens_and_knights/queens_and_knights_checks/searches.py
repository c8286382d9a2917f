"""What the checks expect of the three searches."""

from typing import Any

from chessboards import unwatched

from queens_and_knights_checks.charts import Partial
from queens_and_knights_checks.domains import GLIMPSE, LARGEST_WHOLE
from queens_and_knights_checks.puzzles import KnightsPuzzle, Puzzle, QueensPuzzle
from queens_and_knights_checks.traces import (
    UNFINISHED,
    Trace,
    briefly,
    expect_no_solution_lost,
    expect_nothing_passed_over,
    expect_ordering,
    expect_pruning,
    expect_visited,
    expect_within_budget,
    watch,
)
from searchkit.answers import as_collection, as_sequence, expect_same_items, show
from searchkit.arguments import Given
from searchkit.failure import Failure, charged_to, fail
from searchkit.solution import Solution

# How many ways there are to place n queens: sequence A000170 of the OEIS.
SOLUTIONS = dict(enumerate((1, 0, 0, 2, 10, 4, 40, 92, 352, 724, 2680, 14200), 1))
WHOLE_SEARCH = 3000  # visits: more than there are legal placements on the largest whole board

OPEN_TOUR = "A path over every square is accepted without a move back to the corner."
ODD_BOARD = "An odd board is searched, though the colours of its squares rule out a closed tour."
SHARED_LIST = "One list is stored again and again and changed afterwards, instead of a copy of it."


def expect_solution(puzzle: Puzzle, answer: Any, what: str = "The answer") -> Partial:
    """The answer is complete and legal, and a tour is closed."""
    if answer is None:
        fail(f"For n = {puzzle.n} there is a solution, but it gave None.")
    whole = as_sequence(answer, what)
    if len(whole) != puzzle.length:
        fail(f"{what} should have {puzzle.length} items, but {briefly(whole)} has {len(whole)}.")
    if flaw := puzzle.flaw(whole):
        fail(f"It returned {briefly(whole)}, but {flaw}.")
    whole = tuple(puzzle.places[step] for step in whole)
    # A closed tour is just as legal when it is walked the other way round.
    if isinstance(puzzle, KnightsPuzzle) and puzzle.flaw((whole[0], *whole[:0:-1])):
        problem = f"its tour ends at {whole[-1]}, which is not a knight's move from the corner."
        Trace(puzzle, [], answer).fail(problem, whole, OPEN_TOUR)
    return whole


def expect_every_solution(n: int, answer: Any) -> tuple[Partial, ...]:
    """The answer holds as many different legal solutions as there are."""
    found = as_collection(answer)
    if set(found) == {()} or (n > 1 and len(found) > 1 and len(set(found)) == 1):
        fail(f"Every item of the answer is {show(found[0])}.", misconception=SHARED_LIST)
    for each in found:
        expect_solution(QueensPuzzle(n), each, "Each solution")
    expect_same_items(found, found, "solution")
    if len(found) != SOLUTIONS[n]:
        fail(
            f"For n = {n} it should find {SOLUTIONS[n]}, but it found {len(found)}: {show(found)}."
        )
    return found


def expect_forward_checking(solution: Solution, puzzle: Puzzle) -> None:
    """all_queens goes on from no dead end, passes over nothing else, and loses no solution."""
    room = WHOLE_SEARCH if puzzle.n <= LARGEST_WHOLE else GLIMPSE
    trace, found = watch(solution, puzzle, room), tuple[Partial, ...]()
    if trace.answer is not UNFINISHED:
        with charged_to("answer"):
            found = expect_every_solution(puzzle.n, trace.answer)
    expect_pruning(trace)
    for each in found:
        expect_visited(trace, each)
    expect_nothing_passed_over(trace)
    expect_no_solution_lost(trace)


def expect_one(solution: Solution, puzzle: Puzzle) -> None:
    """Unwatched, the search finds a solution, or returns None where there is none."""
    n, is_tour = puzzle.n, isinstance(puzzle, KnightsPuzzle)
    try:
        answer = solution.call(solution.question, n=n, visit=Given(unwatched))
    except Failure as failure:
        if failure.exhausted and is_tour and n % 2 and n >= 5:
            failure.misconception = ODD_BOARD
        raise
    if n >= 6 and n % 2 == 0 if is_tour else SOLUTIONS[n]:
        expect_solution(puzzle, answer)
    elif answer is not None:
        fail(f"For n = {n} there is no solution, so the answer is None, not {show(answer)}.")


def watch_one(solution: Solution, puzzle: Puzzle) -> Trace:
    """Watch a search on a board that has a solution. If it finishes, it has walked to one."""
    trace = watch(solution, puzzle)
    if trace.answer is not UNFINISHED:
        with charged_to("answer"):
            found = expect_solution(puzzle, trace.answer)
        expect_visited(trace, found)
    return trace


def expect_large(solution: Solution, puzzle: Puzzle) -> None:
    """An ordered search finishes within the budget."""
    trace = watch_one(solution, puzzle)
    expect_ordering(trace)
    if trace.answer is UNFINISHED:
        expect_pruning(trace)
    expect_within_budget(trace)
