"""marking.csv: every answer with its recorded mark. It is never replaced while it holds news."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from itertools import chain

from autograder.gradebook.events import CHECK, COMMENT, MARK, MarkGiven
from autograder.gradebook.marks import read_stamp, stamp
from autograder.gradebook.opinions import in_words, is_disputed
from autograder.store import Store, write_atomically
from autograder.tables.decisions import read_marking_sheet
from autograder.tables.sheet import Row, Sheet
from autograder.tables.values import show
from autograder.tables.writing import csv_lines
from searchkit._base.text import printable, shorten

MARKING_FILE = "marking.csv"
# Before marks belonged to a version, one could outlive its answer, with this beside it.
CHANGED = "The answer changed after it was marked. Look again, then clear this cell."
UNSURE = "The answer has changed, and the mark did not say which it is for. Look, then clear this."
_ABOUT_AN_EARLIER, _ABOUT_A_DISPUTE = "An earlier answer got", "Markers disagree:"
OUR_NOTES = (_ABOUT_AN_EARLIER, _ABOUT_A_DISPUTE)  # in the `check` column
_HEADINGS = {
    "student": "student",
    "assignment": "assignment",
    "question": "question",
    "answer": "answer",
    "mark": MARK,
    "out of": "out of",
    "reason": COMMENT,
    "check": CHECK,
    "version": "answer version",
}
_LONGEST_ANSWER = 30_000  # a spreadsheet's cell holds 32,767 characters


@dataclass(frozen=True, slots=True)
class Offer:
    """An answer that is up for marking. Its text stays on disk until the sheet is written."""

    question: str
    student: str
    folder: str
    worth: float
    version: str
    mark: MarkGiven | None
    earlier: MarkGiven | None  # a mark on another version, if this one has none

    def cells(self, assignment: str) -> dict[str, str]:
        """The row by heading, without the answer."""
        cells = {"student": self.student, "assignment": assignment, "question": self.question}
        cells |= {"out of": show(self.worth), "answer version": stamp(self.version, self.mark)}
        if self.earlier:
            comment = self.earlier.cells.get(COMMENT)
            got = self.earlier.cells[MARK] + (f" ({comment})" if comment else "")
            cells[CHECK] = f"{_ABOUT_AN_EARLIER} {got}. That does not count for this one."
        if self.mark and is_disputed(self.mark):
            cells[CHECK] = f"{_ABOUT_A_DISPUTE} {in_words(self.mark.opinions)}. Give the mark here."
        return cells | (self.mark.cells if self.mark else {})


class MarkingSheet:
    """The one table of marks that is written as well as read."""

    def __init__(self, store: Store) -> None:
        self._store = store
        self.path = store.root / MARKING_FILE
        self.own_columns: dict[int, str] = {}  # those that a marker has added
        self.offers: dict[str, list[Offer]] = defaultdict(list)  # by assignment
        self._aside = store.private / f"replacing-{MARKING_FILE}"
        self._digest_read: bytes | None = None
        self._headings_read: dict[int, str] = {}
        self._rows_read: list[int] = []  # as hashes
        self._whole: list[list[str]] = []
        self._unplaced: list[dict[str, str]] = []
        if self._aside.exists() and not self.path.exists():  # a run was killed in `save`
            self._aside.replace(self.path)

    def read(self) -> Sheet:
        """The sheet as it is on disk."""
        data = self.path.read_bytes()
        self._digest_read = hashlib.sha256(data).digest()
        sheet = read_marking_sheet(self.path, data, _without_a_stamped_answer)
        known = {sheet.columns[r]: name for r, name in _HEADINGS.items() if r in sheet.columns}
        filled = set(sheet.unread_columns()) | set(sheet.columns.values())
        for column in sorted({*range(len(sheet.header)), *filled} - known.keys()):
            if column in filled or sheet.header[column]:
                name = sheet.heading(column)
                taken = name in (*_HEADINGS.values(), *self.own_columns.values())
                self.own_columns[column] = f"{name} ({column + 1})" if taken else name
        self._headings_read = known | self.own_columns
        return sheet

    def saw(self, row: Row, *, is_placed: bool) -> None:
        """Note a row that was read. One that is about no known answer is written back as it is."""
        if not is_placed and not row["answer"]:  # its answer was thinned away, and is needed
            self._whole = self._whole or read_marking_sheet(self.path).grid
            row = replace(
                row, cells=self._whole[row.index] if row.index < len(self._whole) else row.cells
            )
        cells = {name: row.at(column) for column, name in self._headings_read.items()}
        if is_placed:
            self._rows_read.append(_hash(cells))
        else:
            self._unplaced.append(cells)

    def save(self) -> str:
        """Write the sheet, if it lacks an answer or a mark. Returns why it could not, if so."""
        rows = (offer.cells(name) for name, each in self.offers.items() for offer in each)
        if sorted(map(_hash, rows)) == sorted(self._rows_read):
            return ""
        marks = (offer.mark for each in self.offers.values() for offer in each if offer.mark)
        recorded = (name for mark in marks for name in mark.cells)
        header = list(dict.fromkeys(chain(_HEADINGS.values(), self.own_columns.values(), recorded)))
        table = (
            [row.get(name, "") for name in header] for row in chain(self._rows(), self._unplaced)
        )
        data = csv_lines(chain([header], table), for_editing=True)
        try:
            replaced = self._replace(data)
        except PermissionError:
            return f"{self.path} is open in another program. Close it, and run `report` again."
        if replaced:
            return ""
        return (
            f"{self.path} changed during this run, and is left as it is. Run `report` to read it."
        )

    def _rows(self) -> Iterator[dict[str, str]]:
        for name, offers in sorted(self.offers.items()):
            results = ((key, self._store.load(name, key)) for key in {o.folder for o in offers})
            written = {key: result.written for key, result in results if result}
            for offer in sorted(offers, key=lambda each: (each.question, each.student)):
                answer = written.get(offer.folder, {}).get(offer.question, "")
                yield offer.cells(name) | {"answer": shorten(printable(answer), _LONGEST_ANSWER)}

    def _replace(self, data: Iterator[bytes]) -> bool:
        """The old sheet is moved away before it is compared, so that no save can slip in after."""
        write_atomically(draft := self._store.private / f"next-{MARKING_FILE}", data)
        try:
            if self.path.exists():
                self.path.replace(self._aside)
                with self._aside.open("rb") as old:
                    is_read = hashlib.file_digest(old, "sha256").digest() == self._digest_read
                if not is_read and not self.path.exists():
                    self._aside.replace(self.path)
            if replaced := not self.path.exists():
                draft.replace(self.path)
            if self._aside.exists():
                self._aside.replace(self._store.private / f"previous-{MARKING_FILE}")
            return replaced
        finally:
            draft.unlink(missing_ok=True)


def _without_a_stamped_answer(cells: list[str], columns: Mapping[str, int]) -> None:
    """A term's answers are most of the sheet, and a stamp says which each one is."""
    answer, version = (columns.get(role, len(cells)) for role in ("answer", "version"))
    if max(answer, version) < len(cells) and read_stamp(cells[version]):
        cells[answer] = ""


def _hash(cells: dict[str, str]) -> int:
    return hash(frozenset(item for item in cells.items() if item[1] and item[0] != "answer"))
