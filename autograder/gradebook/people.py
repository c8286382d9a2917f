"""Whose each stored result is, now that the roster may have changed."""

from collections import Counter
from dataclasses import dataclass, field

from autograder.gradebook.register import Register, Sighting
from autograder.store import Store
from autograder.tables.decisions import who
from autograder.tables.roster import Roster
from autograder.tables.sheet import Row
from autograder.tables.students import Directory, Student


@dataclass
class Attendance:
    """Who has something to show for one assignment."""

    sightings: dict[str, Sighting] = field(default_factory=dict)  # by the student's present key
    in_doubt: dict[str, str] = field(default_factory=dict)  # who may own unmatched work, and which


class People:
    """Everyone on the roster or in a download."""

    def __init__(
        self, store: Store, names: list[str], register: Register, roster: Roster | None
    ) -> None:
        self._roster = roster
        self._former_keys: dict[str, str] = {}
        self.students = dict(roster.students) if roster else {}
        self.attendance = {}
        for name in names:
            graded = set(store.students(name))
            seen = {key: Sighting(Student(key, ids={"student": key})) for key in sorted(graded)}
            for key, sighting in register.assignments.get(name, {}).items():
                if key in graded or not sighting.gone:  # else the instructor has deleted the result
                    seen[key] = sighting
            self.attendance[name] = self._attend(seen, graded)
        self.students = dict(sorted(self.students.items()))
        self._directory = Directory(self.students.values())

    def key_of(self, text: str) -> str | None:
        """The key of the student with this id or name, if there is exactly one."""
        if text not in self.students and text in self._former_keys:
            return self._former_keys[text]
        student = self._directory.find(text).student
        return student.key if student else None

    def named_in(self, row: Row) -> str:
        """The key of the student that a row is about."""
        if key := self.key_of(text := who(row)):
            return key
        doubt = self._directory.find(text).doubt
        raise row.error(f"{text!r} {doubt}. Name the student as in the first column of grades.csv.")

    def is_unknown(self, row: Row) -> bool:
        """Whether a row may be about someone who has not handed anything in yet."""
        text = who(row)
        return not (self._roster or self.key_of(text) or self._directory.find(text).candidates)

    def _attend(self, seen: dict[str, Sighting], graded: set[str]) -> Attendance:
        attendance = Attendance()
        enrolled = self._roster.students if self._roster else {}
        others = [each.student for key, each in seen.items() if key not in enrolled]
        owners = {key: key for key in seen}
        matches = self._roster.match(others) if self._roster else []
        claims = Counter(match.student.key for match in matches if match.student)
        for person, match in zip(others, matches):
            owner = match.student
            if (
                owner
                and claims[owner.key] == 1
                and _replaces(seen.get(owner.key), seen[person.key])
            ):
                owners[person.key] = self._former_keys[person.key] = owner.key
            elif person.key in graded:
                attendance.in_doubt |= {each.key: person.key for each in match.candidates}
        for key, owner_key in owners.items():
            sighting = seen[key]
            if key != owner_key:
                if owner_key in seen and (owner_key in graded or seen[owner_key].blocked):
                    continue
                sighting.problems = [each for each in sighting.problems if each.blocking]
                attendance.sightings[owner_key] = sighting
            attendance.sightings.setdefault(owner_key, sighting)
            self.students.setdefault(owner_key, sighting.student)
        return attendance


def _replaces(enrolled: Sighting | None, other: Sighting) -> bool:
    """Whether two sightings can be one person: not if both are in the latest download."""
    return enrolled is None or other.gone or enrolled.student.ids == other.student.ids
