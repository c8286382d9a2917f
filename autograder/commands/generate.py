"""`autograder generate`"""

import click

from autograder.commands.options import course_option
from autograder.course import Course
from autograder.store import write_atomically
from autograder.stubs import drifted


@click.command()
@click.argument("names", metavar="[ASSIGNMENT]...", nargs=-1)
@course_option
def command(course: Course, names: tuple[str, ...]) -> None:
    """Write the stubs, answer files and points tables again, after an edit."""
    for assignment in course.select(names):
        for path, text in drifted(course, assignment).items():
            write_atomically(path, text.encode())
            click.echo(f"Wrote {path.relative_to(course.root)}")
