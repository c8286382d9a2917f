"""`autograder replay`: one student's grading over again, for an appeal."""

from pathlib import Path

import click

from autograder.commands.options import (
    Confine,
    confinement_options,
    course_option,
    time_scale_option,
)
from autograder.commands.results import conditions_to_run, graded_column, opened_to_run
from autograder.course import Course
from autograder.judge.appeal import files_of, replay
from autograder.store import write_atomically
from autograder.tables.students import Directory
from searchkit._base.errors import UsageError
from searchkit._base.records import Result
from searchkit._base.text import printable
from searchkit._views.tables import print_table
from searchkit._views.terminal import failures, points, status_words

FILE = click.Path(dir_okay=False, path_type=Path)


@click.command("replay")
@click.argument("results", metavar="DIR", type=click.Path(path_type=Path))
@click.argument("student")
@click.option("--assignment", "name", required=True, metavar="NAME")
@click.option("--solution", type=FILE, help="Try this file in place of theirs, on the same cases.")
@click.option("--html", type=FILE, help="Also write the feedback here, with its pictures.")
@time_scale_option
@course_option
@confinement_options
def command(
    course: Course,
    results: Path,
    student: str,
    name: str,
    solution: Path | None,
    html: Path | None,
    time_scale: float | None,
    confine: Confine,
) -> None:
    """Run STUDENT's attempt again, confined, on the hidden cases that it met. No grade changes."""
    with opened_to_run(course, results) as (store, book):
        column = graded_column(course, book, name)
    match = Directory(book.students.values()).find(student)
    if column.is_paper:
        raise UsageError(
            f"{name} is a paper, which runs no code. The student's page has each step."
        )
    if not match.student:
        raise UsageError(f"{student!r} {match.doubt}. Name the student as in grades.csv.")
    assignment, entry = column.assignment, column.entries[match.student.key]
    if not (stored := entry.folder and store.load(assignment.name, entry.folder)):
        raise UsageError(f"{match.student} has no result on {assignment.name} to replay.")
    files = files_of(store, stored)
    if solution:
        mains = (assignment.solution_file, assignment.notebook_file)
        files = {file: data for file, data in files.items() if file not in mains}
        files[mains[solution.suffix == ".ipynb"]] = solution.read_bytes()
    conditions = conditions_to_run(course, confine(), time_scale, results)
    graded, remarks = replay(course, store, stored, files, conditions)
    if html:
        write_atomically(html, graded.feedback.encode())
    click.echo(printable("\n".join([f"{match.student}, {assignment.name}", *remarks, ""])))
    _compare(stored, graded.result)
    click.echo(f"With marks, overrides and lateness, the grade is {entry}. It is unchanged.")


def _compare(stored: Result, again: Result) -> None:
    then, now = (
        {each.name: f"{status_words(each)}, {points(each)}" for each in result.questions}
        for result in (stored, again)
    )
    rows = [(name, then.get(name, ""), now.get(name, "")) for name in then | now]
    print_table(("question", "as graded", "replayed"), rows)
    for question in failures(again):
        click.echo(printable(f"\n--- {question.name} ---\n{question.message}"))
    differing = ", ".join(name for name, *both in rows if both[0] != both[1])
    verdict = f"It differs on {differing}." if differing else "Every verdict is the same."
    click.echo(f"\nThe checks gave {points(stored)}, and the replay {points(again)}. {verdict}")
