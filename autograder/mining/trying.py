"""Runs the course's own solutions, right or faulty, in this process and as fast as it can."""

import gc
import signal
import time
from collections.abc import Iterator, Mapping
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from searchkit._base.manifest import Assignment
from searchkit._marking.reduction import reduce, try_case
from searchkit._marking.threaded import LocalSolution
from searchkit._runtime.loading import Stopped
from searchkit.checks import Check
from searchkit.failure import Failure
from searchkit.solution import LoadNotes

SECONDS_TO_REDUCE = 2


class TooSlow(Exception):
    """A solution did not end in the time allowed."""


@contextmanager
def cut_off_after(seconds: float) -> Iterator[None]:
    """Raise `TooSlow` after this much CPU time, or after a long wait without any."""
    rung: list[int] = []

    def ring(number: int, _frame: object) -> None:
        rung.append(number)
        raise Stopped

    timers = {signal.ITIMER_PROF: seconds, signal.ITIMER_REAL: 2 + 30 * seconds}
    for number in (signal.SIGPROF, signal.SIGALRM):
        signal.signal(number, ring)
    with suppress(Stopped):
        try:
            gc.disable()  # a collection must not be charged to whatever case it interrupts
            for timer, delay in timers.items():
                signal.setitimer(timer, delay, 0.2)  # and again, for code that swallows it
            yield
        finally:
            for timer in timers:
                signal.setitimer(timer, 0)
            gc.enable()
    if rung:
        raise TooSlow


class Subject:
    """One solution, which stays loaded from case to case as it does in grading."""

    def __init__(self, assignment: Assignment, files: Mapping[str, bytes], folder: Path) -> None:
        folder.mkdir()
        for name, data in files.items():
            (folder / name).write_bytes(data)
        self._assignment, self._path = assignment, folder / assignment.solution_file
        self._solution: LocalSolution | None = None
        self.seconds = 0.0  # that the last case took

    def fresh(self) -> LocalSolution:
        """The solution, to be loaded anew."""
        return LocalSolution(self._assignment, self._path, 1, LoadNotes(), time_scale=None)

    def forget(self) -> None:
        """Let go of it, and of whatever it has kept."""
        self._solution = None

    def failure(self, check: Check, case: object, limit: float) -> Failure | None:
        """How it fails on a case. Raise `TooSlow` if that takes longer than the limit."""
        if self._solution is None:
            self._solution = self.fresh()
            with cut_off_after(self._assignment.manifest.limits.load_seconds), suppress(Failure):
                self._solution.has(check.question)
        began, found = time.process_time(), None
        with cut_off_after(limit):
            found = try_case(check, case, self._solution)
        self.seconds = time.process_time() - began
        return found

    def smallest(self, check: Check, case: object, failure: Failure) -> object:
        """The case, reduced."""
        with suppress(TooSlow), cut_off_after(SECONDS_TO_REDUCE):
            case = reduce(check, case, failure, self.fresh)[0]
        return case

    def fails_alone(self, check: Check, case: object, limit: float) -> bool:
        """Whether it fails on the case with no call before it."""
        self.forget()
        with closing(self), suppress(TooSlow):
            return self.failure(check, case, limit) is not None
        return False

    close = forget
