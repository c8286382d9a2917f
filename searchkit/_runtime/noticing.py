"""Finds out which functions a student's tests really test: those whose wrong answers fail one."""

import ast
import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache
from pathlib import Path

import hypothesis
import pytest
from _pytest.assertion import rewrite
from _pytest.runner import runtestprotocol

from searchkit._runtime.loading import Loader
from searchkit._runtime.messages import MeasureTests
from searchkit._runtime.spoiling import SPOILERS, CallCounter

CallKind = tuple[str, bool]  # as a `CallCounter` counts them


def asserting_lines(tests: Path) -> set[int]:
    """The lines of the functions in a file that assert something which is not a constant."""
    try:
        nodes = list(ast.walk(ast.parse(tests.read_bytes())))
    except (SyntaxError, ValueError):
        return set()
    return {
        line
        for node in nodes
        if isinstance(node, ast.FunctionDef) and any(map(_asserts, ast.walk(node)))
        for line in range(node.lineno, (node.end_lineno or 0) + 1)
    }


def _asserts(node: ast.AST) -> bool:
    if isinstance(node, ast.Assert):
        return any(isinstance(each, ast.Name) for each in ast.walk(node.test))
    return isinstance(node, ast.Attribute) and node.attr.startswith(("assert", "raises"))


class Noticer:
    """Runs the tests again and again in one session, each time on a freshly loaded solution."""

    def __init__(
        self, session: pytest.Session, request: MeasureTests, load: Callable[[], Loader]
    ) -> None:
        self._session, self._request, self._load = session, request, load
        self._tests = Path(request.tests)
        self._asserting = asserting_lines(self._tests)
        self._objected = False
        session.config.pluginmanager.register(self)
        # pytest keeps a rewritten file only on disk, where nothing may be written.
        vars(rewrite)["_rewrite_test"] = cache(rewrite._rewrite_test)
        hypothesis.settings.register_profile(
            "unshrunk", hypothesis.settings(), phases=["explicit", "generate"]
        )
        hypothesis.settings.load_profile("unshrunk")

    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        """Note a failed assertion, or a crash on the way to one. Any other crash is no test."""
        if call.excinfo and not call.excinfo.errisinstance(pytest.skip.Exception):
            stack, file = traceback.walk_tb(call.excinfo.tb), str(self._tests)
            lines = {line for frame, line in stack if frame.f_code.co_filename == file}
            self._objected |= call.excinfo.errisinstance((AssertionError, pytest.fail.Exception))
            self._objected |= bool(lines & self._asserting)

    def noticed(self) -> Iterator[str]:
        """The functions for which some way of spoiling the answers makes a test fail."""
        watch, callers = CallCounter(), dict[int, Counter[CallKind]]()
        items = self._collect(watch)
        shared = Counter(watch.calls)  # made for many tests at once, or by a fixture
        for place, item in enumerate(items):
            before = Counter(watch.calls)
            if not self._objects(item):
                callers[place] = watch.calls - before
                shared += callers[place] if getattr(item, "fixturenames", ()) else Counter()
        for name in self._request.spoil:
            for call in ((name, True), (name, False)):
                places = [each for each in callers if callers[each][call] or shared[call]]
                places.sort(key=lambda each: (not callers[each][call], callers[each].total()))
                most = 200 + 3 * watch.calls[call]
                if places and any(
                    self._fails(CallCounter(call, each, most), places) for each in SPOILERS
                ):
                    yield name
                    break

    def _fails(self, watch: CallCounter, places: list[int]) -> bool:
        items = self._collect(watch)
        if not items:  # the file itself has failed, as it worked out what its tests share
            return bool(self._asserting)
        return any(self._objects(items[each]) for each in places if each < len(items))

    def _collect(self, watch: CallCounter) -> list[pytest.Item]:
        loader = self._load()
        main = loader.modules[Path(self._request.load.path).stem]
        watch.install(main, loader.modules.values(), self._request.spoil)
        sys.modules.pop(self._tests.stem, None)
        self._session.testsfailed, self._session.shouldfail = 0, False
        try:
            return list(self._session.perform_collect([str(self._tests)]))
        except Exception:
            return []

    def _objects(self, item: pytest.Item) -> bool:
        self._objected = False
        runtestprotocol(item, log=False)
        return self._objected
