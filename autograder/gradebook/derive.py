"""Work out the gradebook from the record, the results and the policy. Nothing is regraded."""

import hashlib
import sys
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import chain

import msgspec

from autograder.gradebook.answers import pseudonym
from autograder.gradebook.attempts import Attempt
from autograder.gradebook.book import NOT_DOWNLOADED, UNFINISHED, Column, Entry, Gradebook, Standing
from autograder.gradebook.events import CHECK, COMMENT
from autograder.gradebook.freshness import Freshness, is_result_of
from autograder.gradebook.lateness import apply_deadlines
from autograder.gradebook.marking import Marking
from autograder.gradebook.marking_sheet import CHANGED, MARKING_FILE, UNSURE, Offer
from autograder.gradebook.marks import on_another_version, standing, version_of
from autograder.gradebook.notices import about_column, about_outside
from autograder.gradebook.opinions import in_words, is_disputed
from autograder.gradebook.rulings import Rulings
from autograder.gradebook.setting import Setting
from autograder.gradebook.teams import Team
from autograder.tables import decisions
from autograder.tables.values import show
from searchkit._base.manifest import Assignment
from searchkit._base.records import Result
from searchkit._base.text import count, printable
from searchkit._work.written import UNPLACED


class Derivation:
    """One reading of a results folder."""

    def __init__(self, setting: Setting) -> None:
        self._setting = setting
        self._freshness = Freshness(setting.course, setting.record)
        self._rulings = Rulings(setting)
        self.marking = Marking(setting)  # last, to leave a marker the least time to save again
        self._warnings: list[str] = []
        self._once_marked: set[tuple[str, str]] = set()  # questions, on an answer that has changed

    def gradebook(self) -> Gradebook:
        """The grades as they stand."""
        setting, people, rulings = self._setting, self._setting.people, self._rulings
        columns = {n: self._column(setting.course.assignments[n]) for n in people.attendance}
        for student in people.students:
            apply_deadlines(student, columns, setting.policy, rulings.extensions)
        rulings.close()
        for column in columns.values():
            self._warnings += about_column(setting, column)
        self._warnings += about_outside(rulings.outside, people.students)
        problems = [each for strays in setting.register.strays.values() for each in strays.problems]
        for attendance in people.attendance.values():
            for key, seen in attendance.sightings.items():
                is_group = key in setting.teams.holders  # which rightly matches nobody
                problems += (each for each in seen.problems if each.blocking or not is_group)
        warnings = [
            *(people.roster.unread if people.roster else []),
            *setting.teams.warnings,
            *rulings.warnings,
            *self.marking.warnings,
            *self._warnings,
        ]
        return Gradebook(
            people.students,
            columns,
            list(dict.fromkeys(map(str, problems))),
            list(dict.fromkeys(map(printable, warnings))),
            outside=rulings.outside,
            drop_lowest=setting.policy.rules.drop_lowest,
            enrolled=people.roster.students.keys() if people.roster else (),
        )

    def _column(self, assignment: Assignment) -> Column:
        name, entries = assignment.name, {}
        teams = self._setting.teams.of[name]
        shared: dict[int, Entry] = {}
        for key, team in teams.items():
            if id(team) not in shared:
                shared[id(team)] = self._work(assignment, team)
            work = shared[id(team)]
            entries[key] = self._entry(assignment, key, team, _copy(work) if team.name else work)
        written = {
            question: points
            for question, points in decisions.written_points(assignment).items()
            if (name, question) in self._once_marked
            or any(entry.questions.get(question) is not None for entry in entries.values())
        }
        column = Column(assignment, self._setting.policy.weights[name], entries, written)
        column.unowned, column.rubrics = list(self._unowned(name)), self.marking.rubrics[name]
        column.is_paper = name in self._setting.course.papers
        for key, entry in entries.items():
            self._override_whole(column, key, entry)
        return column

    def _work(self, assignment: Assignment, team: Team) -> Entry:
        """What a team's members have in common: the latest attempt's result, and its marks."""
        entry = Entry(group=team.name)
        if not (attempt := team.latest):
            return entry
        folder = attempt.last.student
        result = self._setting.store.load(assignment.name, folder)
        entry.attempt, entry.standing = attempt.first.number, Standing.NOT_GRADED
        offers = list(self._offers(assignment, team, folder, result)) if result else []
        self.marking.sheet.offers[assignment.name] += offers
        if not (result and is_result_of(result, attempt)):
            entry.notes.append(UNFINISHED)
            return entry
        entry.result = hashlib.sha256(msgspec.json.encode(result)).hexdigest()[:16]
        entry.pseudonym = pseudonym(attempt.last)
        entry.folder, entry.submitted_at = folder, attempt.time
        entry.questions = {sys.intern(q.name): _shared(q.score) for q in result.questions}
        entry.automatic, entry.stale = result.score, self._freshness.why_stale(result)
        graded_by = [result.fingerprint.get(each, "")[:4] for each in ("checks", "limits", "cases")]
        entry.graded_by = sys.intern("".join(graded_by))
        entry.notes += self._about_attempt(team, attempt, result)
        for offer in offers:
            self._take_mark(entry, assignment, offer, result.written.get(offer.question, ""))
        return entry

    def _about_attempt(self, team: Team, attempt: Attempt, result: Result) -> Iterator[str]:
        if team.name:
            yield f"The work of the group {team.name}."
        if result.provisional and result.score is not None:
            yield "The wall clock ran out, perhaps on a busy machine. Grade it again."
        if attempt.not_before and not attempt.own_time:
            when = self._setting.policy.shown(attempt.not_before)
            yield f"This attempt has no time, so it has that of the one before, {when}."

    def _offers(
        self, assignment: Assignment, team: Team, folder: str, result: Result
    ) -> Iterator[Offer]:
        owner = self._setting.people.attendance[assignment.name].owners[folder]
        for name, question in assignment.manifest.written.items():
            events = self.marking.marks.on(assignment.name, team, name)
            mark = standing(events, version := version_of(result.written.get(name, "")))
            is_marked = mark and mark.score is not None
            earlier = None if is_marked else on_another_version(events, version)
            if earlier or is_disputed(mark) or (is_marked and not self._setting.is_migrating):
                self._once_marked.add((assignment.name, name))
            yield Offer(name, owner, folder, question.points, version, mark, earlier)

    def _take_mark(self, entry: Entry, assignment: Assignment, offer: Offer, answer: str) -> None:
        name, mark = offer.question, offer.mark
        about = f"{entry.group or offer.student}, {assignment.name}"
        entry.answers[name] = offer.version
        if mark and COMMENT in mark.cells:
            entry.comments[name] = mark.cells[COMMENT]
        if mark and mark.score is not None:
            entry.questions[name], entry.marks[name] = mark.score, mark
            if mark.cells.get(CHECK) == CHANGED:
                entry.notes.append(f"The answer to {name} changed after it was marked.")
                self._warnings.append(f"{about}: {entry.notes[-1]}")
            elif mark.cells.get(CHECK) == UNSURE:
                entry.notes.append(f"The mark on {name} may be for an earlier answer.")
                self._warnings.append(f"{about}: {entry.notes[-1]} See {MARKING_FILE}.")
            return
        if (answer.strip() and offer.worth) or is_disputed(mark):
            entry.unmarked += (name,)
        if mark and is_disputed(mark):
            entry.disputes = {**entry.disputes, name: mark}
            entry.notes.append(f"Markers disagree on {name}: {in_words(mark.opinions)}.")
            self._warnings.append(f"{about}: {entry.notes[-1]} Settle it in {MARKING_FILE}.")
        if offer.earlier:
            entry.notes.append(
                f"The answer to {name} changed after it was marked, so its mark of "
                f"{show(offer.earlier.score or 0)} does not count."
            )
            self._warnings.append(f"{about}: {entry.notes[-1]}")
        if answer.startswith(UNPLACED):
            self._warnings.append(
                f"{about}: the answers have text under no known heading. It is in the marking "
                "sheet, for each question whose heading is absent."
            )

    def _entry(self, assignment: Assignment, key: str, team: Team, entry: Entry) -> Entry:
        """One member's entry, from their team's."""
        attendance = self._setting.people.attendance[assignment.name]
        overrides = self._rulings.overrides.get((key, assignment.name), {})
        entry.overrides = {name: each.reason for name, each in overrides.items()}
        if sighting := attendance.sightings.get(key):
            entry.ids = sighting.student.ids
        theirs = [attendance.sightings.get(each) for each in team.members]
        theirs += (
            self._setting.register.seen[assignment.name][each]
            for each in team.folders
            if each in self._setting.teams.holders
        )
        if refused := [each for each in theirs if each and each.blocked]:
            causes = (each.cause for seen in refused for each in seen.problems if each.blocking)
            notes = [f"Not graded: {cause}." for cause in causes]
            if entry.automatic is not None:
                notes.append(f"An earlier submission scored {show(entry.automatic)}.")
            entry = Entry(
                Standing.NOT_GRADED,
                overrides=entry.overrides,
                attempt=entry.attempt,
                group=entry.group,
                ids=entry.ids,
                notes=notes,
            )
        elif entry.folder:
            self._score(entry, key, assignment, team)
            entry.gone = all(
                self._setting.register.seen[assignment.name][each].gone for each in team.folders
            )
            if entry.gone:
                entry.notes.append("Not in the latest download; the earlier result stands.")
        if entry.standing is Standing.MISSING and (doubt := self._doubt(assignment.name, team)):
            entry.standing = Standing.NOT_GRADED
            entry.notes.append(f"The work graded as {doubt} may be theirs.")
        if entry.standing is Standing.MISSING and sighting and sighting.promised:
            entry.standing = Standing.NOT_GRADED
            entry.notes.append(NOT_DOWNLOADED)
        for name, override in overrides.items():
            if name and "" in overrides:
                self._warnings.append(
                    f"{override.row.place}: the final score's override outranks it."
                )
            elif name and not entry.folder:
                place = override.row.place
                self._warnings.append(
                    f"{place}: there is no result whose question it could change."
                )
        return entry

    def _score(self, entry: Entry, key: str, assignment: Assignment, team: Team) -> None:
        for name, override in self._rulings.overrides.get((key, assignment.name), {}).items():
            if name and override.score is not None:
                entry.questions[name] = override.score
                entry.unmarked = tuple(each for each in entry.unmarked if each != name)
                entry.notes.append(f"{name} set to {show(override.score)} ({override.reason}).")
        score = round(sum(score or 0 for score in entry.questions.values()), 4)
        extension = self._rulings.extensions.get((key, assignment.name))
        if failed := [name for name, each in entry.questions.items() if each is None]:
            entry.notes.append(f"The grader failed on {', '.join(failed)}. Grade it again.")
        elif team.latest and team.latest.draft and not (extension and extension.submitted):
            entry.notes.append(f"A draft that was never submitted. It would score {show(score)}.")
        else:
            entry.standing, entry.score = Standing.GRADED, score

    def _override_whole(self, column: Column, key: str, entry: Entry) -> None:
        if not (whole := self._rulings.overrides.get((key, column.assignment.name), {}).get("")):
            return
        entry.standing, entry.score, entry.overridden = Standing.EXCUSED, None, True
        entry.stale, share = "", ""
        if whole.score is not None:
            most = sum(column.points.values())
            entry.score, scale = self._rulings.final_score(key, whole, column.out_of, most)
            entry.standing = Standing.GRADED
            if entry.score != round(whole.score, 4):
                share = f", which is {show(whole.score)} of {show(scale)}"
        entry.notes.append(f"Set by hand to {entry}{share} ({whole.reason}).")

    def _doubt(self, name: str, team: Team) -> str:
        """Some work whose owners are not known, and may be in a team."""
        attendance = self._setting.people.attendance[name]
        named = (attendance.in_doubt[key] for key in team.members if key in attendance.in_doubt)
        return next(chain(named, self._setting.teams.unclaimed[name], attendance.anonymous), "")

    def _unowned(self, name: str) -> Iterator[str]:
        for strays in filter(None, map(self._setting.register.strays.get, (name, ""))):
            yield from (str(each).rstrip(".") for each in strays.problems if each.blocking)
        for group in self._setting.teams.unclaimed[name]:
            yield f"the members of {group} are not known; list them in groups.csv"
        if anonymous := self._setting.people.attendance[name].anonymous:
            yield f"Canvas hides who handed in {count(len(anonymous), 'submission')}"


def _copy(entry: Entry) -> Entry:
    return replace(entry, questions=dict(entry.questions), notes=list(entry.notes))


@lru_cache(maxsize=1024, typed=True)
def _shared(score: float | None) -> float | None:
    """One object for each score, since a large class repeats a few of them a million times."""
    return score
