"""The visits that a search reports, recorded by the check, and the promises about them."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from chessboards import Diary, OutOfPatienceError

from queens_and_knights_checks.pictures import board_picture
from queens_and_knights_checks.rules import Partial, Rules
from searchkit.answers import as_sequence, show
from searchkit.arguments import Given, Hosted
from searchkit.failure import fail
from searchkit.solution import Solution

BUDGET = 400  # visits
UNFINISHED = object()

NO_VISITS = "`visit` is not called on each partial solution before the search goes on from it."
NO_PRUNING = "The search notices a dead end only when it gets there, instead of looking ahead."
REVERSED = "The order is reversed: the worst step is tried first."
WORST_FIRST = f"{REVERSED} A stack gives back the last one pushed."
OTHER_TIES = "Ties are not broken as the handout says."


class Recorder(Hosted):
    """Notes each visit, and ends the search when it has seen enough."""

    def __init__(self, room: int) -> None:
        super().__init__()
        self.diary = Diary(room)

    def source(self) -> Given:
        """A diary with the same room, which prints the visits."""
        return Given(Diary, self.diary.room, aloud=True)

    def visit(self, partial: Any) -> None:
        """Note a partial solution."""
        self.diary.visit(as_sequence(partial, "What is passed to visit"))


@dataclass(frozen=True)
class Trace:
    """A search's visits, each one legal step beyond a partial solution on its current branch."""

    rules: Rules
    visits: list[Partial]
    answer: Any  # UNFINISHED if the search was ended

    def fail(
        self, problem: str, partial: Partial, misconception: str = "", better: Any = None
    ) -> NoReturn:
        """Fail, with a picture of a legal partial solution."""
        rules = self.rules
        fail(
            f"With n = {rules.n}, {problem}",
            misconception=misconception,
            picture=lambda: board_picture("The counterexample", rules, partial, better),
        )

    def choices(self) -> Iterator[tuple[Partial, list[Partial]]]:
        """Each visit, with the untried alternatives to it that rank before it."""
        rules, tried = self.rules, set()
        for visit in self.visits:
            tried.add(visit)
            if rules.dead_end(visit):
                continue  # it makes no difference when a dead end is looked at
            rank = rules.rank(visit)
            others = ((*visit[:-1], step) for step in rules.steps(visit[:-1]))
            sooner = [each for each in others if each not in tried and rules.rank(each) < rank]
            yield visit, sorted((s for s in sooner if not rules.may_skip(s)), key=rules.rank)


def watch(solution: Solution, function: str, rules: Rules, room: int = BUDGET) -> Trace:
    """Run a search for up to `room` visits, and see that they make a depth-first walk."""

    def run() -> tuple[list[Partial], Any]:
        recorder, answer = Recorder(room), UNFINISHED
        with suppress(OutOfPatienceError):
            answer = solution.call(function, n=rules.n, visit=recorder.method("visit"))
        return recorder.diary.visits, answer

    reported, answer = solution.remember((function, rules.n, room), run)
    trace, branch, seen = Trace(rules, [], answer), rules.root, set()
    for visit in reported:
        if not trace.visits and visit in ((), rules.root):
            continue
        parent, told = visit[:-1], f"it visited {briefly(visit)}"
        if visit in seen or visit == rules.root:
            trace.fail(f"{told} twice.", visit)
        if len(visit) <= len(rules.root) or parent != branch[: len(parent)]:
            problem = f"{told} straight after {briefly(branch)}. That is no depth-first step."
            trace.fail(problem, branch, "" if parent in seen else NO_VISITS)
        steps = rules.steps(parent)
        if visit[-1] not in steps:
            trace.fail(f"{told}, but {rules.objection(visit)}.", parent)
        branch = (*branch[: len(parent)], steps[steps.index(visit[-1])])
        seen.add(branch)
        trace.visits.append(branch)
    return trace


def expect_visited(trace: Trace, solution: Partial) -> None:
    """The search got to this solution by visiting the steps before its last."""
    visited = {trace.rules.root, *trace.visits}
    if len(solution) > len(trace.rules.root) and solution[:-1] not in visited:
        problem = f"it returned {briefly(solution)}, but never visited the steps that lead to it."
        trace.fail(problem, solution, NO_VISITS)


def expect_pruning(trace: Trace) -> None:
    """The search never goes on from a dead end."""
    for visit in trace.visits:
        if why := trace.rules.dead_end(visit[:-1]):
            problem = f"it went on from {briefly(visit[:-1])} to add {visit[-1]}, though {why}."
            trace.fail(problem, visit[:-1], NO_PRUNING)


def expect_ordering(trace: Trace) -> None:
    """No step is tried while one that the heuristic prefers is untried."""
    rules = trace.rules
    for visit, sooner in trace.choices():
        if sooner and rules.rank(sooner[0])[0] < rules.rank(visit)[0]:
            why = WORST_FIRST if _takes_the_worst(trace) else ""
            trace.fail(_passed_over(rules, visit, sooner[0]), visit, why, sooner[0][-1])


def _takes_the_worst(trace: Trace) -> bool:
    """Whether each step is the worst one left, and not because the tie-break is used alone."""
    rules, tried, against_tie_break = trace.rules, set(), False
    for visit in trace.visits:
        tried.add(visit)
        if rules.dead_end(visit):
            continue
        untried = {(*visit[:-1], step) for step in rules.steps(visit[:-1])} - tried
        rank, others = rules.rank(visit), [rules.rank(s) for s in untried if not rules.may_skip(s)]
        if any(other[0] > rank[0] for other in others):
            return False
        against_tie_break |= any(other[1] < rank[1] for other in others)
    return against_tie_break


def expect_within_budget(trace: Trace) -> None:
    """The search has finished. If not, say where it left the tie-break that is known to work."""
    if trace.answer is not UNFINISHED:
        return
    problem = f"it had not finished after {BUDGET} visits."
    for visit, sooner in trace.choices():
        if sooner:
            problem += (
                f" The first tie that went astray: {_passed_over(trace.rules, visit, sooner[0])}"
            )
            trace.fail(problem, visit, OTHER_TIES, sooner[0][-1])
    trace.fail(problem, trace.visits[-1] if trace.visits else trace.rules.root)


def briefly(partial: Partial) -> str:
    """A partial solution, with the middle of a long path left out."""
    if len(partial) <= 12 or (len(partial) <= 30 and len(show(partial)) <= 100):
        return show(partial)
    return f"{show(partial[:3])[:-1]}, ... {len(partial) - 8} more ..., {show(partial[-5:])[1:]}"


def _passed_over(rules: Rules, visit: Partial, better: Partial) -> str:
    where = f"after {briefly(visit[:-1])}" if visit[:-1] else "on the empty board"
    return f"{where} it tried {rules.merit(visit)} before {rules.merit(better)}."
