"""Go through a download student by student, and account for every item in it."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from datetime import UTC, datetime, tzinfo
from functools import partial
from pathlib import Path

import msgspec

from autograder.intake.layouts import Layout, Upload
from autograder.intake.names import Namer, plain_name
from autograder.intake.picking import Attempt, Picker
from autograder.intake.tree import (
    Allowance,
    File,
    Refused,
    files_under,
    forget_archives,
    open_download,
)
from autograder.submission import Submission
from autograder.tables.roster import Roster
from autograder.tables.sheet import fold
from autograder.tables.students import Student
from autograder.tables.values import moment
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode, printable, shorten

TIMESTAMP_FILE = "timestamp.txt"
NOT_COLLECTED_FILE = "repository-not-collected.txt"  # makes absent work `not graded`, not `missing`
_NOT_FROM_STUDENTS = ("index.html", "readme.md", "readme.txt", "searchkit")


class IntakeProblem(msgspec.Struct, frozen=True):
    """Something ambiguous, unmatched or refused. An unknown student or assignment is empty."""

    student: str
    assignment: str
    cause: str
    blocking: bool = True  # the student's work was not graded because of it

    def __str__(self) -> str:
        about = ", ".join(filter(None, (self.student, self.assignment)))
        line = f"{about}: {self.cause}." if about else f"{self.cause}."
        return printable(" ".join(shorten(line, 600).split()))


@dataclass
class Intake:
    """All that a download holds."""

    submissions: list[Submission] = field(default_factory=list)
    students: list[Student] = field(default_factory=list)
    problems: list[IntakeProblem] = field(default_factory=list)
    flagged_late: set[str] = field(default_factory=set)  # by an LMS that gives no time


@contextmanager
def collect(
    path: Path,
    assignments: Sequence[Assignment],
    roster: Roster | None,
    *,
    every_assignment: Sequence[Assignment],
    timezone: tzinfo,
    exclude: Sequence[Path] = (),
) -> Iterator[Intake]:
    """Find the submissions in a folder or a zip. They can be read until the block ends."""
    namer = Namer(every_assignment)
    with open_download(path, {folder.resolve() for folder in exclude}) as (download, escapes):
        try:
            layout = Layout(download, namer, timezone)
        except Refused as cause:
            raise UsageError(f"{path}: {cause}.") from None
        collector = _Collector([Picker(each, namer) for each in assignments], namer, timezone)
        collector.intake.problems += [IntakeProblem("", "", cause) for cause in escapes]
        try:
            for student, uploads in collector.by_student(layout, roster):
                collector.add(student, uploads, roster)
            yield collector.intake
        finally:
            forget_archives()


@dataclass
class _Collector:
    pickers: list[Picker]
    namer: Namer
    zone: tzinfo
    intake: Intake = field(default_factory=Intake)

    def by_student(
        self, layout: Layout, roster: Roster | None
    ) -> list[tuple[Student, list[Upload]]]:
        """The uploads of each student, who is known by the roster's key where that is certain."""
        seen: dict[tuple[tuple[str, str], ...], list[Upload]] = defaultdict(list)
        for node in layout.items:
            if node.name.lower() not in _NOT_FROM_STUDENTS:
                try:
                    upload = layout.upload(node)
                    seen[tuple(upload.student.ids.items())].append(upload)
                except Refused as cause:
                    self._report("", "", cause)
        people = [max((u.student for u in ups), key=lambda s: s.name) for ups in seen.values()]
        grouped: dict[str, tuple[Student, list[Upload]]] = {}
        for person, uploads in zip(
            self._enrol(people, roster) if roster else people, seen.values()
        ):
            grouped.setdefault(person.key, (person, []))[1].extend(uploads)
        return [grouped[key] for key in sorted(grouped)]

    def _enrol(self, people: list[Student], roster: Roster) -> Iterator[Student]:
        for person, match in zip(people, roster.match(people)):
            if known := match.student:
                yield Student(known.key, known.name or person.name, person.ids)
                continue
            kind, value = next(iter(person.ids.items()))
            cause = (
                f"{person.name or value} {match.doubt} on the roster, and is graded under this "
                f"name. To settle it, put {value} in a column called `{kind}` of the roster"
            )
            self._report(person.key, "", cause, blocking=False)
            yield person

    def add(self, student: Student, uploads: list[Upload], roster: Roster | None) -> None:
        """Take in one student's uploads."""
        self.intake.students.append(student)
        try:
            attempts = _attempts(uploads)
        except Refused as cause:
            self._report(student.key, "", f"the submission is refused: {cause}")
            return
        late = any(upload.late for upload in _current(uploads))
        if late:
            self.intake.flagged_late.add(student.key)
        accounted = False
        for picker in self.pickers:
            name = picker.assignment.name
            try:
                work = picker.pick(attempts)
            except Refused as cause:
                self._report(student.key, name, cause)
                accounted = True
                continue
            if work:
                accounted = True
                for doubt in work.doubts:
                    self._report(student.key, name, doubt, blocking=False)
                time = work.time or self._stamp(student, name, uploads, attempts)
                time = time or self._worksheet_time(student, roster)
                notes = (*work.notes, *["Canvas marks this submission as late."] * late)
                read = partial(_read, work.files)
                submission = Submission(student.key, name, read, work.main.path, time, notes)
                self.intake.submissions.append(submission)
        for refusal in (cause for attempt in attempts for cause in attempt.refusals):
            self._report(student.key, "", refusal)
            accounted = True
        for note in (f for each in attempts for f in each.files if f.name == NOT_COLLECTED_FILE):
            with suppress(Refused):
                self._report(student.key, "", decode(note.read()).strip().rstrip("."))
                accounted = True
        if not accounted:
            self._explain_absence(student, uploads, attempts)

    def _explain_absence(
        self, student: Student, uploads: list[Upload], attempts: list[Attempt]
    ) -> None:
        files = [file for attempt in attempts for file in attempt.files]
        meanings = [self.namer.meaning(file.name) for file in files]
        wanted = [picker.assignment for picker in self.pickers]
        if any(m and m.assignment not in (each.name for each in wanted) for m in meanings):
            return  # work on another assignment
        names = [file.name for file in files if file.name != TIMESTAMP_FILE]
        if names or not uploads[0].plain:
            expected = wanted[0].solution_file if len(wanted) == 1 else "an assignment"
            found = f"only {', '.join(names[:5])}" if names else "no file at all"
            self._report(student.key, "", f"no file is named like {expected}; there is {found}")

    def _stamp(
        self, student: Student, name: str, ups: list[Upload], attempts: list[Attempt]
    ) -> datetime | None:
        """The time in timestamp.txt. The collector's, at the top, outranks any further in."""
        tops = [u.node.path for u in ups if u.plain and u.node and not isinstance(u.node, File)]
        stamps = {f.path: f for each in attempts for f in each.files if f.name == TIMESTAMP_FILE}
        for folder in [*tops, *(f"{top}/{name}" for top in tops)]:
            if stamp := stamps.get(f"{folder}/{TIMESTAMP_FILE}"):
                try:
                    text = decode(stamp.read())[:100].strip()
                    return moment(text.removesuffix(" UTC"), UTC)
                except (Refused, ValueError) as cause:
                    problem = f"{stamp.path} is ignored: {str(cause).rstrip('.')}"
                    self._report(student.key, name, problem, blocking=False)
                    break
        return None

    def _worksheet_time(self, student: Student, roster: Roster | None) -> datetime | None:
        if roster and (text := roster.submitted.get(student.ids.get("moodle", ""))):
            with suppress(ValueError):  # the gradebook lists work that has no time
                return moment(text, self.zone)
        return None

    def _report(self, student: str, name: str, cause: object, *, blocking: bool = True) -> None:
        self.intake.problems.append(IntakeProblem(student, name, str(cause), blocking))


def _current(uploads: list[Upload]) -> list[Upload]:
    """The uploads, less those that a later one of the same name replaces on Canvas."""
    latest = {
        fold(plain_name(upload.node.name)): upload
        for upload in sorted(uploads, key=lambda upload: upload.serial or 0)
        if upload.node and upload.serial is not None
    }
    return [upload for upload in uploads if upload.serial is None] + list(latest.values())


def _attempts(uploads: list[Upload]) -> list[Attempt]:
    allowance = Allowance()
    attempts: dict[datetime | None, Attempt] = {}
    for upload in _current(uploads):
        attempt = attempts.setdefault(upload.time, Attempt(upload.time, [], []))
        if upload.node:
            allowance.refusals = attempt.refusals
            found = files_under(upload.node, allowance)
            attempt.files.extend(f for f in found if "searchkit" not in f.path.split("/")[1:])
    return sorted(attempts.values(), key=lambda a: -a.time.timestamp() if a.time else 0)


def _read(files: Mapping[str, File]) -> dict[str, bytes]:
    try:
        return {name: file.read() for name, file in files.items()}
    except Refused as cause:
        raise UsageError(f"The submissions changed during the run: {cause}.") from None
