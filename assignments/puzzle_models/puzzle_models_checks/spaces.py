"""The truth about the coins and the towers, as tables, and the promises that rest on it."""

import functools
import itertools
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from puzzle_models_checks.pictures import Draw, draw_coins, draw_towers, replay, side_by_side
from searchkit.answers import as_collection, as_number, as_sequence, count, show
from searchkit.failure import fail
from searchkit.search import distances
from searchkit.solution import Solution

LONGEST_ROW = 11  # the coins' table stops here: the checks' rows need no more room
Towers = tuple[int, ...]
Table = Mapping[Any, tuple[float, Any]]  # a state's distance from a goal, and the next state

UNTRIMMED = "Empty places are left at an end of the row. Trim them, so that a row has one name."
OVERESTIMATES = "The bound charges for something that one move can do along with something else."


@dataclass(frozen=True)
class Puzzle:
    """One position of a puzzle, with what is known of its space."""

    start: Any
    arguments: Mapping[str, object]
    neighbours: Callable[[Any], Sequence[Any]]
    table: Callable[[], Table]
    is_goal: Callable[[Any], bool]
    draw: Draw

    def best_plan(self) -> list[Any]:
        """A plan with the fewest moves, read from the table."""
        table, plan = self.table(), [self.start]
        while table[plan[-1]][0]:
            plan.append(table[plan[-1]][1])
        return plan


def coins(row: str) -> Puzzle:
    """A row of coins."""
    ones, twos = row.count("1"), row.count("2")
    table = functools.partial(coin_table, ones, twos)
    return Puzzle(row, {"row": row}, _rows_after, table, _ends(ones, twos).__contains__, draw_coins)


def _ends(ones: int, twos: int) -> tuple[str, str]:
    return "1" * ones + "2" * twos, "2" * twos + "1" * ones


@functools.cache
def _shifts(taken: int) -> list[tuple[int, int]]:
    """For the places taken, as bits: (the weight of a pair's place, that of its new place)."""
    pairs, room = taken & taken >> 1, ~(taken | taken >> 1)
    places = itertools.combinations(range(taken.bit_length() + 1), 2)
    return [(16**a, 16**b) for a, b in places if pairs >> a & room >> b & 1]


def _rows_after(row: str) -> list[str]:
    """A row is a hexadecimal number, read backwards, and a move is a sum."""
    digits = row[::-1].replace(".", "0")
    number = int(digits, 16)
    sums = (
        number + number // a % 256 * (b - a) for a, b in _shifts(int(digits.replace("2", "1"), 2))
    )
    return [f"{each:x}".strip("0").replace("0", ".")[::-1] for each in sums]


def rows(ones: int, twos: int, longest: int) -> list[str]:
    """Every trimmed row of these coins up to a length, shortest first."""
    found = []
    for places in itertools.combinations(range(1, longest), ones + twos - 1):
        for chosen in itertools.combinations((0, *places), ones):
            kinds = dict.fromkeys((0, *places), "2") | dict.fromkeys(chosen, "1")
            found.append("".join(kinds.get(place, ".") for place in range(places[-1] + 1)))
    return sorted(found, key=len)


@functools.cache
def coin_table(ones: int, twos: int) -> Table:
    """The rows that can be sorted without growing beyond the table."""
    every = rows(ones, twos, LONGEST_ROW)
    arcs = [(b, a, 1) for a in every for b in _rows_after(a) if len(b) <= LONGEST_ROW]
    return distances(_ends(ones, twos), arcs)


def sortable_rows(*mixes: tuple[int, int]) -> list[Puzzle]:
    """The rows of up to 7 places, with these numbers of ones and twos, that can be sorted."""
    return [coins(row) for mix in mixes for row in rows(*mix, 7) if row in coin_table(*mix)]


def towers(state: Towers, pegs: int) -> Puzzle:
    """A position of the Towers of Hanoi."""
    discs = len(state)
    return Puzzle(
        state,
        {"state": state, "pegs": pegs},
        lambda each: _hanoi_graph(discs, pegs)[each],
        functools.partial(hanoi_table, discs, pegs, pegs - 1),
        lambda each: bool(each == (pegs - 1,) * discs),
        functools.partial(draw_towers, pegs=pegs),
    )


def all_towers(discs: Iterable[int], pegs: Iterable[int] = (3, 4)) -> list[Puzzle]:
    """Every position with these numbers of discs and pegs."""
    sizes = itertools.product(discs, pegs)
    return [towers(state, p) for n, p in sizes for state in itertools.product(range(p), repeat=n)]


@functools.cache
def _hanoi_graph(discs: int, pegs: int) -> dict[Towers, list[Towers]]:
    """Like Sierpinski's triangle, the graph is copies of a smaller one, joined by bridges."""
    if not discs:
        return {(): []}
    smaller = _hanoi_graph(discs - 1, pegs)
    graph = {(*a, p): [(*b, p) for b in near] for p in range(pegs) for a, near in smaller.items()}
    for rest in smaller:
        for p, q in itertools.permutations(set(range(pegs)) - set(rest), 2):
            graph[*rest, p].append((*rest, q))
    return graph


@functools.cache
def hanoi_table(discs: int, pegs: int, target: int) -> Table:
    """Every position's distance from having all the discs on the target."""
    arcs = [(a, b, 1) for a, near in _hanoi_graph(discs, pegs).items() for b in near]
    return distances([(target,) * discs], arcs[::-1])


def _sweep(solution: Solution, function: str, puzzles: Sequence[Puzzle]) -> Iterable[Any]:
    arguments = (tuple(puzzle.arguments.values()) for puzzle in puzzles)
    answers = solution.sweep(function, " ".join(puzzles[0].arguments), arguments)
    return ((puzzle, answer) for puzzle, (_, answer) in zip(puzzles, answers))


def expect_moves(solution: Solution, function: str, puzzles: Sequence[Puzzle]) -> None:
    """The answers are the states one move away, in any order and perhaps more than once."""
    for puzzle, answer in _sweep(solution, function, puzzles):
        _expect_neighbours(puzzle, as_collection(answer))


def _expect_neighbours(puzzle: Puzzle, got: Sequence[Any]) -> None:
    start, legal = puzzle.start, puzzle.neighbours(puzzle.start)
    for state in got:
        if state not in legal:
            fail(
                f"It offers {show(state)}, but no move makes that from {show(start)}. "
                f"The moves lead to {show(sorted(set(legal)))}.",
                misconception=UNTRIMMED if str(state).strip(".") in legal else "",
            )
    if missing := [state for state in legal if state not in got]:
        fail(
            f"One move turns {show(start)} into {show(missing[0])}, "
            f"which is missing from your {show(list(got))}.",
            picture=lambda: side_by_side("The missing move", puzzle.draw, start, missing[0]),
        )


def expect_admissible(solution: Solution, function: str, puzzles: Sequence[Puzzle]) -> None:
    """No bound is negative, or more than the moves of a real plan."""
    for puzzle, answer in _sweep(solution, function, puzzles):
        if as_number(answer) < 0:
            fail(f"It returned {answer:g} for {show(puzzle.start)}, but a bound is never negative.")
        if answer > puzzle.table()[puzzle.start][0] + 1e-9:
            plan = puzzle.best_plan()
            fail(
                f"It returned {answer:g} for {show(puzzle.start)}, but {show(plan)} "
                f"reaches the goal in {count(len(plan) - 1, 'move')}.",
                misconception=OVERESTIMATES if plan[1:] else "The bound is not 0 at a goal.",
                picture=functools.partial(replay, "A plan that beats the bound", puzzle.draw, plan),
            )


def expect_strong(
    solution: Solution, function: str, puzzles: Sequence[Puzzle], relaxed: Callable[[Puzzle], float]
) -> None:
    """Every bound is at least the moves that the relaxed puzzle needs."""
    for puzzle, answer in _sweep(solution, function, puzzles):
        if as_number(answer) < (needed := relaxed(puzzle)) - 1e-9:
            fail(
                f"It returned {answer:g} for {show(puzzle.start)}, "
                f"but even the relaxed puzzle needs {count(int(needed), 'move')}.",
                picture=functools.partial(side_by_side, "The position", puzzle.draw, puzzle.start),
            )


def expect_best_plan(solution: Solution, function: str, puzzle: Puzzle) -> tuple[Any, ...]:
    """The answer is a path from the start to a goal, and none has fewer moves."""
    plan = as_sequence(solution.call(function, **puzzle.arguments))
    if plan[:1] != (puzzle.start,):
        fail(f"It returned {show(list(plan))}, but a plan begins with {show(puzzle.start)}.")
    for step, (state, following) in enumerate(itertools.pairwise(plan[:200]), 1):
        if following not in puzzle.neighbours(state):
            fail(f"Move {step} of your plan, from {show(state)} to {show(following)}, is illegal.")
    best, shown = puzzle.best_plan(), plan[:40]
    if len(plan) > len(best):
        fail(
            f"Your plan takes {count(len(plan) - 1, 'move')}, "
            f"but {show(best)} takes only {len(best) - 1}.",
            picture=lambda: replay("Your plan", puzzle.draw, shown),
        )
    if not puzzle.is_goal(plan[-1]):
        fail(
            f"Your plan ends at {show(plan[-1])}, which is not a goal.",
            picture=lambda: replay("Your plan", puzzle.draw, shown),
        )
    return plan
