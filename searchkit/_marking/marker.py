"""The marker. Every rule about points is here or below it, and none is in a backend."""

import dataclasses
import traceback
from collections.abc import Sequence
from contextlib import AbstractContextManager
from functools import cached_property, partial
from pathlib import Path
from typing import Protocol

from msgspec.structs import replace

from searchkit._base.imports import CONFTEST
from searchkit._base.manifest import OWN_TESTS, SECONDS_BESIDE_A_RUNAWAY, STYLE
from searchkit._base.records import Result, not_graded, total
from searchkit._base.trouble import Skipped
from searchkit._marking import quality
from searchkit._marking.functions import Marked, mark, unmarked
from searchkit._marking.mending import Mender
from searchkit._marking.missing_names import MissingNames
from searchkit._marking.parts import CasesOf
from searchkit._marking.suite import Suite
from searchkit._marking.working import works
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

TIME_TO_SPOIL = 3  # times what the tests have for one run
CAUGHT_IN_A_RUNAWAY = (
    "Your tests were stopped early, in the same code in which {} ran out of time on a small input."
)
NO_TEST_CAN_RUN = "Each of your tests needs code that Python cannot read: see the warnings."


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
        self.missing = MissingNames(work, self.assignment.solution_file, self.notes.skipped)
        self.wording = Wording(work.origins, str(backend.work.parent), self.missing.cause_of)
        self.errors: dict[str, str] = {}  # the grader's own tracebacks, by question
        self._cases_of = cases_of
        self._explain = explain
        self._marked: dict[str, Marked] = {}
        self._left_out: set[str] = set()  # the functions that are there, and could not be loaded
        if self.assignment.solution_file not in work.code:
            problem = f"There is no {self.assignment.solution_file} to mark."
            self.notes.failure = Failure(problem, "missing")

    @property
    def warnings(self) -> tuple[str, ...]:
        """What the student should know of how their files were read and loaded."""
        said = [*self.work.warnings, *map(self.wording.complaint, self.work.remarks)]
        skipped = map(self.wording.warning, [*self.work.unread, *self.notes.skipped])
        return tuple(dict.fromkeys([*map(self.wording.tidy, said), *skipped]))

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

    def fresh(self, question: str, share: float = 1) -> Solution:
        """The submission, to be loaded anew, with a share of a function's time."""
        return self.backend.solution(share * self.assignment.seconds(question), self.notes)

    def _mark(self, question: str) -> Marked:
        try:
            if self.notes.failure:
                raise self.notes.failure
            if question in (STYLE, OWN_TESTS):
                return self._mark_quality(question)
        except Failure as failure:
            return unmarked(self.assignment, question, failure, self.wording)
        marked = mark(
            self.suite,
            question,
            self._cases_of,
            partial(self.fresh, question),
            self.wording,
            explain=self._explain,
            mender=Mender(
                self.work.code, self.backend.work, self.notes, self.backend.solution, self.wording
            ),
        )
        return self._with_what_was_left_out(question, marked)

    def _with_what_was_left_out(self, question: str, marked: Marked) -> Marked:
        """A function that could not be loaded is not "to do", and a slow load is not a crash."""
        result, main = marked.result, self.assignment.solution_file
        if marked.broken and result.status == "error":
            cause = self.missing.cause_of(marked.broken[-1].failure.trouble)
            if cause and cause.trouble.status == "timeout":
                return dataclasses.replace(marked, result=replace(result, status="timeout"))
        if marked.broken or result.status != "missing":
            return marked
        cause = self.missing.would_define(question, main)
        if cause and cause.trouble.status != "missing":
            self._left_out.add(question)
            failure = self._for_want_of(cause, f"{question} could not be loaded.")
        elif not self.missing.is_mentioned(question) and (
            cause := self.missing.would_define("*", main)
        ):
            unknown = f"{question} is not defined, and an `import *` did not work."
            failure = Failure(self._for_want_of(cause, unknown).problem, "missing")
        else:
            return marked
        return unmarked(self.assignment, question, failure, self.wording)

    def _for_want_of(self, cause: Skipped, loss: str) -> Failure:
        status = cause.trouble.status if cause.hung else "error"
        return Failure(f"{loss} {self.wording.warning(cause)}", status)

    def _mark_quality(self, question: str) -> Marked:
        assignment, functions = self.assignment, self._functions
        if self.notes.failure:
            raise self.notes.failure
        if not any(self.mark(name).result.status != "missing" for name in functions.asked):
            raise Failure("To do: this counts once a function is written.", "missing")
        if question == STYLE:
            return Marked(quality.style_result(assignment, functions, self._style(), self.wording))
        tests = self._own_tests()
        if assignment.rewards_only_work and functions.counted and not tests.failures:
            tests = replace(tests, noticed=self._noticed(functions.counted, tests.asserts))
        return Marked(quality.own_tests_result(assignment, functions, tests, self.wording))

    @cached_property
    def _functions(self) -> quality.Functions:
        """Of the functions in the total, those that earn `style` and `own_tests` their share.

        Only its checks can tell whether a function still leans on a stub, so they are run.
        """
        functions = list(self.assignment.manifest.questions)
        asked = [name for name in functions if self.assignment.out_of(name)] or functions
        counted = [name for name in asked if self.mark(name).result.status != "missing"]
        counted = [name for name in counted if name not in self._left_out]
        if self.assignment.rewards_only_work:
            counted = [name for name in counted if self._works(name)]
        return quality.Functions(tuple(asked), tuple(counted))

    def _works(self, question: str) -> bool:
        if (marked := self.mark(question)).result.score is None:
            raise RuntimeError(f"{question} could not be graded, and this rests on it")
        return works(self.suite, marked, self._cases_of, lambda: self.fresh(question))

    def _style(self) -> StyleMeasured:
        assert self.assignment.manifest.style
        used = tuple(sorted(self.work.unread_words.union(self._functions.counted)))
        request = MeasureStyle(self.assignment.solution_file, self.assignment.statements, used)
        try:
            reply = self.backend.measure(request, self.assignment.manifest.style.seconds)
            if isinstance(reply, Raised) and reply.trouble.status == "timeout":
                raise Failure.of(reply.trouble)
        except Failure as failure:
            if failure.status == "timeout":  # the usual words would say that their code had run
                failure.problem, failure.stack = "pylint ran out of time on your code.", ()
            raise
        if isinstance(reply, StyleMeasured):
            return reply
        if isinstance(reply, Raised) and reply.trouble.status == "memory":
            raise Failure("pylint ran out of memory on your code.", "memory")
        if isinstance(reply, Raised) and reply.trouble.exception == "RecursionError":
            raise Failure("Your code is nested too deeply for pylint to read.", "error")
        raise RuntimeError(f"pylint answered {reply!r}")  # no student's code runs beside it

    def _own_tests(self) -> TestsMeasured:
        if self.assignment.own_tests_file in self.work.code:
            measured = self._run_tests()
            if measured.passed or measured.failures:
                return measured
            if measured.excused:
                raise Failure(NO_TEST_CAN_RUN, "error")
        homes = (self.assignment.own_tests_file, CONFTEST)
        for each in self.work.unread:
            if each.place.file in homes:
                raise self._for_want_of(each, "No test could be run.")
        raise Failure(f"To do: write tests in {self.assignment.own_tests_file}.", "missing")

    def _noticed(self, functions: tuple[str, ...], asserts: bool) -> tuple[str, ...]:
        """The functions whose spoiled answers make a test fail."""
        try:
            return self._run_tests(functions).noticed
        except Failure:  # wrong answers can make honest tests hang, so only their text can tell
            return functions if asserts else ()

    def _run_tests(self, spoil: tuple[str, ...] = ()) -> TestsMeasured:
        assignment, folder = self.assignment, self.backend.work
        assert assignment.manifest.own_tests
        load = self.notes.request(assignment, folder / assignment.solution_file)
        tests = str(folder / assignment.own_tests_file)
        request = MeasureTests(load, tests, spoil, self._functions.counted, self.missing.unread())
        seconds = assignment.manifest.own_tests.seconds * (TIME_TO_SPOIL if spoil else 1)
        reply = None if spoil else self._tests_beside_a_runaway(request, seconds)
        reply = reply or self.backend.measure(request, seconds)
        if isinstance(reply, Raised):
            raise Failure.of(reply.trouble)
        if not isinstance(reply, TestsMeasured):
            unexpected(reply)
        return reply

    def _tests_beside_a_runaway(self, request: MeasureTests, seconds: float) -> Reply | None:
        """A short try, which settles it if the tests end, or are caught in a known runaway."""
        runaways = {m.stuck_in: name for name, m in self._marked.items() if m.stuck_in}
        if not runaways or seconds <= SECONDS_BESIDE_A_RUNAWAY:
            return None
        try:
            reply = self.backend.measure(request, SECONDS_BESIDE_A_RUNAWAY)
            if isinstance(reply, Raised):
                raise Failure.of(reply.trouble)
            return reply
        except Failure as failure:
            if failure.status != "timeout":
                raise
            for place in failure.stack:
                if question := runaways.get((place.file, place.function)):
                    failure.problem = CAUGHT_IN_A_RUNAWAY.format(question)
                    raise
        return None
