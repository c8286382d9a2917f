"""Until when a student's commits count. The gradebook's own rules decide."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import datetime
from pathlib import Path

from autograder.course import Course
from autograder.gradebook.book import Column, Entry
from autograder.gradebook.lateness import Extensions, apply_deadlines
from autograder.gradebook.policy import Policy
from autograder.tables import decisions
from autograder.tables.roster import Roster


@dataclass(frozen=True)
class Deadlines:
    """The policy and the extensions."""

    course: Course
    policy: Policy
    extensions: Extensions
    on_time_only: bool

    @classmethod
    def read(
        cls, course: Course, roster: Roster, tables: Iterable[Path], *, on_time_only: bool
    ) -> "Deadlines":
        """Read the course's policy, and tables of extensions."""
        policy = Policy.of(course)
        extensions: dict[tuple[str, str], decisions.Extension] = {}
        for path in tables:
            for each in decisions.read_extensions(path, course.assignments, policy.zone):
                match = roster.find(name := decisions.who(each.row))
                if not match.student:
                    raise each.row.error(f"{name!r} {match.doubt} in the table of repositories.")
                first = extensions.setdefault((match.student.key, each.assignment), each)
                if (first.due, first.days) != (each.due, each.days):
                    raise each.row.error(f"{first.row.place} gives another extension. Keep one.")
        return cls(course, policy, extensions, on_time_only)

    def in_order(self) -> list[str]:
        """The assignments, in the order in which they use up grace days."""
        due = self.policy.due
        return [*sorted(due, key=due.__getitem__), *(self.course.assignments.keys() - due.keys())]

    def days_late(self, student: str, name: str, time: datetime) -> int:
        """How late work would be at this time."""
        return self._entry(student, name, {name: time}).days_late

    def accepts(self, student: str, name: str, times: Mapping[str, datetime]) -> bool:
        """Whether work on `name` counts, if the student's assignments come in at these times."""
        entry, rules = self._entry(student, name, times), self.policy.rules
        if self.on_time_only:
            return not entry.days_late
        has_late_terms = bool(rules.late_percent_per_day) or rules.max_late_days is not None
        return entry.days_late == entry.grace_days or (has_late_terms and bool(entry.score))

    def _entry(self, student: str, name: str, times: Mapping[str, datetime]) -> Entry:
        columns = {
            each: Column(assignment, 1, {student: Entry(score=1, submitted_at=times[each])}, {})
            for each, assignment in self.course.assignments.items()
            if each in times
        }
        apply_deadlines(student, columns, self.policy, self.extensions)
        return columns[name].entries[student]
