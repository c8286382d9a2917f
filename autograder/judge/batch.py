"""Grades a class into a results folder, doing again only what has changed, and that once."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import AbstractContextManager
from dataclasses import dataclass, field
from functools import cache
from itertools import chain
from typing import TYPE_CHECKING, Protocol

from msgspec.structs import replace

from autograder.course import Course
from autograder.course.files import (
    ASSIGNMENT_DIGEST,
    assignment_digest,
    digest,
    portable_course,
    zipped,
)
from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases
from autograder.judge.fingerprint import cases_digest, checks_digest, limits_digest
from autograder.judge.pool import Done, Job, Task
from autograder.store import CHECKS_FILE, DamagedResult, Store, write_atomically
from autograder.submission import Submission
from searchkit._base.records import Result, not_graded, total

if TYPE_CHECKING:
    from autograder.judge.judge import Judge


class Pool(Protocol):
    """Judges, here or elsewhere."""

    def run(
        self, task: Task[Job, Done], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Done | Exception]]:
        """Yield each job with its outcome."""


@dataclass(frozen=True)
class Grading:
    """One submission to grade. `blank` is its result, without the questions."""

    blank: Result
    files: dict[str, bytes]
    cases: bytes
    twins: tuple[Result, ...] = ()  # the blanks of others who handed in the very same files


@dataclass(frozen=True)
class Graded:
    """What is stored for a submission."""

    result: Result
    feedback: str
    code: dict[str, bytes]
    errors: list[str]
    twins: tuple[tuple[Result, str], ...] = ()  # the result and the feedback of each


@dataclass
class Tally:
    """What a run did."""

    graded: int = 0
    reused: int = 0
    changes: list[str] = field(default_factory=list)
    errors: list[str] = field(default_factory=list)  # the grader's own failures


def grade_one(judge: "Judge", grading: Grading) -> Graded:
    """Grade a submission and write its feedback, in a judge's process."""
    from searchkit._views.pages import feedback_page
    from searchkit._work.prepared import Work

    suite = judge.suite(grading.blank.assignment)
    work = Work.prepare(suite.assignment, grading.files)
    verdict = judge.judge(suite, work, grading.cases)
    pictures = {each.result.name: each.pictures for each in verdict.marked}

    def filled(blank: Result) -> tuple[Result, str]:
        result = replace(
            blank,
            score=total(verdict.questions),
            questions=verdict.questions,
            warnings=tuple(verdict.warnings),
            written=work.written,
            provisional=verdict.provisional,
        )
        return result, feedback_page(suite.assignment.manifest.title, result, pictures)

    twins = tuple(map(filled, grading.twins))
    return Graded(*filled(grading.blank), work.code, verdict.errors, twins)


def grade_class(
    course: Course,
    submissions: Iterable[Submission],
    store: Store,
    seed: int,
    conditions: Conditions,
    open_pool: Callable[[], AbstractContextManager[Pool]],
    advance: Callable[[], object] = lambda: None,
) -> Tally:
    """Give every submission a stored result. `advance` is called once for each."""
    tally = Tally()

    @cache
    def cases(name: str) -> bytes:
        return draw_cases(course, name, seed)

    @cache
    def fingerprint(name: str) -> dict[str, str]:
        assignment = course.assignments[name]
        files = assignment_digest(course, assignment)
        if not (kept := store.checks_path(files)).is_file():
            write_atomically(kept, zipped(portable_course(course, assignment)))
        return {
            "checks": checks_digest(course, assignment),
            ASSIGNMENT_DIGEST: files,
            "limits": limits_digest(conditions),
            "cases": cases_digest(seed),
        }

    def to_do() -> Iterator[Grading]:
        alike: dict[tuple[str, str], tuple[Submission, list[Result]]] = {}
        for submission in submissions:
            contents = digest(submission.read())  # and not kept, since a class may be large
            blank = Result(
                student=submission.student,
                assignment=submission.assignment,
                score=None,
                max_score=course.assignments[submission.assignment].manifest.total,
                questions=(),
                submitted_at=submission.submitted_at,
                origin=submission.origin,
                intake_notes=submission.notes,
                confinement=conditions.confinement.names,
                fingerprint={"submission": contents} | fingerprint(submission.assignment),
            )
            if _reuse(store, blank):
                tally.reused += 1
                advance()
            else:
                alike.setdefault((blank.assignment, contents), (submission, []))[1].append(blank)
        for submission, (blank, *twins) in alike.values():
            yield Grading(blank, submission.read(), cases(blank.assignment), tuple(twins))

    jobs = to_do()
    if (first := next(jobs, None)) is None:
        return tally
    with open_pool() as pool:
        for grading, outcome in pool.run(grade_one, chain([first], jobs)):
            graded = (
                _failed(course, grading, outcome) if isinstance(outcome, Exception) else outcome
            )
            for result, feedback in ((graded.result, graded.feedback), *graded.twins):
                if change := _change(_stored(store, result), result):
                    tally.changes.append(change)
                store.save(result, feedback, graded.code | grading.files)
                tally.errors += [
                    f"{result.assignment}/{result.student}: {e}" for e in graded.errors
                ]
                tally.graded += 1
                advance()
    return tally


def _stored(store: Store, like: Result) -> Result | None:
    try:
        return store.load(like.assignment, like.student)
    except DamagedResult:
        return None


def _reuse(store: Store, blank: Result) -> bool:
    """Keep the stored result if nothing that decides it has changed."""
    old = _stored(store, blank)
    if old is None or old.provisional or old.fingerprint != blank.fingerprint:
        return False
    if old.intake_notes != blank.intake_notes:  # they are on the feedback page
        return False
    if (old.submitted_at, old.origin) != (blank.submitted_at, blank.origin):
        store.update(replace(old, submitted_at=blank.submitted_at, origin=blank.origin))
    return (store.folder(old.assignment, old.student) / CHECKS_FILE).is_file()


def _failed(course: Course, grading: Grading, error: Exception) -> Graded:
    from searchkit._views.pages import feedback_page

    assignment = course.assignments[grading.blank.assignment]
    questions = tuple(not_graded(assignment, name) for name in assignment.points)

    def filled(blank: Result) -> tuple[Result, str]:
        result = replace(blank, questions=questions, provisional=True)
        return result, feedback_page(assignment.manifest.title, result, {})

    return Graded(*filled(grading.blank), {}, [str(error)], tuple(map(filled, grading.twins)))


def _change(old: Result | None, new: Result) -> str | None:
    """Whose score changed, on which questions, and why."""
    if old is None:
        return None
    before = {question.name: question.score for question in old.questions}
    moved = [
        question.name for question in new.questions if before.get(question.name) != question.score
    ]
    if not moved and old.score == new.score:
        return None
    causes = [key for key, value in new.fingerprint.items() if old.fingerprint.get(key) != value]
    causes = [key for key in causes if key != ASSIGNMENT_DIGEST]  # the checks include it
    why = f"the {' and the '.join(causes)} changed" if causes else "it was graded again"
    scores = ["no score" if each.score is None else f"{each.score:g}" for each in (old, new)]
    return (
        f"{new.assignment}/{new.student}: {scores[0]} -> {scores[1]} "
        f"({', '.join(moved) or 'a question was dropped'}), since {why}"
    )
