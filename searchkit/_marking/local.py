"""Marks a student's work on their own machine, from a copy of just what they would hand in."""

import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from contextlib import chdir, closing, contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from hypothesis.configuration import set_hypothesis_home_dir

from searchkit._base.manifest import OWN_TESTS, STYLE, Assignment
from searchkit._base.records import QuestionResult, Result, Status, total
from searchkit._marking import quality
from searchkit._marking.functions import Marked, clean, mark
from searchkit._marking.subprocesses import measure
from searchkit._marking.threaded import LocalSolution
from searchkit._runtime.watchdog import debugger_attached
from searchkit._work.prepared import Work, reworded
from searchkit.checks import Suite
from searchkit.failure import Failure
from searchkit.solution import LoadNotes


@dataclass
class Checker:
    """Marks the questions of one staged submission, one at a time."""

    suite: Suite
    work: Work
    stage: Path
    seed: int
    time_scale: float
    marked: list[Marked] = field(default_factory=list)
    notes: LoadNotes = field(default_factory=LoadNotes)
    loaded_as: type[LocalSolution] = LocalSolution

    @property
    def assignment(self) -> Assignment:
        """The assignment that is being checked."""
        return self.suite.assignment

    def mark(self, question: str) -> Marked:
        """Mark a function, `style` or `own_tests`."""
        with chdir(self.stage):  # where none of the student's other files can be found
            if question in (STYLE, OWN_TESTS):
                marked = Marked(self._quality(question))
            else:
                marked = mark(
                    self.suite,
                    question,
                    lambda cases: cases.each(self.seed),
                    lambda: self._fresh(self.assignment.seconds(question)),
                )
        self.marked.append(replace(marked, result=reworded(marked.result, self.work.locate)))
        return self.marked[-1]

    def result(self) -> Result:
        """All that has been marked so far."""
        questions = tuple(each.result for each in self.marked)
        warnings = (*self.work.warnings, *self.notes.warnings)
        return Result(
            student="Public checks",
            assignment=self.assignment.name,
            score=total(questions),
            max_score=sum(each.max_score for each in questions),
            questions=questions,
            warnings=tuple(clean(self.work.locate(each)) for each in warnings),
            written=self.work.written,
        )

    def _fresh(self, seconds: float) -> LocalSolution:
        path = self.stage / "work" / self.assignment.solution_file
        time_scale = None if debugger_attached() else self.time_scale
        last_words = None if "ipykernel" in sys.modules else 2  # a kernel is not ours to end
        return self.loaded_as(self.assignment, path, seconds, self.notes, time_scale, last_words)

    def _quality(self, question: str) -> QuestionResult:
        assignment = self.assignment
        try:
            if not (share := self._written_share()):
                raise Failure("To do: this counts once a function is written.", "missing")
            if question == OWN_TESTS and assignment.own_tests_file not in self.work.code:
                raise Failure(f"To do: write tests in {assignment.own_tests_file}.", "missing")
            found = measure(question, assignment, self.stage, self.notes.skip, self.time_scale)
        except Failure as failure:
            return quality.no_points(assignment, question, failure)
        if question == STYLE:
            return quality.style_result(assignment, share, *found)
        return quality.own_tests_result(assignment, share, *found)

    def _written_share(self) -> float:
        results = {each.result.name: each.result for each in self.marked}
        with closing(self._fresh(0)) as solution:
            for name in self.assignment.manifest.questions:
                status: Status = "passed" if solution.has(name) else "missing"
                unchecked = QuestionResult(name=name, status=status, score=0, max_score=0)
                results.setdefault(name, unchecked)
        return quality.written_share(self.assignment, list(results.values()))


@contextmanager
def staged(suite: Suite, work: Work, seed: int = 0, time_scale: float = 1) -> Iterator[Checker]:
    """A checker on a temporary copy of the work."""
    assignment = suite.assignment
    with tempfile.TemporaryDirectory(prefix="searchkit-", ignore_cleanup_errors=True) as folder:
        stage = Path(folder).resolve()
        _fill(stage, work, [assignment.folder / name for name in assignment.manifest.given])
        checker = Checker(suite, work, stage, seed, time_scale)
        if assignment.solution_file not in work.code:
            problem = f"There is no {assignment.solution_file} to check."
            checker.notes.failure = Failure(problem, "missing")
        set_hypothesis_home_dir(stage / "hypothesis")
        try:
            yield checker
        finally:
            set_hypothesis_home_dir(None)


def _fill(stage: Path, work: Work, given: Sequence[Path]) -> None:
    (stage / "work").mkdir()
    (stage / "given").mkdir()
    work.write(stage / "work")
    for path in given:
        shutil.copyfile(path, stage / "given" / path.name)
