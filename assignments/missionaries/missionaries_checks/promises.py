"""The promises about the river puzzle. An answer is held to what its case has recorded."""

import itertools
import re
from collections import Counter
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NoReturn

from missionaries_checks import recorded
from missionaries_checks.pictures import replay, scenes
from missionaries_checks.rivers import (
    GOAL,
    Banks,
    Distance,
    Distances,
    River,
    RiverState,
    Rules,
    across,
    people,
)
from searchkit.answers import as_bool, as_collection, as_number, as_sequence, count, show
from searchkit.failure import fail
from searchkit.solution import Solution

NOBODY_TO_EAT = "Cannibals on their own are taken for a danger, though there is nobody to eat."
EQUAL_IS_SAFE = "Equal numbers are taken for a danger. Only more cannibals than missionaries are."
FAR_BANK = "The far bank is not looked at, or its people are not counted from the two totals."
BOAT_STAYS = "The boat does not change banks."
WRONG_WAY = "People move against the boat: counts fall when it leaves, and rise when it comes back."
NOT_THERE = "The boat takes more people than its bank holds, or takes them from the other bank."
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

BAD_LOADS = {
    "wrong way": ("people cross against the boat", WRONG_WAY),
    "empty": ("the boat is empty", EMPTY_BOAT),
    "overloaded": ("more people cross than the boat has seats", OVERLOADED),
    "no rower": ("no missionary rows", NO_ROWER),
    "eaten": ("cannibals outnumber missionaries in the boat", EATEN_AFLOAT),
}

NUMBER = "(0|-?[1-9][0-9]{0,8})"
LINE = re.compile(rf"\(CROSS RIVER WITH {NUMBER} MISSIONARIES AND {NUMBER} CANNIBALS\)")
LAST_LINE = "(MADE IT!)"


def expect_safety(solution: Solution, banks: Banks) -> None:
    """`is_safe` is right on these banks, wherever the boat is."""
    totals, safe = banks.totals, set(banks.safe)
    asked = sorted([*safe, *banks.eaten_here, *banks.eaten_across])
    boats = [(1, 0)] if max(totals) <= 5 else [(1,), (0,)]  # in a crowd, one side for each bank
    rows = [
        ((*bank, b), *totals) for bank, sides in zip(asked, itertools.cycle(boats)) for b in sides
    ]
    for (state, *_), answer in solution.sweep("is_safe", "state, missionaries, cannibals", rows):
        near, far = state[:2], across(totals, state)
        if (said := as_bool(answer)) == (near in safe):
            continue
        if said:
            why = FAR_BANK if near in banks.eaten_across else ""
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


def expect_crossings(solution: Solution, river: River) -> None:
    """`crossings` is right on these states of a puzzle."""
    labels = "state, missionaries, cannibals, capacity, missionary_rows"
    rules, exits = river.rules, dict(river.exits)
    for (state, *_), answer in solution.sweep("crossings", labels, [(s, *rules) for s in exits]):
        got, legal = Counter(as_collection(answer)), exits[state]
        for other, times in got.items():
            if other not in legal:
                _refuse_crossing(f"It returned {show(answer)}", river, state, other)
            if times > 1:
                fail(f"It returned {show(answer)}, which holds {other} {times} times, not once.")
        for other in legal:
            if other not in got:
                fail(
                    f"It returned {show(answer)}, without {other}. One legal crossing takes the "
                    f"starting bank from {people(state[:2])} to {people(other[:2])}.",
                    misconception=SOME_LOADS,
                    picture=partial(
                        scenes, rules, ("From", state, "plain"), ("Missing", other, "better")
                    ),
                )


def _refuse_crossing(opening: str, river: River, before: RiverState, after: Any) -> NoReturn:
    """Say what is wrong with a step that is not among the river's exits."""
    numbers = isinstance(after, tuple) and all(isinstance(n, int | float) for n in after)
    if not numbers or len(after) != 3 or any(n not in range(-999, 999) for n in after):
        fail(f"{opening}, but {show(after)} is not a state (m, c, boat).")
    rules, after = river.rules, tuple(map(int, after))
    far = across(rules, after)
    exists = min(*after[:2], *far) >= 0
    banks = f"the starting bank then holds {people(after[:2])}, and the far bank {people(far)}"
    if {before[2], after[2]} != {0, 1}:
        objection, why = "the boat does not reach the other bank", BOAT_STAYS
    elif fault := recorded.bad_load(rules, before, after):
        objection, why = BAD_LOADS[fault]
    elif not exists:
        objection, why = "the boat takes people who are not there", NOT_THERE
    elif after in dict(river.exits):
        objection, why = f"the load is not allowed in {rules.boat}, though both banks are safe", ""
    elif river.whole:
        objection, why = f"somebody is eaten: {banks}", UNSAFE_BANK
    else:
        objection, why = (
            f"a bank is not safe, or the load is not allowed in {rules.boat}: {banks}",
            "",
        )
    drawn = partial(scenes, rules, ("From", before, "plain"), ("Not allowed", after, "bad"))
    fail(
        f"{opening}, but from {before} to {after} {objection}.",
        misconception=why,
        picture=drawn if exists else None,
    )


def _bounds(solution: Solution, case: Distances) -> Iterator[tuple[Distance, float]]:
    rows = [(each.state, case.capacity) for each in case.states]
    answers = solution.sweep("lower_bound", "state, capacity", rows)
    return ((known, as_number(answer)) for known, (_, answer) in zip(case.states, answers))


def expect_admissible(solution: Solution, case: Distances) -> None:
    """`lower_bound` is never negative, and never beaten by a real plan."""
    for (_, left, totals, plan), bound in _bounds(solution, case):
        if bound < 0:
            fail(f"It returned {bound}, but an estimate is never negative.")
        if bound > left + 1e-9:
            fail(
                f"It returned {bound}, but for {Rules(*totals, case.capacity)}, "
                f"{show(list(plan)) if plan else 'a plan'} finishes in {count(left, 'crossing')}.",
                misconception={0: NOT_AT_GOAL, 1: LAST_TRIP}.get(left, ""),
                picture=partial(replay, "A plan that beats your bound", totals, plan)
                if plan
                else None,
            )


def expect_informed(solution: Solution, case: Distances) -> None:
    """`lower_bound` is at least the crossings of the relaxed puzzle."""
    for (state, needed, totals, _), bound in _bounds(solution, case):
        if bound < needed - 1e-9:
            fail(
                f"It returned {bound}, but even if nobody could be eaten and anyone could row, "
                f"{state} would need {count(needed, 'crossing')}.",
                misconception=TRIPS_BACK if needed > 1 else "",
                picture=partial(scenes, totals, ("The state", state, "plain")),
            )


def expect_best_plan(solution: Solution, river: River) -> Sequence[RiverState]:
    """`solve` returns a legal plan with the fewest crossings, or None where there is none."""
    rules, exits, best = river.rules, dict(river.exits), list(river.plan)
    answer = solution.call("solve", **rules._asdict())
    opening = f"It returned {show(answer)}"
    if answer is None and not best:
        return []
    if rules.start not in exits:
        fail(f"{opening}, but the start is not safe, so the answer is None.")
    if answer in (None, [], ()):
        if not best:
            fail(f"{opening}, but where there is no plan the answer is None.")
        fail(
            f"{opening}, but {show(best)} is a plan.",
            picture=partial(replay, "A plan", rules, best),
        )
    path = as_sequence(answer)
    if path[0] != rules.start:
        fail(f"{opening}, but a plan begins with the start, {rules.start}.")
    plan = [rules.start]
    for state in path[1:]:
        if state not in (legal := exits[plan[-1]]):
            _refuse_crossing(opening, river, plan[-1], state)
        plan.append(legal[legal.index(state)])
    yours = partial(replay, "Your plan", rules, plan)
    if plan[-1] != GOAL:
        fail(f"{opening}, but a plan ends with everybody across, at {GOAL}.", picture=yours)
    if len(plan) > len(best):
        fail(
            f"{opening}, which takes {len(plan) - 1} crossings, but {show(best)} takes only "
            f"{len(best) - 1}.",
            misconception=NOT_BY_LEVELS,
            picture=yours,
        )
    return plan


def expect_story(solution: Solution, path: list[RiverState]) -> None:
    """`narrate` tells each crossing, and then the end."""
    lines = as_sequence(solution.call("narrate", path=path))
    steps = list(itertools.pairwise(path))
    for number, (line, (before, after)) in enumerate(zip(lines, steps), 1):
        opening = f"Line {number} is {show(line)}"
        if not (told := LINE.fullmatch(line) if isinstance(line, str) else None):
            fail(
                f"{opening}, but the crossing from {before} to {after} needs a line of exactly "
                "the form '(CROSS RIVER WITH 1 MISSIONARIES AND 0 CANNIBALS)'."
            )
        for kind, said, old, new in zip(
            ("missionaries", "cannibals"), told.groups(), before, after
        ):
            if said.startswith("-") or min(old, new) + int(said) != max(old, new):
                fail(
                    f"{opening}, but from {before} to {after} the number of {kind} on the starting "
                    f"bank goes from {old} to {new}, so the boat does not hold {said} of them.",
                    misconception=NEGATIVE_LOAD if "-" in line else "",
                )
    if lines[len(steps) :] != (LAST_LINE,):
        fail(
            f"It returned {show(list(lines))}, but it should be {count(len(steps), 'line')} "
            f"about crossings and then {LAST_LINE!r}."
        )
