"""What a file is, going by its name, however the student has changed it."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum
from functools import cache, lru_cache

from autograder.tables.sheet import fold
from searchkit._base.manifest import Assignment

# What browsers, file managers and Canvas add to a second file of one name.
_COPY_MARK = re.compile(r"(?i)(\s*\(\d+\)|-\d+| \d+|[ -]+copy)$|^copy of ")


class Role(Enum):
    """What a file is for."""

    MODULE = "{}.py"
    NOTEBOOK = "{}.ipynb"
    OWN_TESTS = "test_own_{}.py"
    ANSWERS = "{}_answers.md"
    CHECKS = "test_{}.py"


@dataclass(frozen=True)
class Meaning:
    """The file of an assignment that a name stands for."""

    assignment: str
    role: Role
    exact: bool  # it differs only in case, punctuation or a copy's number


@lru_cache(maxsize=4096)
def plain_name(name: str) -> str:
    """A file's name without a copy's number or a doubled suffix: `a (1).py.txt` is `a.py`."""
    name = re.sub(r"(?i)\.(py|ipynb|md)(\.(py|ipynb|md|txt|json))+$", r".\1", name[-255:])
    stem, dot, suffix = name.rpartition(".")
    while (shorter := _COPY_MARK.sub("", stem)) not in (stem, ""):
        stem = shorter
    return f"{stem}{dot}{suffix.lower()}" if dot else name


class Namer:
    """Recognises the files of a course's assignments."""

    def __init__(self, assignments: Sequence[Assignment]) -> None:
        self._names = {fold(each.name): each.name for each in assignments}
        self.given = {
            each.name: {path.name for path in each.folder.iterdir()} for each in assignments
        }
        self._course_files = {"noxfile.py", "conftest.py", "setup.py"}.union(
            *(self.given[each.name] - _to_fill_in(each) for each in assignments),
            (each.checks.name for each in assignments),
        )
        self.meaning = cache(self._meaning)

    def assignment_called(self, name: str) -> str | None:
        """The assignment that a folder is named after."""
        return self._names.get(fold(name))

    def is_course_file(self, name: str) -> bool:
        """Whether the course hands out a file of this name that students do not fill in."""
        return plain_name(name) in self._course_files

    def _meaning(self, name: str) -> Meaning | None:
        if self.is_course_file(name):
            return None
        stem, _, suffix = plain_name(name).rpartition(".")
        words = [fold(word) for word in re.split(r"[\W_]+|(?<=[a-z])(?=[A-Z\d])", stem)]
        runs = {"".join(words[i:j]) for j in range(len(words) + 1) for i in range(j)[-9:]}
        named = [each for each in self._names if each in runs]
        named = [each for each in named if not any(each in other != each for other in named)]
        if len(named) != 1:
            return None
        rest = fold(stem).replace(named[0], " ")
        if suffix == "py" and re.search(r"^test|tests?$|testown", rest):
            role = Role.OWN_TESTS if "own" in rest else Role.CHECKS
        elif suffix in ("md", "txt") and "answer" in rest:
            role = Role.ANSWERS
        elif suffix in ("py", "ipynb"):
            role = Role.MODULE if suffix == "py" else Role.NOTEBOOK
        else:
            return None
        proper = role.value.format(named[0]).rpartition(".")[0]
        return Meaning(self._names[named[0]], role, fold(stem) == fold(proper))


def _to_fill_in(assignment: Assignment) -> set[str]:
    return {role.value.format(assignment.name) for role in Role if role is not Role.CHECKS}
