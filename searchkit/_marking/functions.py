"""Marks one question: runs its checks, and makes each failure small enough to learn from."""

import textwrap
import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from typing import Any

from searchkit._base.manifest import ANSWER
from searchkit._base.records import Finding, PartResult, QuestionResult
from searchkit._base.text import printable, shorten
from searchkit._runtime.tracebacks import without_addresses
from searchkit.checks import Cases, Check, Suite
from searchkit.failure import Failure
from searchkit.pictures import Picture
from searchkit.solution import Solution

# Reduction is bounded by counts and not by a clock, so that every run shows the same case.
MAX_ATTEMPTS = 400
MAX_CANDIDATES = 4000  # tried or not, since making one has its cost
MAX_MESSAGES = 20_000
LONGEST_COUNTEREXAMPLE = 40_000

KEEPS_STATE = (
    "The code keeps state between calls, in a global variable or a default argument: "
    "this input fails after earlier calls, and passes in a fresh program."
)

Fresh = Callable[[], Solution]
CasesOf = Callable[[Cases[Any]], Iterable[Any]]


@dataclass(frozen=True)
class Marked:
    """A question's result, with what only the feedback page and the grader need."""

    result: QuestionResult
    pictures: tuple[Picture, ...] = ()
    by_wall_clock: bool = False
    failed_checks: tuple[Check, ...] = ()
    slips: tuple[str, ...] = ()  # what went wrong in reducing or drawing, for the audit


def try_case(check: Check, case: object, solution: Solution) -> Failure | None:
    """How the solution fails on one case, if it does."""
    solution.begin_case()
    try:
        check.holds(solution, case)
    except Failure as failure:
        failure.call = solution.last_call
        return failure
    return None


def first_failure(
    checks: Iterable[Check], cases_of: CasesOf, solution: Solution
) -> tuple[Check, object, Failure] | None:
    """The first check and case that the solution fails."""
    for check in checks:
        for case in cases_of(check.cases):
            if failure := try_case(check, case, solution):
                return check, case, failure
    return None


def reduce(check: Check, case: object, failure: Failure, fresh: Fresh) -> tuple[object, Failure]:
    """The smallest case found that fails in the same way. The verdict does not depend on it."""
    if failure.exhausted or failure.status == "missing":
        return case, failure
    with closing(fresh()) as solution:
        if try_case(check, case, solution) is None:
            failure.misconception = KEEPS_STATE
            return case, failure
        smallest = _shrink(check, case, failure, solution)
    if smallest is not case:
        with closing(fresh()) as solution:
            if (again := try_case(check, smallest, solution)) and _alike(again, failure):
                return smallest, again
    return case, failure


def _shrink(check: Check, case: object, failure: Failure, solution: Solution) -> object:
    attempts, listed, position, improved = 0, 0, 0, False
    while attempts < MAX_ATTEMPTS and solution.messages < MAX_MESSAGES:
        # Going on from the last success, instead of from the top, keeps a pass linear.
        for index, candidate in enumerate(check.cases.smaller(case)):
            if (listed := listed + 1) > MAX_CANDIDATES:
                return case
            if index < position:
                continue
            attempts += 1
            found = try_case(check, candidate, solution)
            if found and _alike(found, failure):
                case, position, improved = candidate, index, True
                break
            if (found and found.exhausted) or attempts >= MAX_ATTEMPTS:
                return case
            if solution.messages >= MAX_MESSAGES:
                return case
        else:
            if not improved:
                break
            position, improved = 0, False
    return case


def _alike(found: Failure, original: Failure) -> bool:
    same_kind = (found.status, found.part) == (original.status, original.part)
    return same_kind and original.misconception in ("", found.misconception)


def mark(
    suite: Suite, question: str, cases_of: CasesOf, fresh: Fresh, *, explain: bool = True
) -> Marked:
    """Mark a question. Without `explain`, nothing is reduced or drawn."""
    points = suite.assignment.manifest.questions[question].points
    failures: list[tuple[Check, object, Failure]] = []
    earned: set[str] = set()
    pictures: list[Picture | None] = []
    slips: list[str] = []
    with closing(fresh()) as solution:
        try:
            if not solution.has(question):
                raise Failure(f"To do: {question} is not written yet.", "missing")
        except Failure as failure:
            return unmarked(question, points, failure)
        for part in points:
            if (found := first_failure(suite.of(question, part), cases_of, solution)) is None:
                earned.add(part)
                continue
            failures.append(found)
            if (found[2].part or part) == ANSWER:
                earned.clear()  # the other parts count only where the answer is right
            earned.discard(found[2].part or part)
            if not earned or found[2].exhausted:
                break
        output = solution.output
        if explain and all(failure.status == "failed" for _, _, failure in failures):
            for showcase in (each for each in suite.showcases if each.question == question):
                with _optional(slips, excused=Failure if failures else ()):
                    solution.begin_case()
                    pictures.append(showcase.draw(solution))
    shown = [(check, failure) for check, _, failure in failures]
    for index, (check, case, first) in enumerate(failures if explain else ()):
        with _optional(slips):
            shown[index] = (check, smallest := reduce(check, case, first, fresh)[1])
            picture = smallest.picture() if smallest.picture else None
            if picture and len(failures) > 1:
                picture.title += f" ({smallest.part or check.part})"
            pictures.insert(index, picture)
    findings = tuple(finding(check, failure) for check, failure in shown)
    result = QuestionResult(
        name=question,
        status=failures[-1][2].status if failures else "passed",
        score=round(sum(points[part] for part in points if part in earned), 4),
        max_score=sum(points.values()),
        message=as_text(findings),
        parts=tuple(PartResult(p, points[p] if p in earned else 0, points[p]) for p in points),
        findings=findings,
        output=clean(output),
    )
    by_wall_clock = any(failure.by_wall_clock for _, _, failure in failures)
    checks = tuple(check for check, _, _ in failures)
    return Marked(result, tuple(filter(None, pictures)), by_wall_clock, checks, tuple(slips))


@contextmanager
def _optional(slips: list[str], excused: type[Exception] | tuple[()] = ()) -> Iterator[None]:
    """The verdict is already fixed, and no fault in explaining it may take it away."""
    try:
        yield
    except excused:
        pass
    except Exception:
        slips.append(traceback.format_exc())


def unmarked(question: str, points: dict[str, float], failure: Failure) -> Marked:
    """No points, for a question whose checks could not even start."""
    problem = clean(failure.problem)
    result = QuestionResult(
        name=question,
        status=failure.status,
        score=0,
        max_score=sum(points.values()),
        message=problem,
        parts=tuple(PartResult(part, 0, most) for part, most in points.items()),
        findings=() if failure.status == "missing" else (Finding(part=ANSWER, problem=problem),),
    )
    return Marked(result, by_wall_clock=failure.by_wall_clock)


def finding(check: Check, failure: Failure) -> Finding:
    """A failure, as it is stored and shown."""
    counterexample, part = failure.counterexample, failure.part or check.part
    if counterexample is None:
        counterexample = (
            failure.call(part != ANSWER and not failure.exhausted) if failure.call else ""
        )
    return Finding(
        part=part,
        promise=check.promise,
        problem=shorten(clean(failure.problem), 4000),
        counterexample=shorten(clean(counterexample), LONGEST_COUNTEREXAMPLE),
        misconception=failure.misconception,
    )


def as_text(findings: Sequence[Finding]) -> str:
    """Findings as plain text."""
    blocks = []
    for each in findings:
        lines = [f"Promise ({each.part}): {each.promise}"] if each.promise else []
        lines.append(each.problem)
        if each.misconception:
            lines.append(f"Likely cause: {each.misconception}")
        if each.counterexample:
            lines += ["To see it, run:", "", textwrap.indent(each.counterexample, "    ")]
        blocks.append("\n".join(lines))
    return "\n\n".join(blocks)


def clean(text: str) -> str:
    """A student's text, made safe to show and the same in every run."""
    return printable(without_addresses(text))
