"""The marker's backend on a student's own machine. It runs a copy of just what they hand in."""

import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import chdir, contextmanager
from dataclasses import dataclass
from pathlib import Path

from hypothesis.configuration import set_hypothesis_home_dir

from searchkit._base.manifest import Assignment
from searchkit._marking import subprocesses
from searchkit._marking.marker import Marker
from searchkit._marking.suite import Suite
from searchkit._marking.threaded import LocalSolution
from searchkit._runtime.messages import MeasureStyle, MeasureTests, Reply
from searchkit._runtime.watchdog import debugger_attached
from searchkit._work.prepared import Work
from searchkit.solution import LoadNotes


@dataclass
class LocalBackend:
    """Functions run in this process, and pylint and the student's tests each in another."""

    assignment: Assignment
    stage: Path  # a temporary folder
    time_scale: float | None  # None turns the functions' time limits off
    last_words: int | None  # as in `LocalSolution`
    solution_class: type[LocalSolution]

    @property
    def work(self) -> Path:
        """The folder with the copy."""
        return self.stage / "work"

    @contextmanager
    def running(self) -> Iterator[None]:
        """Work where none of the student's other files can be found, and leave nothing there."""
        set_hypothesis_home_dir(self.stage / "hypothesis")
        try:
            with chdir(self.stage):
                yield
        finally:
            set_hypothesis_home_dir(None)

    def solution(self, seconds: float, notes: LoadNotes) -> LocalSolution:
        """The submission, to be loaded anew."""
        path = self.work / self.assignment.solution_file
        time_scale = None if debugger_attached() else self.time_scale
        last_words = None if "ipykernel" in sys.modules else self.last_words  # not ours to end
        return self.solution_class(self.assignment, path, seconds, notes, time_scale, last_words)

    def measure(self, request: MeasureStyle | MeasureTests, seconds: float) -> Reply:
        """Run pylint or the student's tests."""
        seconds *= self.time_scale or 1
        return subprocesses.measure(request, self.assignment, self.stage, seconds)


@contextmanager
def staged(
    suite: Suite,
    work: Work,
    seed: int = 0,
    time_scale: float | None = 1,
    *,
    last_words: int | None = 2,
    solution_class: type[LocalSolution] = LocalSolution,
) -> Iterator[Marker]:
    """A marker for a temporary copy of the work, on cases that are drawn from the seed."""
    assignment = suite.assignment
    with tempfile.TemporaryDirectory(prefix="searchkit-", ignore_cleanup_errors=True) as folder:
        stage = Path(folder).resolve()
        backend = LocalBackend(assignment, stage, time_scale, last_words, solution_class)
        backend.work.mkdir()
        work.write(backend.work)
        (stage / "given").mkdir()
        for name in assignment.manifest.given:
            shutil.copyfile(assignment.folder / name, stage / "given" / name)
        yield Marker(suite, work, backend, lambda cases: cases.each(seed, suite.cases[cases]))
