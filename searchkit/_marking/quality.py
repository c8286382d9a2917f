"""Points for `style` and `own_tests`, from their measurements."""

import math
from collections.abc import Sequence

from searchkit._base.manifest import OWN_TESTS, STYLE, Assignment
from searchkit._base.records import QuestionResult
from searchkit._base.text import count, shorten
from searchkit._marking.functions import clean
from searchkit.failure import Failure


def written_share(assignment: Assignment, results: Sequence[QuestionResult]) -> float:
    """The share of the functions that are written. Style and tests earn points in proportion."""
    questions = assignment.manifest.questions
    return sum(r.status != "missing" for r in results if r.name in questions) / len(questions)


def style_result(
    assignment: Assignment, share: float, score: float, messages: Sequence[str]
) -> QuestionResult:
    """Points for a pylint score."""
    assert assignment.manifest.style
    target = assignment.manifest.style.target
    summary = f"pylint rates your code {score:.2f} out of 10; {target:g} earns all the points."
    return _result(assignment, STYLE, share, score / target, [summary, *messages])


def own_tests_result(
    assignment: Assignment,
    share: float,
    passed: int,
    problems: Sequence[str],
    run: int,
    total: int,
    gaps: Sequence[str],
) -> QuestionResult:
    """Points for the student's own tests."""
    assert assignment.manifest.own_tests
    if problems:
        return _result(assignment, OWN_TESTS, 1, 0, ["Your own tests must all pass.", *problems])
    if not passed:
        failure = Failure(f"To do: write tests in {assignment.own_tests_file}.", "missing")
        return no_points(assignment, OWN_TESTS, failure)
    target, percent = assignment.manifest.own_tests.target, 100 * run / max(total, 1)
    summary = (
        f"{count(passed, 'test')} passed, and ran {math.floor(percent)}% of the lines and branches "
        f"in your functions; {target:g}% earns all the points."
    )
    return _result(assignment, OWN_TESTS, share, percent / target, [summary, *gaps])


def no_points(assignment: Assignment, name: str, failure: Failure) -> QuestionResult:
    """The result where there was nothing to measure, or measuring failed."""
    return QuestionResult(
        name=name,
        status=failure.status,
        score=0,
        max_score=assignment.points[name],
        message=_text([failure.problem]),
    )


def _result(
    assignment: Assignment, name: str, share: float, quality: float, lines: list[str]
) -> QuestionResult:
    most = assignment.points[name]
    fraction = share * max(0.0, min(1.0, quality))
    if share < 1:
        lines.insert(1, f"The points are scaled by the share of functions written: {share:.0%}.")
    return QuestionResult(
        name=name,
        status="passed" if fraction == 1 else "failed",
        score=most if fraction == 1 else math.floor(100 * most * fraction) / 100,
        max_score=most,
        message=_text(lines),
    )


def _text(lines: Sequence[str]) -> str:
    return clean(shorten("\n".join(lines), 8000))
