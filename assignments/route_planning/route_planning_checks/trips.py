"""Trips that know their true costs from both ends, and other versions of them."""

import math
import string
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from random import Random
from typing import Any

from road_networks import Trip

from route_planning_checks.names import KINDS, names, tidy
from searchkit import Graph
from searchkit.search import Arc, facts_of

MOST_LISTED_ARCS = 22  # so few arcs cannot make too many paths to list

Costs = dict[Any, float]


class KnownTrip(Trip[Any]):
    """A trip, with the cheapest costs from its start and to its goal.

    A small one gets them from the list of its paths. A larger one has them `planted`, in the order
    in which its states were added, with infinity where there is no way.
    """

    def __init__(
        self,
        start: Any,
        goal: Any,
        arcs: Sequence[Arc],
        ahead: Mapping[Any, float] | None = None,
        behind: Mapping[Any, float] | None = None,
        planted: tuple[Costs, Costs] | None = None,
    ) -> None:
        super().__init__(start, goal, arcs, ahead, behind)
        self.is_small = len(arcs) <= MOST_LISTED_ARCS
        self.planted = planted
        self.states = list(dict.fromkeys([start, goal, *(s for arc in arcs for s in arc[:2])]))
        if not (self.is_small or planted):
            raise ValueError(f"A trip of over {MOST_LISTED_ARCS} arcs needs its costs planted.")

    @cached_property
    def costs(self) -> Sequence[Costs]:
        """From the start, and to the goal. A state that is left out has no way."""
        if self.planted:
            return self.planted
        both = (facts_of(self), facts_of(Graph(self.goal, [], turned_round(self.arcs))))
        return [{state: facts.cost_to(state) for state in facts.states} for facts in both]

    @property
    def best_cost(self) -> float:
        """C*, or infinity."""
        return self.costs[0].get(self.goal, math.inf)

    def __repr__(self) -> str:
        fields = [self.start, self.goal, list(self.arcs), self.estimates, self.behind]
        fields += [] if self.is_small else [self.planted]
        return f"KnownTrip({', '.join(map(repr, fields))})"


def turned_round(arcs: Sequence[Arc]) -> list[Arc]:
    """Each arc the other way."""
    return [(b, a, cost) for a, b, cost in arcs]


def renamed(trip: KnownTrip, name: Mapping[Any, Any], scale: float = 1) -> KnownTrip:
    """The trip under other names, with its costs and estimates multiplied."""

    def copied(table: Costs) -> Costs:
        return {name[state]: tidy(cost * scale) for state, cost in table.items() if state in name}

    arcs = [(name[a], name[b], tidy(cost * scale)) for a, b, cost in trip.arcs]
    ahead, behind = (
        {s: h for s, h in copied(t).items() if h} for t in (trip.estimates, trip.behind)
    )
    planted = trip.planted and (copied(trip.planted[0]), copied(trip.planted[1]))
    return KnownTrip(name[trip.start], name[trip.goal], arcs, ahead, behind, planted)


def named_at_random(rng: Random, trip: KnownTrip, kind: str, scale: float = 1) -> KnownTrip:
    """The trip under names that say nothing."""
    new = names(rng, kind, len(trip.states))
    return renamed(trip, dict(zip(trip.states, rng.sample(new, len(new)))), scale)


def disguised(rng: Random, trip: KnownTrip) -> KnownTrip:
    """The same problem, on which a search breaks its ties in the same way."""
    new = names(rng, rng.choice(KINDS), len(trip.states))
    return renamed(trip, dict(zip(sorted(trip.states), new)), rng.choice([0.5, 2, 3, 5]))


def twin_trips(rng: Random, trip: KnownTrip) -> Iterator[KnownTrip]:
    """The same ends with the other states swapped about, the way back, and no estimates."""
    start, goal, arcs, planted = trip.start, trip.goal, trip.arcs, trip.planted
    others = [state for state in trip.states if state not in (start, goal)]
    swaps = dict(zip(others, rng.sample(others, len(others))))
    yield renamed(trip, swaps | {start: start, goal: goal})
    back = planted and (planted[1], planted[0])
    yield KnownTrip(goal, start, turned_round(arcs), trip.behind, trip.estimates, back)
    if trip.estimates or trip.behind:
        yield KnownTrip(start, goal, arcs, planted=planted)


def smaller_trips(trip: KnownTrip) -> Iterator[KnownTrip]:
    """The trip with states, arcs or an estimate less, or with plainer costs and names."""
    ends, arcs, same = (trip.start, trip.goal), trip.arcs, {state: state for state in trip.states}
    for kept in _fewer_arcs(trip) if trip.is_small else _fewer_planted_arcs(trip):
        planted = None if len(kept) <= MOST_LISTED_ARCS else trip.planted
        less = KnownTrip(*ends, kept, trip.estimates, trip.behind, planted)
        yield renamed(less, {state: state for state in less.states})
    if trip.estimates:
        yield KnownTrip(*ends, arcs, {}, trip.behind, trip.planted)
    if trip.behind:
        yield KnownTrip(*ends, arcs, trip.estimates, {}, trip.planted)
    least = min((cost for *_, cost in arcs if cost), default=1)
    for scale in (2.0**70, 2.0**-70):
        if 0.1 < least * scale < 1e12:
            yield renamed(trip, same, scale)
    if len(same) <= 24 and not all(isinstance(state, str) and state.isupper() for state in same):
        letters = iter(string.ascii_uppercase.replace("S", "").replace("G", ""))
        name = {state: next(letters) for state in same if state not in ends}
        yield renamed(trip, name | {trip.goal: "G", trip.start: "S"})


def _fewer_arcs(trip: KnownTrip) -> Iterator[list[Arc]]:
    arcs = list(trip.arcs)
    for state in trip.states:
        if state not in (trip.start, trip.goal):
            yield [arc for arc in arcs if state not in arc[:2]]
    yield from (arcs[:position] + arcs[position + 1 :] for position in range(len(arcs)))


def _fewer_planted_arcs(trip: KnownTrip) -> Iterator[list[Arc]]:
    """The planted costs stay true without the newest states, or an arc that is too dear."""
    (from_start, to_goal), arcs = trip.costs, trip.arcs
    states = list(from_start)
    newest = states[max(map(states.index, (trip.start, trip.goal))) + 1 :]
    for halvings in range(len(newest).bit_length()):
        gone = set(newest[-(len(newest) >> halvings) :])
        yield [arc for arc in arcs if gone.isdisjoint(arc[:2])]
    for position, (a, b, cost) in enumerate(arcs):
        useful = from_start[b] == from_start[a] + cost < math.inf
        useful |= to_goal[a] == cost + to_goal[b] < math.inf
        if not useful or len(arcs) == MOST_LISTED_ARCS + 1:
            yield [*arcs[:position], *arcs[position + 1 :]]
    if len(arcs) < 2 * MOST_LISTED_ARCS:
        yield from (kept for kept in _fewer_arcs(trip) if len(kept) <= MOST_LISTED_ARCS)
