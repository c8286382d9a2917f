"""The pytest plugin: it gives each check the solution, and words its failures."""

from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import TYPE_CHECKING

import pytest

if TYPE_CHECKING:
    from searchkit.checks import Check
    from searchkit.manifest import Assignment


def pytest_addoption(parser: pytest.Parser) -> None:
    """Add the course's options."""
    group = parser.getgroup("searchkit")
    group.addoption("--solution", type=Path, help="check this file instead of the assignment's own")
    group.addoption("--case-seed", type=int, default=0, help="draw other cases")


def _assignment_folder(path: Path) -> Path | None:
    for folder in (path.parent, path.parent.parent.parent / "assignments" / path.parent.name):
        if (folder / "assignment.toml").is_file():
            return folder
    return None


def pytest_pycollect_makemodule(module_path: Path) -> None:
    """Let a file of checks import the modules beside it."""
    if folder := _assignment_folder(module_path):
        from searchkit.checks import make_importable

        make_importable(folder, module_path.parent)


class Trial:
    """The solution, as pytest hands it to a check."""

    def __init__(self, assignment: "Assignment", path: Path, seed: int) -> None:
        self.assignment, self.path, self.seed = assignment, path, seed

    def must_pass(self, check: "Check") -> None:
        """Run a check on all its cases."""
        from searchkit.local import LocalSolution
        from searchkit.marking import as_text, finding, first_failure, reduce
        from searchkit.solution import LoadNotes

        notes = LoadNotes()

        def fresh() -> LocalSolution:
            seconds = self.assignment.seconds(check.question)
            return LocalSolution(self.assignment, self.path, seconds, notes)

        with closing(fresh()) as solution:
            found = first_failure([check], lambda cases: cases.each(self.seed), solution)
        if found:
            pytest.fail(as_text([finding(check, reduce(*found, fresh)[1])]), pytrace=False)


@pytest.fixture
def solution(request: pytest.FixtureRequest) -> Iterator[Trial]:
    """The solution of the assignment that the check belongs to."""
    from searchkit.manifest import Assignment

    folder = _assignment_folder(request.path)
    assert folder, f"{request.path} belongs to no assignment"
    assignment = Assignment.load(folder)
    path = request.config.getoption("--solution") or folder / assignment.solution_file
    yield Trial(assignment, path.resolve(), request.config.getoption("--case-seed"))
