"""What is true of a river puzzle, from tables of groups and by sweeping over arcs."""

import functools
import itertools
from typing import NamedTuple

from searchkit import Graph
from searchkit.search import costs_to_goal

Group = tuple[int, int]
RiverState = tuple[int, int, int]
GOAL = (0, 0, 0)


class Rules(NamedTuple):
    """One puzzle: the arguments of `solve`."""

    missionaries: int
    cannibals: int
    capacity: int
    missionary_rows: bool = False

    @property
    def start(self) -> RiverState:
        """Everybody waits, with the boat."""
        return (self.missionaries, self.cannibals, 1)

    def __str__(self) -> str:
        rower = " that a missionary must row" if self.missionary_rows else ""
        return f"{people(self[:2])} with a boat for {self.capacity}{rower}"


def people(group: Group) -> str:
    """A group, in words."""
    m, c = group
    return f"{m} missionar{'y' if m == 1 else 'ies'} and {c} cannibal{'' if c == 1 else 's'}"


@functools.cache
def peaceful(most: int) -> frozenset[Group]:
    """The groups with up to `most` of each kind in which nobody is eaten."""
    triangle = itertools.combinations_with_replacement(range(most, -1, -1), 2)
    return frozenset(itertools.chain(triangle, itertools.product([0], range(most + 1))))


@functools.cache
def safe_banks(missionaries: int, cannibals: int) -> frozenset[Group]:
    """Where the table of peaceful groups overlaps its own mirror image."""
    table = peaceful(max(missionaries, cannibals))
    return table & {(missionaries - m, cannibals - c) for m, c in table}


@functools.cache
def graph_of(rules: Rules) -> Graph[RiverState]:
    """The whole puzzle, as two-way arcs between a bank and what a crew leaves of it."""
    banks = safe_banks(*rules[:2])
    crews = [
        crew
        for crew in sorted(peaceful(rules.capacity))[1:]
        if sum(crew) <= rules.capacity and crew[0] >= rules.missionary_rows
    ]
    pairs = [
        ((m + dm, c + dc, 1), (m, c, 0))
        for m, c in sorted(banks, key=lambda bank: (-sum(bank), bank))
        for dm, dc in crews
        if (m + dm, c + dc) in banks
    ]
    return Graph(rules.start, [GOAL], [arc for a, b in pairs for arc in ((a, b, 1), (b, a, 1))])


def neighbours(rules: Rules, state: RiverState) -> list[RiverState]:
    """The other ends of a state's arcs."""
    return [other for other, _ in graph_of(rules).successors(state)]


@functools.cache
def crossings_left(rules: Rules) -> dict[RiverState, float]:
    """The fewest crossings from each state that has a way to the goal."""
    return costs_to_goal([GOAL], graph_of(rules).arcs)


def plan_from(rules: Rules, state: RiverState) -> list[RiverState]:
    """A plan, read off the table of crossings left."""
    left, plan = crossings_left(rules), [state]
    while plan[-1] != GOAL:
        plan.append(min(neighbours(rules, plan[-1]), key=left.__getitem__))
    return plan


def crossings_left_in_peace(state: RiverState, capacity: int) -> float:
    """The fewest crossings if everybody were a missionary, who can row and eats nobody."""
    heads = state[0] + state[1]
    room = heads // 20 * 20 + 20  # a few tables serve for all sizes
    return crossings_left(Rules(room, 0, capacity))[heads, 0, state[2]]
