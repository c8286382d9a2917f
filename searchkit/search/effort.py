"""Promises about which states a search expands. Each bound comes from theory, for any tie-break."""

import itertools
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from searchkit._base.text import count
from searchkit.answers import show
from searchkit.search.runs import SearchRun, list_states

REPEATS = "Nothing stops a state from being expanded again: keep a set, and look in it first."
NOT_DEPTH_FIRST = "The search takes an older state from the frontier before the newest one."
OVERRUNS = "The search goes on after the best goal could have been returned."
IGNORES_H = "The frontier is ordered without each state's own h: by cost alone, or a parent's h."
NOT_BY_H = "The frontier is ordered by something other than h alone."
ONE_PASS = "There is only one pass, or later passes reuse successors instead of calling it afresh."
LIMIT_JUMPS = "The limit does not start at 0 or 1 and grow by exactly one."


class WalkFault(NamedTuple):
    """How a walk fails to be depth-first."""

    problem: str  # a sentence without its subject
    state: Any
    left_early: bool = False  # it left a subtree that was not finished


def expect_no_state_twice(run: SearchRun) -> None:
    """No state is expanded more than once."""
    if len(set(run.expanded)) < len(run.expanded):
        state = next(s for i, s in enumerate(run.expanded) if s in run.expanded[:i])
        run.fail(
            f"It expanded {show(state)} {run.expanded.count(state)} times. {_in_order(run)}",
            REPEATS,
            culprits=[state],
        )


def expect_no_deeper_than_goal(run: SearchRun) -> None:
    """No expanded state is more steps from the start than the nearest goal."""
    facts = run.facts
    for state in run.expanded:
        if (steps := facts.steps_to(state)) > facts.best_steps:
            run.fail(
                f"It expanded {show(state)}, which is {count(steps, 'step')} from the start, "
                f"though a goal is only {facts.best_steps:g} away. {_in_order(run)}",
                OVERRUNS,
                culprits=[state],
            )


def expect_within_best_cost(run: SearchRun) -> None:
    """No expanded state has g* + h above C*. In a graph with no estimates, h is 0."""
    facts, h = run.facts, run.graph.h
    for state in run.expanded:
        if (g := facts.cost_to(state)) + h(state) > facts.best_cost:
            costs = [facts.cost_to(each) for each in run.expanded]
            by_cost = h(state) and costs == sorted(costs) and costs[-1] <= facts.best_cost
            measure = f"g* + h = {g:.14g} + {h(state):.14g}" if h(state) else f"g* = {g:.14g}"
            run.fail(
                f"It expanded {show(state)}, which has {measure}, though the cheapest goal costs "
                f"only {facts.best_cost:.14g}. {_in_order(run)}",
                IGNORES_H if by_cost else OVERRUNS,
                culprits=[state],
            )


def expect_least_h_first(run: SearchRun) -> None:
    """Each expanded state has the least h of those that have been generated and not expanded."""
    graph, done = run.graph, set()
    frontier = {graph.start: None}
    for state in run.expanded:
        best = min(frontier, key=graph.h, default=state)
        if graph.h(best) < graph.h(state):
            run.fail(
                f"It expanded {show(state)}, with h = {graph.h(state):.14g}, while {show(best)} "
                f"waited with h = {graph.h(best):.14g}. {_in_order(run)}",
                NOT_BY_H,
                culprits=[state],
            )
        done.add(state)
        frontier.pop(state, None)
        frontier |= {child: None for child, _ in graph.successors(state) if child not in done}


def expect_depth_first_walk(run: SearchRun) -> None:
    """On a tree, the search finishes each subtree before it leaves it."""
    if fault := walk_fault(run, run.expanded, lambda _: True, may_stop=True):
        run.fail(f"It {fault.problem}. {_in_order(run)}", NOT_DEPTH_FIRST, culprits=[fault.state])


def expect_deepening_passes(run: SearchRun) -> None:
    """On a tree, the search makes depth-first passes under limits 0, 1, 2, ... or 1, 2, 3, ..."""
    walks = passes(run)
    faults = [_deepening_fault(run, walks, first_limit) for first_limit in (1, 0)]
    if faults[0] and faults[1]:
        # Of the two ways to read the passes, complain about the one that held for longer.
        _, fault = max(faults[0], faults[1], key=lambda fault: fault[0])
        why = ONE_PASS if len(walks) == 1 else NOT_DEPTH_FIRST if fault.left_early else LIMIT_JUMPS
        listed = " | ".join(list_states(walk) for walk in walks[:8])
        run.fail(f"{fault.problem}. Its passes were: {listed}.", why, culprits=[fault.state])


def passes(run: SearchRun) -> list[list[Any]]:
    """On a tree, the expansions split wherever the start is expanded."""
    starts = [i for i, state in enumerate(run.expanded) if state == run.graph.start]
    return [list(run.expanded[a:b]) for a, b in itertools.pairwise([*starts, len(run.expanded)])]


def walk_fault(
    run: SearchRun, walk: Sequence[Any], must_expand: Callable[[Any], bool], *, may_stop: bool
) -> WalkFault | None:
    """How a walk from the root of a tree fails to be depth-first, and at which state."""
    branch: list[tuple[Any, dict[Any, None]]] = []  # each state, with its unvisited children
    for state in walk:
        while branch and state not in branch[-1][1]:
            parent, waiting = branch.pop()
            if state in walk[: len(walk) - walk[::-1].index(state) - 1]:
                return WalkFault(f"expanded {show(state)} twice in one walk", state)
            if skipped := [child for child in waiting if must_expand(child)]:
                left = f"left {show(parent)} for {show(state)}"
                unvisited = f"its child {show(skipped[0])} was still unvisited"
                return WalkFault(f"{left} while {unvisited}", state, left_early=True)
            if not branch:
                problem = f"left the subtree that holds {show(state)}, and came back to it"
                return WalkFault(problem, state, left_early=True)
        if branch:
            del branch[-1][1][state]
        branch.append((state, dict.fromkeys(child for child, _ in run.graph.successors(state))))
    skipped = [child for _, waiting in branch for child in waiting if must_expand(child)]
    if skipped and not may_stop:
        return WalkFault(f"ended without expanding {show(skipped[0])}", skipped[0])
    return None


def _deepening_fault(
    run: SearchRun, walks: list[list[Any]], first_limit: int
) -> tuple[int, WalkFault] | None:
    depth = run.facts.steps_to
    for number, walk in enumerate(walks, 1):
        limit = first_limit + number - 1
        which = f"Pass {number}, whose limit should be {limit},"
        for state in walk:
            if depth(state) > limit:
                too_deep = f"{which} expanded {show(state)} at depth {depth(state):g}"
                return number, WalkFault(too_deep, state)

        def above_limit(state: Any, limit: int = limit) -> bool:
            return depth(state) < limit

        if fault := walk_fault(run, walk, above_limit, may_stop=number == len(walks)):
            return number, fault._replace(problem=f"{which} {fault.problem}")
    return None


def _in_order(run: SearchRun) -> str:
    return f"Its expansions were: {list_states(run.expanded)}."
