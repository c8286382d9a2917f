"""The versions of each assignment in a repository, and when each can first have been there."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime

import msgspec

from autograder.hosted.repositories.git import Commit
from searchkit._base.manifest import Assignment

_NOT_WORK = ("searchkit", "site-packages", "node_modules", "__pycache__")


class Version(msgspec.Struct, frozen=True):
    """The files of one assignment, as a commit left them."""

    commit: str
    time: datetime
    blobs: dict[str, str]  # by file name
    backdated: bool = False  # its date is before a look that did not find it


class Watch(msgspec.Struct):
    """What earlier runs saw of one student's repository."""

    url: str = ""
    last_look: int = 0
    times: dict[str, int] = {}  # by commit
    collected: dict[str, Version] = {}  # by assignment

    def look(self, url: str, commits: Sequence[Commit], began: int, ended: int) -> None:
        """Date the new commits: by their own word, but after the last look and before this one."""
        earliest = self.last_look if url == self.url else 0
        for commit in commits:
            self.times.setdefault(commit.id, min(max(commit.claimed, earliest), ended))
        self.url, self.last_look = url, began


def versions(
    commits: Sequence[Commit], times: Mapping[str, int], assignments: Sequence[Assignment]
) -> dict[str, list[Version]]:
    """Each assignment's versions, oldest first. Only a change to a graded file makes a new one."""
    folders: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    found: dict[str, list[Version]] = {each.name: [] for each in assignments}
    finders = {each.name: _Finder(each, assignments) for each in assignments}
    for commit in commits:
        for path, blob in commit.changes.items():
            *parents, name = path.split("/")
            if any(part.startswith(".") or part in _NOT_WORK for part in (*parents, name)):
                continue
            if blob:
                folders[tuple(parents)][name] = blob
            else:
                folders[tuple(parents)].pop(name, None)
        time = datetime.fromtimestamp(times[commit.id], UTC)
        for name, earlier in found.items():
            blobs = finders[name].work(folders)
            if blobs and (not earlier or blobs != earlier[-1].blobs):
                earlier.append(Version(commit.id, time, blobs, commit.claimed < times[commit.id]))
    return found


class _Finder:
    def __init__(self, assignment: Assignment, everything: Sequence[Assignment]) -> None:
        self._name = assignment.name
        self._mains = {assignment.solution_file, assignment.notebook_file}
        handed_out = {path.name for each in everything for path in each.folder.iterdir()}
        every_notebook = {each.notebook_file for each in everything}
        own = {*self._mains, assignment.own_tests_file, assignment.answers_file}
        self._not_graded = (handed_out | every_notebook) - own

    def work(self, folders: Mapping[tuple[str, ...], dict[str, str]]) -> dict[str, str]:
        """The graded files of the folder that has the assignment's name, or else its module."""
        homes = [
            (not named, len(path), path)
            for path, files in folders.items()
            if (named := bool(files and path and path[-1].lower() == self._name))
            or any(main in files for main in self._mains)
        ]
        files = folders[min(homes)[2]] if homes else {}
        return {name: blob for name, blob in files.items() if self._is_graded(name)}

    def _is_graded(self, name: str) -> bool:
        if name in self._not_graded or len(name.encode()) > 200 or set(name) & set("\\:"):
            return False
        return "answer" in name.lower() or not name.lower().endswith(".md")
