"""Runs a student's own tests, and measures how much of their solution those cover."""

import ast
import os
import sys
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TypeVar

import coverage
import hypothesis
import pytest

from searchkit._base.imports import imported_names
from searchkit._base.text import shorten
from searchkit._runtime.loading import Loader, Place
from searchkit._runtime.runner import RECURSION_LIMIT

T = TypeVar("T")
# Tests passed, problems, lines and branches run, those in all, and where the rest are.
Measurement = tuple[int, list[str], int, int, list[str]]

TEST_LIBRARIES = ("pytest", "hypothesis")
UNUSED_PLUGINS = "cacheprovider doctest faulthandler junitxml logging pastebin stepwise warnings"


class Bench:
    """A pytest session and a coverage meter for one folder, both started and still empty.

    Starting them is half the cost, so the grader starts them once and forks.
    """

    def __init__(self, session: pytest.Session, folder: Path) -> None:
        self._session = session
        self._passed = 0
        self._problems: list[str] = []
        session.config.pluginmanager.register(self)
        meter = self._meter = coverage.Coverage(
            data_file=None, config_file=False, branch=True, include=str(folder / "*.py")
        )
        meter.set_option("run:disable_warnings", ["no-data-collected"])
        meter.set_option("report:exclude_lines", [r"^\s*raise NotImplementedError\s*$"])
        meter.set_option("report:partial_branches", [])  # so a submission's pragmas excuse nothing
        meter.start()
        meter.stop()

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        """Count the tests that pass."""
        self._passed += report.passed and report.when == "call"

    def pytest_exception_interact(
        self, node: pytest.Item | pytest.Collector, call: pytest.CallInfo[object]
    ) -> None:
        """Note a test that fails, or a file that cannot be collected."""
        assert call.excinfo
        error = call.excinfo.value
        if isinstance(error, pytest.Collector.CollectError) and error.__cause__:
            error = error.__cause__
        lines = [e.lineno + 1 for e in call.excinfo.traceback if e.path == node.path]
        place = f"{node.name}, line {lines[-1]}" if lines else node.name
        self._problems.append(f"{place}: {type(error).__name__}: {shorten(str(error), 400)}")

    def measure(
        self,
        main: Path,
        tests: Path,
        given: Sequence[str],
        allowed: Sequence[str],
        skip: Sequence[Place],
    ) -> Measurement:
        """Load a solution and run its tests. A bench can do this once."""
        own = {path.stem for path in main.parent.glob("*.py")}
        importable = {*sys.stdlib_module_names, *TEST_LIBRARIES, *allowed}
        imported = imported_names(tests.read_bytes())
        for name in imported:
            if name.partition(".")[0] not in importable and name not in {"searchkit", *given, *own}:
                return 0, [f"{tests.name} imports {name}, which is not there in grading."], 0, 0, []
        sys.setrecursionlimit(RECURSION_LIMIT)
        loader = Loader(main.parent, given, allowed, skip)
        with self._meter.collect():  # a helper may have no other use than to build a table
            loader.load(main.stem, main)
        measured = sorted(loader.files)
        for name in own.intersection(imported) - set(loader.modules):
            loader.load(name)
        for name, module in loader.modules.items():
            sys.modules.setdefault(name, module)
        with self._meter.collect():
            self._run(tests)
        covered = [] if self._problems else [self._covered(file) for file in measured]
        gaps = [gap for _, _, each in covered for gap in each]
        run, total = sum(each[0] for each in covered), sum(each[1] for each in covered)
        return self._passed, self._problems, run, total, gaps

    def _run(self, tests: Path) -> None:
        try:
            self._session.perform_collect([str(tests)])
            self._session.config.hook.pytest_runtestloop(session=self._session)
        except (Exception, KeyboardInterrupt):
            self._problems = self._problems or ["The tests were interrupted before all had run."]

    def _covered(self, file: str) -> tuple[int, int, list[str]]:
        inside = _lines_inside_functions(Path(file))
        _, statements, _, missing, _ = self._meter.analysis2(file)
        lines, never = inside.intersection(statements), inside.intersection(missing)
        branches = {n: ways for n, ways in self._meter.branch_stats(file).items() if n in inside}
        one_way = {line for line, (ways, taken) in branches.items() if taken < ways} - never
        gaps = [
            f"{Path(file).name}, {label}: {shorten(str(sorted(found))[1:-1], 300)}"
            for label, found in (
                ("lines never run", never),
                ("lines that go one way only", one_way),
            )
            if found
        ]
        run = len(lines - never) + sum(taken for _, taken in branches.values())
        return run, len(lines) + sum(ways for ways, _ in branches.values()), gaps


def with_bench(folder: Path, use: Callable[[Bench], T]) -> T:
    """Start pytest for a folder, and call `use` at the moment when it would collect tests."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ.pop("PYTEST_ADDOPTS", None)
    hypothesis.settings.register_profile("own", derandomize=True, database=None, deadline=None)
    hypothesis.settings.load_profile("own")
    outcomes: list[T] = []
    errors: list[BaseException] = []

    class Pause:
        def pytest_collection(self, session: pytest.Session) -> None:
            try:
                outcomes.append(use(Bench(session, folder)))
            except BaseException as error:  # pytest would only print it
                errors.append(error)
            pytest.exit("done", 0)

    options = [f"-pno:{name}" for name in UNUSED_PLUGINS.split()]
    options += ["-c", os.devnull, f"--rootdir={folder}", f"--confcutdir={folder}", "--noconftest"]
    options += ["--import-mode=importlib", "--capture=no", "--maxfail=3", "-qq", "--tb=no"]
    pytest.main([*options, "--no-summary", str(folder)], plugins=[Pause()])
    if not outcomes:
        raise errors[0] if errors else RuntimeError("pytest did not start")
    return outcomes[0]


def measure(
    main: Path, tests: Path, given: Sequence[str], allowed: Sequence[str], skip: Sequence[Place]
) -> Measurement:
    """Measure one submission, in a process that has no other use."""
    return with_bench(main.parent, lambda bench: bench.measure(main, tests, given, allowed, skip))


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
