"""`autograder generate`"""

import click

from autograder.commands.options import course_option
from autograder.course import Course
from autograder.course.generated import generate


@click.command()
@click.argument("names", metavar="[ASSIGNMENT]...", nargs=-1)
@course_option
def command(course: Course, names: tuple[str, ...]) -> None:
    """Write the stubs, answer files and handouts' tables again, after an edit."""
    for assignment in course.select(names):
        for path in generate(course, assignment):
            click.echo(f"Wrote {path.relative_to(course.root)}")
