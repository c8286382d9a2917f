"""The versions of each assignment in a repository, and when each can first have been there."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from datetime import UTC, datetime

import msgspec

from autograder.hosted.repositories.git import Clone, Commit
from autograder.intake.names import Namer, Role, plain_name
from autograder.intake.tree import Refused
from searchkit._base.imports import Mentions
from searchkit._base.manifest import Assignment
from searchkit._work.handing_in import (
    Candidate,
    find_helpers,
    is_begun,
    needs_of,
    notebook_is_begun,
)

BLOBS_AT_ONCE = 100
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
    clone: Clone,
    commits: Sequence[Commit],
    times: Mapping[str, int],
    assignments: Sequence[Assignment],
) -> dict[str, list[Version]]:
    """Each assignment's versions, oldest first. Only a change to a graded file makes a new one."""
    folders: dict[tuple[str, ...], dict[str, str]] = defaultdict(dict)
    found: dict[str, list[Version]] = {each.name: [] for each in assignments}
    namer, contents = Namer(assignments), _Contents(clone, commits, assignments)
    finders = {each.name: _Finder(each, namer, contents) for each in assignments}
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


class _Contents:
    """What is in each version of a file. All the versions of one name are read together."""

    def __init__(
        self, clone: Clone, commits: Sequence[Commit], assignments: Sequence[Assignment]
    ) -> None:
        self._clone = clone
        self._modules = {each.solution_file: each for each in assignments}
        self._notebooks = {each.notebook_file: each for each in assignments}
        self._begun: set[tuple[str, str]] = set()
        self._known: dict[tuple[str, str], Mentions] = {}
        self._blobs: dict[str, dict[str, None]] = defaultdict(dict)
        for path, blob in (change for commit in commits for change in commit.changes.items()):
            self._blobs[path.rpartition("/")[2]] |= {blob: None} if blob else {}

    def is_begun(self, file: tuple[str, str]) -> bool:
        """Whether the blob is work under its proper name, and more than the stub."""
        self.needs(file)
        return file in self._begun

    def needs(self, file: tuple[str, str]) -> Mentions:
        """What the blob needs, under this name."""
        if file not in self._known:
            blobs = list(self._blobs[file[0]])
            for start in range(0, len(blobs), BLOBS_AT_ONCE):
                self._read(file[0], blobs[start : start + BLOBS_AT_ONCE])
        return self._known[file]

    def _read(self, name: str, blobs: Sequence[str]) -> None:
        try:
            contents = self._clone.contents({blob: blob for blob in blobs})
        except Refused:
            if half := len(blobs) // 2:  # they may only be too large together
                self._read(name, blobs[:half])
                return self._read(name, blobs[half:])
            contents = {blobs[0]: b""}  # it is refused again, with its cause, if it is collected
        for blob, data in contents.items():
            self._known[name, blob] = needs_of(name, data)
            module, notebook = self._modules.get(name), self._notebooks.get(name)
            if (module and is_begun(module, data)) or (
                notebook and notebook_is_begun(notebook, data)
            ):
                self._begun.add((name, blob))


class _Finder:
    def __init__(self, assignment: Assignment, namer: Namer, contents: _Contents) -> None:
        self._assignment = assignment
        self._namer = namer
        self._contents = contents
        self._mains = (assignment.solution_file, assignment.notebook_file)

    def work(self, folders: Mapping[tuple[str, ...], dict[str, str]]) -> dict[str, str]:
        """The work in the folder that has the assignment's name or its module, and its helpers."""
        homes = [
            (not named, len(path), path)
            for path, files in folders.items()
            if (named := bool(files and path and path[-1].lower() == self._assignment.name))
            or any(main in files for main in self._mains)
        ]
        if not homes:
            return {}
        home = min(homes)[2]
        work = {name: (name, folders[home][name]) for name in self._named_as_work(folders[home])}
        mains = [name for name in self._mains if name in work]
        if main := next((name for name in mains if self._contents.is_begun(work[name])), None):
            work = {name: file for name, file in work.items() if not self._gives_way(name, main)}
        candidates = [
            Candidate(plain_name(name), path, (name, files[name]))
            for path, files in folders.items()
            for name in sorted(files, key=lambda name: plain_name(name) != name)
        ]
        handed_out = self._namer.given[self._assignment.name]
        found = find_helpers(
            self._assignment, home, work, candidates, self._contents.needs, handed_out
        )
        work |= {name: helper.file for name, helper in found.items()}
        return {name: blob for name, (_, blob) in work.items()}

    def _gives_way(self, name: str, main: str) -> bool:
        """Whether a file is other code than the `main` that is begun, or than a copy of it."""
        meaning = self._namer.meaning(name)
        is_code = meaning is not None and meaning.role in (Role.MODULE, Role.NOTEBOOK)
        return is_code and plain_name(name) != main

    def _named_as_work(self, names: Iterable[str]) -> list[str]:
        """The files among which grading will find the code, the tests and the answers."""
        safe = (n for n in names if len(n.encode()) <= 200 and not set(n) & set("\\:"))
        meanings = {n: self._namer.meaning(n) for n in safe if not self._namer.is_course_file(n)}
        roles = {
            n: m.role for n, m in meanings.items() if m and m.assignment == self._assignment.name
        }
        has_main = bool({Role.MODULE, Role.NOTEBOOK} & set(roles.values()))
        return [
            name
            for name, meaning in meanings.items()
            if name in roles
            or (not meaning and "answer" in name.lower() and name.lower().endswith(".md"))
            or (not meaning and not has_main and not name.lower().endswith(".md"))
        ]
