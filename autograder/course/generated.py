"""The files that are generated from a solution and a manifest: the stub, answers and tables."""

import ast
import re
from collections.abc import Collection
from pathlib import Path

from autograder.course import Course
from autograder.course.handout import with_tables
from autograder.store import write_atomically
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode
from searchkit._work.written import PLACEHOLDER, blank_answers

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
NOT_ASKED, BONUS = "# Not asked this time", "# A bonus"


def make_stub(solution: str, path: Path, without: Collection[str] = ()) -> str:
    """The solution with its marked regions cut out, and `without` some whole functions.

    A region inside a function leaves a `raise`.
    """
    lines, opened = [], 0
    for number, line in enumerate(solution.splitlines(), 1):
        marker = line.strip()
        if (marker == BEGIN and opened) or (marker == END and not opened):
            raise UsageError(f"{path}, line {number}: `{marker}` is out of place.")
        if marker in (BEGIN, END):
            opened = number if marker == BEGIN else 0
            indent = line[: line.index("#")]
            lines += [f"{indent}raise NotImplementedError"] if opened and indent else []
        elif not opened:
            lines.append(line)
    if opened:
        raise UsageError(f"{path}, line {opened}: `{BEGIN}` has no `{END}`.")
    lines = _without_functions(lines, without, path) if without else lines
    text = re.sub(r"\n{3,}(?=from |import )", "\n\n", "\n".join(lines))
    return (
        re.sub(r"\n{2,}(?=def |class |@)", "\n\n\n", re.sub(r"\n{4,}", "\n\n\n", text)).strip()
        + "\n"
    )


def _without_functions(lines: list[str], names: Collection[str], path: Path) -> list[str]:
    try:
        statements = ast.parse("\n".join(lines)).body
    except SyntaxError as error:
        raise UsageError(f"{path}: the stub that it gives is not Python: {error.msg}.") from None
    gone = {s.name: s for s in statements if isinstance(s, ast.FunctionDef) and s.name in names}
    for node in (n for s in statements if s not in gone.values() for n in ast.walk(s)):
        if isinstance(node, ast.Name) and node.id in gone:
            raise UsageError(
                f"{path}: {node.id} is switched off, but code that students are given uses it. "
                "Make it worth 0 instead."
            )
    spans = [
        (min([f.lineno, *(d.lineno for d in f.decorator_list)]), f.end_lineno or 0)
        for f in gone.values()
    ]
    return [line for n, line in enumerate(lines, 1) if not any(a <= n <= b for a, b in spans)]


def _stub(course: Course, assignment: Assignment, without: Collection[str]) -> str:
    solution = course.solution(assignment.name)
    return make_stub(decode(solution.read_bytes()), solution, without)


def _with_notices(stub: str, assignment: Assignment) -> str:
    """The stub with a comment over each function whose docstring may ask for more than counts."""
    for name, question in assignment.manifest.questions.items():
        off = [each.partition(".") for each in assignment.switched_off]
        notices = [f"{NOT_ASKED}: the {part} part.\n" for of, _, part in off if of == name]
        bonuses = [part for part in question.points if question.is_bonus(part)]
        if len(bonuses) == len(question.points):
            notices.append(f"{BONUS}: this function.\n")
        else:
            notices += [f"{BONUS}: the {part} part.\n" for part in bonuses]
        stub = re.sub(rf"(?m)^(?:@.*\n)*def {name}\(", "".join(notices) + r"\g<0>", stub, count=1)
    return stub


def _read(path: Path) -> str:
    return decode(path.read_bytes()) if path.is_file() else ""


def generated_files(course: Course, assignment: Assignment) -> dict[Path, str]:
    """What each generated file should hold."""
    stub = _with_notices(_stub(course, assignment, assignment.switched_off), assignment)
    files = {assignment.folder / assignment.solution_file: stub}
    files[assignment.handout] = with_tables(assignment, _read(assignment.handout))
    if assignment.manifest.written:
        files[assignment.folder / assignment.answers_file] = blank_answers(assignment)
    return files


def drifted(course: Course, assignment: Assignment) -> dict[Path, str]:
    """The generated files that are out of date, with what they should hold."""
    return {p: text for p, text in generated_files(course, assignment).items() if _read(p) != text}


def hand_edited(course: Course, assignment: Assignment) -> list[Path]:
    """The generated files that differ by more than an edit to the manifest could explain."""
    stub = assignment.folder / assignment.solution_file
    answers = assignment.folder / assignment.answers_file
    text = re.sub(rf"(?m)^({NOT_ASKED}|{BONUS}): (the \S+ part|this function)\.\n", "", _read(stub))
    functions = (*assignment.manifest.questions, *assignment.switched_off)
    absent = [name for name in functions if f"def {name}(" not in text]
    edited = [stub] if text and text != _stub(course, assignment, absent) else []
    lines = _read(answers).split("\n")
    typed = any(line not in ("", PLACEHOLDER) and not line.startswith(("#", ">")) for line in lines)
    return edited + [answers] * (typed and bool(assignment.manifest.written))


def generate(course: Course, assignment: Assignment, keep: Collection[Path] = ()) -> list[Path]:
    """Bring the generated files up to date, but for those to `keep`. Return those written."""
    stale = {path: text for path, text in drifted(course, assignment).items() if path not in keep}
    for path, text in stale.items():
        write_atomically(path, text.encode())
    return list(stale)
