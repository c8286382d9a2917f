"""The cells of a notebook file, and the Python in them."""

import json
import re
import textwrap
from dataclasses import dataclass
from typing import Any

from searchkit._base.text import decode

MAX_CELLS = 1000

# The labels of the cells that the course hands out.
IMPORTS, HELPERS, TESTS = "your-imports", "your-helpers", "your-tests"
SOLUTION_PREFIX, WRITTEN_PREFIX, COURSE_PREFIX = "solution-", "written_", "course-"

_RUN_AS_PYTHON = ("time", "timeit", "capture", "prun", "debug", "ipytest", "python", "python3")
_CELL_MAGIC = re.compile(r"\A(\s*)%%(\w+)(.*)")
_TIMED = re.compile(r"%time +(?=\w)")
_NOT_PYTHON = re.compile(r"(?:[\w, ]{1,80}= *)?(?:%[A-Za-z]|!(?!=))|\?|[\w.]{1,200}\?{1,2} *$")
_BARE_MAGIC = re.compile(r"(?:pip|conda) +[a-z-]{3}|(?:cd|ls) +[\w./~]")


class Unreadable(Exception):
    """Why a notebook, or one of its cells, cannot be read."""


@dataclass(frozen=True)
class Cell:
    """One cell. Its number counts cells of every kind, from the top."""

    number: int
    is_code: bool
    text: str
    label: str = ""

    @property
    def written_file(self) -> str | None:
        """The file that `%%writefile` would save the cell as."""
        magic = _CELL_MAGIC.match(self.text)
        saves = magic and magic[2] in ("writefile", "file") and magic[3].split()
        return saves[-1].strip("'\"") if saves else None

    def readings(self) -> list[str]:
        """The cell as Python, line for line: as it stands, and then without IPython's syntax."""
        text = self.text
        if magic := _CELL_MAGIC.match(text):
            if magic[2] not in _RUN_AS_PYTHON and not (self.written_file or "").endswith(".py"):
                return []
            text = magic[1] + text[magic.end() :]
        lines = textwrap.dedent(text).split("\n")
        return list(dict.fromkeys([text, "\n".join(lines), "\n".join(map(_as_python, lines))]))


def _as_python(line: str) -> str:
    code = line.lstrip()
    indent = line[: len(line) - len(code)]
    if timed := _TIMED.match(code):
        return indent + code[timed.end() :]
    if _NOT_PYTHON.match(code) or _BARE_MAGIC.match(line):
        return indent + "pass" if indent else ""
    return line


def read_cells(data: bytes) -> list[Cell]:
    """The cells of a notebook in format 3 or 4. A script under a notebook's name is one cell."""
    text = decode(data)
    if not text.lstrip().startswith("{") and re.search(r"^def \w+\(", text, re.MULTILINE):
        if re.search(r"<html|<!doctype", text[:1000], re.IGNORECASE):
            raise Unreadable("it is a web page, and not a notebook")
        return [Cell(1, True, text, IMPORTS)]
    try:
        notebook = json.loads(text, strict=False)
    except (ValueError, RecursionError) as error:
        if re.search(r"^<<<<<<< ", text, re.MULTILINE):
            raise Unreadable("it has the marks of an unresolved Git conflict") from None
        place = f" at line {error.lineno}" if isinstance(error, json.JSONDecodeError) else ""
        raise Unreadable(f"it is damaged{place}, or it is not a notebook") from None
    sheets = _field(notebook, "worksheets", list) or [notebook]
    cells = [cell for sheet in sheets for cell in _field(sheet, "cells", list)]
    if not cells:
        raise Unreadable("it has no cells")
    if len(cells) > MAX_CELLS:
        raise Unreadable(f"it has more than {MAX_CELLS:,} cells")
    return [_cell(number, cell) for number, cell in enumerate(cells, 1)]


def _cell(number: int, cell: object) -> Cell:
    def text(key: str) -> str:
        lines = (line for line in _field(cell, key, list) if isinstance(line, str))
        return "".join(lines) or str(_field(cell, key, str))

    metadata = _field(cell, "metadata", dict)
    label = _field(_field(metadata, "nbgrader", dict), "grade_id", str) or _field(cell, "id", str)
    source = (text("source") or text("input")).encode(errors="replace").decode()
    source = source.replace("\r\n", "\n").replace("\r", "\n").lstrip("\ufeff")
    return Cell(number, _field(cell, "cell_type", str) in ("code", ""), source, label)


def _field(table: object, key: str, kind: type) -> Any:
    """The value under a key if it is of this kind, and else an empty one."""
    value = table.get(key) if isinstance(table, dict) else None
    return value if isinstance(value, kind) else kind()
