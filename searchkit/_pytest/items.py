"""A check as a pytest test. The marker marks its whole question, and the test shows its share."""

import textwrap
from collections.abc import Iterator, Sequence
from typing import Any

import pytest

from searchkit._base.records import QuestionResult
from searchkit._marking.functions import Marked
from searchkit._pytest.debugging import debug
from searchkit._pytest.session import UnderTest
from searchkit._views.wording import as_text
from searchkit.checks import Check


def tests_for(module: pytest.Module, under_test: UnderTest, key: str) -> Iterator[pytest.Function]:
    """A test for each check in a file. It adds its question's standing to its report, as `key`."""

    def test_of(check: Check) -> pytest.Function:
        def test() -> None:
            __tracebackhide__ = True
            item.user_properties.append((key, _standing(under_test, check.question)))
            _show(under_test, item, check.question)

        test.__doc__ = check.promise
        vars(test)["place_as"] = check.holds  # so that an editor finds the check's own lines
        item = pytest.Function.from_parent(module, name=check.name, callobj=test)
        item.extra_keyword_matches.add(check.question)  # for `-k QUESTION`
        return item

    checks = (each for each in under_test.marker.suite.checks if each.file == module.path.name)
    return map(test_of, {each.name: each for each in checks}.values())


def _show(under_test: UnderTest, item: pytest.Item, question: str) -> None:
    """Pass, fail or skip the item, which has the name of a check in its file."""
    __tracebackhide__ = True
    marker = under_test.marker
    marked, this = marker.mark(question), (item.path.name, item.name)
    result = marked.result
    if error := marker.errors.get(question):
        pytest.fail(f"The checks of {question} are broken.\n{error}", pytrace=False)
    if result.status == "missing":
        pytest.skip(result.findings[-1].problem if result.findings else result.message)
    for broken, finding in zip(marked.broken, result.findings):
        if (broken.check.file, broken.check.name) == this:
            text = as_text([finding]) + _printed(result)
            if item.config.getoption("usepdb", False):
                debug(item.config, under_test, broken, finding.counterexample, text)
            pytest.fail(text, pytrace=False)
    checks = [each for each in marker.suite.checks if each.question == question]
    if all(each in marked.held for each in checks if (each.file, each.name) == this):
        return
    if _all_selected(marked, item):
        pytest.skip(f"Not tried, since {marked.broken[-1].check.name} has failed.")
    pytest.fail(result.message + _printed(result), pytrace=False)


def _printed(result: QuestionResult) -> str:
    return f"\n\nYour code printed:\n{textwrap.indent(result.output, '    ')}" * bool(result.output)


def _all_selected(marked: Marked, item: pytest.Item) -> bool:
    """Whether this run has a test that will show each failure."""
    selected = {(each.path.name, each.name) for each in item.session.items}
    failing = {(each.check.file, each.check.name) for each in marked.broken}
    return bool(failing) and failing <= selected


def _standing(under_test: UnderTest, question: str) -> dict[str, Any]:
    """What the summary needs to know of a question, as data that can pass between processes."""
    marker = under_test.marker
    result = marker.mark(question).result
    return {
        "assignment": marker.assignment.name,
        "question": question,
        "score": result.score or 0,
        "out_of": result.max_score,
        "to_do": result.status == "missing",
        "complete": result.complete,
        "warnings": list(marker.warnings),
    }


def summary(standings: Sequence[dict[str, Any]]) -> Iterator[str]:
    """For each assignment: its points, on the questions that were marked."""
    grouped: dict[str, dict[str, dict[str, Any]]] = {}
    for each in standings:
        known = grouped.setdefault(each["assignment"], {}).setdefault(each["question"], each)
        known["score"] = min(known["score"], each["score"])  # the hidden checks may find more
    for name, by_question in sorted(grouped.items()):
        questions = by_question.values()
        score, out_of = (sum(each[key] for each in questions) for key in ("score", "out_of"))
        yield f"{name}: {score:g} of {out_of:g} points"
        if to_do := [each["question"] for each in questions if each["to_do"]]:
            yield f"  to do: {', '.join(to_do)}"
        yield from dict.fromkeys(f"  Warning: {w}" for each in questions for w in each["warnings"])
    yield "`autograder check` also marks style and your own tests."
