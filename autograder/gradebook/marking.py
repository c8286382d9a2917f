"""Take what was written in the marking sheet, or in a copy of it, into the record."""

import sys
from dataclasses import dataclass
from pathlib import Path

from autograder.gradebook.answers import Answer, Flags, WrittenAnswers, last_said
from autograder.gradebook.events import CHECK, COMMENT, MARK, Cells, MarkGiven, Opinion
from autograder.gradebook.markers import Markers
from autograder.gradebook.marking_sheet import CHANGED, OUR_NOTES, UNSURE, MarkingSheet
from autograder.gradebook.marks import merge, read_stamp, same, standing
from autograder.gradebook.opinions import opinions_behind, outcome
from autograder.gradebook.setting import Setting
from autograder.tables import decisions
from autograder.tables.decisions import Mark
from autograder.tables.sheet import Row, Sheet, fold
from autograder.tables.values import show

_NOW = sys.maxsize  # a row with no stamp is taken to know of all that came before
_BEHIND = (
    "this copy lacks marks or comments that are already recorded, and they stand. To change one, "
    "use marking.csv as it is now. To take a mark back, write `none`"
)


@dataclass(frozen=True)
class GivenMark:
    """A mark from outside the tables."""

    student: str
    assignment: str
    question: str
    score: float
    comment: str


class Marking:
    """The marks in marking.csv, in a copy such as marking.xlsx, in marks.csv and in `marks/`."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._answers = WrittenAnswers(setting)
        self.marks = self._answers.marks
        self.sheet = MarkingSheet(setting.store)
        self.warnings: list[str] = []
        self._given: set[tuple[str, str, str, int]] = set()  # in this reading
        self._flags = Flags()
        self._columns = {name for each in setting.record.of(MarkGiven) for name in each.cells}
        for stem in ("marking", "marks"):
            for path in decisions.tables_called(setting.store.root, stem):
                self._read(path)
        markers = Markers(setting, self._answers)
        self.rubrics = markers.rubrics
        self.warnings += [*self._flags, *markers.take_in()]

    def enter(self, mark: GivenMark, source: str, *, replace: bool) -> str:
        """Record a mark, or say why not."""
        manifest = self._setting.course.assignments[mark.assignment].manifest
        if (written := manifest.written.get(mark.question)) is None:
            return "this question is autograded; to change its score, use overrides.csv"
        if not 0 <= mark.score <= written.points:
            return f"it is not between 0 and {show(written.points)}"
        if not self._setting.people.key_of(mark.student):
            return "it is not plain which student this is"
        if not (answer := self._answers.find(mark.assignment, mark.question, mark.student)):
            return "the student has no graded work"
        said = {MARK: show(mark.score)} | ({COMMENT: mark.comment} if mark.comment else {})
        events, version = self._answers.events(answer), self._answers.present_version(answer)
        now = standing(events, version)
        if now and now.score is not None and now.score != round(mark.score, 4) and not replace:
            return f"{_place(now)} says {now.cells[MARK]}; pass --replace to change it"
        if self._answers.version_meant(answer, events, said) != version and not replace:
            return "it was given to an earlier answer; pass --replace if it holds for this one"
        cells = (now.cells if now else {}) | said
        if not now or cells != now.cells or now.said != said:
            given = {"cells": cells, "score": round(mark.score, 4), "said": said}
            self._answers.add(answer, version, source=source, row=0, **given)
        return ""

    def _read(self, path: Path) -> None:
        is_ours = path == self.sheet.path
        sheet = self.sheet.read() if is_ours else decisions.read_marking_sheet(path)
        self.warnings += sheet.unread() if is_ours else decisions.unread_in(sheet)
        own = self.sheet.own_columns if is_ours else {}
        for mark in decisions.marks_in(sheet, self._setting.course.assignments):
            saved = _written_in(mark.row, own, is_ours=is_ours)
            answer = self._answer_in(mark, saved)
            if answer:
                self._take(answer, mark, saved, is_ours=is_ours)
            elif saved[MARK] or saved.get(COMMENT):
                self._flags.add(mark.row, "there is no graded answer that this could count for")
            if is_ours:
                self.sheet.saw(mark.row, is_placed=answer is not None)

    def _answer_in(self, mark: Mark, saved: Cells) -> Answer | None:
        if not mark.question:
            return None
        is_typed = saved[MARK] and not read_stamp(mark.row["version"])
        if not (is_typed or any(map(mark.row.__getitem__, decisions.WHO))):
            return None
        answer = self._answers.find(mark.assignment, mark.question, decisions.who(mark.row))
        if is_typed and not answer:
            self._setting.people.named_in(mark.row)  # a slip in a name is an error
        return answer

    def _take(self, answer: Answer, mark: Mark, saved: Cells, *, is_ours: bool) -> None:
        row, said = mark.row, None
        events, stamped = self._answers.events(answer), read_stamp(row["version"])
        if not events and not any(saved.values()):
            self._check_maximum(answer, row)
            return
        if stamped:
            version, since = stamped
        else:
            said = {name: value for name, value in saved.items() if value}
            version, since = self._answers.version_meant(answer, events, said, row), _NOW
            last = last_said(events, row.sheet.path.name)
            if last and last.version == version:
                now = standing(events, version)
                if MARK in said and now and now.score != mark.score and said == last.said:
                    self._flags.add(row, "a mark that was given later counts in place of this one")
                saved = {k: v for k, v in said.items() if v != (last.said or {}).get(k)}
            else:
                saved = said
            if not saved:
                return
        if self._setting.is_migrating:  # a mark used to hold for any version, with a warning
            present = self._answers.present_version(answer) or version
            saved |= {CHECK: CHANGED} if version != present and is_ours and saved.get(MARK) else {}
            version = present
        if not version:
            return
        events = [each for each in events if each.version == version]
        now, merged = events[-1] if events else None, merge(events, saved, since)
        if any(is_ours or saved[name] for name in merged.behind):
            self._flags.add(row, _BEHIND)
        mine = same(MARK, saved.get(MARK, ""), merged.cells.get(MARK, ""))
        cells, score = merged.cells, mark.score if mine or not now else now.score
        if (cells, score) == ((now.cells, now.score) if now else ({}, None)) and not said:
            return
        source, marker = row.sheet.path.name, _marker_of(row)
        place = (answer.assignment, answer.question, version, id(answer.team))
        opinions: tuple[Opinion, ...] = ()
        if now and now.score == score:
            marker, opinions = now.marker or marker, now.opinions
            if merged.overruled:
                self._flags.add(row, "it replaces a comment that this copy did not show")
        elif now and score is not None and self._is_rival(now, place, since):
            own = Opinion(marker or source, source, score, saved.get(COMMENT, ""))
            opinions = (*opinions_behind(now), own)
            cells, score = outcome(cells, opinions)
        else:
            self._given.add(place)
            if now and now.score is not None and (MARK in merged.overruled or said):
                replaced = f"the mark {now.cells[MARK]} from {_place(now)}"
                self.warnings.append(f"{row.place}: {row['mark']} replaces {replaced}.")
        if score is not None and self._answers.may_be_outdated(answer, row):
            cells = cells | {CHECK: UNSURE}
        event = self._answers.add(
            answer,
            version,
            source=source,
            row=row.index + 1,
            cells=cells,
            score=score,
            said=said,
            marker=marker,
            opinions=opinions,
        )
        self._note_columns(row.sheet, event)

    def _is_rival(self, now: MarkGiven, place: tuple[str, str, str, int], since: int) -> bool:
        """Whether a new mark was given without sight of another marker's, and so cannot settle."""
        return place in self._given or (bool(now.opinions) and since < now.number)

    def _check_maximum(self, answer: Answer, row: Row) -> None:
        worth = show(self._answers.worth(answer))
        if row["out of"] and not same(MARK, row["out of"], worth):
            self._flags.add(row, "`out of` is not what the question is worth, and is not read")

    def _note_columns(self, sheet: Sheet, event: MarkGiven) -> None:
        for name in sorted(event.cells.keys() - self._columns - {MARK, COMMENT, CHECK}):
            self._columns.add(name)
            self.warnings.append(
                f"{sheet.path}: the column {name!r} is kept, and changes no grade."
            )


def _written_in(row: Row, own_columns: dict[int, str], *, is_ours: bool) -> Cells:
    """A marker's part of a row."""
    cells = {MARK: row["mark"]}
    if "reason" in row.sheet.columns:
        cells[COMMENT] = row["reason"]
    if is_ours and "check" in row.sheet.columns and not row["check"].startswith(OUR_NOTES):
        cells[CHECK] = row["check"]
    return cells | {name: row.at(column) for column, name in own_columns.items()}


def _marker_of(row: Row) -> str:
    """Who a row says marked it, in a column that somebody has added."""
    headings = enumerate(map(fold, row.sheet.header))
    return next((row.at(column) for column, each in headings if each in ("marker", "markedby")), "")


def _place(event: MarkGiven) -> str:
    return f"{event.source}, row {event.row}" if event.row else event.source
