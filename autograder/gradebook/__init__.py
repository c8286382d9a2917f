"""Grades: the results, joined with the policy and with what the instructor has decided."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from datetime import tzinfo
from pathlib import Path

from autograder.course import Course
from autograder.gradebook.book import Column, Entry, Gradebook, Standing
from autograder.gradebook.derive import Derivation
from autograder.gradebook.marking import GivenMark
from autograder.gradebook.policy import Policy
from autograder.gradebook.register import load_roster, remember
from autograder.intake import Intake
from autograder.store import Store
from autograder.tables.sheet import by_heading, read_sheet
from autograder.tables.writing import as_csv, write_if_changed
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment

__all__ = [
    "Column",
    "Entry",
    "GivenMark",
    "Gradebook",
    "Standing",
    "course_timezone",
    "enter_marks",
    "is_own_table",
    "load_roster",
    "publish",
    "refresh",
    "require_results",
]

GRADES_FILE = "grades.csv"
TOTALS_FILE = "totals.csv"


def course_timezone(course: Course) -> tzinfo:
    """The course's time zone. Any mistake in the policy is reported."""
    return Policy.of(course).zone


def publish(
    course: Course, store: Store, intake: Intake, assignments: Sequence[Assignment]
) -> Gradebook:
    """Remember a download that has just been graded, and bring the tables up to date."""
    chosen = len(assignments) == 1 or len(assignments) < len(course.assignments)
    remember(store, intake, assignments, chosen=chosen)
    return refresh(course, store)


def refresh(course: Course, store: Store) -> Gradebook:
    """Derive the grades again, and write grades.csv, totals.csv and the marking sheet."""
    derivation = Derivation(course, store)
    gradebook = derivation.gradebook()
    derivation.marking.save()
    gradebook.changes = list(_changes(store.root / GRADES_FILE, gradebook))
    write_if_changed(store.root / GRADES_FILE, as_csv(gradebook.table()))
    write_if_changed(store.root / TOTALS_FILE, as_csv(gradebook.totals(), for_editing=True))
    return gradebook


def enter_marks(
    course: Course, store: Store, marks: Sequence[GivenMark], *, replace: bool
) -> list[str]:
    """Put marks in the marking sheet. Returns a line for each one that was left out."""
    marking = Derivation(course, store).marking
    left_out = [
        f"{mark.student}, {mark.assignment}, {mark.question}: {mark.score:g} is left out: {cause}."
        for mark in marks
        if (cause := marking.enter(mark, replace=replace))
    ]
    marking.save()
    return left_out


def is_own_table(store: Store, path: Path) -> bool:
    """Whether the gradebook reads or writes a file of this name."""
    tables = ("grades", "totals", "roster", "extensions", "overrides", "marking", "marks")
    return path.resolve().parent == store.root.resolve() and path.stem.lower() in tables


def require_results(course: Course, store: Store) -> None:
    """Insist that a folder is one that `grade` has written to."""
    if not (store.root / GRADES_FILE).is_file() and not any(
        map(store.students, course.assignments)
    ):
        raise UsageError(f"{store.root} holds no results. Give the --out of `autograder grade`.")


def _changes(earlier: Path, gradebook: Gradebook) -> Iterator[str]:
    with suppress(UsageError):  # there may be no earlier table
        sheet = read_sheet(earlier, by_heading({"student": "student"}), "a student")
        for row in sheet.rows():
            for name, before in zip(sheet.header, row.cells):
                column = gradebook.columns.get(name)
                entry = column.entries.get(row["student"]) if column else None
                if entry and str(entry) != before:
                    yield " ".join(
                        [f"{row['student']}, {name}: {before} -> {entry}.", *entry.notes]
                    )
