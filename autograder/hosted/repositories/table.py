"""The table of students and their repositories."""

import re
from pathlib import Path

from autograder.intake.tree import Refused
from autograder.tables.roster import IDENTITY_HEADINGS, Roster, students_in
from autograder.tables.sheet import by_heading, read_sheet
from autograder.tables.students import Student
from searchkit._base.errors import UsageError

_HEADINGS = IDENTITY_HEADINGS | {
    "repository": "repository,repo,url,link,repository url,repo url,clone url,git url,"
    "github url,github repository,student repository url"
}


def read_repositories(path: Path) -> tuple[Roster, dict[str, str]]:
    """The students, and what the table gives as the repository of each."""
    sheet = read_sheet(path, by_heading(_HEADINGS), "the columns student and repository")
    sheet.require("repository")
    listed = {row.index: student for row, student in students_in(sheet)}
    seen: dict[str, tuple[Student, str]] = {}
    repositories = {}
    for row in sheet.rows():
        if student := listed.get(row.index):
            entry = (student, row["repository"])
            if seen.setdefault(student.key.casefold(), entry) != entry:
                raise row.error(f"{student.key} is already in another row. Keep one.")
            repositories[student.key] = row["repository"]
        elif row["repository"]:
            raise row.error("it names no student. Add a column `student`, with an id for each.")
    if not repositories:
        raise UsageError(f"{path} lists no students.")
    return Roster(student for student, _ in seen.values()), repositories


def address(cell: str, server: str, beside: Path) -> str:
    """What to clone, given a URL, `owner/name` on the server, or a folder near the table."""
    if not cell:
        raise Refused("the table gives no repository")
    if re.match(r"(?i)https?://[^/]*@|\w+://[^/]*:[^/]*@", cell):
        raise Refused("its URL has a login in it, which belongs in no table")
    host = server.partition("://")[2]
    page = rf"(?:(?:https?://)?(?:www\.)?{re.escape(host)}/)"
    name = r"(\w[\w.-]*/[\w.-]+)"
    if found := re.fullmatch(rf"(?i){page}{name}(?:/|/(?:tree|blob)/.*|[?#].*)?", cell):
        return f"{server}/{found[1]}"
    if re.fullmatch(r"(?:https?|ssh)://\w\S*|file:///.*|\w[\w.-]*@\w[\w.-]*:[^\s-]\S*", cell):
        return cell
    if (beside / cell).exists() or cell.startswith(("/", ".")):
        return str((beside / cell).resolve())
    if re.fullmatch(name, cell):
        return f"{server}/{cell}"
    raise Refused(f"{cell!r} is neither a repository's URL, nor owner/name, nor a folder")
