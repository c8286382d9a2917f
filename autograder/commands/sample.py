"""`autograder sample`"""

import itertools
from pathlib import Path

import click

from autograder.audit.sample_class import sample_class
from autograder.commands.options import course_option
from autograder.course import Course
from autograder.store import write_atomically
from searchkit._base.errors import UsageError
from searchkit._base.text import count


@click.command()
@click.argument("name", metavar="ASSIGNMENT")
@click.option(
    "--out", required=True, metavar="DIR", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--size", type=click.IntRange(min=1), default=15, help="At most this many.")
@course_option
def command(course: Course, name: str, out: Path, size: int) -> None:
    """Write a made-up class of right, wrong and broken submissions. They give the answers away."""
    if out.exists() and any(out.iterdir()):
        raise UsageError(f"{out} is not empty. Choose a new folder.")
    students = list(itertools.islice(sample_class(course, course.select([name])[0]), size))
    for student, files in students:
        for file, data in files.items():
            write_atomically(out / student / file, data)
    click.echo(f"Wrote {count(len(students), 'sample submission')} to {out}.")
