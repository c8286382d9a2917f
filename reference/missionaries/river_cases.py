"""Cases at the edges of the domains, with their twins and reducers. The oracle answers them."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from missionaries_checks import domains
from missionaries_checks.rivers import Banks, Distances, Group, River, RiverState, Rules
from river_oracle import (
    distance,
    every_bank,
    is_eaten,
    judged,
    part_of_river,
    safe_states,
    whole_river,
)

MOST_ASKED_WHOLE = 100  # banks
SAMPLED_STATES = 7


def every_puzzle(most: int, capacities: Sequence[int]) -> list[Rules]:
    """All the puzzles with up to `most` of each kind, smallest first."""
    choices = itertools.product(range(1, most + 1), range(most + 1), capacities, (False, True))
    return sorted(itertools.starmap(Rules, choices), key=lambda r: (r[0] + r[1], r[2:]))


def _totals(rng: Random, missionaries: int, cannibals: str) -> Group:
    how_many = {
        "no": 0,
        "hardly any": rng.randint(0, 2),
        "fewer": rng.randint(missionaries // 4, missionaries * 3 // 4),
        "nearly as many": max(0, missionaries - rng.randint(1, 2)),
        "one fewer": missionaries - 1,
        "as many": missionaries,
        "more": missionaries + rng.randint(1, 2),
    }
    return missionaries, how_many[cannibals]


def _at_most(most: int) -> Callable[[Mapping[str, Any]], bool]:
    """Rules out more cannibals than the domain allows."""

    def allowed(choices: Mapping[str, Any]) -> bool:
        return bool(choices["cannibals"] != "more" or choices["missionaries"] + 2 <= most)

    return allowed


def _is_quick(choices: Mapping[str, Any]) -> bool:
    """Rules out the slowest crowds, of which the public checks have one already."""
    return bool(choices["cannibals"] != "one fewer" or choices["missionaries"] <= 60)


def banks_under(rng: Random, totals: Group) -> Banks:
    """Every bank or, if those are many, some that are within one person of changing sides."""
    missionaries, cannibals = totals
    if (missionaries + 1) * (cannibals + 1) <= MOST_ASKED_WHOLE:
        return judged(totals, every_bank(totals))
    counts = (0, 1, missionaries - 1, missionaries, *rng.sample(range(missionaries), 3))
    banks = [
        (m, c + step)
        for m in counts
        for c in (0, cannibals, m, m + cannibals - missionaries)
        for step in (-1, 0, 1)
    ]
    return judged(totals, (bank for bank in banks if 0 <= bank[1] <= cannibals))


def _banks(rng: Random, missionaries: int, cannibals: str) -> Banks:
    return banks_under(rng, _totals(rng, missionaries, cannibals))


def _same_banks(totals: Group, banks: Banks) -> Banks:
    asked = itertools.chain(*banks[1:])
    return judged(totals, ((m, c) for m, c in asked if m <= totals[0] and c <= totals[1]))


def _banks_under_other_totals(_rng: Random, banks: Banks) -> Iterator[Banks]:
    m, c = banks.totals
    return (_same_banks(totals, banks) for totals in ((m + 1, c), (m, c + 1)))


def _fewer_people(m: int, c: int) -> Iterator[Group]:
    for fewer in ((m // 2, c // 2), (m - 1, c - 1), (m, c - 1), (m - 1, c)):
        if fewer[0] >= 1 and fewer[1] >= 0:
            yield fewer


def smaller_banks(banks: Banks) -> Iterator[Banks]:
    """The same with fewer people."""
    return (banks_under(Random(0), totals) for totals in _fewer_people(*banks.totals))


def sampled_river(rng: Random, rules: Rules) -> River:
    """The exits of the fullest and the emptiest safe states, and of a few others."""
    states = safe_states(rules)
    half = len(states) // 2
    ends = [states[0], states[half - 1], states[half], states[-1]] if states else []
    return part_of_river(rules, ends + rng.sample(states, min(len(states), SAMPLED_STATES - 4)))


def _exits(rng: Random, missionaries: int, cannibals: str, capacity: int, rows: bool) -> River:
    return sampled_river(rng, Rules(*_totals(rng, missionaries, cannibals), capacity, rows))


def _puzzle(rng: Random, missionaries: int, cannibals: str, capacity: int, rows: bool) -> River:
    return whole_river(Rules(*_totals(rng, missionaries, cannibals), capacity, rows))


def _nearby(rules: Rules) -> list[Rules]:
    """A puzzle for each argument, which differs only in that."""
    m, c, capacity, rows = rules
    return [
        rules._replace(missionaries=m + 1),
        rules._replace(cannibals=c - 1 if c else 1),
        rules._replace(capacity=capacity + 1),
        rules._replace(missionary_rows=not rows),
    ]


def _same_states(rules: Rules, river: River) -> River:
    safe = set(safe_states(rules))
    return part_of_river(rules, (state for state, _ in river.exits if state in safe))


def _exits_under_other_rules(_rng: Random, river: River) -> Iterable[River]:
    return [_same_states(rules, river) for rules in _nearby(river.rules)]


def _other_puzzles(_rng: Random, river: River) -> Iterable[River]:
    return map(whole_river, _nearby(river.rules))


def _smaller_rules(rules: Rules) -> Iterator[Rules]:
    m, c, capacity, rows = rules
    yield from (Rules(*fewer, capacity, rows) for fewer in _fewer_people(m, c))
    for seats in dict.fromkeys((capacity // 2, capacity - 1)):
        if seats >= 2:
            yield Rules(m, c, seats, rows)
    if rows:
        yield Rules(m, c, capacity)


def smaller_puzzles(river: River) -> Iterator[River]:
    """The same puzzle with fewer people, seats or rules."""
    return map(whole_river, _smaller_rules(river.rules))


def smaller_exits(river: River) -> Iterator[River]:
    """The same with fewer people, seats or rules, and then with a single state."""
    for rules in _smaller_rules(river.rules):
        is_small = (rules.missionaries + 1) * (rules.cannibals + 1) <= MOST_ASKED_WHOLE
        yield whole_river(rules) if is_small else sampled_river(Random(0), rules)
    if len(river.exits) > 1:
        yield from (River(river.rules, (each,)) for each in river.exits)


def distances_of(capacity: int, banks: Iterable[Group]) -> Distances:
    """The states with these safe banks from which the goal can be reached, smallest first."""
    in_order = sorted({b for b in banks if not is_eaten(b)}, key=lambda bank: (sum(bank), bank))
    states: list[RiverState] = [(*bank, boat) for bank in in_order for boat in (1, 0)]
    return Distances(capacity, tuple(distance(s, capacity) for s in states if s != (0, 0, 1)))


def _distances(rng: Random, waiting: int, capacity: int) -> Distances:
    """This many people, and the numbers near it at which one more round trip is needed."""
    full = max(1, (waiting - 2) // (capacity - 1)) * (capacity - 1) + 1
    banks = []
    for heads in (waiting, *range(full - 1, min(full + 2, 201))):
        mixes = (0, heads // 2, heads, rng.randint(0, heads // 2))
        banks += [(heads - c, c) for c in rng.sample(mixes, 2)]
    return distances_of(capacity, banks)


def _with_another_boat(_rng: Random, case: Distances) -> Iterator[Distances]:
    yield distances_of(case.capacity + 1, (each.state[:2] for each in case.states))


def smaller_distances(case: Distances) -> Iterator[Distances]:
    """A single state, and then one with fewer people or seats."""
    capacity, states = case
    if len(states) > 1:
        yield from (Distances(capacity, (each,)) for each in states)
        return
    m, c, boat = states[0].state
    for bank in ((m // 2, c // 2), (m - 1, c - 1), (m, c - 1), (m - 1, c)):
        if min(bank) >= 0 and any(bank) and not is_eaten(bank):
            yield Distances(capacity, (distance((*bank, boat), capacity),))
    if capacity > 2:
        yield Distances(capacity - 1, (distance((m, c, boat), capacity - 1),))


BANKS = domains.TOTALS.cases(
    _banks, 3, where=_at_most(1000), twins=_banks_under_other_totals, smaller=smaller_banks
)
EXITS = domains.RIVERS.cases(
    _exits, 4, where=_at_most(100), twins=_exits_under_other_rules, smaller=smaller_exits
)
DISTANCES = domains.STATES.cases(_distances, 4, twins=_with_another_boat, smaller=smaller_distances)
PUZZLES = domains.PUZZLES.cases(
    _puzzle, 2, where=_at_most(14), twins=_other_puzzles, smaller=smaller_puzzles
)
CROWDS = domains.CROWDS.cases(_puzzle, 1, where=_is_quick, smaller=smaller_puzzles)
