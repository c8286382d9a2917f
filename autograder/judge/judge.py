"""Grades one submission after another, each question in a fresh worker."""

import pickle
import traceback
from collections.abc import Callable, Collection
from contextlib import closing
from dataclasses import dataclass, field, replace
from typing import Any

from msgspec.structs import replace as replace_fields

from autograder.course import Course
from autograder.judge.drawing import load_suite
from autograder.judge.remote import RemoteSolution
from autograder.judge.terms import Conditions
from autograder.sandbox.spawning import Sandbox
from autograder.sandbox.supervision import Budget, SandboxError
from searchkit._base.manifest import OWN_TESTS, STYLE, Assignment
from searchkit._base.records import QuestionResult, not_graded
from searchkit._marking import quality
from searchkit._marking.functions import Marked, clean, mark, unmarked
from searchkit._work.prepared import Work, reworded
from searchkit.checks import Cases, Suite
from searchkit.failure import Failure
from searchkit.solution import STUDENT_STATUSES, TAMPERED, LoadNotes


@dataclass
class Verdict:
    """What the judge found."""

    marked: list[Marked] = field(default_factory=list)
    warnings: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # the grader's own, for the instructor alone
    provisional: bool = False
    time_used: dict[str, float] = field(default_factory=dict)  # as a share of each limit

    @property
    def questions(self) -> tuple[QuestionResult, ...]:
        """The result of each question."""
        return tuple(each.result for each in self.marked)


class Judge:
    """It keeps its templates and its checks between submissions. Close it when done."""

    def __init__(self, course: Course, conditions: Conditions) -> None:
        self.course = course
        self.conditions = conditions
        self.sandbox = Sandbox(conditions.confinement, (course.root, *conditions.secrets))
        self._suites: dict[str, Suite] = {}
        self._cases: tuple[bytes, dict[str, list[Any]]] = (b"", {})
        self._given: str | None = None

    def close(self) -> None:
        """End the templates."""
        self.sandbox.close()

    def suite(self, name: str) -> Suite:
        """An assignment's checks."""
        if name not in self._suites:
            self._suites[name] = load_suite(self.course, name)
        return self._suites[name]

    def judge(
        self,
        suite: Suite,
        work: Work,
        cases: bytes,
        *,
        only: Collection[str] | None = None,
        explain: bool = True,
        progress: Callable[[Verdict], object] = lambda _: None,
    ) -> Verdict:
        """Mark every question, or `only` some, on the drawn cases. `progress` follows each."""
        assignment, box = suite.assignment, self.sandbox.box
        if cases != self._cases[0]:
            self._cases = (cases, pickle.loads(cases))
        if self._given != assignment.name:
            given = {n: (assignment.folder / n).read_bytes() for n in assignment.manifest.given}
            box.fill(box.given, given)
            self._given = assignment.name
        box.fill(box.work, work.code)
        notes, verdict = LoadNotes(), Verdict()

        def tidy(text: str) -> str:
            """The box's name differs from run to run, and a result must not."""
            return work.locate(text.replace(f"{box.root}/", ""))

        if assignment.solution_file not in work.code:
            notes.failure = Failure(f"There is no {assignment.solution_file} to grade.", "missing")
        for name, most in assignment.points.items():
            if only is not None and name not in only:
                continue
            try:
                if name in (STYLE, OWN_TESTS):
                    marked = self._mark_quality(assignment, name, work, notes, verdict)
                else:
                    marked = self._mark_function(suite, name, notes, verdict, explain)
            except Exception:
                verdict.errors.append(f"{name}: {traceback.format_exc()}")
                marked = Marked(not_graded(name, most))
            result = replace_fields(
                reworded(marked.result, tidy), output=tidy(marked.result.output)
            )
            verdict.marked.append(replace(marked, result=result))
            verdict.provisional |= marked.by_wall_clock or result.score is None
            progress(verdict)
        verdict.provisional |= notes.by_wall_clock
        warnings = (*work.warnings, *notes.warnings)
        verdict.warnings = [clean(tidy(each)) for each in warnings]
        return verdict

    def _budget(self, assignment: Assignment, seconds: float) -> Budget:
        limits = assignment.manifest.limits
        memory = min(limits.memory_mb, self.conditions.most_memory_mb or limits.memory_mb)
        return Budget(seconds * self.conditions.time_scale, memory, limits.output_mb)

    def _mark_function(
        self, suite: Suite, name: str, notes: LoadNotes, verdict: Verdict, explain: bool
    ) -> Marked:
        assignment, budgets = suite.assignment, []
        if notes.failure:
            return unmarked(name, assignment.manifest.questions[name].points, notes.failure)

        def fresh() -> RemoteSolution:
            budgets.append(self._budget(assignment, assignment.seconds(name)))
            path = self.sandbox.box.work / assignment.solution_file
            load_seconds = assignment.manifest.limits.load_seconds * self.conditions.time_scale
            return RemoteSolution(assignment, path, notes, self.sandbox, budgets[-1], load_seconds)

        def cases_of(cases: Cases[Any]) -> list[Any]:
            return cases.fixed + self._cases[1][cases.name]

        marked = mark(suite, name, cases_of, fresh, explain=explain)
        verdict.time_used[name] = budgets[0].cpu / budgets[0].seconds
        return marked

    def _mark_quality(
        self, assignment: Assignment, name: str, work: Work, notes: LoadNotes, verdict: Verdict
    ) -> Marked:
        share = quality.written_share(assignment, verdict.questions)
        try:
            if notes.failure:
                raise notes.failure
            if not share:
                raise Failure("To do: this counts once a function is written.", "missing")
            if name == STYLE:
                return Marked(self._style(assignment, share))
            if assignment.own_tests_file not in work.code:
                raise Failure(f"To do: write tests in {assignment.own_tests_file}.", "missing")
            return Marked(self._own_tests(assignment, share, notes, verdict))
        except Failure as failure:
            return Marked(quality.no_points(assignment, name, failure), (), failure.by_wall_clock)

    def _style(self, assignment: Assignment, share: float) -> QuestionResult:
        assert assignment.manifest.style
        budget = self._budget(assignment, assignment.manifest.style.seconds)
        request = ("measure", assignment.solution_file)
        match self._measure(STYLE, assignment, budget, request):
            case ("measured", float(score), list(messages)):
                return quality.style_result(assignment, share, score, messages)
            case ("raised", "memory", _):
                raise Failure("pylint ran out of memory on your code.", "memory")
            case ("raised", _, str(text)) if "RecursionError" in text:
                raise Failure("Your code is nested too deeply for pylint to read.", "error")
            case other:  # no student code runs in this worker
                raise SandboxError(f"pylint answered {other!r}")

    def _own_tests(
        self, assignment: Assignment, share: float, notes: LoadNotes, verdict: Verdict
    ) -> QuestionResult:
        manifest, work = assignment.manifest, self.sandbox.box.work
        assert manifest.own_tests
        budget = self._budget(assignment, manifest.own_tests.seconds)
        files = (work / assignment.solution_file, work / assignment.own_tests_file)
        request = (
            "measure",
            *files,
            assignment.given_modules,
            manifest.allowed_imports,
            notes.skip,
        )
        reply = self._measure(OWN_TESTS, assignment, budget, request)
        verdict.time_used[OWN_TESTS] = budget.cpu / budget.seconds
        match reply:
            case ("measured", int(passed), list(problems), int(run), int(total), list(gaps)) if all(
                0 <= number < 10**9 for number in (passed, run, total)
            ):
                problems, gaps = list(map(str, problems[:5])), list(map(str, gaps[:20]))
                return quality.own_tests_result(
                    assignment, share, passed, problems, run, total, gaps
                )
            case ("raised", str(status), str(text)) if status in STUDENT_STATUSES:
                raise Failure(text, status)  # type: ignore[arg-type]
        raise Failure(TAMPERED, "error")

    def _measure(
        self, service: str, assignment: Assignment, budget: Budget, request: object
    ) -> object:
        def refuse(_message: object) -> None:
            raise Failure(TAMPERED, "error")

        allowed = assignment.manifest.allowed_imports if service == OWN_TESTS else ()
        rcfile = assignment.pylintrc if service == STYLE else None
        with closing(
            self.sandbox.start(service, budget, budget.seconds, allowed, rcfile)
        ) as worker:
            return worker.exchange(request, refuse)
