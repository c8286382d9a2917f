"""A submission's files, made ready to run in the same way locally and in grading."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from searchkit.manifest import Assignment
from searchkit.text import as_utf8, decode
from searchkit.written import read_answers

T = TypeVar("T")


@dataclass(frozen=True)
class Work:
    """Python files in UTF-8, and the written answers."""

    code: dict[str, bytes]
    written: dict[str, str]
    warnings: tuple[str, ...] = ()

    @classmethod
    def prepare(cls, assignment: Assignment, files: Mapping[str, bytes]) -> "Work":
        """Take what was handed in. Given code is left out: the course's own copy is used."""
        code = {
            name: as_utf8(data)
            for name, data in sorted(files.items())
            if name.endswith(".py") and name[:-3].isidentifier()
            if name not in assignment.manifest.given
        }
        answers = decode(files.get(assignment.answers_file, b""))
        return cls(code, read_answers(assignment, answers))

    def write(self, folder: Path) -> None:
        """Put the code into a folder."""
        for name, data in self.code.items():
            (folder / name).write_bytes(data)

    def locate(self, said: T) -> T:
        """What is said of the code, in terms of the files that were handed in."""
        return said
