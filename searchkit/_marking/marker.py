"""The marker. Every rule about points is here or below it, and none is in a backend."""

import traceback
from collections.abc import Sequence
from contextlib import AbstractContextManager
from pathlib import Path
from typing import Protocol

from searchkit._base.manifest import OWN_TESTS, STYLE
from searchkit._base.records import Result, not_graded, total
from searchkit._marking import quality
from searchkit._marking.functions import CasesOf, Marked, mark, unmarked
from searchkit._marking.suite import Suite
from searchkit._runtime.messages import (
    MeasureStyle,
    MeasureTests,
    Raised,
    Reply,
    StyleMeasured,
    TestsMeasured,
)
from searchkit._views.wording import Wording
from searchkit._work.prepared import Work
from searchkit.failure import Failure
from searchkit.solution import LoadNotes, Solution, unexpected


class Backend(Protocol):
    """A place where a copy of the submission runs: the student's own process, or a sandbox."""

    @property
    def work(self) -> Path:
        """The folder with the copy."""

    def running(self) -> AbstractContextManager[object]:
        """What surrounds the marking of each question."""

    def solution(self, seconds: float, notes: LoadNotes) -> Solution:
        """The submission, to be loaded anew, with this much time for all its calls."""

    def measure(self, request: MeasureStyle | MeasureTests, seconds: float) -> Reply:
        """Run pylint or the student's tests. A limit that runs out raises `Failure`."""


class Marker:
    """Marks one submission, one question at a time, and each only once."""

    def __init__(
        self, suite: Suite, work: Work, backend: Backend, cases_of: CasesOf, *, explain: bool = True
    ) -> None:
        self.suite = suite
        self.assignment = suite.assignment
        self.work = work
        self.backend = backend
        self.notes = LoadNotes()
        self.wording = Wording(work.origins, str(backend.work.parent), self.notes.skipped)
        self.errors: dict[str, str] = {}  # the grader's own tracebacks, by question
        self._cases_of = cases_of
        self._explain = explain
        self._marked: dict[str, Marked] = {}
        if self.assignment.solution_file not in work.code:
            problem = f"There is no {self.assignment.solution_file} to mark."
            self.notes.failure = Failure(problem, "missing")

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the student should know of how their files were read and loaded."""
        skipped = map(self.wording.warning, self.notes.skipped)
        return tuple(dict.fromkeys([*map(self.wording.tidy, self.work.warnings), *skipped]))

    def mark(self, question: str) -> Marked:
        """Mark a function, `style` or `own_tests`. If the grader fails, there is no score."""
        if question not in self._marked:
            self.suite.activate()
            try:
                with self.backend.running():
                    self._marked[question] = self._mark(question)
            except Exception:
                self.errors[question] = traceback.format_exc()
                self._marked[question] = Marked(not_graded(self.assignment, question))
        return self._marked[question]

    def result(self, questions: Sequence[str], warnings: Sequence[str] = ()) -> Result:
        """The marks on these questions as one record, with any further warnings."""
        results = tuple(self.mark(question).result for question in questions)
        return Result(
            student="Public checks",
            assignment=self.assignment.name,
            score=total(results),
            max_score=round(sum(each.max_score for each in results), 4),
            questions=results,
            warnings=(*self.warnings, *warnings),
            written=self.work.written,
        )

    def fresh(self, question: str) -> Solution:
        """The submission, to be loaded anew, with all of a function's time."""
        return self.backend.solution(self.assignment.seconds(question), self.notes)

    def _mark(self, question: str) -> Marked:
        try:
            if self.notes.failure:
                raise self.notes.failure
            if question in (STYLE, OWN_TESTS):
                return self._mark_quality(question)
        except Failure as failure:
            return unmarked(self.assignment, question, failure, self.wording)
        return mark(
            self.suite,
            question,
            self._cases_of,
            lambda: self.fresh(question),
            self.wording,
            explain=self._explain,
        )

    def _mark_quality(self, question: str) -> Marked:
        share = self._written_share()
        if self.notes.failure:
            raise self.notes.failure
        if not share:
            raise Failure("To do: this counts once a function is written.", "missing")
        if question == STYLE:
            return Marked(quality.style_result(self.assignment, share, self._style(), self.wording))
        tests = self._own_tests()
        return Marked(quality.own_tests_result(self.assignment, share, tests, self.wording))

    def _written_share(self) -> float:
        """The share of the functions that are written, of those that count towards the total.

        Only its checks can tell whether a function still leans on a stub, so they are run.
        """
        functions = list(self.assignment.manifest.questions)
        counted = [name for name in functions if self.assignment.out_of(name)] or functions
        return sum(self.mark(name).result.status != "missing" for name in counted) / len(counted)

    def _style(self) -> StyleMeasured:
        assert self.assignment.manifest.style
        request = MeasureStyle(self.assignment.solution_file)
        reply = self.backend.measure(request, self.assignment.manifest.style.seconds)
        if isinstance(reply, StyleMeasured):
            return reply
        if isinstance(reply, Raised) and reply.trouble.status == "memory":
            raise Failure("pylint ran out of memory on your code.", "memory")
        if isinstance(reply, Raised) and reply.trouble.exception == "RecursionError":
            raise Failure("Your code is nested too deeply for pylint to read.", "error")
        raise RuntimeError(f"pylint answered {reply!r}")  # no student's code runs beside it

    def _own_tests(self) -> TestsMeasured:
        assignment, folder = self.assignment, self.backend.work
        assert assignment.manifest.own_tests
        if assignment.own_tests_file in self.work.code:
            load = self.notes.request(assignment, folder / assignment.solution_file)
            request = MeasureTests(load, str(folder / assignment.own_tests_file))
            reply = self.backend.measure(request, assignment.manifest.own_tests.seconds)
            if isinstance(reply, Raised):
                raise Failure.of(reply.trouble)
            if not isinstance(reply, TestsMeasured):
                unexpected(reply)
            if reply.passed or reply.failures:
                return reply
        raise Failure(f"To do: write tests in {assignment.own_tests_file}.", "missing")
