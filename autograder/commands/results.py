"""What every command that reads a results folder does first."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import click

from autograder.course import Course
from autograder.gradebook import Column, Gradebook, refresh, require_results, tell_changes
from autograder.judge.conditions import Conditions
from autograder.reports import write_class_report
from autograder.returning.pages import write_pages
from autograder.sandbox.confinement import Confinement
from autograder.store import Store
from searchkit._base.errors import UsageError
from searchkit._base.text import printable


def derive_all(course: Course, store: Store) -> Gradebook:
    """Bring the tables, the students' pages and the report up to date, so that they all agree."""
    book = refresh(course, store)
    write_pages(course, store, book)
    write_class_report(course, store, book)
    return book


def derive_and_tell(course: Course, store: Store, notices: Iterable[str] = ()) -> Gradebook:
    """The same, and print what needs a look and which grades changed."""
    book = derive_all(course, store)
    for line in dict.fromkeys([*notices, *book.problems, *book.warnings]):
        click.echo(printable(line))
    tell_changes(store, book, click.echo)
    return book


@contextmanager
def opened_to_run(course: Course, results: Path) -> Iterator[tuple[Store, Gradebook]]:
    """A folder whose stored work is to be run again, locked and fresh."""
    store = Store(results)
    require_results(course, store)
    with store.locked():
        yield store, derive_and_tell(course, store)


def conditions_to_run(
    course: Course, confinement: Confinement, time_scale: float | None, results: Path, *out: Path
) -> Conditions:
    """The conditions for that work, with the solutions and the results out of its reach."""
    confinement.require_out_of_reach([course.root / "reference", results])
    secrets = tuple(each.resolve() for each in (results, *out))
    return Conditions(confinement, time_scale or course.config.time_scale, secrets=secrets)


def graded_column(course: Course, book: Gradebook, name: str) -> Column:
    """One assignment's grades."""
    [assignment] = course.select([name])
    if assignment.name not in book.columns:
        raise UsageError(f"{assignment.name} has not been graded into this folder.")
    return book.columns[assignment.name]
