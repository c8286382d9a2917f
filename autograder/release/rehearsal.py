"""Finds out whether an assignment can run, before any student has it.

In a process of its own, it loads the checks as a student would and as a judge would, draws the
cases, and tries the reference solution on the first case of each check. The audit does the rest.
"""

import importlib.util
import os
import subprocess
import sys
import tempfile
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import chdir, closing, redirect_stdout
from pathlib import Path

import msgspec

from autograder.course import Course
from autograder.gradebook.policy import Policy
from autograder.release.contents import OLD_ORACLES
from searchkit._base.errors import UsageError
from searchkit._base.imports import imported_names
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode

PATIENCE = 10  # times the limits: being slow is no reason to refuse


class Rehearsal(msgspec.Struct):
    """What stops an assignment from running, and what else its author should know."""

    obstacle: str = ""
    warnings: list[str] = []


def rehearse(course: Course, assignments: Sequence[Assignment]) -> dict[str, Rehearsal]:
    """Rehearse each assignment, several at a time."""

    def one(name: str) -> Rehearsal:
        command = [sys.executable, "-BP", "-m", __name__, str(course.root), name]
        done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)
        if done.returncode or not done.stdout:
            return Rehearsal(
                done.stderr.decode(errors="replace").strip()[-2000:] or "Python ended."
            )
        return msgspec.json.decode(done.stdout, type=Rehearsal)

    names = [each.name for each in assignments]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return dict(zip(names, pool.map(one, names)))


def require_it_runs(course: Course, assignments: Sequence[Assignment]) -> list[str]:
    """Raise unless the course's policy and these assignments can run. Return any warnings."""
    Policy.of(course)
    rehearsals = rehearse(course, assignments)
    if refusals := [f"{n} cannot run. {r.obstacle}" for n, r in rehearsals.items() if r.obstacle]:
        raise UsageError("Nothing was released: " + "\n".join(refusals))
    return [f"{name}: {warning}" for name, each in rehearsals.items() for warning in each.warnings]


def _read_public_files(course: Course, assignment: Assignment) -> None:
    """Every Python file that students get must compile, and find what it imports."""
    from searchkit._marking.suite import Suite

    if not (pylintrc := course.root / "assignments" / "pylintrc").is_file():
        raise UsageError(f"{pylintrc} is missing.")
    for name in assignment.manifest.allowed_imports:
        if not _can_import(name):
            raise UsageError(f"`allowed_imports` has {name}, which is not installed here.")
    Suite.load(assignment)
    for path in sorted(assignment.folder.rglob("*.py")):
        try:
            compile(decode(path.read_bytes()), path, "exec", dont_inherit=True)
        except (SyntaxError, ValueError) as error:
            raise UsageError(f"Python cannot read {path}: {error}") from None
    stubs = (assignment.solution_file, assignment.own_tests_file, "experiment.py")
    for path in filter(Path.is_file, (assignment.folder / name for name in stubs)):
        for name in imported_names(path.read_bytes()):
            if not _can_import(name):
                raise UsageError(f"{path} imports {name}, which students will not have.")
    for name in assignment.given_modules:
        try:
            importlib.import_module(name)
        except Exception as error:
            raise UsageError(
                f"The given {name}.py fails: {type(error).__name__}: {error}"
            ) from None


def _require_no_oracle(course: Course, assignment: Assignment) -> None:
    """The public checks must get through all their cases with what a release holds."""
    from searchkit._marking.local import staged
    from searchkit._marking.suite import Suite
    from searchkit._work.prepared import Work

    files = {assignment.solution_file: course.solution(assignment.name).read_bytes()}
    suite, work = Suite.load(assignment), Work.prepare(assignment, files)
    with staged(suite, work, time_scale=PATIENCE * course.config.time_scale) as marker:
        for question in assignment.manifest.questions:
            marker.mark(question)
            if any(name.endswith(f".{OLD_ORACLES}") for name in sys.modules):
                raise UsageError(
                    f"The public checks, by the time of {question}, have used an oracle of "
                    "format 1, which no release of format 2 holds. Give each case its answer, "
                    "or move it to the hidden checks."
                )


def _can_import(name: str) -> bool:
    try:
        return name in sys.modules or importlib.util.find_spec(name) is not None
    except ImportError:
        return False


def _try_the_reference(course: Course, assignment: Assignment) -> Iterator[str]:
    """Warnings, where the reference runs but fails."""
    from autograder.judge.drawing import load_suite
    from searchkit._marking.local import staged
    from searchkit._marking.reduction import try_case
    from searchkit._work.prepared import Work
    from searchkit.failure import Failure

    suite, path = load_suite(course, assignment.name), course.solution(assignment.name)
    yield from (f"{place} makes a check that never runs." for place in suite.unused)
    drawn = suite.draw(1)
    work = Work.prepare(assignment, {assignment.solution_file: path.read_bytes()})
    with staged(suite, work, time_scale=PATIENCE * course.config.time_scale) as marker:
        for question in assignment.manifest.questions:
            tried = set()
            with closing(marker.fresh(question)) as solution:
                try:
                    if not solution.has(question):
                        raise UsageError(f"{path} does not define {question}.")
                except Failure as unloaded:
                    raise UsageError(
                        f"{path}: {marker.wording.trouble(unloaded.trouble)}"
                    ) from None
                for check in (each for each in suite.checks if each.question == question):
                    cases = suite.every_case(check.cases, drawn)
                    for_mining = check.hidden and check.cases.strategy is not None
                    if not cases and not for_mining:
                        yield f"{check.file}: {check.name} has a set of cases that is empty."
                    if not cases or check.holds in tried:
                        continue
                    tried.add(check.holds)
                    if failure := try_case(check, cases[0], solution):
                        said = (
                            f"{path} fails {check.name}: {marker.wording.trouble(failure.trouble)}"
                        )
                        if failure.status in ("error", "missing"):
                            raise UsageError(said)
                        yield said
                        break


def _main(root: str, name: str) -> None:
    rehearsal = Rehearsal()
    with redirect_stdout(sys.stderr), tempfile.TemporaryDirectory() as scratch, chdir(scratch):
        try:
            course = Course.load(Path(root))
            _read_public_files(course, course.assignments[name])
            if course.assignments[name].manifest.format > 1:
                _require_no_oracle(course, course.assignments[name])
            rehearsal.warnings += _try_the_reference(course, course.assignments[name])
        except UsageError as error:
            rehearsal.obstacle = str(error)
    sys.stdout.buffer.write(msgspec.json.encode(rehearsal))


if __name__ == "__main__":
    _main(*sys.argv[1:])
