"""Points for `style` and `own_tests`, from their measurements."""

import math

from searchkit._base.manifest import OWN_TESTS, STYLE, Assignment
from searchkit._base.records import QuestionResult
from searchkit._base.text import count, shorten
from searchkit._runtime.messages import StyleMeasured, TestsMeasured
from searchkit._views.wording import Wording

SHOWN_FAILURES = 5
SHOWN_GAPS = 10


def style_result(
    assignment: Assignment, share: float, measured: StyleMeasured, wording: Wording
) -> QuestionResult:
    """Points for a pylint score, scaled by the `share` of the functions that are written."""
    assert assignment.manifest.style
    score, target = measured.score, assignment.manifest.style.target
    summary = f"pylint rates your code {score:.2f} out of 10; {target:g} earns all the points."
    lines = [summary, *map(wording.complaint, measured.complaints)]
    return _result(assignment, STYLE, share, score / target, lines, wording)


def own_tests_result(
    assignment: Assignment, share: float, measured: TestsMeasured, wording: Wording
) -> QuestionResult:
    """Points for the student's own tests, scaled in the same way."""
    assert assignment.manifest.own_tests
    if measured.failures:
        failures = map(wording.complaint, measured.failures[:SHOWN_FAILURES])
        lines = ["Your own tests must all pass.", *failures]
        return _result(assignment, OWN_TESTS, 1, 0, lines, wording)
    target = assignment.manifest.own_tests.target
    percent = 100 * measured.covered / max(measured.coverable, 1)
    summary = (
        f"{count(measured.passed, 'test')} passed, and ran {math.floor(percent)}% of the lines and "
        f"branches in your functions; {target:g}% earns all the points."
    )
    gaps = [line for gap in measured.gaps[:SHOWN_GAPS] for line in wording.gap(gap)]
    return _result(assignment, OWN_TESTS, share, percent / target, [summary, *gaps], wording)


def _result(
    assignment: Assignment,
    name: str,
    share: float,
    quality: float,
    lines: list[str],
    wording: Wording,
) -> QuestionResult:
    most = assignment.points[name]
    fraction = share * max(0.0, min(1.0, quality))
    if share < 1:
        lines.insert(1, f"The points are scaled by the share of functions written: {share:.0%}.")
    return QuestionResult(
        name=name,
        status="passed" if fraction == 1 else "failed",
        score=most if fraction == 1 else math.floor(100 * most * fraction) / 100,
        max_score=assignment.out_of(name),
        bonus=assignment.bonus(name),
        message=wording.tidy(shorten("\n".join(lines), 8000)),
    )
