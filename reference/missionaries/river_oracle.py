"""What is true of a river puzzle. It would solve the assignment, so no public check may use it."""

import functools
import itertools
from collections.abc import Iterable

from graph_oracles import distances
from missionaries_checks.rivers import (
    GOAL,
    Banks,
    Distance,
    Group,
    River,
    RiverState,
    Rules,
    across,
)

LONGEST_PLAN_SHOWN = 12


def is_eaten(group: Group) -> bool:
    """Whether the group's missionaries are outnumbered."""
    return 0 < group[0] < group[1]


def is_safe_bank(totals: tuple[int, ...], bank: Group) -> bool:
    """Whether the starting bank can hold these people, with nobody eaten on either side."""
    far = across(totals, bank)
    return min(*bank, *far) >= 0 and not is_eaten(bank) and not is_eaten(far)


def every_bank(totals: tuple[int, ...]) -> list[Group]:
    """Every starting bank, safe or not, the fullest first."""
    return list(itertools.product(range(totals[0], -1, -1), range(totals[1], -1, -1)))


def judged(totals: Group, banks: Iterable[Group]) -> Banks:
    """The banks, sorted by where somebody is eaten."""
    asked = sorted(set(banks))
    return Banks(
        totals,
        tuple(bank for bank in asked if is_safe_bank(totals, bank)),
        tuple(bank for bank in asked if is_eaten(bank)),
        tuple(bank for bank in asked if is_eaten(across(totals, bank)) and not is_eaten(bank)),
    )


def fault_of(crew: Group, capacity: int, missionary_rows: bool) -> str | None:
    """Why these people may not cross, if so. A count is negative if they go against the boat."""
    faults = {
        "wrong way": min(crew) < 0,
        "empty": not any(crew),
        "overloaded": sum(crew) > capacity,
        "no rower": missionary_rows and not crew[0],
        "eaten": is_eaten(crew),
    }
    return next((fault for fault, holds in faults.items() if holds), None)


@functools.cache
def _crews(capacity: int, missionary_rows: bool) -> list[Group]:
    groups = ((m, c) for m in range(capacity + 1) for c in range(capacity + 1 - m))
    return [crew for crew in groups if not fault_of(crew, capacity, missionary_rows)]


def _after(state: RiverState, crew: Group) -> RiverState:
    sign = -1 if state[2] else 1
    return state[0] + sign * crew[0], state[1] + sign * crew[1], 1 - state[2]


def part_of_river(rules: Rules, states: Iterable[RiverState]) -> River:
    """The exits of some safe states."""
    crews = _crews(min(rules.capacity, sum(rules[:2])), rules.missionary_rows)

    def exits(state: RiverState) -> tuple[RiverState, ...]:
        landings = (_after(state, crew) for crew in crews)
        return tuple(each for each in landings if is_safe_bank(rules, each[:2]))

    return River(rules, tuple((state, exits(state)) for state in dict.fromkeys(states)))


def safe_states(rules: Rules) -> list[RiverState]:
    """Every safe state, those with the boat on the starting bank first."""
    banks = [bank for bank in every_bank(rules) if is_safe_bank(rules, bank)]
    return [(*bank, boat) for boat in (1, 0) for bank in banks]


@functools.lru_cache(maxsize=1000)
def whole_river(rules: Rules) -> River:
    """The exits of every safe state, and a best plan."""
    exits = part_of_river(rules, safe_states(rules)).exits
    known = distances([GOAL], [(state, other, 1) for state, near in exits for other in near])
    plan = [rules.start] if rules.start in known else []
    while plan and plan[-1] != GOAL:
        plan.append(known[plan[-1]][1])
    return River(rules, exits, True, tuple(plan))


def distance(state: RiverState, capacity: int) -> Distance:
    """The state's crossings in the relaxed puzzle, with a real plan that needs no more.

    Enough missionaries on the far bank always allow one, so only one bound earns both parts.
    """
    m, c, _ = state
    for totals in ((m, c), (m + 1, c), (m + 1, c + 1), (m + c + 3, c + 1)):
        if totals[0] and (plan := _plan_without_waste(Rules(*totals, capacity), state)):
            shown = plan if len(plan) <= LONGEST_PLAN_SHOWN else []
            return Distance(state, len(plan) - 1, totals, tuple(shown))
    raise ValueError(f"No plan from {state} fills a boat for {capacity}.")


def _plan_without_waste(rules: Rules, state: RiverState) -> list[RiverState] | None:
    """A plan in which the boat goes over as full as it can be, and comes back with one rower."""
    plan = [state]
    while (state := plan[-1]) != GOAL:
        seats = min(rules.capacity, state[0] + state[1]) if state[2] else 1
        crews = ((m, seats - m) for m in range(seats + 1))
        landings = (_after(state, crew) for crew in crews if not is_eaten(crew))
        if not (landing := next((s for s in landings if is_safe_bank(rules, s[:2])), None)):
            return None
        plan.append(landing)
    return plan
