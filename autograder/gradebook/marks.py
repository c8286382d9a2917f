"""Marks, each on one version of an answer, and how a saved row joins those already recorded.

A sheet's row says which of the record's events it was written after. So what a marker changed can
be told from what their copy had not yet heard of.
"""

import hashlib
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from autograder.gradebook.events import CHECK, MARK, Cells, MarkGiven
from autograder.gradebook.record import Record
from autograder.gradebook.teams import Team
from autograder.tables.values import number


def version_of(answer: str) -> str:
    """What tells an answer from every other. Spacing does not."""
    return sys.intern("v" + hashlib.sha256(" ".join(answer.split()).encode()).hexdigest()[:8])


def stamp(version: str, standing: MarkGiven | None) -> str:
    """A row's `answer version`: which answer it shows, and which mark."""
    return f"{version}-{standing.number}" if standing and not standing.inherited else version


def read_stamp(text: str) -> tuple[str, int] | None:
    """The version and the event that a stamp names. None if it is no stamp."""
    found = re.fullmatch(r"(v[0-9a-f]{8})(?:-(\d{1,12}))?", text.lower())
    return (sys.intern(found[1]), int(found[2] or 0)) if found else None


class Marks:
    """Everything that markers have written, by assignment and folder."""

    def __init__(self, record: Record) -> None:
        self._record = record
        self._events: dict[str, dict[str, list[MarkGiven]]] = defaultdict(dict)
        for event in record.of(MarkGiven):
            self._file(event)

    def on(self, assignment: str, team: Team, question: str) -> list[MarkGiven]:
        """What was written on any version of a team's answer, oldest first."""
        found = self._in(team.folders, assignment, question)
        if team.left and team.latest:  # marks from before a group parted stay with both sides
            shared = self._in(team.left, assignment, question)
            grades = filter(None, (self._record.grades.get((assignment, k)) for k in team.members))
            own, parted = {each.answers.get(question) for each in grades}, team.latest.first.number
            found += (each for each in shared if each.number < parted or each.version in own)
        return sorted(found, key=lambda each: each.number)

    def add(self, event: MarkGiven) -> None:
        """Record what a marker wrote."""
        self._file(event)
        self._record.add(event)

    def _file(self, event: MarkGiven) -> None:
        self._events[event.assignment].setdefault(event.student, []).append(event)

    def _in(self, folders: Iterable[str], assignment: str, question: str) -> list[MarkGiven]:
        events = (each for key in folders for each in self._events[assignment].get(key, ()))
        return [each for each in events if each.question == question]


def standing(events: Sequence[MarkGiven], version: str) -> MarkGiven | None:
    """What now stands on one version."""
    return next((each for each in reversed(events) if each.version == version), None)


def on_another_version(events: Sequence[MarkGiven], version: str) -> MarkGiven | None:
    """The latest mark that stands on any other version."""
    last = {each.version: each for each in events if each.version != version}
    marked = (each for each in last.values() if each.score is not None)
    return max(marked, key=lambda each: each.number, default=None)


@dataclass(frozen=True)
class Merge:
    """A saved row, joined with the record."""

    cells: Cells
    behind: list[str]  # the cells in which the row was out of date
    overruled: list[str]  # those that it changed without having seen their last change


def merge(events: Sequence[MarkGiven], saved: Cells, since: int) -> Merge:
    """Join a row that was written after event `since` with the events on its version.

    A cell is taken if it is new. One that is blank, or has a value that was since replaced, is
    taken only from a row that showed the present state, since only then can somebody have meant it.
    """
    now = events[-1].cells if events else {}
    earlier = [each.cells for each in events if each.inherited or each.number <= since]
    later = [each.cells for each in events if not each.inherited and each.number > since]
    shown = earlier[-1] if earlier else {}
    cells, behind, overruled = dict(now), [], []
    for name, value in saved.items():
        if same(name, value, now.get(name, "")):
            continue
        unchanged_since = all(each.get(name) == shown.get(name) for each in later)
        # No stamp is older than an inherited mark, so its blank may be from before it was given.
        may_clear = name == CHECK or (since > 0 and unchanged_since)
        replaced = any(same(name, value, each.get(name, "")) for each in [shown, *later])
        if (replaced and not unchanged_since) or not (value or may_clear):
            behind.append(name)
            continue
        overruled += [name] * (not unchanged_since and name in now)
        cells[name] = value
    return Merge({name: value for name, value in cells.items() if value}, behind, overruled)


def same(name: str, one: str, other: str) -> bool:
    """Whether two cells say the same, though a spreadsheet may have respelt a number."""
    if one == other or name != MARK:
        return one == other
    try:
        return number(one) == number(other)
    except ValueError:
        return one.casefold() == other.casefold()
