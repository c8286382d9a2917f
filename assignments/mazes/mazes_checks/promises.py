"""What the checks expect of reading a maze, moving in it and climbing through it."""

import builtins
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Any, NoReturn

from mazes_checks.cases import Plan, beside, graph_of
from mazes_checks.pictures import Panel, side_by_side
from searchkit import Graph
from searchkit.answers import as_bool, as_collection, as_sequence, expect_same_items, show
from searchkit.failure import Failure, charged_to, fail
from searchkit.search import (
    SearchRun,
    expect_any_path,
    expect_depth_first_walk,
    expect_least_h_first,
    list_states,
    search,
)
from searchkit.solution import Solution

NOT_FITTED = "A row is taken as it stands, instead of being fitted to the number of columns."
STRIPPED = "The spaces at the start of a row are stripped, which moves its walls to the left."
ONLY_HASH = "Only some characters count as walls. Everything but a space is one."
COLUMN_FIRST = "A cell is given as (column, row) instead of (row, column)."
WRAPS = "An index of -1 wraps round to the far side of the grid."
NOT_SORTED = "Successors are not tried in order of h. A stack gives back the last one pushed first."
JUMPS = "The search takes the best state of the whole frontier, as greedy does, and not the newest."


def expect_read(solution: Solution, plan: Plan) -> None:
    """The grid, the entry and the exit are the ones that were planned."""
    grid, *ends = as_sequence(solution.call("read_maze", text=plan.text), length=3)
    rows = as_sequence(grid, "The grid")
    if len(rows) != plan.rows:
        fail(f"The grid should have {plan.rows} rows, but it has {len(rows)}: {show(rows)}.")
    for r, (row, wanted) in enumerate(zip(rows, plan.grid)):
        got = [as_bool(each, "A cell of the grid") for each in as_sequence(row, f"Row {r}")]
        if got != wanted:
            why = ONLY_HASH if plan.walls != "#" else ""
            if wanted[0] and False in wanted:
                gap = wanted.index(False)
                why = STRIPPED if got == wanted[gap:] + wanted[:gap] else why
            fail(
                f"Row {r} of the grid should be {show(wanted)}, but it is {show(got)}.",
                misconception=NOT_FITTED if len(got) != len(wanted) else why,
            )
    for name, end, cell in zip(("entry", "exit"), ends, (plan.entry, plan.exit)):
        if end != cell:
            fail(
                f"The {name} is {cell}, but it returned {show(end)}.",
                misconception=COLUMN_FIRST if end == cell[::-1] else "",
            )


def expect_refused(solution: Solution, text: str, flaw: str) -> None:
    """Reading the text raises ValueError, or an error of the student's own making."""
    wanted = f"This is no maze, because {flaw}. So it should raise ValueError"
    try:
        answer = solution.call("read_maze", text=text)
    except Failure as failure:
        if failure.status != "error" or not failure.exception:
            raise
        if not issubclass(getattr(builtins, failure.exception, ValueError), ValueError):
            fail(f"{wanted}. {failure.problem}")
    else:
        fail(f"{wanted}, but it returned {show(answer)}.")


def expect_moves(solution: Solution, plan: Plan) -> None:
    """From every open cell, the moves lead to the open cells beside it."""
    grid = plan.grid
    for (_, cell), answer in solution.sweep("moves", "grid, cell", ((grid, c) for c in plan.cells)):
        for move in as_collection(answer):
            if isinstance(move, tuple) and -1 in move:
                fail(f"The move to {show(move)} leaves the grid.", misconception=WRAPS)
        expect_same_items(answer, beside(plan, cell), "cell")


@dataclass(frozen=True)
class MazeRun(SearchRun):
    """A run whose failures are drawn on the maze."""

    plan: Plan

    def panel(self, heading: str) -> Panel:
        """What the search did."""
        path = self.answer if isinstance(self.answer, list | tuple) else ()
        cells = [cell for step in path[:500] for cell in self.plan.cells if step == cell]
        return Panel(heading, self.expanded, cells)

    def fail(
        self,
        problem: str,
        misconception: str = "",
        *,
        better: Sequence[Any] = (),
        culprits: Sequence[Any] = (),
    ) -> NoReturn:
        """Fail, with the run beside a better path if there is one."""
        panels = [replace(self.panel("Your search"), culprits=culprits)]
        if better:
            panels.append(Panel("A path that keeps the promise", (), better, colour="better"))
        fail(
            problem,
            misconception=misconception,
            picture=lambda: side_by_side("The counterexample", self.plan.grid, panels),
        )


def in_maze(solution: Solution, function: str, plan: Plan) -> MazeRun:
    """Run a search in a maze, with the Manhattan distance for `h` if it takes one."""
    graph, informed = graph_of(plan), function not in ("depth_first", "breadth_first")
    if not informed:
        graph = Graph(graph.start, graph.goals, graph.arcs)
    run = search(solution, function, graph, informed)
    return MazeRun(graph, run.answer, run.expanded, plan)


def expect_climb(run: SearchRun) -> None:
    """Where there is one way to each state, the walk is depth-first and takes the least h first."""
    with charged_to("answer"):
        expect_any_path(run)
    graph, depth = run.graph, run.facts.steps_to
    reached = set(run.facts.states)
    onward = [(a, b, cost) for a, b, cost in graph.arcs if a in reached and depth(b) > depth(a)]
    tree = Graph(graph.start, graph.goals, onward, graph.estimates)
    parents = {child: state for state, child, _ in onward}
    untried = {
        state: sorted((child for child, _ in tree.successors(state)), key=graph.h)
        for state in reached
    }
    for state in dict.fromkeys(each for each in run.expanded if each in parents):
        best = untried[parents[state]][0]
        untried[parents[state]].remove(state)
        if graph.h(best) < graph.h(state):
            run.fail(
                f"From {show(parents[state])} it went to {show(state)}, with h = "
                f"{graph.h(state):.14g}, before {show(best)}, with h = {graph.h(best):.14g}. "
                f"Its expansions were: {list_states(run.expanded)}.",
                NOT_SORTED,
                culprits=[state],
            )
    try:
        expect_depth_first_walk(replace(run, graph=tree))
    except Failure as failure:
        failure.misconception = JUMPS if _is_greedy(run) else failure.misconception
        raise


def _is_greedy(run: SearchRun) -> bool:
    try:
        expect_least_h_first(run)
    except Failure:
        return False
    return True
