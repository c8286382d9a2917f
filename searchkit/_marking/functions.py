"""Marks one function: runs the checks of each part, and explains each failure."""

import traceback
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace

from searchkit._base.manifest import ANSWER, CORNERS, Assignment, Question
from searchkit._base.records import Finding, PartResult, QuestionResult
from searchkit._base.text import shorten
from searchkit._marking import inquiries
from searchkit._marking.mending import Mender
from searchkit._marking.parts import Assessment, Broken, CasesOf, Fresh
from searchkit._marking.reduction import reduce
from searchkit._marking.suite import Suite
from searchkit._runtime.tracebacks import A_SMALL_INPUT
from searchkit._views.wording import Wording, as_text
from searchkit.checks import Check
from searchkit.failure import Failure
from searchkit.pictures import Picture
from searchkit.solution import Answers, Solution

LONGEST_COUNTEREXAMPLE = 40_000
ON_ONE_INPUT = "Most of that time went on this one input."
ALL_ROUND = "Most of that time had gone on earlier inputs, which it got right. This was the last."


@dataclass(frozen=True)
class Marked:
    """A question's result, with what is not stored in it."""

    result: QuestionResult
    pictures: tuple[Picture, ...] = ()
    by_wall_clock: bool = False
    held: tuple[Check, ...] = ()  # the checks that passed on all their cases
    broken: tuple[Broken, ...] = ()  # one for each finding
    time_used: float = 0  # as a share of the nearest limit
    explaining_errors: tuple[str, ...] = ()  # from reducing or drawing, for the audit
    answers: Answers = field(default_factory=Answers)

    @property
    def stuck_in(self) -> tuple[str, str] | None:
        """The file and the function in which it ran out of time on a small case, at no corner."""
        for each in self.broken:
            is_stuck = each.part == ANSWER and each.failure.status == "timeout"
            if is_stuck and each.check.seconds and each.failure.stack:
                return each.failure.stack[-1].file, each.failure.stack[-1].function
        return None


def mark(
    suite: Suite,
    question: str,
    cases_of: CasesOf,
    fresh: Fresh,
    wording: Wording | None = None,
    *,
    explain: bool = True,
    mender: Mender | None = None,
) -> Marked:
    """Mark a function. Without `explain`, nothing is reduced, drawn or looked into."""
    assignment, wording = suite.assignment, wording or Wording()
    pictures: list[Picture | None] = []
    errors: list[str] = []
    with closing(Assessment(suite, question, cases_of, fresh)) as assessment:
        try:
            if not assessment.solution.has(question):
                raise Failure(f"To do: {question} is not written yet.", "missing")
        except Failure as failure:
            return unmarked(assignment, question, failure, wording)
        assessment.run()
        solution, broken = assessment.solution, list(assessment.broken)
        output, time_used, answers = solution.output, solution.time_used, replace(solution.answers)
        if explain and not broken:  # another input would only distract from the one that failed
            pictures += _showcases(suite, question, solution, errors)
    decisive = [each for each in broken if each.part != CORNERS] or broken
    decisive.sort(key=lambda each: (each.part == ANSWER, each.failure.exhausted))
    status = decisive[-1].failure.status if broken else None
    by_wall_clock = any(each.failure.by_wall_clock for each in broken)
    for index in range(len(broken) if explain else 0):
        with _optional(errors):
            broken[index] = _reduced(assessment, broken[index])
            pictures.append(_picture(broken[index], named=len(broken) > 1))
        with _optional(errors):
            named = [each.failure.misconception for each in broken[:index] if each.failure.evidence]
            _find_cause(assessment, broken[index], mender, named)
    findings = tuple(finding(each.check, each.failure, wording) for each in map(_promised, broken))
    parts = _parts(assignment.manifest.questions[question], assessment.kept)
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
        result, tuple(filter(None, pictures)), by_wall_clock, tuple(assessment.held), tuple(broken)
    )
    return replace(
        marked,
        time_used=max(time_used, assessment.small_time_used),
        explaining_errors=tuple(errors),
        answers=answers,
    )


def _showcases(
    suite: Suite, question: str, solution: Solution, errors: list[str]
) -> Iterator[Picture | None]:
    for showcase in (each for each in suite.showcases if each.question == question):
        with _optional(errors):
            solution.begin_case()
            yield showcase.draw(solution)


def _reduced(assessment: Assessment, broken: Broken) -> Broken:
    """The smallest case must not slip into a corner that was missed, or out of its own."""
    check, case, failure = broken[:3]

    def allowed(smaller: object) -> bool:
        missed = (each for each in check.corners if each in assessment.missed)
        return all(bool(each.at(smaller)) == bool(each.at(case)) for each in missed)

    smallest, again = reduce(check, case, failure, assessment.fresh, allowed)
    return broken._replace(case=smallest, failure=again)


def _picture(broken: Broken, *, named: bool) -> Picture | None:
    picture = broken.failure.picture() if broken.failure.picture else None
    if not picture and broken.check.draw:
        picture = broken.check.draw(broken.case)
    if picture and named:
        picture.title += f" ({broken.part})"
    return picture


def _find_cause(
    assessment: Assessment, broken: Broken, mender: Mender | None, named: Sequence[str]
) -> None:
    """A cause that is already `named` for another part need not be this one's too."""
    failure = broken.failure
    if failure.evidence or failure.status == "missing":
        return
    experiments = [
        inquiries.declared_cause,
        inquiries.suspicion_borne_out,
        *([mender.prove] if mender else []),
        inquiries.corner_alone,
    ]
    for experiment in [inquiries.kept_state] if failure.passes_alone else experiments:
        if (proof := experiment(assessment, broken)) and proof[0] not in named:
            failure.misconception, failure.evidence = proof
            return


def _promised(broken: Broken) -> Broken:
    """At a corner, the promise says which."""
    if not broken.corner:
        return broken
    promise = f"{broken.check.promise} That holds even where {broken.corner.words}."
    return broken._replace(check=replace(broken.check, promise=promise))


def _parts(question: Question, kept: Sequence[str]) -> tuple[PartResult, ...]:
    return tuple(
        PartResult(part, most if part in kept else 0, most, question.is_bonus(part), part in kept)
        for part, most in question.points.items()
    )


@contextmanager
def _optional(errors: list[str]) -> Iterator[None]:
    """The verdict is already fixed, and no fault in explaining it may take it away."""
    try:
        yield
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
        with_effort = part not in (ANSWER, CORNERS) and not failure.exhausted
        counterexample = failure.call(with_effort) if failure.call else ""
    problem = shorten(wording.trouble(failure.trouble), 4000)
    if failure.status == "timeout" and not failure.by_wall_clock and A_SMALL_INPUT not in problem:
        problem += "\n" + (ON_ONE_INPUT if failure.time_before < 0.5 else ALL_ROUND)
    return Finding(
        part=part,
        promise=check.promise,
        problem=problem,
        counterexample=shorten(wording.tidy(counterexample), LONGEST_COUNTEREXAMPLE),
        misconception=failure.misconception if failure.evidence else "",
        evidence=failure.evidence,
    )
