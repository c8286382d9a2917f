"""The visits that a search reports, recorded by the check, and the promises about them."""

import itertools
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NoReturn

from chessboards import Diary, OutOfPatienceError

from queens_and_knights_checks.charts import Option, Partial
from queens_and_knights_checks.domains import BUDGET
from queens_and_knights_checks.pictures import board_picture
from queens_and_knights_checks.puzzles import Puzzle
from searchkit.answers import as_sequence, show
from searchkit.arguments import Given, Hosted
from searchkit.failure import fail
from searchkit.solution import Solution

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

    puzzle: Puzzle
    visits: list[Partial]
    answer: Any  # UNFINISHED if the search was ended

    def fail(
        self, problem: str, partial: Partial, misconception: str = "", better: Any = None
    ) -> NoReturn:
        """Fail, with a picture of a legal partial solution."""
        puzzle = self.puzzle
        fail(
            f"With n = {puzzle.n}, {problem}",
            misconception=misconception,
            picture=lambda: board_picture("The counterexample", puzzle, partial, better),
        )

    def choices(self) -> Iterator[tuple[Partial, Option, list[Option]]]:
        """Each visit whose options are known, the one that it took, and those still to be tried."""
        tried = set()
        for visit in self.visits:
            tried.add(visit)
            options = self.puzzle.options(parent := visit[:-1])
            # It makes no difference when a dead end is looked at.
            for taken in (o for o in options if o.step == visit[-1] and not o.cut_off):
                untried = [o for o in options if not o.may_skip and (*parent, o.step) not in tried]
                yield visit, taken, untried

    def passed_over(self, visit: Partial, taken: Option, better: Option) -> str:
        """In words, that one step was tried before another."""
        first, second = (self.puzzle.told(each.step, each.rank[0]) for each in (taken, better))
        return f"{_where(visit[:-1])} it tried {first} before {second}."


def watch(solution: Solution, puzzle: Puzzle, room: int = BUDGET) -> Trace:
    """Run a search for up to `room` visits, and see that they make a depth-first walk."""

    def run() -> tuple[list[Partial], Any]:
        recorder, answer = Recorder(room), UNFINISHED
        with suppress(OutOfPatienceError):
            answer = solution.call(solution.question, n=puzzle.n, visit=recorder.method("visit"))
        return _walk(puzzle, recorder.diary.visits), answer

    trace = Trace(puzzle, *solution.remember((solution.question, puzzle.n, room), run))
    if trace.answer is UNFINISHED and not trace.visits:
        trace.fail("it was stopped after visiting its start again and again.", puzzle.root)
    return trace


def _walk(puzzle: Puzzle, reported: list[Partial]) -> list[Partial]:
    trace, branch, seen = Trace(puzzle, [], UNFINISHED), puzzle.root, set()
    for visit in reported:
        if not trace.visits and visit in ((), puzzle.root):
            continue
        parent = visit[:-1]
        if visit in seen or visit == puzzle.root:
            trace.fail(f"it visited {briefly(visit)} twice.", branch)
        if len(visit) <= len(puzzle.root) or parent != branch[: len(parent)]:
            problem = f"it visited {briefly(visit)} straight after {briefly(branch)}."
            why = "" if parent in seen else NO_VISITS
            trace.fail(f"{problem} That is no depth-first step.", branch, why)
        parent = branch[: len(parent)]
        if objection := puzzle.objection(parent, visit[-1]):
            trace.fail(f"it visited {briefly(visit)}, but {objection}.", parent)
        branch = (*parent, puzzle.places[visit[-1]])
        seen.add(branch)
        trace.visits.append(branch)
    return trace.visits


def expect_visited(trace: Trace, solution: Partial) -> None:
    """The search got to this solution by visiting the steps before its last."""
    visited = {trace.puzzle.root, *trace.visits}
    if len(solution) > len(trace.puzzle.root) and solution[:-1] not in visited:
        problem = f"it returned {briefly(solution)}, but never visited the steps that lead to it."
        trace.fail(problem, solution, NO_VISITS)


def expect_pruning(trace: Trace) -> None:
    """The search never goes on from a dead end."""
    puzzle = trace.puzzle
    for visit, following in itertools.pairwise(trace.visits):
        for option in puzzle.options(visit[:-1]) if following[:-1] == visit else ():
            if option.step == visit[-1] and option.cut_off:
                problem = f"it went on from {briefly(visit)} to add {following[-1]}"
                why = puzzle.dead_end.format(option.cut_off)
                trace.fail(f"{problem}, though {why}.", visit, NO_PRUNING)


def expect_nothing_passed_over(trace: Trace) -> None:
    """Where a search for every solution goes on at all, it visits each step that is no dead end."""
    puzzle, visited = trace.puzzle, set(trace.visits)
    unfinished = trace.visits[-1] if trace.answer is UNFINISHED else None
    for parent in dict.fromkeys(visit[:-1] for visit in trace.visits):
        if len(parent) + 1 == puzzle.length or (unfinished and unfinished[: len(parent)] == parent):
            continue
        for option in puzzle.options(parent):
            if not option.may_skip and (missed := (*parent, option.step)) not in visited:
                trace.fail(
                    f"it never visited {briefly(missed)}, though that is no dead end and "
                    f"{_where(parent)} it tried other steps. To rule it out in some other way, "
                    "call visit on it first.",
                    missed,
                )


def expect_no_solution_lost(trace: Trace) -> None:
    """A search for every queens' solution backs up at once only where none lies ahead."""
    puzzle = trace.puzzle

    def can_be_finished(partial: Partial) -> bool:
        ahead = ((*partial, o.step) for o in puzzle.options(partial) if not o.cut_off)
        # With one row left, a placement that is no dead end has a place for its last queen.
        return any(len(each) + 1 == puzzle.length or can_be_finished(each) for each in ahead)

    for visit, following in itertools.pairwise(trace.visits):
        if following[:-1] != visit and len(visit) + 1 < puzzle.length and can_be_finished(visit):
            trace.fail(f"it backed up from {briefly(visit)}, though a solution begins so.", visit)


def expect_ordering(trace: Trace) -> None:
    """No step is tried while one that the heuristic prefers is untried."""
    for visit, taken, untried in trace.choices():
        if untried and untried[0].rank[0] < taken.rank[0]:
            why = WORST_FIRST if _takes_the_worst(trace) else ""
            trace.fail(trace.passed_over(visit, taken, untried[0]), visit, why, untried[0].step)


def _takes_the_worst(trace: Trace) -> bool:
    """Whether each step is the worst one left, and not because the tie-break is used alone."""
    pairs = [(taken.rank, each.rank) for _, taken, untried in trace.choices() for each in untried]
    return all(ours[0] >= other[0] for ours, other in pairs) and any(
        ours[1] > other[1] for ours, other in pairs
    )


def expect_within_budget(trace: Trace) -> None:
    """The search has finished. If not, say where it left the tie-break that is known to work."""
    if trace.answer is not UNFINISHED:
        return
    problem = f"it had not finished after {BUDGET} visits."
    for visit, taken, untried in trace.choices():
        if untried and untried[0].rank < taken.rank:
            astray = trace.passed_over(visit, taken, untried[0])
            problem += f" The first tie that went astray: {astray}"
            trace.fail(problem, visit, OTHER_TIES, untried[0].step)
    trace.fail(problem, trace.visits[-1])


def briefly(partial: Partial) -> str:
    """A partial solution, with the middle of a long path left out."""
    if len(partial) <= 12 or (len(partial) <= 30 and len(show(partial)) <= 100):
        return show(partial)
    return f"{show(partial[:3])[:-1]}, ... {len(partial) - 8} more ..., {show(partial[-5:])[1:]}"


def _where(partial: Partial) -> str:
    return f"after {briefly(partial)}" if partial else "on the empty board"
