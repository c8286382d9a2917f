"""What is true of the coins and the towers. It would solve them, so no public check may use it."""

import functools
import itertools
import re
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from puzzle_models_checks.domains import LONGEST_TO_SORT
from puzzle_models_checks.positions import (
    BestPlans,
    Coins,
    Distance,
    Exits,
    Position,
    States,
    Towers,
    at,
)

LONGEST_PLAN_SHOWN = 8
LONGEST_IN_TABLE = LONGEST_TO_SORT + 4  # room for a row to grow on its way
PAIRS, SPACES = re.compile(r"(?=\d\d)"), re.compile(r"(?=\.\.)")

Table = dict[Any, tuple[int, Any]]  # a state's moves to a goal, and the state after the first


def _carried(row: str) -> Iterator[tuple[int, int, str]]:
    """Each way to carry a pair to two empty places, in either direction: from, to, and the row."""
    spaces = [found.start() for found in SPACES.finditer(row)]
    for pair in (found.start() for found in PAIRS.finditer(row)):
        lifted = f"{row[:pair]}..{row[pair + 2 :]}"
        for space in spaces:
            yield pair, space, lifted[:space] + row[pair : pair + 2] + lifted[space + 2 :]


def _rows_before(row: str) -> Iterator[str]:
    """The rows, no longer than the table's, from which one move makes this one."""
    for pair, space, carried in _carried("." * (LONGEST_IN_TABLE - len(row) + 4) + row):
        before = carried.strip(".")
        if space < pair <= len(carried.rstrip(".")) and len(before) <= LONGEST_IN_TABLE:
            yield before


def _towers_after(state: tuple[int, ...], pegs: int) -> Iterator[tuple[int, ...]]:
    free = list(range(pegs))  # those with no smaller disc
    for disc, peg in enumerate(state):
        if peg in free:
            free.remove(peg)
            yield from ((*state[:disc], other, *state[disc + 1 :]) for other in free)


def exits(position: Position) -> Exits:
    """The states that are one move away."""
    if isinstance(position, Towers):
        return Exits(position, tuple(_towers_after(*position)))
    rows = (row.strip(".") for pair, space, row in _carried(position.row + "..") if pair < space)
    return Exits(position, tuple(dict.fromkeys(rows)))


def _spread(goals: Iterable[Any], before: Callable[[Any], Iterable[Any]]) -> Table:
    table: Table = dict.fromkeys(goals, (0, None))
    queue = list(table)
    for state in queue:
        for earlier in before(state):
            if earlier not in table:
                table[earlier] = (table[state][0] + 1, state)
                queue.append(earlier)
    return table


@functools.cache
def coin_table(coins: int) -> Table:
    """The rows that can be sorted without outgrowing the table. One that does may be quicker."""
    sorted_rows = (Coins("1" * ones + "2" * (coins - ones)) for ones in range(1, coins))
    return _spread((goal for each in sorted_rows for goal in each.goals), _rows_before)


@functools.cache
def hanoi_table(discs: int, pegs: int) -> Table:
    """Every position. A move can be undone, so those before a state are those after it."""
    return _spread([(pegs - 1,) * discs], functools.partial(_towers_after, pegs=pegs))


def table_of(position: Position) -> Table:
    """The table in which to look for a position."""
    if isinstance(position, Towers):
        return hanoi_table(len(position.state), position.pegs)
    return coin_table(len(position.row.replace(".", "")))


def relaxed_moves(position: Position) -> int:
    """The moves that the handout's relaxed puzzle needs."""
    if isinstance(position, Coins):
        return (len(re.findall("1+|2+", position.row)) - 1) // 2
    state, target = position.state, position.pegs - 1
    return sum(
        1 + (peg == target or peg in state[disc + 1 :])
        for disc, peg in enumerate(state)
        if set(state[disc:]) != {target}
    )


def distance(position: Position) -> Distance:
    """The moves between which a bound must lie."""
    table, plan = table_of(position), [position[0]]
    moves = table[position[0]][0]
    if moves > LONGEST_PLAN_SHOWN:
        return Distance(position, relaxed_moves(position), moves, ())
    for _ in range(moves):
        plan.append(table[plan[-1]][1])
    return Distance(position, relaxed_moves(position), moves, tuple(plan))


@functools.cache
def _can_finish(position: Position, moves: int) -> bool:
    """Whether this many moves are enough. Rows are searched, since they may outgrow the table."""
    if isinstance(position, Towers):
        return table_of(position)[position.state][0] <= moves
    if position.row in position.goals:
        return True
    if max(1, relaxed_moves(position)) > moves:
        return False
    return any(_can_finish(Coins(row), moves - 1) for row in exits(position).states)


def best_plans(position: Position) -> BestPlans:
    """Every shortest plan from a position that has one."""
    fewest = next(moves for moves in itertools.count() if _can_finish(position, moves))
    stages: list[dict[Any, States]] = []
    reached: Iterable[Any] = [position[0]]
    for left in range(fewest, -1, -1):
        on_time = (at(position, s) for s in reached if _can_finish(at(position, s), left))
        stages.append({each[0]: exits(each).states for each in on_time})
        reached = dict.fromkeys(itertools.chain(*stages[-1].values()))
    return BestPlans(position, tuple(stages))
