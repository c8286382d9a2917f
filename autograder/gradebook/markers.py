"""The tables in `marks/`, each from one marker. They are never written, and are read on every run.

So a row counts once, when it is new. It replaces its own marker's opinion, and nobody else's.
"""

import hashlib
import sys
from collections import Counter
from collections.abc import Iterator
from pathlib import Path

from autograder.course.rubrics import RUBRIC_FILE, Rubric, read_rubrics
from autograder.gradebook.answers import Answer, Flags, WrittenAnswers
from autograder.gradebook.events import CHECK, COMMENT, MARK, Cells, MarkGiven, Opinion
from autograder.gradebook.marking_sheet import UNSURE
from autograder.gradebook.marks import read_stamp, same, standing
from autograder.gradebook.opinions import is_disputed, opinions_behind, outcome, points_of, under
from autograder.gradebook.setting import Setting
from autograder.tables import decisions, values
from autograder.tables.sheet import Row, fold
from searchkit._base.errors import UsageError

MARKS_FOLDER = "marks"
_ROW, _TIME = "row", "time"  # in what an event remembers of its row


class Markers:
    """Takes markers' files into the record, and keeps their marks at the rubrics' points."""

    def __init__(self, setting: Setting, answers: WrittenAnswers) -> None:
        self._setting = setting
        self._answers = answers
        course = setting.course
        self.rubrics = {n: read_rubrics(course, course.assignments[n]) for n in setting.teams.of}
        self._flags = Flags()
        self._warnings: list[str] = []

    def take_in(self) -> list[str]:
        """Record all that is new. Returns what a person should look at."""
        self._follow_the_rubrics()
        for path in sorted((self._setting.store.root / MARKS_FOLDER).rglob("[!.~]*")):
            if path.is_file() and path.name.lower() not in ("thumbs.db", "desktop.ini"):
                try:
                    self._read(path)
                except UsageError as error:  # one marker's slip must not stop the others
                    self._warnings.append(f"{str(error).rstrip('.')}. The file is not read.")
        return [*self._warnings, *self._flags]

    def _read(self, path: Path) -> None:
        if path.suffix.lower() not in decisions.TABLE_SUFFIXES:
            raise UsageError(f"{path} is no table. A marker's page saves its marks as CSV.")
        sheet = decisions.read_markers_sheet(path)
        rows = [row for row in sheet.rows() if row["mark"] or row["items"] or row["reason"]]
        self._warnings += decisions.unread_in(sheet)
        met: Counter[tuple[str, ...]] = Counter()
        for row in rows:
            try:
                self._take(row, met)
            except (ValueError, UsageError) as error:
                cause = str(error).removeprefix(f"{row.place}: ").rstrip(".")
                self._flags.add(row, f"not read: {cause}")

    def _take(self, row: Row, met: Counter[tuple[str, ...]]) -> None:
        name, question, _ = decisions.written_question(row, self._setting.course.assignments)
        if not question:
            raise ValueError("its question is switched off")
        if not (answer := self._answers.find(name, question, decisions.who(row))):
            raise ValueError("there is no graded answer that this could count for")
        source, events = self._answers.source_of(row), self._answers.events(answer)
        marker, said = row["marker"] or row.sheet.path.stem, _remembered(row)
        version, since = read_stamp(row["version"]) or (
            self._answers.version_meant(answer, events, said, row),
            0,
        )
        met[key := (name, question, answer.team.folders[0], version, marker)] += 1
        marker = sys.intern(marker if met[key] == 1 else f"{marker} ({met[key]})")
        events = [each for each in events if each.version == version]
        shown = [each for each in events if each.inherited or each.number <= since][-1:]
        if not version or _is_known(said, marker, source, events):
            return
        if shown and not row["time"] and _repeats(row, shown[0]):
            return  # a copy of the marking sheet has everybody's marks in it
        now = standing(events, version)
        before = opinions_behind(now)
        settles = now is not None and is_disputed(now) and since >= now.number and _has_mark(row)
        # With no time, there is no telling which of somebody's two files is the later.
        own = [o for o in before if o.marker == marker and (o.source == source or row["time"])]
        opinions = [] if settles else [each for each in before if each not in own]
        if _has_mark(row):
            opinions.append(self._opinion(answer, row, marker, source))
        elif not row["mark"]:  # only a comment
            opinions = list(before)
        comments = [each.comment for each in opinions] + [row["reason"]]
        cells = dict(now.cells) if now else {}
        if row["reason"] != (own[0].comment if own else "") or settles:
            cells[COMMENT] = "\n".join(dict.fromkeys(filter(None, comments)))
        if _has_mark(row) and self._answers.may_be_outdated(answer, row):
            cells[CHECK] = UNSURE
        cells, score = outcome(cells, opinions)
        self._answers.add(
            answer,
            version,
            source=source,
            row=row.index + 1,
            cells=cells,
            score=score,
            said=said,
            marker=marker,
            opinions=tuple(opinions),
        )

    def _opinion(self, answer: Answer, row: Row, marker: str, source: str) -> Opinion:
        """A mark that is not what its ticks came to has been adjusted by the difference."""
        rubric, worth = (
            self.rubrics[answer.assignment][answer.question],
            self._answers.worth(answer),
        )
        ticked = tuple(_ticks(row["items"], rubric))
        score = decisions.score_in(row["mark"], worth) if row["mark"] else points_of(ticked, worth)
        adjustment = round(score - points_of(ticked, worth), 4) if ticked else 0
        given = Opinion(marker, source, score, row["reason"], ticked, adjustment, row["time"])
        return under(rubric, worth, given)

    def _follow_the_rubrics(self) -> None:
        for name, rubrics in self.rubrics.items():
            written = self._setting.course.assignments[name].manifest.written
            for question, rubric in rubrics.items():
                worth = written[question].points
                about = f"{self._setting.course.reference(name) / RUBRIC_FILE}: `{question}`"
                total = round(sum(each.points for each in rubric.items.values()), 4)
                is_used, gone = self._rescore(name, question, rubric, worth)
                if is_used and total != worth:
                    self._warnings.append(
                        f"{about} is worth {values.show(worth)}, but its items add up to "
                        f"{values.show(total)}."
                    )
                self._warnings += [
                    f"{about} has no item {each!r} now. Marks that used it keep its points."
                    for each in sorted(gone)
                ]

    def _rescore(
        self, name: str, question: str, rubric: Rubric, worth: float
    ) -> tuple[bool, set[str]]:
        """Whether any mark uses a rubric, and the items that marks use and it lacks."""
        used: set[str] = set()
        for folder, team in self._setting.teams.working[name].items():
            answer = Answer(name, question, team, folder)
            for now in {each.version: each for each in self._answers.events(answer)}.values():
                used.update(item for each in now.opinions for item, _ in each.ticked)
                opinions = tuple(under(rubric, worth, each) for each in now.opinions)
                if opinions != now.opinions:
                    cells, score = outcome(now.cells, opinions)
                    written = {"cells": cells, "score": score, "opinions": opinions}
                    self._answers.add(answer, now.version, source=RUBRIC_FILE, row=0, **written)
        return bool(used), used - rubric.everything.keys()


def _has_mark(row: Row) -> bool:
    return fold(row["mark"]) != decisions.NO_MARK and bool(row["mark"] or row["items"])


def _remembered(row: Row) -> Cells:
    """Enough of a row to know it again, even after a spreadsheet has respelt its number."""
    mark = row["mark"].replace(",", ".")
    mark = mark.rstrip("0").rstrip(".") if "." in mark else mark
    whole = hashlib.sha256(repr((mark, row["items"], row["reason"])).encode()).hexdigest()[:12]
    return {MARK: row["mark"], _ROW: whole} | ({_TIME: row["time"]} if row["time"] else {})


def _is_known(said: Cells, marker: str, source: str, events: list[MarkGiven]) -> bool:
    """Whether a row is recorded, or older than one from the same marker that is."""
    own = [(each.source, each.said) for each in events if each.said and each.marker == marker]
    if time := said.get(_TIME):
        return any(
            old.get(_TIME, "") > time or (old.get(_TIME), old.get(_ROW)) == (time, said[_ROW])
            for _, old in own
        )
    return [old.get(_ROW) for file, old in own if file == source][-1:] == [said[_ROW]]


def _repeats(row: Row, shown: MarkGiven) -> bool:
    same_mark = same(MARK, row["mark"], shown.cells.get(MARK, ""))
    return same_mark and row["reason"] in ("", shown.cells.get(COMMENT)) and not row["items"]


def _ticks(text: str, rubric: Rubric) -> Iterator[tuple[str, float]]:
    """The items in `city why`, or in `city=1 why=0.5`, which says what the marker's page had."""
    for word in dict.fromkeys(text.lower().replace(";", " ").replace(", ", " ").split()):
        name, _, points = word.partition("=")
        if not points and name not in rubric.everything:
            raise ValueError(f"the rubric has no item {name!r}")
        yield sys.intern(name), values.number(points) if points else rubric.everything[name].points
