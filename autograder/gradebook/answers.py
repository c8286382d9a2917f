"""Which answer a row of marks is about, and which version of it."""

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from autograder.gradebook.events import MARK, Cells, HandedIn, MarkGiven
from autograder.gradebook.marks import Marks, read_stamp, same, version_of
from autograder.gradebook.setting import Setting
from autograder.gradebook.teams import Team
from autograder.tables.sheet import Row

_ROWS_SHOWN = 10


@dataclass(frozen=True)
class Answer:
    """One team's answer to one question, in all its versions."""

    assignment: str
    question: str
    team: Team
    folder: str  # under which a new mark is recorded


def pseudonym(attempt: HandedIn) -> str:
    """What a marker's page calls an attempt's owner."""
    return "work-" + hashlib.sha256(f"{attempt.student}/{attempt.digest}".encode()).hexdigest()[:12]


class WrittenAnswers:
    """Every answer that is handed in, with all that was written on it."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self.marks = Marks(setting.record)
        self._versions: dict[tuple[str, str], dict[str, str]] = {}
        self._folders: dict[str, dict[str, str]] = {}  # by assignment and pseudonym

    def find(self, name: str, question: str, text: str) -> Answer | None:
        """The answer of a student, a group's folder or a pseudonym."""
        people, teams = self._setting.people, self._setting.teams
        if name not in teams.of:
            return None
        text = self._unmasked(name, text) if text.startswith("work-") else text
        # A mark stays with the work that was marked, even if its owner has changed groups since.
        folder = text if text in teams.working[name] else None
        team = (
            teams.working[name][text] if folder else teams.of[name].get(people.key_of(text) or "")
        )
        if not (team and team.latest):
            return None
        answer = Answer(name, question, team, folder or team.latest.last.student)
        return answer if self.present_version(answer) or self.events(answer) else None

    def events(self, answer: Answer) -> list[MarkGiven]:
        """What was written on any version, oldest first."""
        return self.marks.on(answer.assignment, answer.team, answer.question)

    def worth(self, answer: Answer) -> float:
        """The question's points."""
        manifest = self._setting.course.assignments[answer.assignment].manifest
        return manifest.written[answer.question].points

    def present_version(self, answer: Answer) -> str:
        """The version in the latest attempt's result. Empty if there is none yet."""
        assert answer.team.latest
        place = (answer.assignment, answer.team.latest.last.student)
        if place not in self._versions:
            result = self._setting.store.load(*place)
            questions = self._setting.course.assignments[answer.assignment].manifest.written
            self._versions[place] = {
                name: version_of(result.written.get(name, "")) for name in questions if result
            }
        return self._versions[place].get(answer.question, "")

    def version_meant(
        self, answer: Answer, events: list[MarkGiven], said: Cells, row: Row | None = None
    ) -> str:
        """The version that a mark with no stamp is about.

        It is the one that the row quotes; else the one that this same mark was about before; else
        the one that was last put up for marking.
        """
        present = self.present_version(answer)
        quoted = version_of(row["answer"]) if row and row["answer"] else ""
        if quoted and quoted in (present, *(each.version for each in events)):
            return quoted
        last = last_said(events, self.source_of(row)) if row else None
        last = last or last_said(events, None)
        if last and last.said and same(MARK, last.said.get(MARK, ""), said.get(MARK, "")):
            return last.version
        grades = (
            self._setting.record.grades.get((answer.assignment, key)) for key in answer.team.members
        )
        published = (each.answers.get(answer.question) for each in grades if each) if row else ()
        return next((each for each in published if each), present)

    def may_be_outdated(self, answer: Answer, row: Row) -> bool:
        """Whether a row's first mark on an answer could be for a version that has been replaced."""
        revised = self._setting.record.revised
        return (
            any((answer.assignment, key, answer.question) in revised for key in answer.team.members)
            and not (read_stamp(row["version"]) or row["answer"])
            and all(each.score is None for each in self.events(answer))
        )

    def source_of(self, row: Row) -> str:
        """A row's file, from the results folder."""
        return row.sheet.path.relative_to(self._setting.store.root).as_posix()

    def add(self, answer: Answer, version: str, **written: Any) -> MarkGiven:
        """Record what was written on a version."""
        about = (answer.assignment, answer.folder, answer.question, version)
        self.marks.add(event := MarkGiven(*about, inherited=self._setting.is_migrating, **written))
        return event

    def _unmasked(self, name: str, text: str) -> str:
        if name not in self._folders:
            handed_in = self._setting.register.handed_in[name].items()
            self._folders[name] = {pseudonym(e): key for key, each in handed_in for e in each}
        return self._folders[name].get(text, text)


class Flags:
    """Rows that a person should look at, gathered by file and by what is wrong."""

    def __init__(self) -> None:
        self._rows: dict[tuple[Path, str], list[int]] = defaultdict(list)

    def add(self, row: Row, what: str) -> None:
        """Note a row."""
        self._rows[row.sheet.path, what].append(row.index + 1)

    def __iter__(self) -> Iterator[str]:
        for (path, what), rows in self._rows.items():
            listed = ", ".join(map(str, rows[:_ROWS_SHOWN])) + ", ..." * (len(rows) > _ROWS_SHOWN)
            yield f"{path}, {'rows' if rows[1:] else 'row'} {listed}: {what}."


def last_said(events: list[MarkGiven], source: str | None) -> MarkGiven | None:
    """The last row that may be met again, from one file or from any."""
    found = (each for each in reversed(events) if each.said and source in (None, each.source))
    return next(found, None)
