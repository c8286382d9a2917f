"""A submission's files, made ready to run in the same way locally and in grading."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from msgspec.structs import replace

from searchkit._base.manifest import Assignment
from searchkit._base.records import QuestionResult
from searchkit._base.text import as_utf8, decode
from searchkit._work.notebooks.modules import Origin
from searchkit._work.notebooks.reading import Reading, read_notebook
from searchkit._work.written import read_answers

_PLACE = re.compile(r"\b(?P<file>\w{1,200}\.py), line (?P<line>\d{1,9})")
_TOP_LEVEL_PLACE = re.compile(r"line (?P<line>\d{1,9}) of (?P<file>\w+\.py)")
_TEST_PLACE = re.compile(r"^(?P<test>test.{0,200}?), line (?P<line>\d{1,9})(?=:)", re.MULTILINE)
_GAPS = re.compile(r"^(?P<file>\w+\.py), (?P<what>[a-z ]+): (?P<lines>[\d, .]+)$", re.MULTILINE)


@dataclass(frozen=True)
class Work:
    """Python files in UTF-8, and the written answers."""

    code: dict[str, bytes]
    written: dict[str, str]
    warnings: tuple[str, ...] = ()
    origins: dict[str, tuple[Origin, ...]] = field(default_factory=dict)  # in a notebook

    @classmethod
    def prepare(cls, assignment: Assignment, files: Mapping[str, bytes]) -> "Work":
        """Take what was handed in. Given code is left out: the course's own copy is used."""
        notebook, tests = Reading(), assignment.own_tests_file
        if assignment.notebook_file in files and assignment.solution_file not in files:
            notebook = read_notebook(assignment, files[assignment.notebook_file])
        if tests in notebook.code and re.search(r"(?m)^ *def test", decode(files.get(tests, b""))):
            notebook.warnings.append(f"The notebook's tests were run, and not those in {tests}.")
        in_cells = {name: source.encode() for name, source in notebook.code.items()}
        code = {
            name: as_utf8(data)
            for name, data in sorted({**files, **in_cells}.items())
            if name.endswith(".py") and name[:-3].isidentifier() and len(name.encode()) < 200
            if name not in assignment.manifest.given
        }
        answers = read_answers(assignment, decode(files.get(assignment.answers_file, b"")))
        written = {name: notebook.written.get(name) or each for name, each in answers.items()}
        return cls(code, written, tuple(notebook.warnings), notebook.origins)

    def write(self, folder: Path) -> None:
        """Put the code into a folder."""
        for name, data in self.code.items():
            (folder / name).write_bytes(data)

    def locate(self, text: str) -> str:
        """A message about the code, with a notebook's cells in place of its modules' lines."""
        if not self.origins:
            return text
        tests = next((name for name in self.origins if name.startswith("test_own_")), "")

        def origin(file: str, line: str) -> Origin:
            return next(iter(self.origins.get(file, ())[int(line) - 1 : int(line)]), None)

        def place(found: re.Match[str]) -> str:
            test = found.groupdict().get("test")
            if not (at := origin(tests if test else found["file"], found["line"])):
                return found[0]
            return f"{test + ' in ' if test and test != tests else ''}{at[0]}, line {at[1]}"

        def gaps(found: re.Match[str]) -> str:
            cells: dict[str, list[str]] = {}
            for line in re.findall(r"\b\d{1,9}\b", found["lines"]):
                if at := origin(found["file"], line):
                    cells.setdefault(at[0], []).append(str(at[1]))
            rows = (f"{cell}, {found['what']}: {', '.join(each)}" for cell, each in cells.items())
            return "\n".join(rows) or found[0]

        for pattern in (_TEST_PLACE, _PLACE, _TOP_LEVEL_PLACE):
            text = pattern.sub(place, text)
        return _GAPS.sub(gaps, text)


def reworded(result: QuestionResult, reword: Callable[[str], str]) -> QuestionResult:
    """The result with its messages passed through a function, such as `Work.locate`."""
    findings = tuple(replace(each, problem=reword(each.problem)) for each in result.findings)
    return replace(result, message=reword(result.message), findings=findings)
