"""Runs a student's own tests, and measures how much of their solution those cover."""

import ast
import os
import sys
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

import coverage
import hypothesis
import pytest

from searchkit._base.imports import imported_names
from searchkit._base.text import shorten
from searchkit._base.trouble import Complaint, Gap, Place
from searchkit._runtime.loading import Loader
from searchkit._runtime.messages import MeasureTests, TestsMeasured
from searchkit._runtime.noticing import Noticer, asserting_lines
from searchkit._runtime.runner import RECURSION_LIMIT

T = TypeVar("T")
TEST_LIBRARIES = ("pytest", "hypothesis")
UNUSED_PLUGINS = "cacheprovider doctest faulthandler junitxml logging pastebin stepwise warnings"


class ReadySession:
    """A pytest session and a coverage meter for one folder, both started and still empty.

    Starting them is half the cost, so the grader starts them once and forks.
    """

    def __init__(self, session: pytest.Session, folder: Path) -> None:
        self._session = session
        self._passed = 0
        self._failures: list[Complaint] = []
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
        text = f"{type(error).__name__}: {shorten(str(error), 400)}"
        test = "" if node.name == node.path.name else node.name
        if lines:
            self._failures.append(Complaint(text, Place(node.path.name, lines[-1], test)))
        else:
            self._failures.append(Complaint(f"{node.name}: {text}"))

    def measure(self, request: MeasureTests) -> TestsMeasured:
        """Load a solution and run its tests. A session can do this once."""
        load, tests = request.load, Path(request.tests)
        own = {path.stem for path in tests.parent.glob("*.py")}
        packages = {*sys.stdlib_module_names, *TEST_LIBRARIES, *load.allowed}
        imported = imported_names(tests.read_bytes())
        for name in imported:
            if name.partition(".")[0] in packages or name in {"searchkit", *load.given, *own}:
                continue
            absent = Complaint(f"{tests.name} imports {name}, which is not there in grading.")
            return TestsMeasured(0, (absent,))
        wanted = own.intersection(imported)
        if request.spoil:
            return self._spoil(request, wanted)
        sys.setrecursionlimit(RECURSION_LIMIT)
        loader = Loader.of(load)
        with self._meter.collect():  # a helper may have no other use than to build a table
            loader.load_main(load.path)
        measured = sorted(loader.files)
        _offer(loader, wanted)
        with self._meter.collect():
            self._run(tests)
        if self._failures:
            return TestsMeasured(self._passed, tuple(self._failures))
        covered, coverable, gaps = zip(*map(self._coverage, measured))
        asserts = bool(asserting_lines(tests))
        return TestsMeasured(self._passed, (), sum(covered), sum(coverable), gaps, asserts=asserts)

    def _spoil(self, request: MeasureTests, wanted: set[str]) -> TestsMeasured:
        sys.setrecursionlimit(2 * RECURSION_LIMIT)  # a watched call takes two frames
        offered: list[str] = []

        def load() -> Loader:
            for name in offered:
                sys.modules.pop(name, None)
            loader = Loader.of(request.load)
            loader.load_main(request.load.path)
            offered[:] = _offer(loader, wanted)
            return loader

        return TestsMeasured(0, noticed=tuple(Noticer(self._session, request, load).noticed()))

    def _run(self, tests: Path) -> None:
        try:
            self._session.perform_collect([str(tests)])
            self._session.config.hook.pytest_runtestloop(session=self._session)
        except (Exception, KeyboardInterrupt):
            interrupted = Complaint("The tests were interrupted before all had run.")
            self._failures = self._failures or [interrupted]

    def _coverage(self, file: str) -> tuple[int, int, Gap]:
        """The lines and branches that ran, those that there are, and where the rest lie."""
        inside = _lines_inside_functions(Path(file))
        _, statements, _, missing, _ = self._meter.analysis2(file)
        lines, never = inside.intersection(statements), inside.intersection(missing)
        branches = {n: ways for n, ways in self._meter.branch_stats(file).items() if n in inside}
        one_way = {line for line, (ways, taken) in branches.items() if taken < ways} - never
        gap = Gap(Path(file).name, tuple(sorted(never)), tuple(sorted(one_way)))
        run = len(lines - never) + sum(taken for _, taken in branches.values())
        return run, len(lines) + sum(ways for ways, _ in branches.values()), gap


def _offer(loader: Loader, wanted: set[str]) -> list[str]:
    """Let tests import the loaded modules and any others `wanted`. Return the names now taken."""
    for name in wanted - set(loader.modules):
        loader.load(name)
    free = {name: module for name, module in loader.modules.items() if name not in sys.modules}
    sys.modules.update(free)
    return list(free)


def with_session(folder: Path, use: Callable[[ReadySession], T]) -> T:
    """Start pytest for a folder, and call `use` at the moment when it would collect tests."""
    os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
    os.environ.pop("PYTEST_ADDOPTS", None)
    hypothesis.settings.register_profile("own", derandomize=True, database=None, deadline=None)
    hypothesis.settings.load_profile("own")
    returned: list[T] = []
    errors: list[BaseException] = []

    class Pause:
        def pytest_collection(self, session: pytest.Session) -> None:
            try:
                returned.append(use(ReadySession(session, folder)))
            except BaseException as error:  # pytest would only print it
                errors.append(error)
            pytest.exit("done", 0)

    options = [f"-pno:{name}" for name in UNUSED_PLUGINS.split()]
    options += ["-c", os.devnull, f"--rootdir={folder}", f"--confcutdir={folder}", "--noconftest"]
    options += ["--import-mode=importlib", "--capture=no", "--maxfail=3", "-qq", "--tb=no"]
    pytest.main([*options, "--no-summary", str(folder)], plugins=[Pause()])
    if not returned:
        raise errors[0] if errors else RuntimeError("pytest did not start")
    return returned[0]


def measure(request: MeasureTests) -> TestsMeasured:
    """Measure one submission, in a process that has no other use."""
    return with_session(Path(request.tests).parent, lambda session: session.measure(request))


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
