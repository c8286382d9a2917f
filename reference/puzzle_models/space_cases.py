"""Coins and towers at the edges of their domains, with twins and reducers."""

import functools
import itertools
from collections.abc import Iterator, Mapping, Sequence
from random import Random
from typing import Any

from puzzle_models_checks import domains
from puzzle_models_checks.positions import (
    BestPlans,
    Coins,
    Distance,
    Exits,
    Position,
    Towers,
    halves,
    shuffled,
    size,
)
from space_oracle import best_plans, coin_table, distance, exits, hanoi_table, table_of

ROWS_IN_A_BATCH = 4
MOST_TOWERS = 80  # whose moves are tried, for each number of discs and pegs
PLACES_TRIED_WHOLE = 8
LONGER_ROWS_TRIED = 120  # for each number of coins


def every_row(places: int) -> list[Coins]:
    """All the trimmed rows with both kinds of coin, up to a length."""
    spellings = (itertools.product("12.", repeat=length) for length in range(2, places + 1))
    rows = map("".join, itertools.chain(*spellings))
    return [Coins(row) for row in rows if row == row.strip(".") and "1" in row and "2" in row]


@functools.cache
def sortable_rows(coins: int) -> list[Coins]:
    """The rows that the checks may ask to be sorted, shortest first."""
    rows = (row for row in coin_table(coins) if len(row) <= domains.LONGEST_TO_SORT)
    return sorted(map(Coins, rows), key=size)


@functools.cache
def unlike_towers(discs: int, pegs: int) -> list[Towers]:
    """Every position, but for the names of the pegs other than the last."""
    states: list[tuple[int, ...]] = [()]
    for _ in range(discs):
        states = [
            (*state, peg)
            for state in states
            for peg in range(pegs)
            if peg in (0, pegs - 1) or peg - 1 in state
        ]
    return [Towers(state, pegs) for state in states]


def _rows(rng: Random, coins: int, gaps: Sequence[int]) -> tuple[Exits, ...]:
    def row() -> Coins:
        ones = rng.randint(1, coins - 1)
        kinds = rng.sample("1" * ones + "2" * (coins - ones), coins)
        return Coins("".join(kind + "." * rng.choice(gaps) for kind in kinds).strip("."))

    return tuple(exits(row()) for _ in range(ROWS_IN_A_BATCH))


def _coin_distances(rng: Random, coins: int) -> tuple[Distance, ...]:
    rows = sortable_rows(coins)
    short = [each for each in rows if len(each.row) <= PLACES_TRIED_WHOLE]
    longer = rng.sample(rows[len(short) :], min(len(rows) - len(short), LONGER_ROWS_TRIED))
    return tuple(map(distance, short + longer))


@functools.cache
def rows_that_take(coins: int, moves: int) -> list[Coins]:
    """Those of them that are so far from sorted."""
    return [each for each in sortable_rows(coins) if coin_table(coins)[each.row][0] == moves]


def _coin_plans(rng: Random, coins: int, moves: int) -> BestPlans:
    return best_plans(rng.choice(rows_that_take(coins, moves)))


def _same_coins(rng: Random, case: BestPlans) -> Iterator[BestPlans]:
    """A row that differs only in its gaps, and is no harder."""
    assert isinstance(case.position, Coins)
    coins = case.position.row.replace(".", "")
    rows = (row for moves in range(len(case.stages)) for row in rows_that_take(len(coins), moves))
    if alike := [each for each in rows if each.row.replace(".", "") == coins]:
        yield best_plans(rng.choice(alike))


def _tower_exits(rng: Random, discs: int, pegs: int) -> tuple[Exits, ...]:
    positions = unlike_towers(discs, pegs)
    return shuffled(rng, tuple(map(exits, rng.sample(positions, min(len(positions), MOST_TOWERS)))))


def _tower_distances(rng: Random, discs: int, pegs: int) -> tuple[Distance, ...]:
    return shuffled(rng, tuple(map(distance, unlike_towers(discs, pegs))))


def _tower_plans(rng: Random, discs: int, pegs: int, start: str) -> BestPlans:
    table = hanoi_table(discs, pegs)
    states = {
        "in one tower": [(peg,) * discs for peg in range(pegs - 1)],
        "scattered": list(table),
        "nearly home": [state for state in table if 0 < table[state][0] <= domains.NEARLY_HOME],
        "at the goal": [(pegs - 1,) * discs],
    }
    return best_plans(Towers(rng.choice(states[start]), pegs))


def _is_quick(choices: Mapping[str, Any]) -> bool:
    """Rules out long searches among thousands of states. The public checks have a few."""
    is_far = choices["start"] in ("in one tower", "scattered")
    return not is_far or choices["pegs"] ** choices["discs"] < 2000


def _other_pegs(_rng: Random, case: BestPlans) -> Iterator[BestPlans]:
    """The same state with one more peg or, if it can do without, one fewer."""
    assert isinstance(case.position, Towers)
    state, pegs = case.position
    if (other := pegs + 1 if pegs < 5 else pegs - 1) > max(state):
        yield best_plans(Towers(state, other))


def _simpler(position: Position) -> Iterator[Position]:
    """The position without one disc, coin or empty place."""
    for place in range(len(position[0])):
        if isinstance(position, Coins):
            row = (position.row[:place] + position.row[place + 1 :]).strip(".")
            if "1" in row and "2" in row:
                yield Coins(row)
        elif state := position.state[:place] + position.state[place + 1 :]:
            yield Towers(state, position.pegs)


def _simpler_with_a_plan(position: Position) -> Iterator[Position]:
    return (each for each in _simpler(position) if each[0] in table_of(each))


def smaller_exits(batch: tuple[Exits, ...]) -> Iterator[tuple[Exits, ...]]:
    """Half of the batch, or a simpler position in place of its only one."""
    return halves(batch) if batch[1:] else ((exits(each),) for each in _simpler(batch[0].position))


def _smaller_distances(batch: tuple[Distance, ...]) -> Iterator[tuple[Distance, ...]]:
    simpler = _simpler_with_a_plan(batch[0].position)
    return halves(batch) if batch[1:] else ((distance(each),) for each in simpler)


def _smaller_plans(case: BestPlans) -> Iterator[BestPlans]:
    for each in _simpler_with_a_plan(case.position):
        if distance(each).moves < len(case.stages):
            yield best_plans(each)


ROWS = domains.ROWS.cases(_rows, 6, smaller=smaller_exits)
SORTABLE = domains.SORTABLE.cases(_coin_distances, 0, smaller=_smaller_distances)
UNSORTED = domains.UNSORTED.cases(
    _coin_plans,
    8,
    where=lambda choices: bool(rows_that_take(**choices)),
    twins=_same_coins,
    smaller=_smaller_plans,
)
TOWER_EXITS = domains.POSITIONS.cases(_tower_exits, 0, smaller=smaller_exits)
TOWER_DISTANCES = domains.POSITIONS.cases(_tower_distances, 0, smaller=_smaller_distances)
STARTS = domains.STARTS.cases(
    _tower_plans, 8, where=_is_quick, twins=_other_pegs, smaller=_smaller_plans
)
