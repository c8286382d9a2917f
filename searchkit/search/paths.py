"""Promises about a search's answer. A path is replayed and priced, never compared with another."""

import itertools
import math
from collections.abc import Callable, Sequence
from typing import Any

from searchkit._base.graph import Graph
from searchkit._base.text import count
from searchkit.answers import frozen, show
from searchkit.search.facts import GraphFacts
from searchkit.search.listing import simple_paths
from searchkit.search.runs import SearchRun

BACKWARDS = "The path is built from the goal back to the start, and never reversed."
NO_START = "The path leaves out the start."
NO_GOAL = "The path stops one state short of the goal."
EMPTY_FOR_NONE = "An empty list is returned where None means that there is no path."
FALSY_STATE = "A state such as 0 or '' is taken for no state. Test `is None`, not truth."
START_IS_GOAL = "The start is never tested for being a goal."
VISITS_AS_PATH = "The states that were visited are returned, instead of the path between them."
WITH_COST = "Something more than the path, such as its cost, is returned with it."
STACK_FOR_QUEUE = "Deeper states are expanded while shallower ones wait: a stack, not a queue."
COSTS_FOR_STEPS = "The frontier is ordered by cost, where the number of steps is asked for."
STEPS_FOR_COSTS = "Step costs are ignored: the frontier is ordered by the number of steps."
EARLY_GOAL_TEST = (
    "A goal is accepted when it is generated. A cheaper way may still be waiting, "
    "so test a state when it leaves the frontier."
)
NEVER_UPDATES = "A cheaper way to a state that is already known is thrown away."
WRONG_ORDER = "A dearer goal leaves the frontier while a cheaper one waits. Look at its priority."
NEVER_REOPENS = "A state is not expanded again when a cheaper way to it is found."
ONLY_H = "The frontier is ordered by h alone, without the cost so far."
SHARED_VISITED = "A state first reached by a long way is not tried again by a shorter one."


def expect_any_path(run: SearchRun) -> tuple[Any, ...] | None:
    """The answer is a path from the start to a goal, or None where there is none."""
    graph, answer, better = run.graph, run.answer, run.facts.best_path(by_cost=False)
    if not better:
        if answer is not None:
            why = EMPTY_FOR_NONE if answer in ([], ()) else ""
            run.fail(f"No goal can be reached, so the answer is None, not {show(answer)}.", why)
        return None
    if not isinstance(answer, list | tuple) or not answer:
        # Where only a long path fails, a limit is the likelier cause.
        falsy = len(better) <= 10 and not all(better)
        why = START_IS_GOAL if len(better) == 1 else FALSY_STATE if falsy else ""
        run.fail(f"It returned {show(answer)}, but {show(better)} is a path.", why, better=better)
    path = tuple(map(frozen, answer))
    if fault := _fault(run, path):
        why = _why_no_path(run, path)
        run.fail(f"It returned {show(answer)}, but {fault}.", why, better=better)
    assert graph.is_goal(path[-1])
    return path


def expect_fewest_steps(run: SearchRun) -> None:
    """The answer is a path, and no path has fewer steps."""
    path, facts = expect_any_path(run), run.facts
    if path is None or len(path) - 1 == facts.best_steps:
        return
    better, why = facts.best_path(by_cost=False), ""
    if run.expanded.count(run.graph.start) > 1:
        why = SHARED_VISITED
    elif not _rises(run.expanded, facts.steps_to) or len(run.expanded) == len(path) - 1:
        by_cost = _rises(run.expanded, facts.cost_to) and cost_of(run, path) == facts.best_cost
        why = COSTS_FOR_STEPS if by_cost else STACK_FOR_QUEUE
    run.fail(
        f"It returned {show(run.answer)}, which takes {count(len(path) - 1, 'step')}, "
        f"but {show(better)} takes only {facts.best_steps:g}.",
        why,
        better=better,
    )


def expect_cheapest(run: SearchRun) -> None:
    """The answer is a path, and no path costs less."""
    path, facts = expect_any_path(run), run.facts
    if path is None or (cost := cost_of(run, path)) <= facts.best_cost:
        return
    # Rounding excuses a slight excess, unless every sum of this graph's costs is exact.
    unit = 4 * math.ulp(cost)
    if cost <= facts.best_cost * (1 + 1e-12) and any(c % unit for *_, c in facts.graph.arcs):
        return
    better = facts.best_path(by_cost=True)
    run.fail(
        f"It returned {show(run.answer)}, which costs {cost:.16g}, "
        f"but {show(better)} costs only {facts.best_cost:.16g}.",
        _why_dearer(run, path, cost) if run.expanded else "",
        better=better,
    )


def cost_of(run: SearchRun, path: Sequence[Any]) -> float:
    """What a valid path costs, taking the cheapest of parallel arcs."""
    return sum(
        min(cost for child, cost in run.graph.successors(state) if child == following)
        for state, following in itertools.pairwise(path)
    )


def _fault(run: SearchRun, path: Sequence[Any]) -> str:
    graph = run.graph
    if path[0] != graph.start:
        return f"a path begins with the start, {show(graph.start)}"
    for state, following in itertools.pairwise(path):
        if following not in dict(graph.successors(state)):
            return f"no arc leads from {show(state)} to {show(following)}"
    return "" if graph.is_goal(path[-1]) else f"{show(path[-1])} is not a goal"


def _why_no_path(run: SearchRun, path: tuple[Any, ...]) -> str:
    start = run.graph.start
    if not _fault(run, path[::-1]):
        return BACKWARDS
    if not all(run.facts.best_path(by_cost=False)[:-1]) and path[0] != start:
        return FALSY_STATE
    if not _fault(run, (start, *path)):
        return NO_START
    if any(not _fault(run, (*path, goal)) for goal in run.graph.goals):
        return NO_GOAL
    if any(isinstance(item, tuple) and item and not _fault(run, item) for item in path[:3]):
        return WITH_COST
    return VISITS_AS_PATH if list(path[:-1]) == list(run.expanded) and run.expanded else ""


def _why_dearer(run: SearchRun, path: Sequence[Any], cost: float) -> str:
    graph, facts, expanded = run.graph, run.facts, set(run.expanded)
    arcs = [arc for arc in graph.arcs if arc[0] in expanded]
    if not simple_paths(graph.start, arcs):
        return ""
    if GraphFacts(Graph(graph.start, graph.goals, arcs)).best_cost < cost:
        # It had seen every arc of a cheaper path.
        if not facts.is_consistent:
            return NEVER_REOPENS
        if path[-2:-1] == tuple(run.expanded[-1:]):
            return EARLY_GOAL_TEST
        has_second_way = len({child for _, child, _ in arcs}) < len(arcs)
        return NEVER_UPDATES if has_second_way else WRONG_ORDER
    if _rises(run.expanded, lambda state: facts.cost_to(state) + graph.h(state)):
        just_generated = any(child == path[-1] for child, _ in graph.successors(run.expanded[-1]))
        if just_generated:
            return EARLY_GOAL_TEST
    if not facts.is_consistent:
        return ""
    if graph.estimates:
        return ONLY_H if _rises(run.expanded[::-1], graph.h) else ""
    by_steps = _rises(run.expanded, facts.steps_to) and len(path) - 1 == facts.best_steps
    return STEPS_FOR_COSTS if by_steps and not _rises(run.expanded, facts.cost_to) else ""


def _rises(expanded: Sequence[Any], measure: Callable[[Any], float]) -> bool:
    return all(a <= b for a, b in itertools.pairwise(map(measure, expanded)))
