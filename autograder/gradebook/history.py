"""All that the record holds about one student, in words."""

from collections.abc import Collection, Iterator

from autograder.gradebook import events
from autograder.gradebook.events import COMMENT, MARK
from autograder.gradebook.opinions import in_words, is_disputed
from autograder.gradebook.record import replay
from autograder.gradebook.setting import Setting
from autograder.tables.decisions import EVERY_ASSIGNMENT
from autograder.tables.students import Directory
from autograder.tables.values import show
from searchkit._base.errors import UsageError

_DECISIONS = {
    "override": "Override",
    "extension": "Extension",
    "submitted": "Time of submission",
    "group": "Group",
    "outside": "Score",
    "policy": "Policy",
    "roster": "On the roster",
}


def history(setting: Setting, text: str, names: Collection[str]) -> Iterator[str]:
    """A heading, and a line for each event on these assignments or on none, oldest first."""
    people, grades = setting.people, setting.record.grades
    known = {student for _, student in grades}  # some of whom have lost their row
    if not (key := people.key_of(text) or (text if text in known else None)):
        doubt = Directory(people.students.values()).find(text).doubt
        raise UsageError(
            f"{text!r} {doubt}. Name the student as in the first column of grades.csv."
        )
    own = {key, *(each for each in known if people.key_of(each) == key)}
    teams = {name: each[key] for name, each in setting.teams.of.items() if key in each}
    folders = {(name, folder) for name, team in teams.items() for folder in team.folders}
    yield f"{people.students.get(key, key)}"
    for time, event in replay(setting.store):
        if isinstance(event, events.Rescaled):
            concerns = event.assignment in names
        elif isinstance(event, events.AboutWork):
            shared = isinstance(event, events.HandedIn | events.MarkGiven)
            concerns = event.assignment in (*names, "", EVERY_ASSIGNMENT) and (
                event.student in own
                or not event.student
                or (shared and (event.assignment, event.student) in folders)
            )
        else:
            continue
        if concerns and (line := _worded(setting, event, own)):
            about = f"{event.assignment}: " if event.assignment else ""
            yield f"{setting.policy.shown(time)}  {about}{' '.join(line.split())}"


def _worded(setting: Setting, event: events.Event, own: Collection[str]) -> str:
    match event:
        case events.HandedIn():
            return _attempt(setting, event, own)
        case events.Sighted(sighting=seen):
            return " ".join(
                f"{'Refused' if p.blocking else 'Noted'}: {p.cause}." for p in seen.problems
            )
        case events.MarkGiven(cells=cells):
            said = "".join(
                f", {name} {value!r}"
                for name, value in cells.items()
                if name not in (MARK, COMMENT)
            )
            comment = f", comment {cells[COMMENT]!r}" if COMMENT in cells else ""
            source = event.source + (f", row {event.row}" if event.row else "")
            mark = "No mark" if event.score is None else f"Mark {show(event.score)}"
            by = f", by {event.marker}" if event.marker else ""
            by += f" ({in_words(event.opinions)})" if is_disputed(event) else ""
            ticked = dict(item for each in event.opinions for item in each.ticked)
            said += f", ticked {' '.join(ticked)}" if ticked else ""
            about = f"{event.question}, answer {event.version}"
            return f"{mark} on {about}{by}{comment}{said} [{source}]"
        case events.Decided():
            what = _DECISIONS[event.kind] + (f" of {event.subject}" if event.subject else "")
            scale = f" of {show(event.out_of)}" if event.out_of else ""
            reason = f" ({event.reason})" if event.reason else ""
            return f"{what}: {event.value or 'taken back'}{scale}{reason} [{event.source}]"
        case events.GradeSet(change="", assignment=""):
            return ""
        case events.GradeSet(change=""):
            scale = (
                f" of {show(event.out_of)}" if event.out_of and event.grade[:1].isdigit() else ""
            )
            return f"Grade: {event.grade}{scale}"
        case events.GradeSet() | events.Rescaled():
            return f"Grade changed. {event.change}"
    return ""


def _attempt(setting: Setting, event: events.HandedIn, own: Collection[str]) -> str:
    facts = [
        f"handed in {setting.policy.shown(event.time)}" if event.time else "with no time",
        f"as {event.student}" * (event.student not in own),
        f"for the group {event.group}" * bool(event.group),
        "late according to the LMS" * event.late,
        "as a draft" * event.draft,
        "put first by --as-latest" * event.as_latest,
    ]
    kept = setting.store.attempt_path(event.digest)
    files = f" Its files: {kept}" if kept.is_file() else ""
    source = ", ".join(filter(None, (event.source, event.origin)))
    return f"Attempt {', '.join(filter(None, facts))} [{source}]{files}"
