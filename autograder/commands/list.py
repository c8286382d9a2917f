"""`autograder list`"""

import click

from autograder.commands.options import course_option
from autograder.course import Course
from searchkit._views.tables import print_table


@click.command()
@course_option
def command(course: Course) -> None:
    """List the assignments, in teaching order."""
    rows = [
        (name, each.manifest.title, f"{each.manifest.total:g}", f"{written:g}")
        for name, each in course.assignments.items()
        for written in [sum(question.points for question in each.manifest.written.values())]
    ]
    print_table(("assignment", "title", "autograded", "written"), rows)
