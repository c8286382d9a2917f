"""What an instructor decides about single students: extensions, overrides and marks."""

from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import datetime, tzinfo
from pathlib import Path

from autograder.tables import values
from autograder.tables.roster import IDENTITY_HEADINGS
from autograder.tables.sheet import Row, Sheet, by_heading, fold, read_sheet
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment, pick

EVERY_ASSIGNMENT = "all"
_WHO = ("student", "login", "sid", "id", "email", "github", "name")
_COMMON = {kind: IDENTITY_HEADINGS[kind] for kind in _WHO} | {
    "assignment": "assignment,assignment name,homework",
    "question": "question,question name",
    "reason": "reason,why,comment,comments,note,notes,feedback",
}
_SCORE = "mark,marks,score,points,grade,override"
_EXTENSION = _COMMON | {
    "due": "due,due date,due at,new due date,new due,deadline,new deadline,until,extended to",
    "days": "days,extra days,extension,extension days",
    "submitted": "submitted,submitted at,handed in",
}
_OVERRIDE = _COMMON | {"score": _SCORE}
_MARK = _COMMON | {"mark": _SCORE, "answer": "answer", "version": "answer version"}
_MARK |= {"out of": "out of", "check": "check"}


@dataclass(frozen=True)
class Extension:
    """A later deadline, or the time at which work counts as handed in."""

    row: Row
    assignment: str  # or EVERY_ASSIGNMENT
    due: datetime | None
    days: float
    submitted: datetime | None
    reason: str


@dataclass(frozen=True)
class Override:
    """A score in place of the computed one, for a question or the whole assignment."""

    row: Row
    assignment: str
    question: str
    score: float | None  # None excuses the student
    reason: str


@dataclass(frozen=True)
class Mark:
    """A row of the marking sheet."""

    row: Row
    assignment: str
    question: str
    score: float | None  # None until it is marked


def tables_called(folder: Path, stem: str) -> list[Path]:
    """The files in a folder that hold a table of this name, in any format."""
    suffixes = (".csv", ".tsv", ".txt", ".xlsx", ".xls", ".ods")
    names = {stem + suffix for suffix in suffixes} | {stem + ".csv" + s for s in suffixes}
    return sorted(path for path in folder.glob("*.*") if path.name.lower() in names)


def who(row: Row) -> str:
    """The id or name by which a row names its student."""
    if text := next(filter(None, (row[kind] for kind in _WHO)), ""):
        return text.lstrip("#") or text
    raise row.error("it names no student.")


def read_extensions(
    path: Path, assignments: Mapping[str, Assignment], zone: tzinfo
) -> Iterator[Extension]:
    """The rows of an extensions table."""
    rows = list(_read(path, _EXTENSION, "assignment", "reason").rows())
    order = values.day_comes_first(row[role] for row in rows for role in ("due", "submitted"))
    for row in rows:
        with _blaming(row):
            if row["due"] and row["days"]:
                raise ValueError("give either `due` or `days`, not both.")
            if not (row["due"] or row["days"] or row["submitted"]):
                raise ValueError("it has nothing under `due`, `days` or `submitted`.")
            days = values.number(row["days"].lower().removesuffix("s").removesuffix("day") or "0")
            if not 0 <= days <= 3650:
                raise ValueError(f"{row['days']!r} is not a number of extra days.")
            for_all = row["assignment"].lower() in (EVERY_ASSIGNMENT, "*")
            if for_all and not row["days"]:
                raise ValueError("an extension for all assignments is given in `days`.")
            yield Extension(
                row,
                EVERY_ASSIGNMENT if for_all else _assignment(row, assignments).name,
                values.moment(row["due"], zone, day_first=order) if row["due"] else None,
                days,
                values.moment(row["submitted"], zone, day_first=order)
                if row["submitted"]
                else None,
                _reason(row),
            )


def read_overrides(path: Path, assignments: Mapping[str, Assignment]) -> Iterator[Override]:
    """The rows of an overrides table."""
    for row in _read(path, _OVERRIDE, "assignment", "score", "reason").rows():
        with _blaming(row):
            assignment = _assignment(row, assignments)
            worth = assignment.points | written_points(assignment)
            if unasked := _switched_off(row, assignment):
                yield Override(row, assignment.name, unasked, None, _reason(row))
                continue
            question = _choose(row["question"], worth, "question") if row["question"] else ""
            if not question and fold(row["score"]) in ("ex", "excused"):
                score = None
            elif not question and "%" in row["score"]:
                raise ValueError(f"give {row['score']!r} in points.")
            else:
                score = _score(row["score"], worth[question] if question else sum(worth.values()))
            yield Override(row, assignment.name, question, score, _reason(row))


def read_marking_sheet(path: Path) -> Sheet:
    """A marking sheet, with its columns recognised."""
    return _read(path, _MARK, "assignment", "question", "mark")


def marks_in(sheet: Sheet, assignments: Mapping[str, Assignment]) -> Iterator[Mark]:
    """The rows of a marking sheet. An unmarked row about a question that is gone is skipped."""
    for row in sheet.rows():
        with _blaming(row):
            try:
                assignment = _assignment(row, assignments)
                if _switched_off(row, assignment):
                    continue  # its mark stays in the sheet, and counts again if it is switched on
                worth = written_points(assignment)
                question = _choose(row["question"], worth, "written question")
            except UsageError:
                if row["mark"]:
                    raise
                continue
            score = _score(row["mark"], worth[question]) if row["mark"] else None
            yield Mark(row, assignment.name, question, score)


def written_points(assignment: Assignment) -> dict[str, float]:
    """What each written question is worth."""
    return {name: written.points for name, written in assignment.manifest.written.items()}


def _read(path: Path, headings: Mapping[str, str], *required: str) -> Sheet:
    sheet = read_sheet(path, by_heading(headings), f"the columns student, {', '.join(required)}")
    if not sheet.columns.keys() & set(_WHO):
        sheet.require("student")
    sheet.require(*(role for role in required if role != "reason" or role not in sheet.columns))
    return sheet


@contextmanager
def _blaming(row: Row) -> Iterator[None]:
    try:
        yield
    except (ValueError, UsageError) as error:
        raise row.error(error) from None


def _assignment(row: Row, assignments: Mapping[str, Assignment]) -> Assignment:
    titled = {fold(each.manifest.title): each for each in assignments.values()}
    if not (text := row["assignment"]):
        raise UsageError("it names no assignment.")
    return titled.get(fold(text)) or assignments[_choose(text, assignments, "assignment")]


def _switched_off(row: Row, assignment: Assignment) -> str | None:
    """The row's question, if that is switched off."""
    return {fold(name): name for name in assignment.switched_off}.get(fold(row["question"]))


def _choose(text: str, names: Mapping[str, object], noun: str) -> str:
    spelled = {fold(name): name for name in names}
    return spelled.get(fold(text)) or pick({name: name for name in names}, [text], noun)[0]


def _score(text: str, maximum: float) -> float:
    score = values.points(text, maximum)
    if score > maximum:
        raise ValueError(f"{text} is more than the {maximum:g} points that it is worth.")
    return score


def _reason(row: Row) -> str:
    if not row["reason"]:
        raise ValueError("it gives no reason.")
    return " ".join(row["reason"].split())
