"""What the record holds. Fields may be added, with a default. None may change its meaning."""

import sys
from datetime import datetime
from typing import Literal

import msgspec

from autograder.intake import IntakeProblem
from autograder.tables.students import Student

Cells = dict[str, str]  # a marker's part of a row: `mark`, `comment` and columns of their own
MARK, COMMENT, CHECK = "mark", "comment", "check"
DecisionKind = Literal["override", "extension", "submitted", "group", "outside", "policy", "roster"]


class Event(msgspec.Struct, tag=True, tag_field="event", omit_defaults=True, kw_only=True):
    """Something that happened. The file that holds it says when."""

    number: int = 0  # its place in the whole record, from 1


class AboutWork(Event):
    """Something that happened to one student, on one assignment."""

    assignment: str
    student: str

    def __post_init__(self) -> None:
        # A large class repeats these some hundred thousand times.
        self.assignment, self.student = sys.intern(self.assignment), sys.intern(self.student)


class Opened(Event):
    """The record began on a folder that already had results."""

    checks: dict[str, str]  # each assignment's digest then, since those results hold none


class HandedIn(AboutWork):
    """A download showed an attempt. `student` is the folder that its result goes to."""

    digest: str  # of its files
    source: str  # the download
    origin: str = ""  # the file in it
    time: datetime | None = None
    zone: str = ""  # the course's, in which a time that states none was read
    upload: int = 0  # Canvas gives no time, but numbers its uploads in order
    notes: tuple[str, ...] = ()
    late: bool = False  # according to an LMS that gives no time
    draft: bool = False
    group: str = ""
    members: tuple[str, ...] = ()
    as_latest: bool = False  # the instructor said that it outranks all that came before


class Sighting(msgspec.Struct, omit_defaults=True):
    """A student as the last download that had them showed them, for one assignment."""

    student: Student
    problems: list[IntakeProblem] = []
    blocked: bool = False  # they handed in something that could not be graded
    flagged_late: bool = False
    gone: bool = False  # they have an attempt, and are not in the latest download
    promised: bool = False  # the LMS says that they submitted, and the download lacks it


class Sighted(AboutWork):
    """A download changed what is known of a student."""

    sighting: Sighting


class Strays(Event):
    """The items of a download that belong to nobody. An empty assignment is an unknown one."""

    assignment: str
    problems: list[IntakeProblem]
    students: list[str] = []  # who else was in it. A download without them is another one


class Opinion(msgspec.Struct, frozen=True, omit_defaults=True, gc=False):
    """What one marker makes of an answer."""

    marker: str
    source: str
    score: float
    comment: str = ""
    ticked: tuple[tuple[str, float], ...] = ()  # rubric items, with their points
    adjustment: float = 0  # what the marker added to those
    time: str = ""  # as their page gave it

    def __post_init__(self) -> None:
        for name in ("marker", "source"):
            msgspec.structs.force_setattr(self, name, sys.intern(getattr(self, name)))


class MarkGiven(AboutWork):
    """A marker wrote something about one version of an answer. `student` is the work's folder."""

    question: str
    version: str
    source: str  # the file, from the results folder
    row: int
    cells: Cells  # all that stands from now on
    score: float | None = None
    said: Cells | None = None  # the row itself, if it may be met again as it is
    inherited: bool = False  # from before the record began
    marker: str = ""  # who wrote it, if that is known
    opinions: tuple[Opinion, ...] = ()  # behind the mark. If they differ, there is no score

    def __post_init__(self) -> None:
        super().__post_init__()
        self.question, self.source = sys.intern(self.question), sys.intern(self.source)
        self.version, self.marker = sys.intern(self.version), sys.intern(self.marker)
        for cells in filter(None, (self.cells, self.said)):
            if MARK in cells:
                cells[MARK] = sys.intern(cells[MARK])


class Decided(AboutWork):
    """A row of a table, or the policy, was new or changed. With no value, it was taken back."""

    kind: DecisionKind
    subject: str  # the question, or the outside grade
    value: str
    reason: str = ""
    source: str = ""
    attempt: int = 0  # the one that counted then, by its first sighting
    out_of: float = 0  # what an override of the final score was out of


class GradeSet(AboutWork):
    """A grade, or something that it rests on, changed. With no assignment, it is the total."""

    grade: str  # as in grades.csv. Empty once the student has no row
    out_of: float = 0
    parts: dict[str, str] = {}  # what it rests on, to be compared with the next one
    attempt: int = 0
    answers: dict[str, str] = {}  # the version of each, as it was put up for marking
    change: str = ""  # from what to what and why, if the grade itself changed

    def __post_init__(self) -> None:
        super().__post_init__()
        self.parts = {sys.intern(label): sys.intern(text) for label, text in self.parts.items()}
        self.answers = {sys.intern(name): sys.intern(each) for name, each in self.answers.items()}


class Rescaled(Event):
    """An assignment's maximum changed, and with it everyone's share."""

    assignment: str
    change: str


class Told(Event):
    """The instructor was shown every change so far."""


class Wrote(Event):
    """A command put a table in the results folder, or used it. Other contents are a person's."""

    name: str
    digest: str


AnyEvent = (
    Opened | HandedIn | Sighted | Strays | MarkGiven | Decided | GradeSet | Rescaled | Told | Wrote
)
