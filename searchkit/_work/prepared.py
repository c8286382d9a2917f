"""A submission's files, made ready to run in the same way locally and in grading."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from searchkit._base.manifest import Assignment
from searchkit._base.text import as_utf8, decode
from searchkit._work.handing_in import is_module_name
from searchkit._work.notebooks.modules import Origin
from searchkit._work.notebooks.reading import Reading, read_notebook
from searchkit._work.written import read_answers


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
            if is_module_name(name) and name not in assignment.manifest.given
        }
        answers = read_answers(assignment, decode(files.get(assignment.answers_file, b"")))
        written = {name: notebook.written.get(name) or each for name, each in answers.items()}
        return cls(code, written, tuple(notebook.warnings), notebook.origins)

    def write(self, folder: Path) -> None:
        """Put the code into a folder."""
        for name, data in self.code.items():
            (folder / name).write_bytes(data)
