"""A solution under pytest: its checks, the student's own tests, and the debugger."""

import re
import sys
import tempfile
import textwrap
import threading
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from types import ModuleType
from typing import Any

import pytest

from searchkit._base.errors import UsageError
from searchkit._base.manifest import ANSWER, Assignment
from searchkit._marking.functions import as_text, clean, finding, first_failure, reduce
from searchkit._marking.threaded import LocalSolution
from searchkit._runtime.loading import Stopped
from searchkit._runtime.watchdog import debugger_attached, interrupt, position, watched
from searchkit._work.prepared import Work
from searchkit._work.release_folder import Workspace
from searchkit.checks import Check
from searchkit.failure import Failure
from searchkit.plugin import OUTCOME
from searchkit.solution import LoadNotes

_BREAKPOINT = re.compile(rb"^[^#\n]*\b(?:breakpoint|set_trace)\(\)", re.MULTILINE)


@dataclass
class Subject:
    """The solution to one assignment, for the length of a pytest run."""

    assignment: Assignment
    work: Work
    path: Path  # the student's own file if it is a module, so that breakpoints in it work
    time_scale: float | None
    stderr: int
    notes: LoadNotes = field(default_factory=LoadNotes)
    explained: set[tuple[str, str]] = field(default_factory=set)

    def fresh(self, seconds: float) -> LocalSolution:
        """The solution, not yet loaded."""
        limits = (self.time_scale, self.stderr)
        return LocalSolution(self.assignment, self.path, seconds, self.notes, *limits)

    @cached_property
    def modules(self) -> dict[str, ModuleType]:
        """The solution and its helpers, loaded as in grading."""
        with closing(self.fresh(0)) as solution:
            try:
                solution.notes.written = None
                solution.has(self.assignment.name)
            except Failure as failure:
                broken = ModuleType(self.assignment.name)
                vars(broken)["__getattr__"] = _refusing(failure.problem)
                return {self.assignment.name: broken}
        assert solution.runner.loader
        return solution.runner.loader.modules

    @contextmanager
    def bound(self) -> Iterator[None]:
        """Make the solution importable by name. Another assignment's helpers may be namesakes."""
        modules = {n: m for n, m in self.modules.items() if n not in sys.stdlib_module_names}
        # In its importlib mode, pytest would put the folder of the same name in the module's place.
        vars(modules[self.assignment.name])["__path__"] = []
        before = {name: sys.modules.get(name) for name in modules}
        sys.modules.update(modules)
        try:
            yield
        finally:
            for name, module in before.items():
                sys.modules.pop(name, None)
                sys.modules.update({name: module} if module else {})


def _refusing(problem: str) -> object:
    def refuse(name: str) -> None:
        raise AttributeError(name) if name.startswith("__") else ImportError(problem)

    return refuse


class Trials:
    """All the solutions that one pytest run looks at."""

    def __init__(self, config: pytest.Config, stderr: int) -> None:
        self._config = config
        self._stderr = stderr
        self._subjects: dict[tuple[Path, Path | None], Subject] = {}

    def of(self, folder: Path, item: pytest.Function) -> "Trial":
        """What a check is handed."""
        return Trial(self._subject(folder), item)

    @contextmanager
    def bound(self, folder: Path, beside: Path) -> Iterator[None]:
        """Let the tests in the folder `beside` import the solution."""
        with self._subject(folder, beside).bound():
            yield

    @contextmanager
    def limited(self, folder: Path, beside: Path) -> Iterator[None]:
        """Fail one of the student's own tests if it takes the time that all of them have."""
        subject, thread = self._subject(folder, beside), threading.current_thread()
        limits, complaints = subject.assignment.manifest.own_tests, []

        def cut_off(complaint: str) -> None:
            homes = (str(subject.path.parent), str(beside))
            complaints.append(complaint + position(thread, lambda file: file.startswith(homes)))
            if len(complaints) % 20 == 1:  # again each second, for code that swallows it
                interrupt(thread)

        if not limits or subject.time_scale is None:
            yield
            return
        with suppress(Stopped), watched(limits.seconds * subject.time_scale, cut_off):
            yield
        if complaints:
            pytest.fail(subject.work.locate(complaints[0]), pytrace=False)

    def _subject(self, folder: Path, beside: Path | None = None) -> Subject:
        given: Path | None = self._config.getoption("--solution")
        if not given and beside and beside != folder:  # the reference's own tests
            given = beside / "solution.py"
        main = given and (self._config.invocation_params.dir / given).resolve()
        if (folder, main) not in self._subjects:
            try:
                self._subjects[folder, main] = self._load(folder, main)
            except UsageError as error:
                pytest.exit(str(error), pytest.ExitCode.USAGE_ERROR)
        return self._subjects[folder, main]

    def _load(self, folder: Path, main: Path | None) -> Subject:
        workspace, assignment = Workspace.of(folder)
        if main and not main.is_file():
            raise UsageError(f"There is no {main} to check.")
        path = main or workspace.main_file(assignment)
        work = Work.prepare(assignment, workspace.files(assignment, path))
        debugging = debugger_attached() or self._config.getoption("trace", False)
        debugging = debugging or any(map(_BREAKPOINT.search, work.code.values()))
        time_scale = None if debugging else workspace.record.time_scale
        subject = Subject(assignment, work, path, time_scale, self._stderr)
        if path.suffix.lower() == ".ipynb":
            stage = tempfile.TemporaryDirectory(prefix="searchkit-", ignore_cleanup_errors=True)
            self._config.add_cleanup(stage.cleanup)
            work.write(Path(stage.name))
            subject.path = Path(stage.name, assignment.solution_file)
        if not subject.path.is_file():
            problem = f"There is no {assignment.solution_file} to check."
            subject.notes.failure = Failure(problem, "missing")
        return subject


@dataclass(frozen=True)
class Trial:
    """The solution, as pytest hands it to a check."""

    subject: Subject
    item: pytest.Function

    def must_pass(self, check: Check) -> None:
        """Run a check on all its cases."""
        subject, seed = self.subject, self.item.config.getoption("--case-seed")

        def fresh() -> LocalSolution:
            return subject.fresh(subject.assignment.seconds(check.question))

        with closing(fresh()) as solution:
            found: tuple[Check, object, Failure] | None
            try:
                if not solution.has(check.question):
                    raise Failure(f"To do: {check.question} is not written yet.", "missing")
                found = first_failure([check], lambda cases: cases.each(seed), solution)
            except Failure as unloaded:
                found = (check, None, unloaded)
        self._note(check, found[2] if found else None)
        if not found:
            return
        _, case, failure = found
        if failure.status == "missing":
            pytest.skip(clean(subject.work.locate(failure.problem)))
        debugging = self.item.config.getoption("usepdb", False) and not subject.notes.failure
        repeated = (check.question, failure.misconception or failure.status)
        if repeated in subject.explained and not debugging:
            alone = f"This is broken too. To see how: pytest -k {self.item.name}"
            pytest.fail(f"Promise: {check.promise}\n{alone}", pytrace=False)
        subject.explained.add(repeated)
        if not subject.notes.failure:
            case, failure = reduce(check, case, failure, fresh)
        shown = finding(check, failure)
        text = subject.work.locate(as_text([shown]))
        if solution.output:
            text += "\n\nYour code printed:\n" + textwrap.indent(clean(solution.output), "    ")
        if debugging:
            from searchkit._pytest.debugging import debug

            debug(self.item.config, subject, check, case, shown.counterexample, text)
        pytest.fail(text, pytrace=False)

    def _note(self, check: Check, failure: Failure | None) -> None:
        """Put into the report, as plain data, what the summary needs."""
        subject = self.subject
        siblings = (getattr(each, "check", None) for each in vars(self.item.module).values())
        warnings = (*subject.work.warnings, *subject.notes.warnings)
        outcome = {
            "assignment": subject.assignment.name,
            "question": check.question,
            "points": subject.assignment.manifest.questions[check.question].points,
            "checks": sum(getattr(each, "question", None) == check.question for each in siblings),
            "lost": [check.part, failure.part or check.part] if failure else [],
            "to_do": bool(failure and failure.status == "missing"),
            "warnings": [clean(subject.work.locate(each)) for each in warnings],
        }
        self.item.user_properties.append((OUTCOME, outcome))


def summary(outcomes: Sequence[dict[str, Any]]) -> Iterator[str]:
    """For each assignment: its points, on the questions whose checks have all run."""
    grouped: dict[str, dict[str, list[dict[str, Any]]]] = {}
    for each in outcomes:
        grouped.setdefault(each["assignment"], {}).setdefault(each["question"], []).append(each)
    for name, questions in sorted(grouped.items()):
        score = most = 0.0
        for runs in questions.values():
            lost, points = {part for run in runs for part in run["lost"]}, runs[0]["points"]
            if len(runs) >= runs[0]["checks"]:
                most += sum(points.values())
                score += 0 if ANSWER in lost else sum(points[p] for p in points if p not in lost)
        yield f"{name}: {score:g} of {most:g} points" if most else f"{name}: no question ran whole"
        if to_do := [q for q, runs in questions.items() if any(run["to_do"] for run in runs)]:
            yield f"  to do: {', '.join(to_do)}"
        runs = [run for each in questions.values() for run in each]
        yield from dict.fromkeys(f"  Warning: {each}" for run in runs for each in run["warnings"])
    yield "`autograder check` also marks style and your own tests."
