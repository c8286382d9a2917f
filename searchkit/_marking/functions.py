"""Marks one function: runs the checks of each part, and explains each failure."""

import traceback
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple

from searchkit._base.manifest import ANSWER, Assignment, Question
from searchkit._base.records import Finding, PartResult, QuestionResult
from searchkit._base.text import shorten
from searchkit._marking.reduction import Fresh, reduce, try_case
from searchkit._marking.suite import Suite
from searchkit._views.wording import Wording, as_text
from searchkit.checks import Cases, Check
from searchkit.failure import Failure
from searchkit.pictures import Picture
from searchkit.solution import Answers, Solution

LONGEST_COUNTEREXAMPLE = 40_000

CasesOf = Callable[[Cases[Any]], Iterable[Any]]


class Broken(NamedTuple):
    """A check, a case on which it does not hold, and how."""

    check: Check
    case: object
    failure: Failure
    on_fixed_case: bool = False  # so it fails on every seed

    @property
    def part(self) -> str:
        """The part that it costs."""
        return self.failure.part or self.check.part


@dataclass(frozen=True)
class Marked:
    """A question's result, with what is not stored in it."""

    result: QuestionResult
    pictures: tuple[Picture, ...] = ()
    by_wall_clock: bool = False
    held: tuple[Check, ...] = ()  # the checks that passed on all their cases
    broken: tuple[Broken, ...] = ()  # one for each finding
    time_used: float = 0  # as a share of the limit
    explaining_errors: tuple[str, ...] = ()  # from reducing or drawing, for the audit
    answers: Answers = field(default_factory=Answers)


def first_failure(checks: Iterable[Check], cases_of: CasesOf, solution: Solution) -> Broken | None:
    """The first check and case that the solution fails."""
    for check in checks:
        for number, case in enumerate(cases_of(check.cases)):
            if failure := try_case(check, case, solution):
                return Broken(
                    check, case, failure, number < len(check.cases.fixed) and not failure.exhausted
                )
    return None


def mark(
    suite: Suite,
    question: str,
    cases_of: CasesOf,
    fresh: Fresh,
    wording: Wording | None = None,
    *,
    explain: bool = True,
) -> Marked:
    """Mark a function. Without `explain`, nothing is reduced or drawn."""
    assignment, wording = suite.assignment, wording or Wording()
    pictures: list[Picture | None] = []
    errors: list[str] = []
    with closing(fresh()) as solution:
        try:
            if not solution.has(question):
                raise Failure(f"To do: {question} is not written yet.", "missing")
        except Failure as failure:
            return unmarked(assignment, question, failure, wording)
        kept, held, broken = _try_parts(suite, question, cases_of, solution)
        output, time_used, answers = solution.output, solution.time_used, replace(solution.answers)
        if explain and all(each.failure.status == "failed" for each in broken):
            for showcase in (each for each in suite.showcases if each.question == question):
                with _optional(errors, excused=Failure if broken else ()):
                    solution.begin_case()
                    pictures.append(showcase.draw(solution))
    status = broken[-1].failure.status if broken else None
    by_wall_clock = any(each.failure.by_wall_clock for each in broken)
    for index, (check, case, first, is_fixed) in enumerate(broken if explain else ()):
        with _optional(errors):
            smallest = broken[index] = Broken(check, *reduce(check, case, first, fresh), is_fixed)
            picture = smallest.failure.picture() if smallest.failure.picture else None
            if picture and len(broken) > 1:
                picture.title += f" ({smallest.part})"
            pictures.insert(index, picture)
    findings = tuple(finding(each.check, each.failure, wording) for each in broken)
    parts = _parts(assignment.manifest.questions[question], kept)
    result = QuestionResult(
        name=question,
        status=status or "passed",
        score=round(sum(part.score for part in parts), 4),
        max_score=assignment.out_of(question),
        bonus=assignment.bonus(question),
        message=as_text(findings),
        parts=parts,
        findings=findings,
        output=wording.tidy(output),
    )
    marked = Marked(
        result, tuple(filter(None, pictures)), by_wall_clock, tuple(held), tuple(broken)
    )
    return replace(marked, time_used=time_used, explaining_errors=tuple(errors), answers=answers)


def _try_parts(
    suite: Suite, question: str, cases_of: CasesOf, solution: Solution
) -> tuple[list[str], list[Check], list[Broken]]:
    """The parts that are kept, the checks that held, and the first broken check of each part."""
    declared = suite.assignment.manifest.questions[question]

    def is_optional(part: str) -> bool:
        return part != ANSWER and (declared.is_bonus(part) or not declared.points[part])

    passed: list[str] = []
    held: list[Check] = []
    broken: list[Broken] = []
    # Running out of time ends the question, so what adds nothing to the total goes last.
    for part in sorted(declared.points, key=is_optional):
        checks = suite.of(question, part)
        if (found := first_failure(checks, cases_of, solution)) is None:
            passed.append(part)
            held += checks
            continue
        held += checks[: checks.index(found.check)]
        broken.append(found)
        if found.part == ANSWER or found.failure.exhausted:
            break
    lost = {each.part for each in broken}
    # The other parts count only where the answer is right.
    answered = ANSWER in passed and ANSWER not in lost
    return [part for part in passed if answered and part not in lost], held, broken


def _parts(question: Question, kept: Sequence[str]) -> tuple[PartResult, ...]:
    return tuple(
        PartResult(part, most if part in kept else 0, most, question.is_bonus(part), part in kept)
        for part, most in question.points.items()
    )


@contextmanager
def _optional(errors: list[str], excused: type[Exception] | tuple[()] = ()) -> Iterator[None]:
    """The verdict is already fixed, and no fault in explaining it may take it away."""
    try:
        yield
    except excused:
        pass
    except Exception:
        errors.append(traceback.format_exc())


def unmarked(assignment: Assignment, question: str, failure: Failure, wording: Wording) -> Marked:
    """No points, for any question that could not even be tried."""
    problem = shorten(wording.trouble(failure.trouble), 8000)
    function = assignment.manifest.questions.get(question)
    is_finding = function and failure.status != "missing"
    result = QuestionResult(
        name=question,
        status=failure.status,
        score=0,
        max_score=assignment.out_of(question),
        bonus=assignment.bonus(question),
        message=problem,
        parts=_parts(function, ()) if function else (),
        findings=(Finding(part=ANSWER, problem=problem),) if is_finding else (),
    )
    return Marked(result, by_wall_clock=failure.by_wall_clock)


def finding(check: Check, failure: Failure, wording: Wording | None = None) -> Finding:
    """A failure, as it is stored and shown."""
    wording = wording or Wording()
    counterexample, part = failure.counterexample, failure.part or check.part
    if counterexample is None:
        with_effort = part != ANSWER and not failure.exhausted
        counterexample = failure.call(with_effort) if failure.call else ""
    return Finding(
        part=part,
        promise=check.promise,
        problem=shorten(wording.trouble(failure.trouble), 4000),
        counterexample=shorten(wording.tidy(counterexample), LONGEST_COUNTEREXAMPLE),
        misconception=failure.misconception,
    )
