"""The one rule for which files make a submission.

A submission is the module or else the notebook, the student's own tests, their written answers,
and every module of theirs that those import, directly or not. `check`, pytest and `submit` apply
the rule to a folder, `grade` and Gradescope to a download, and `collect` to a commit.
"""

import ast
import re
import sys
from collections.abc import Callable, Collection, Iterable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from typing import Generic, TypeVar

from searchkit._base.imports import Mentions, mentioned_modules
from searchkit._base.manifest import CHECKS_SUFFIX, Assignment
from searchkit._base.text import decode
from searchkit._work.notebooks.cells import Unreadable, read_cells

T = TypeVar("T")

LONGEST_NAME = 200  # bytes
LARGEST_STUB = 200_000
_NAME_FIELDS = ("id", "name", "asname")  # where a syntax tree holds names
_GIVES_AN_ANSWER = re.compile(r"(?m)^[ \t]{1,200}(return|yield)\b")
_NEVER_WORK = ("searchkit", "site-packages", "node_modules", "__pycache__", "__MACOSX")


@dataclass(frozen=True)
class Candidate(Generic[T]):
    """A file that might be a helper. `file` is whatever the caller reads it by."""

    name: str
    folder: tuple[str, ...]
    file: T
    age: int = 0  # how many attempts have come after its own


def is_begun(assignment: Assignment, module: bytes, *, untouched: bool = False) -> bool:
    """Whether a module is more than the stub. From then on it counts, and not the notebook."""
    if untouched:
        return False
    if len(module) > LARGEST_STUB:
        return True
    try:
        statements = ast.parse(decode(module)).body
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        return True
    # The stub of an earlier release is not begun either, though it differs from today's.
    questions = assignment.manifest.questions
    is_a_stub = not statements or any(getattr(each, "name", "") in questions for each in statements)
    return not is_a_stub or any(_may_answer(each, questions) for each in statements)


def notebook_is_begun(assignment: Assignment, notebook: bytes) -> bool:
    """Whether a cell defines a question's function and gives an answer, even with a typo in it."""
    with suppress(Unreadable):
        for cell in read_cells(notebook):
            defined = assignment.manifest.questions.keys() & re.findall(r"def (\w+)", cell.text)
            if cell.is_code and defined and _GIVES_AN_ANSWER.search(cell.text):
                return True
    return False


def is_students_folder(folder: Iterable[str]) -> bool:
    """Whether a folder could hold work, and is not a tool's or the checks'."""
    return not any(
        part.startswith(".") or part in _NEVER_WORK or part.endswith(CHECKS_SUFFIX)
        for part in folder
    )


def is_module_name(name: str) -> bool:
    """Whether an import could find a file of this name."""
    stem = name.removesuffix(".py")
    return stem != name and stem.isidentifier() and len(name.encode()) < LONGEST_NAME


def needs_of(name: str, data: bytes) -> Mentions:
    """The modules that a Python file or a notebook may need. Any other file needs none."""
    if name.lower().endswith(".ipynb"):
        with suppress(Unreadable):
            return mentioned_modules("\n".join(cell.text for cell in read_cells(data)))
    return mentioned_modules(data if name.lower().endswith(".py") else "")


def find_helpers(
    assignment: Assignment,
    home: tuple[str, ...],
    work: Mapping[str, T],
    candidates: Iterable[Candidate[T]],
    needs: Callable[[T], Mentions],
    handed_out: Collection[str],
) -> dict[str, Candidate[T]]:
    """The helpers, by name, of the `work` that is in the folder `home`.

    Of two with one name, the later attempt's counts, and then the nearer. A file in another
    folder counts only if it is imported, and never in place of a standard or allowed module. No
    helper has the name of a file that is `handed_out` beside the stub.
    """
    reserved = {*work, *handed_out, *assignment.manifest.given}
    reserved |= {assignment.solution_file, assignment.own_tests_file}
    installed = {*sys.stdlib_module_names, *assignment.manifest.allowed_imports}
    installed |= {"pytest", "hypothesis"}
    spare: dict[str, Candidate[T]] = {}
    for each in sorted(candidates, key=lambda each: (each.age, *_distance(home, each.folder))):
        module, is_beside = each.name.removesuffix(".py"), each.folder == home
        if each.name in reserved or not is_module_name(each.name) or module == "searchkit":
            continue
        if is_beside or (
            module not in installed and is_students_folder(_beyond(home, each.folder))
        ):
            spare.setdefault(module, each)
    helpers: dict[str, Candidate[T]] = {}
    unread = list(work.values())
    while unread and spare:
        imported, quoted, computed = needs(unread.pop(0))
        possible = spare if computed else filter(spare.__contains__, quoted)
        beside = [each for each in possible if spare[each].folder == home]
        for module in (*imported, *beside):
            if helper := spare.pop(module, None):
                helpers[helper.name] = helper
                unread.append(helper.file)
    return helpers


def _beyond(home: tuple[str, ...], folder: tuple[str, ...]) -> tuple[str, ...]:
    """The steps of a folder's path after it leaves the way to `home`."""
    shared = next((i for i, (a, b) in enumerate(zip(home, folder)) if a != b), len(home))
    return folder[shared:]


def _distance(home: tuple[str, ...], folder: tuple[str, ...]) -> tuple[int, int, tuple[str, ...]]:
    down = _beyond(home, folder)
    return len(_beyond(folder, home)), len(down), down


def _may_answer(statement: ast.stmt, questions: Collection[str]) -> bool:
    """Whether a top-level statement could make a question's function more than the stub."""
    if isinstance(statement, ast.FunctionDef):
        match statement.body[ast.get_docstring(statement) is not None :]:
            case [ast.Raise(ast.Name("NotImplementedError"))]:
                return False
        return statement.name in questions
    names = (getattr(node, field, "") for node in ast.walk(statement) for field in _NAME_FIELDS)
    return any(name == "*" or name in questions for name in names if isinstance(name, str))
