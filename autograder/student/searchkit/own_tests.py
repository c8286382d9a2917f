"""Runs a student's own tests, and measures how much of their solution those cover."""

import ast
import os
import sys
from collections.abc import Sequence
from pathlib import Path

import coverage
import hypothesis
import pytest

from searchkit.loading import Loader, Place
from searchkit.runner import RECURSION_LIMIT
from searchkit.sources import imported_names
from searchkit.text import shorten

TEST_LIBRARIES = ("pytest", "hypothesis")
UNUSED_PLUGINS = "cacheprovider doctest faulthandler junitxml logging pastebin stepwise warnings"


class _Outcomes:
    """A pytest plugin that notes how the tests went."""

    def __init__(self) -> None:
        self.passed = 0
        self.problems: list[str] = []

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self.passed += report.passed and report.when == "call"

    def pytest_exception_interact(
        self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[object]
    ) -> None:
        assert call.excinfo
        error = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError) and error.__cause__:
            error = error.__cause__
        lines = [e.lineno + 1 for e in call.excinfo.traceback if e.path == node.path]
        place = f"{node.name}, line {lines[-1]}" if lines else node.name
        self.problems.append(f"{place}: {type(error).__name__}: {shorten(str(error), 400)}")


def run_tests(path: Path) -> tuple[int, list[str]]:
    """How many tests in the file pass, and what went wrong with the others."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ.pop("PYTEST_ADDOPTS", None)
    hypothesis.settings.register_profile("own", derandomize=True, database=None, deadline=None)
    hypothesis.settings.load_profile("own")
    outcomes = _Outcomes()
    options = [f"-pno:{name}" for name in UNUSED_PLUGINS.split()]
    options += ["-c", os.devnull, f"--rootdir={path.parent}", f"--confcutdir={path.parent}"]
    options += ["--noconftest", "--import-mode=importlib", "--capture=no", "--maxfail=3"]
    options += ["-qq", "--tb=no", "--no-summary"]
    code = pytest.main([*options, str(path)], plugins=[outcomes])
    if (
        code not in (pytest.ExitCode.OK, pytest.ExitCode.NO_TESTS_COLLECTED)
        and not outcomes.problems
    ):
        outcomes.problems.append("The tests were interrupted before they had all run.")
    return outcomes.passed, outcomes.problems


def measure(
    main: Path, tests: Path, given: Sequence[str], allowed: Sequence[str], skip: Sequence[Place]
) -> tuple[int, list[str], int, int, list[str]]:
    """(tests passed, problems, lines and branches run, those in all, where the rest are)."""
    own = {path.stem for path in main.parent.glob("*.py")}
    importable = {*sys.stdlib_module_names, *TEST_LIBRARIES, *allowed}
    imported = imported_names(tests.read_bytes())
    for name in imported:
        if name.partition(".")[0] not in importable and name not in {"searchkit", *given, *own}:
            return 0, [f"{tests.name} imports {name}, which is not there in grading."], 0, 0, []
    sys.setrecursionlimit(RECURSION_LIMIT)
    loader = Loader(main.parent, given, allowed, skip)
    loader.load(main.stem, main)
    measured = sorted(loader.files)
    for name in own.intersection(imported) - set(loader.modules):
        loader.load(name)
    for name, module in loader.modules.items():
        sys.modules.setdefault(name, module)

    meter = coverage.Coverage(data_file=None, config_file=False, branch=True, include=measured)
    meter.set_option("run:disable_warnings", ["no-data-collected"])
    meter.set_option("report:exclude_lines", [r"raise NotImplementedError\s*$"])
    meter.set_option("report:partial_branches", [])  # so a submission's pragmas excuse nothing
    with meter.collect():
        passed, problems = run_tests(tests)
    run = total = 0
    gaps: list[str] = []
    for file in measured:
        inside = _lines_inside_functions(Path(file))
        _, statements, _, missing, _ = meter.analysis2(file)
        branches = {n: stats for n, stats in meter.branch_stats(file).items() if n in inside}
        total += len(inside.intersection(statements)) + sum(ways for ways, _ in branches.values())
        run += len(inside.intersection(statements) - set(missing))
        run += sum(taken for _, taken in branches.values())
        never = inside.intersection(missing)
        one_way = {line for line, (ways, taken) in branches.items() if taken < ways} - never
        for label, lines in (
            ("lines never run", never),
            ("branches that go only one way", one_way),
        ):
            if lines:
                gaps.append(f"{Path(file).name}, {label}: {shorten(str(sorted(lines))[1:-1], 300)}")
    return passed, problems, run, total, gaps


def _lines_inside_functions(path: Path) -> set[int]:
    """A `def` line runs on import, so only the bodies say anything about the tests."""
    lines: set[int] = set()
    statements = list(ast.parse(path.read_bytes()).body)
    for node in statements:
        if isinstance(node, ast.ClassDef):
            statements += node.body
        elif isinstance(node, ast.FunctionDef):
            lines.update(range(node.body[0].lineno, (node.end_lineno or 0) + 1))
    return lines
