"""`autograder check`: the student's command, in a release or in the course itself."""

from pathlib import Path
from typing import Any

import click

from autograder.course import Course
from searchkit import cli
from searchkit._work.release_folder import ReleaseRecord, Workspace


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
        workspace = Workspace(found.root / "assignments", found.assignments, record, is_course=True)
    cli.check(workspace, **options)
