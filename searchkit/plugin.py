"""The pytest plugin. It loads in every pytest run, so it imports the rest only when needed."""

import os
from collections.abc import Generator, Iterator
from contextlib import AbstractContextManager, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from searchkit._pytest.submission import Trial, Trials

_TRIALS = pytest.StashKey["Trials"]()
_STDERR = pytest.StashKey[int]()
OUTCOME = "searchkit"  # the property of a check's report that the summary is made from


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add the course's options."""
    group = parser.getgroup("searchkit")
    group.addoption("--solution", type=Path, help="check this file instead of the assignment's own")
    group.addoption("--case-seed", type=int, default=0, help="draw other cases")


def pytest_configure(config: pytest.Config) -> None:
    """Keep a way to the terminal that pytest's capturing does not close."""
    config.stash[_STDERR] = stderr = os.dup(2)
    config.add_cleanup(lambda: os.close(stderr))


def _assignment_folder(path: Path) -> Path | None:
    for folder in (path.parent, path.parent.parent.parent / "assignments" / path.parent.name):
        if (folder / "assignment.toml").is_file():
            return folder
    return None


def _trials(config: pytest.Config) -> "Trials":
    from searchkit._pytest.submission import Trials

    if _TRIALS not in config.stash:
        config.stash[_TRIALS] = Trials(config, config.stash[_STDERR])
    return config.stash[_TRIALS]


def _own_tests_of(node: pytest.Item | pytest.Collector) -> Path | None:
    """The assignment's folder, if this is a test or a file of tests that a student wrote."""
    folder = _assignment_folder(node.path) if node.path.suffix == ".py" else None
    checks = folder and (f"test_{folder.name}.py", f"test_{folder.name}_hidden.py")
    is_check = hasattr(getattr(node, "function", None), "check")
    return None if not checks or node.path.name in checks or is_check else folder


def _bound(node: pytest.Item | pytest.Collector) -> AbstractContextManager[None]:
    folder = _own_tests_of(node)
    return _trials(node.config).bound(folder, node.path.parent) if folder else nullcontext()


def pytest_pycollect_makemodule(module_path: Path) -> None:
    """Let a file of checks import the modules beside it."""
    if folder := _assignment_folder(module_path):
        from searchkit.checks import make_importable

        make_importable(folder, module_path.parent)


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report(collector: pytest.Collector) -> Generator[None, Any, Any]:
    """Let a student's own tests import their solution and its helpers by name."""
    with _bound(collector):
        return (yield)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_call(item: pytest.Item) -> Generator[None, Any, Any]:
    """Run one of the student's own tests as grading does, under a time limit."""
    if not (folder := _own_tests_of(item)):
        return (yield)
    with _bound(item), _trials(item.config).limited(folder, item.path.parent):
        return (yield)


def pytest_itemcollected(item: pytest.Item) -> None:
    """Let `-k QUESTION` choose a question's checks, whatever they are called."""
    if question := getattr(getattr(getattr(item, "function", None), "check", None), "question", 0):
        item.extra_keyword_matches.add(str(question))


@pytest.fixture
def solution(request: pytest.FixtureRequest) -> Iterator["Trial"]:
    """The solution of the assignment that the check belongs to."""
    folder = _assignment_folder(request.path)
    assert folder, f"{request.path} belongs to no assignment"
    yield _trials(request.config).of(folder, request.node)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport(
    item: pytest.Item, call: pytest.CallInfo[None]
) -> Generator[None, pytest.TestReport, pytest.TestReport]:
    """Show a failed check in the course's words, also after a debugger has had it."""
    report = yield
    if call.excinfo and (text := getattr(call.excinfo.value, "feedback", None)):
        report.longrepr = text if _TRIALS in item.config.stash else report.longrepr
    return report


def _outcomes(reporter: Any) -> list[dict[str, Any]]:
    reports = (
        each for kind in ("passed", "failed", "skipped") for each in reporter.stats.get(kind, ())
    )
    properties = (each for report in reports for each in getattr(report, "user_properties", ()))
    return [value for name, value in properties if name == OUTCOME]


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A run with questions still to do has not succeeded, though they are shown as skipped."""
    reporter = session.config.pluginmanager.get_plugin("terminalreporter")
    if reporter and any(each["to_do"] for each in _outcomes(reporter)):
        session.exitstatus = session.exitstatus or pytest.ExitCode.TESTS_FAILED


def pytest_terminal_summary(terminalreporter: Any) -> None:
    """Say the points so far, and what is still to do."""
    if outcomes := _outcomes(terminalreporter):
        from searchkit._pytest.submission import summary

        terminalreporter.section("points so far")
        for line in summary(outcomes):
            terminalreporter.line(line)
