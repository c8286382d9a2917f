"""A student's repository: its assignments, and which files in it are the work."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

import msgspec

from searchkit._base.errors import UsageError
from searchkit._base.imports import imported_names
from searchkit._base.manifest import MANIFEST_FILE, Assignment, find_assignments, pick
from searchkit._base.text import decode
from searchkit._work.prepared import Work

RECORD_FILE = "release.json"
HIDDEN_FOLDER, SEED_FILE = "hidden", "seed.txt"  # in an instructor's nbgrader folder


class Record(msgspec.Struct, frozen=True, kw_only=True):
    """What `release.json` says: the course's settings, and what was handed out."""

    format: Literal[1] = 1
    time_scale: float = 1
    files: dict[str, str] = {}  # the digest of each file, as it was released

    @classmethod
    def read(cls, root: Path) -> "Record":
        """The record in a folder, or an empty one."""
        path = root / RECORD_FILE
        return cls.parse(path.read_bytes(), path) if path.is_file() else cls()

    @classmethod
    def parse(cls, data: bytes, path: Path) -> "Record":
        """The record in a file's contents."""
        try:
            return msgspec.json.decode(decode(data), type=cls)
        except msgspec.DecodeError as error:
            raise UsageError(
                f"{path} is damaged, or from a newer version ({error}). "
                "Restore the copy that came with the release."
            ) from None


def file_digest(data: bytes) -> str:
    """A fingerprint that survives Git's conversion of line ends."""
    return hashlib.sha256(data.replace(b"\r\n", b"\n")).hexdigest()[:32]


@dataclass(frozen=True)
class Workspace:
    """Some assignments, and the folder that they are in."""

    root: Path
    assignments: Mapping[str, Assignment]
    record: Record = field(default_factory=Record)

    @classmethod
    def around(cls, folder: Path) -> "Workspace | None":
        """The release that a folder is in, if any."""
        for root in (folder.resolve(), *folder.resolve().parents):
            if not (root / RECORD_FILE).is_file():
                continue
            if (root / MANIFEST_FILE).is_file():  # as nbgrader hands it out
                return cls(root, {root.name: Assignment.load(root)}, Record.read(root))
            if assignments := find_assignments(root):
                return cls(root, assignments, Record.read(root))
        return None

    @classmethod
    def of(cls, folder: Path) -> tuple["Workspace", Assignment]:
        """The assignment in a folder, and its release. A folder by itself will do."""
        assignment = Assignment.load(folder.resolve())
        alone = cls(assignment.folder.parent, {assignment.name: assignment})
        return cls.around(folder) or alone, assignment

    def select(self, names: Sequence[str]) -> list[Assignment]:
        """The assignments with these names or paths; else the current folder's; else all."""
        if not names and (here := self.holding(Path.cwd())):
            return [here]
        named = (None if name in self.assignments else self.holding(Path(name)) for name in names)
        return pick(self.assignments, [a.name if a else name for a, name in zip(named, names)])

    def holding(self, path: Path) -> Assignment | None:
        """The assignment whose folder holds this file or folder."""
        inside = path.resolve().is_relative_to
        found = (each for each in self.assignments.values() if inside(each.folder))
        return next(found, None) if path.exists() else None

    def main_file(self, assignment: Assignment) -> Path:
        """The module, unless there is a notebook and the module is absent or untouched."""
        module = assignment.folder / assignment.solution_file
        notebook = assignment.folder / assignment.notebook_file
        unused = not module.is_file() or self._released(module) == file_digest(module.read_bytes())
        return notebook if unused and notebook.is_file() else module

    def files(self, assignment: Assignment, main: Path | None = None) -> dict[str, bytes]:
        """What there is to hand in: the work, its tests and answers, and the helpers it imports."""
        main = main or self.main_file(assignment)
        is_notebook = main.suffix.lower() == ".ipynb"
        paths = {assignment.notebook_file if is_notebook else assignment.solution_file: main}
        paths |= {n: main.parent / n for n in (assignment.own_tests_file, assignment.answers_file)}
        files = {name: path.read_bytes() for name, path in paths.items() if path.is_file()}
        code = Work.prepare(assignment, files).code
        spare = {
            path.name: path
            for path in main.parent.glob("*.py")
            if path.name not in (*code, *assignment.manifest.given, assignment.solution_file)
            if path.is_file() and not self._released(path)
        }
        sources = list(code.values())
        for source in sources:
            for module in imported_names(source):
                if helper := spare.pop(f"{module}.py", None):
                    files[helper.name] = helper.read_bytes()
                    sources.append(decode(files[helper.name]).encode())
        return files

    def _released(self, path: Path) -> str | None:
        if not path.is_relative_to(self.root):
            return None
        return self.record.files.get(path.relative_to(self.root).as_posix())
