"""The sheet in which written answers are marked. Rewriting it never loses a mark."""

import hashlib
from dataclasses import dataclass

from autograder.course import Course
from autograder.gradebook.people import People
from autograder.store import Store, write_atomically
from autograder.tables.decisions import marks_in, read_marking_sheet, tables_called
from autograder.tables.sheet import Row
from autograder.tables.values import show
from autograder.tables.writing import as_csv
from searchkit._base.text import printable, shorten

MARKING_FILE = "marking.csv"
CHANGED = "The answer changed after it was marked. Look again, then clear this cell."
_HEADINGS = {
    "student": "student",
    "assignment": "assignment",
    "question": "question",
    "answer": "answer",
    "mark": "mark",
    "out of": "out of",
    "reason": "comment",
    "check": "check",
    "version": "answer version",
}
_LONGEST_ANSWER = 30_000  # a spreadsheet's cell holds 32,767 characters

Slot = tuple[str, str, str]  # assignment, question, student


@dataclass(frozen=True)
class GivenMark:
    """A mark from outside the sheet."""

    student: str
    assignment: str
    question: str
    score: float
    comment: str


class Marking:
    """The marks in marking.csv, and in a copy that was saved as marking.xlsx."""

    def __init__(self, course: Course, store: Store, people: People) -> None:
        self._course = course
        self._store = store
        self._people = people
        self._path = store.root / MARKING_FILE
        self._rows: dict[Slot, dict[str, str]] = {}
        self._other_rows: list[dict[str, str]] = []
        self._headings = dict(_HEADINGS)
        self._changed = False
        self._sources: dict[Slot, Row] = {}
        self.marks: dict[Slot, float] = {}
        for path in tables_called(store.root, "marking") + tables_called(store.root, "marks"):
            sheet = read_marking_sheet(path)
            kept = {row.index: self._cells(row) for row in sheet.rows() if path == self._path}
            for mark in marks_in(sheet, course.assignments):
                if mark.score is None and people.key_of(mark.row["student"]) is None:
                    continue
                slot = (mark.assignment, mark.question, people.named_in(mark.row))
                if mark.score is not None:
                    self._record(slot, mark.score, mark.row)
                if mark.row.index in kept and slot not in self._rows:
                    self._rows[slot] = kept.pop(mark.row.index)
            self._other_rows += kept.values()

    def offer(self, slot: Slot, answer: str) -> bool:
        """Put an answer up for marking. True if its mark was given to an earlier answer."""
        assignment, question, student = slot
        row = self._rows.setdefault(slot, {})
        version = "v" + hashlib.sha256(" ".join(answer.split()).encode()).hexdigest()[:8]
        if (row.get("version"), row.get("student")) != (version, student):
            if slot in self.marks and row.get("version") not in (None, "", version):
                row["check"] = CHANGED
            worth = self._course.assignments[assignment].manifest.written[question].points
            row |= {"student": student, "assignment": assignment, "question": question}
            row |= {"answer": shorten(printable(answer), _LONGEST_ANSWER), "version": version}
            row["out of"] = show(worth)
            self._changed = True
        return slot in self.marks and row.get("check") == CHANGED

    def enter(self, mark: GivenMark, *, replace: bool) -> str:
        """Put a mark in the sheet, or say why not."""
        written = self._course.assignments[mark.assignment].manifest.written.get(mark.question)
        if written is None:
            return "this question is autograded; to change its score, use overrides.csv"
        if not 0 <= mark.score <= written.points:
            return f"it is not between 0 and {show(written.points)}"
        if not (student := self._people.key_of(mark.student)):
            return "it is not plain which student this is"
        slot = (mark.assignment, mark.question, student)
        if source := self._sources.get(slot):
            if self.marks[slot] == round(mark.score, 4):
                return ""
            if not (replace and source.sheet.path == self._path):
                return f"{source.place} says {source['mark']}; clear that, or pass --replace"
        row = self._rows.setdefault(slot, dict(zip(("assignment", "question", "student"), slot)))
        row |= {"mark": show(mark.score), "reason": mark.comment or row.get("reason", "")}
        self._changed = True
        return ""

    def save(self) -> None:
        """Write the sheet if it has new rows, answers or marks. The last one is kept aside."""
        if not self._changed:
            return
        if self._path.exists():
            write_atomically(self._store.private / "previous-marking.csv", self._path.read_bytes())
        rows = [self._rows[slot] for slot in sorted(self._rows)] + self._other_rows
        table = [[row.get(role, "") for role in self._headings] for row in rows]
        header = list(self._headings.values())
        write_atomically(self._path, as_csv([header, *table], for_editing=True))

    def _record(self, slot: Slot, score: float, row: Row) -> None:
        if self.marks.setdefault(slot, score) != score:
            raise row.error(f"{self._sources[slot].place} gives this answer another mark.")
        self._sources.setdefault(slot, row)

    def _cells(self, row: Row) -> dict[str, str]:
        """A row by role. Columns that a marker has added are kept under their position."""
        roles = {column: role for role, column in row.sheet.columns.items() if role in _HEADINGS}
        cells = {}
        for column, heading in enumerate(row.sheet.header):
            role = roles.get(column, str(column))
            if heading or row.at(column):
                self._headings.setdefault(role, heading)
                cells[role] = row.at(column)
        return cells
