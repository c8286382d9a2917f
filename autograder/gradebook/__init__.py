"""Grades: the results, joined with the policy and with what the instructor has decided."""

from collections.abc import Sequence
from datetime import tzinfo

from autograder.course import Course
from autograder.gradebook.book import Column, Entry, Gradebook, Standing
from autograder.gradebook.derive import Derivation
from autograder.gradebook.policy import Policy
from autograder.gradebook.register import load_roster, remember
from autograder.intake import Intake
from autograder.store import Store
from autograder.tables.writing import as_csv, write_if_changed
from searchkit.errors import UsageError
from searchkit.manifest import Assignment

__all__ = [
    "Column",
    "Entry",
    "Gradebook",
    "Standing",
    "course_timezone",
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
    remember(store, intake, assignments, chosen=len(assignments) < len(course.assignments))
    return refresh(course, store)


def refresh(course: Course, store: Store) -> Gradebook:
    """Derive the grades again, and write grades.csv, totals.csv and the marking sheet."""
    derivation = Derivation(course, store)
    gradebook = derivation.gradebook()
    derivation.marking.save()
    write_if_changed(store.root / GRADES_FILE, as_csv(gradebook.table()))
    write_if_changed(store.root / TOTALS_FILE, as_csv(gradebook.totals(), for_editing=True))
    return gradebook


def require_results(course: Course, store: Store) -> None:
    """Insist that a folder is one that `grade` has written to."""
    if not (store.root / GRADES_FILE).is_file() and not any(
        map(store.students, course.assignments)
    ):
        raise UsageError(f"{store.root} holds no results. Give the --out of `autograder grade`.")
