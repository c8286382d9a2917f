"""The cases and the promises that the checks of the river puzzle are made of."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from typing import Any

from hypothesis import strategies as st

from missionaries_checks.facts import (
    GOAL,
    RiverState,
    Rules,
    crossings_left,
    crossings_left_in_peace,
    neighbours,
    peaceful,
    people,
    plan_from,
    safe_banks,
)
from missionaries_checks.pictures import replay, scenes
from searchkit.answers import as_bool, as_collection, as_number, as_sequence, count, show
from searchkit.checks import seeded
from searchkit.failure import fail
from searchkit.solution import Solution

NOBODY_TO_EAT = "Cannibals on their own are taken for a danger, though there is nobody to eat."
EQUAL_IS_SAFE = "Equal numbers are taken for a danger. Only more cannibals than missionaries are."
FAR_BANK = "The far bank is not looked at, or its people are not counted from the two totals."
BOAT_STAYS = "The boat does not change banks."
WRONG_WAY = "People move against the boat: counts fall when it leaves, and rise when it comes back."
NOT_THERE = "The boat takes more people than its bank holds."
EMPTY_BOAT = "The boat crosses with nobody in it."
OVERLOADED = "The capacity is not applied to missionaries and cannibals together."
NO_ROWER = "missionary_rows is ignored, at least in one direction."
EATEN_AFLOAT = "The banks are kept safe, but the boat is not."
UNSAFE_BANK = "A state is not tested for safety after the crossing."
SOME_LOADS = "Some loads are never tried: the boat takes any mix of 1 to capacity people."
NOT_AT_GOAL = "The goal is not treated apart: there, nobody has to bring the boat back."
LAST_TRIP = "The last trip is counted like the others, though nobody has to row back after it."
TRIPS_BACK = "The trips back, or the rowers whom they bring back, are not all counted."
NOT_BY_LEVELS = "The search returns the first plan that it finds, and is not breadth-first."
NEGATIVE_LOAD = "On the way back the counts rise, so the load is the size of the difference."

LINE = re.compile(r"\(CROSS RIVER WITH (-?\d+) MISSIONARIES AND (-?\d+) CANNIBALS\)")
LAST_LINE = "(MADE IT!)"


def every_puzzle(most: int, capacities: Sequence[int]) -> list[Rules]:
    """All the puzzles with up to `most` of each kind, smallest first."""
    choices = itertools.product(range(1, most + 1), range(most + 1), capacities, (False, True))
    return sorted(itertools.starmap(Rules, choices), key=lambda r: (r[0] + r[1], r[2:]))


def puzzles(least: int, most: int) -> st.SearchStrategy[Rules]:
    """Puzzles with a safe start, often with almost as many cannibals as missionaries."""

    def build(rng: Random, missionaries: int) -> Rules:
        spare = rng.choice([0, 0, 1, 2, rng.randint(0, missionaries)])
        return Rules(missionaries, missionaries - spare, rng.randint(2, 7), rng.random() < 0.4)

    return seeded(build, missionaries=st.integers(least, most))


def smaller_puzzles(rules: Rules) -> Iterator[Rules]:
    """The same puzzle with fewer people, seats or rules."""
    m, c, capacity, rows = rules
    for fewer in ((m // 2, c // 2), (m - 1, c - 1), (m, c - 1), (m - 1, c)):
        if fewer[0] >= 1 and fewer[1] >= 0:
            yield Rules(*fewer, capacity, rows)
    if capacity > 2:
        yield Rules(m, c, capacity - 1, rows)
    if rows:
        yield Rules(m, c, capacity)


def expect_safety(solution: Solution, totals: tuple[int, int]) -> None:
    """`is_safe` is right on every state with these totals."""
    states = itertools.product(range(totals[0] + 1), range(totals[1] + 1), (1, 0))
    rows = [(state, *totals) for state in states]
    for (state, *_), answer in solution.sweep("is_safe", "state, missionaries, cannibals", rows):
        if (said := as_bool(answer)) == (state[:2] in safe_banks(*totals)):
            continue
        near, far = state[:2], (totals[0] - state[0], totals[1] - state[1])
        if said:
            why = FAR_BANK if near in peaceful(max(totals)) else ""
        elif any(m == 0 < c for m, c in (near, far)):
            why = NOBODY_TO_EAT
        else:
            why = EQUAL_IS_SAFE if any(m == c > 0 for m, c in (near, far)) else ""
        verdict = "Not safe" if said else "Safe"
        fail(
            f"It returned {said}, but {state} is {verdict.lower()}: the starting bank holds "
            f"{people(near)}, and the far bank {people(far)}.",
            misconception=why,
            picture=partial(scenes, totals, (verdict, state, "plain")),
        )


def expect_crossings(solution: Solution, rules: Rules) -> None:
    """`crossings` is right on every safe state of the puzzle."""
    labels = "state, missionaries, cannibals, capacity, missionary_rows"
    banks = sorted(safe_banks(*rules[:2]), reverse=True)
    rows = [((*bank, boat), *rules) for boat in (1, 0) for bank in banks]
    for (state, *_), answer in solution.sweep("crossings", labels, rows):
        got, legal = Counter(as_collection(answer)), neighbours(rules, state)
        for other, times in got.items():
            if other not in legal:
                _refuse_crossing(f"It returned {show(answer)}", rules, state, other)
            if times > 1:
                fail(f"It returned {show(answer)}, which holds {other} {times} times, not once.")
        for other in legal:
            if other not in got:
                fail(
                    f"It returned {show(answer)}, without {other}. The boat gets there with "
                    f"{people(_load(state, other))}.",
                    misconception=SOME_LOADS,
                    picture=partial(
                        scenes, rules, ("From", state, "plain"), ("Missing", other, "better")
                    ),
                )


def _load(before: RiverState, after: RiverState) -> tuple[int, int]:
    """Who was in the boat. A count is negative if people went the other way."""
    full, emptied = (before, after) if before[2] else (after, before)
    return full[0] - emptied[0], full[1] - emptied[1]


def _refuse_crossing(opening: str, rules: Rules, before: RiverState, after: Any) -> None:
    """Say what is wrong with a step that is not an arc of the puzzle."""
    numbers = isinstance(after, tuple) and all(isinstance(n, int | float) for n in after)
    if not numbers or len(after) != 3 or any(n not in range(-999, 999) for n in after):
        fail(f"{opening}, but {show(after)} is not a state (m, c, boat).")
    after = tuple(map(int, after))
    load = _load(before, after)
    exists = after[0] in range(rules.missionaries + 1) and after[1] in range(rules.cannibals + 1)
    objections = [
        (after[2] != 1 - before[2], "the boat does not reach the other bank", BOAT_STAYS),
        (min(load) < 0, "people cross against the boat", WRONG_WAY),
        (not exists, "the boat takes people who are not there", NOT_THERE),
        (not any(load), "the boat is empty", EMPTY_BOAT),
        (sum(load) > rules.capacity, f"{sum(load)} people are in the boat", OVERLOADED),
        (rules.missionary_rows and not load[0], "no missionary rows", NO_ROWER),
        (load not in peaceful(rules.capacity), f"the boat holds {people(load)}", EATEN_AFLOAT),
        (True, "a bank is left with its missionaries outnumbered", UNSAFE_BANK),
    ]
    _, objection, why = next(each for each in objections if each[0])
    drawn = partial(scenes, rules, ("From", before, "plain"), ("Not allowed", after, "bad"))
    fail(
        f"{opening}, but from {before} to {after} {objection}.",
        misconception=why,
        picture=drawn if exists else None,
    )


def _bounds(solution: Solution, family: tuple[Rules, ...]) -> Iterator[tuple[Any, float, Rules]]:
    """Each state that can reach the goal, its bound, and the puzzle in which it is nearest."""
    nearest: dict[RiverState, Rules] = {}
    for rules in family:
        for state, left in crossings_left(rules).items():
            if state not in nearest or left < crossings_left(nearest[state])[state]:
                nearest[state] = rules
    rows = [(state, family[0].capacity) for state in sorted(nearest, key=lambda s: (sum(s), s))]
    for (state, _), answer in solution.sweep("lower_bound", "state, capacity", rows):
        yield state, as_number(answer), nearest[state]


def expect_admissible(solution: Solution, family: tuple[Rules, ...]) -> None:
    """`lower_bound` overestimates in none of these puzzles, which share a capacity."""
    for state, bound, rules in _bounds(solution, family):
        if bound < 0:
            fail(f"It returned {bound:g}, but an estimate is never negative.")
        if bound > (left := crossings_left(rules)[state]) + 1e-9:
            plan = plan_from(rules, state)
            fail(
                f"It returned {bound:g}, but for {rules}, {show(plan)} finishes in "
                f"{count(left, 'crossing')}.",
                misconception={0: NOT_AT_GOAL, 1: LAST_TRIP}.get(int(left), ""),
                picture=partial(replay, "A plan that beats your bound", rules, plan),
            )


def expect_informed(solution: Solution, family: tuple[Rules, ...]) -> None:
    """`lower_bound` is at least the crossings of the relaxed puzzle."""
    for state, bound, rules in _bounds(solution, family):
        if bound < (needed := crossings_left_in_peace(state, rules.capacity)) - 1e-9:
            fail(
                f"It returned {bound:g}, but even if nobody could be eaten and anyone could row, "
                f"{state} would need {count(needed, 'crossing')}.",
                misconception=TRIPS_BACK if needed > 1 else "",
                picture=partial(scenes, rules, ("The state", state, "plain")),
            )


def expect_best_plan(solution: Solution, rules: Rules) -> Sequence[RiverState]:
    """`solve` returns a legal plan with the fewest crossings, or None where there is none."""
    answer = solution.call("solve", **rules._asdict())
    opening, fewest = f"It returned {show(answer)}", crossings_left(rules).get(rules.start)
    if fewest is None and answer is None:
        return []
    if rules.start[:2] not in safe_banks(*rules[:2]):
        fail(f"{opening}, but the start is not safe, so the answer is None.")
    if answer in (None, [], ()):
        if fewest is None:
            fail(f"{opening}, but where there is no plan the answer is None.")
        better = plan_from(rules, rules.start)
        fail(
            f"{opening}, but {show(better)} is a plan.",
            picture=partial(replay, "A plan", rules, better),
        )
    path = as_sequence(answer)
    if path[0] != rules.start:
        fail(f"{opening}, but a plan begins with the start, {rules.start}.")
    plan = [rules.start]
    for state in path[1:]:
        if state not in (legal := neighbours(rules, plan[-1])):
            _refuse_crossing(opening, rules, plan[-1], state)
        plan.append(legal[legal.index(state)])
    yours = partial(replay, "Your plan", rules, plan)
    if plan[-1] != GOAL:
        fail(f"{opening}, but a plan ends with everybody across, at {GOAL}.", picture=yours)
    if len(plan) - 1 != fewest:
        fail(
            f"{opening}, which takes {len(plan) - 1} crossings, but "
            f"{show(plan_from(rules, rules.start))} takes only {fewest:g}.",
            misconception=NOT_BY_LEVELS,
            picture=yours,
        )
    return plan


def wanderings() -> st.SearchStrategy[list[RiverState]]:
    """Legal plans that go astray, and repeat themselves, before they make for the goal."""

    def build(rng: Random, capacity: int) -> list[RiverState]:
        rules = Rules(capacity + 3, capacity + 1, capacity)
        path = [rules.start]
        for _ in range(rng.randint(2, 8)):
            path.append(rng.choice([s for s in neighbours(rules, path[-1]) if s != GOAL]))
        return path[:-1] + plan_from(rules, path[-1])

    return seeded(build, capacity=st.integers(2, 5))


def expect_story(solution: Solution, path: list[RiverState]) -> None:
    """`narrate` tells each crossing, and then the end."""
    lines = as_sequence(solution.call("narrate", path=path))
    steps = list(itertools.pairwise(path))
    for number, (line, step) in enumerate(zip(lines, steps), 1):
        told = LINE.fullmatch(line) if isinstance(line, str) else None
        if not told or told.groups() != tuple(map(str, _load(*step))):
            fail(
                f"Line {number} is {show(line)}, but from {step[0]} to {step[1]} the boat holds "
                f"{people(_load(*step))}. Each line has exactly the form "
                "'(CROSS RIVER WITH 1 MISSIONARIES AND 0 CANNIBALS)'.",
                misconception=NEGATIVE_LOAD if told and "-" in line else "",
            )
    if lines[len(steps) :] != (LAST_LINE,):
        fail(
            f"It returned {show(list(lines))}, but it should be {count(len(steps), 'line')} "
            f"about crossings and then {LAST_LINE!r}."
        )
