"""`autograder check`: the student's command, in a release or in the course itself."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import click

from autograder.audit.samples import reference_files, with_fault
from autograder.course import Course
from searchkit import cli
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode
from searchkit._work.release_folder import ReleaseRecord, Workspace


@dataclass(frozen=True, kw_only=True)
class _CourseWorkspace(Workspace):
    course: Course

    def files(self, assignment: Assignment, main: Path | None = None) -> dict[str, bytes]:
        """A wrong solution is only its faulty function, so the reference supplies the rest."""
        if main and main.is_relative_to(self.course.reference(assignment.name).resolve() / "wrong"):
            faulty = with_fault(self.course, assignment, decode(main.read_bytes()))
            return reference_files(self.course, assignment) | faulty
        return super().files(assignment, main)


@click.command(params=[*cli.CHECK_PARAMETERS], help=cli.check.__doc__)
@click.option(
    "--course",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The course. By default, the release or the course around this folder.",
)
def command(course: Path | None, **options: Any) -> None:
    """Find what to check, and leave the rest to the student's command."""
    given = course or click.get_current_context().find_root().params.get("course")
    workspace = None if given else Workspace.around(Path.cwd())
    if not workspace:
        found = Course.find(Path(given) if given else None)
        record = ReleaseRecord(time_scale=found.config.time_scale)
        workspace = _CourseWorkspace(
            found.root / "assignments", found.assignments, record, is_course=True, course=found
        )
    cli.check(workspace, **options)
