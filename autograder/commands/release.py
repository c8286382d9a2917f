"""`autograder release`"""

from pathlib import Path

import click

from autograder.commands.options import course_option
from autograder.course import Course
from autograder.course.generated import generate, hand_edited
from autograder.release import release, write_nbgrader_course
from autograder.release.advice import leanings
from autograder.release.rehearsal import require_it_runs
from autograder.release.repository import released_in
from autograder.release.writing import refuse_destination
from searchkit._base.text import count, printable


@click.command()
@click.argument("names", metavar="[ASSIGNMENT]...", nargs=-1)
@click.option(
    "--out",
    type=click.Path(path_type=Path),
    metavar="DIR|FILE.zip",
    required=True,
    help="A new folder or zip, or an earlier release to bring up to date.",
)
@click.option("--notebooks", is_flag=True, help="Hand out notebooks instead of .py files.")
@click.option("--nbgrader", is_flag=True, help="Write a private course folder for nbgrader.")
@course_option
def command(
    course: Course, names: tuple[str, ...], out: Path, notebooks: bool, nbgrader: bool
) -> None:
    """Build a student's repository, or update one without overwriting anybody's work."""
    assignments = course.select(names)
    refuse_destination(course, out)  # before the long rehearsal
    for assignment in assignments:  # so that one line of assignment.toml is the whole edit
        for path in generate(course, assignment, keep=hand_edited(course, assignment)):
            click.echo(f"Brought {path.relative_to(course.root)} up to date.")
    warnings = require_it_runs(course, assignments)
    if nbgrader:
        changes = write_nbgrader_course(course, assignments, out)
    else:
        changes = release(course, assignments, out, notebooks=notebooks)
    click.echo(
        f"Released {', '.join(each.name for each in assignments)} to {out}: "
        f"{count(len(changes.written), 'file')} written, {len(changes.removed)} removed."
    )
    for name, beside in changes.kept.items():
        click.echo(printable(f"Kept {name}, which was edited. The new version is {beside}."))
    released = released_in(out) | {each.name for each in assignments}
    warnings += [line for each in assignments for line in leanings(course, each, released)]
    for warning in warnings:
        click.echo(printable(f"Warning: {warning}"))
    if nbgrader:
        click.echo("It holds the solutions, so keep it private.")
        click.echo(f"Next, inside it: nbgrader generate_assignment {assignments[0].name}")
