"""An assignment as a notebook: for students, for nbgrader's source folder, or filled in."""

import ast
import json
import re
from collections.abc import Mapping
from typing import Any

from autograder.course import Course
from autograder.course.generated import BEGIN, END
from autograder.course.handout import for_students
from searchkit._base.manifest import OWN_TESTS, STYLE, Assignment
from searchkit._base.text import count, decode
from searchkit._work.notebooks.cells import (
    COURSE_PREFIX,
    HELPERS,
    IMPORTS,
    SOLUTION_PREFIX,
    TESTS,
    WRITTEN_PREFIX,
)
from searchkit._work.written import PLACEHOLDER, prompt_text

Cell = dict[str, Any]

HELPERS_NOTE = "# Your own imports and helper functions can go here."
GUIDE = """\
## Working in this notebook

This notebook stands in for the files that the handout names: your functions, your own tests and
your written answers all go here. Run the next cells, and then, for each function, write it, run its
cell, and run the check under it.

Add any cells that you like. Grading reads the saved notebook, and takes your functions, all that
they need, and your tests. It leaves out cells that only try things. Save before you hand in.\
"""
TESTS_GUIDE = """\
## Your own tests ({points})

Write functions whose names begin with `test_`. **Save the notebook** before you run the check.\
"""
STYLE_GUIDE = "## Style ({points})\n\n**Save the notebook** before you run the check."
SCRIPT_GUIDE = """\
## The experiment

Where the handout runs a program with `python`, use `run_script`, which runs it on the functions
in this notebook. Any arguments go after the program's name, each as a string.\
"""
SCRIPT = "experiment.py"
METADATA = {
    "kernelspec": {"display_name": "Python 3", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}

_MARKER = re.compile(rf"^[ \t]+({BEGIN}|{END})[ \t]*\n", re.MULTILINE)
_TOP_LEVEL_REGION = re.compile(rf"^{BEGIN}[ \t]*\n(.*?)^{END}[ \t]*\n?", re.DOTALL | re.MULTILINE)


def student_notebook(assignment: Assignment) -> bytes:
    """The notebook that students start from. It is made of public files alone."""
    return submitted_notebook(assignment, _public(assignment, assignment.solution_file))


def submitted_notebook(
    assignment: Assignment,
    solution: str,
    own_tests: str | None = None,
    written: Mapping[str, str] | None = None,
) -> bytes:
    """The notebook that a student with this code, these tests and these answers would hand in."""
    tests = _public(assignment, assignment.own_tests_file) if own_tests is None else own_tests
    texts = _split(assignment, solution) | {HELPERS: HELPERS_NOTE, TESTS: tests}
    texts |= {WRITTEN_PREFIX + name: answer for name, answer in (written or {}).items()}
    return _notebook(assignment, texts, hidden=False)


def source_notebook(course: Course, assignment: Assignment) -> bytes:
    """The instructor's notebook, from which nbgrader makes the students'."""
    solution = decode(course.solution(assignment.name).read_bytes())
    for name in assignment.switched_off:  # the reference may still need it, as one more helper
        function = re.compile(
            rf"^def {re.escape(name)}\(.*?(?=^[^\s)]|\Z)", re.DOTALL | re.MULTILINE
        )
        solution = function.sub(
            lambda found: f"{BEGIN}\n{_MARKER.sub('', found[0])}{END}\n", solution
        )
    texts = _split(assignment, _TOP_LEVEL_REGION.sub("", solution))
    # In nbgrader a region leaves a `raise` behind, which must not share a cell with a function.
    helpers = "\n\n\n".join(region.strip() for region in _TOP_LEVEL_REGION.findall(solution))
    path = course.reference(assignment.name) / assignment.own_tests_file
    tests = decode(path.read_bytes()).strip() if path.is_file() else ""
    texts[HELPERS] = f"{HELPERS_NOTE}\n{BEGIN}\n{helpers}\n{END}"
    texts[TESTS] = f"{_public(assignment, assignment.own_tests_file)}\n{BEGIN}\n{tests}\n{END}"
    return _notebook(assignment, texts, hidden=True)


def _public(assignment: Assignment, name: str) -> str:
    path = assignment.folder / name
    return decode(path.read_bytes()) if path.is_file() else ""


def _split(assignment: Assignment, source: str) -> dict[str, str]:
    """A module cut into its head, and a piece that ends with each question's function."""
    try:
        statements = ast.parse(source).body
    except SyntaxError:
        return {IMPORTS: source}
    lines, pieces = source.split("\n"), {IMPORTS: ""}
    label, taken, end = IMPORTS, 0, 0
    for node in statements:
        name = getattr(node, "name", None)
        before, end = end, node.end_lineno or end
        while end < len(lines) and re.match(r"\s+#", lines[end]):  # the function's last comments
            end += 1
        if name in assignment.manifest.questions:
            if label == IMPORTS:
                pieces[IMPORTS], taken = "\n".join(lines[:before]), before
            label = SOLUTION_PREFIX + name
            pieces[label] = pieces.get(label, "") + "\n".join(lines[taken:end]) + "\n"
            taken = end
    pieces[label] += "\n".join(lines[taken:])
    return pieces


def _notebook(assignment: Assignment, texts: Mapping[str, str], hidden: bool) -> bytes:
    name, manifest = assignment.name, assignment.manifest

    def worth(question: str) -> str:
        bonus = assignment.bonus(question)
        return count(assignment.points[question], "point") + f", {bonus:g} as a bonus" * bool(bonus)

    def checks(question: str) -> Cell:
        arguments = f'"{name}", "{question}"'
        if hidden:
            region = "### BEGIN HIDDEN TESTS", "hidden=True,", "### END HIDDEN TESTS"
            arguments = "".join(f"\n    {line}" for line in (f"{arguments},", *region)) + "\n"
        source = f"from searchkit.jupyter import run_checks\n\nrun_checks({arguments})"
        return _cell("code", question, source, locked=True, points=assignment.points[question])

    set_up = f'from searchkit.jupyter import set_up\n\nset_up("{name}")'
    cells = [
        _prose("handout", for_students(assignment) if assignment.handout.is_file() else ""),
        _prose("guide", GUIDE),
        _cell("code", f"{COURSE_PREFIX}set-up", set_up, locked=True),
        _cell("code", IMPORTS, texts[IMPORTS]),
        _cell("code", HELPERS, texts[HELPERS], solution=True),
    ]
    for question in manifest.questions:
        label = SOLUTION_PREFIX + question
        cells += [
            _prose(f"about-{question}", f"## Write `{question}` ({worth(question)})"),
            _cell("code", label, texts.get(label, ""), solution=True),
            checks(question),
        ]
    if (assignment.folder / SCRIPT).is_file():
        run = f'from searchkit.jupyter import run_script\n\nrun_script("{name}", "{SCRIPT}")'
        cells += [_prose("about-script", SCRIPT_GUIDE), _cell("code", "your-experiment", run)]
    if manifest.own_tests:
        cells += [
            _prose(f"about-{OWN_TESTS}", TESTS_GUIDE.format(points=worth(OWN_TESTS))),
            _cell("code", TESTS, texts[TESTS], solution=True),
            checks(OWN_TESTS),
        ]
    if manifest.style:
        cells += [_prose(f"about-{STYLE}", STYLE_GUIDE.format(points=worth(STYLE))), checks(STYLE)]
    for question, written in manifest.written.items():
        label = WRITTEN_PREFIX + question
        answer = texts.get(label, PLACEHOLDER)
        cells += [
            _prose(f"about-{question}", prompt_text(question, written)),
            _cell("markdown", label, answer, solution=True, points=written.points),
        ]
    notebook = {"cells": cells, "metadata": METADATA, "nbformat": 4, "nbformat_minor": 5}
    return (json.dumps(notebook, indent=1, sort_keys=True, ensure_ascii=False) + "\n").encode()


def _prose(label: str, text: str) -> Cell:
    return _cell("markdown", COURSE_PREFIX + label, text, locked=True)


def _cell(
    kind: str,
    label: str,
    text: str,
    *,
    solution: bool = False,
    locked: bool = False,
    points: float | None = None,
) -> Cell:
    metadata: dict[str, Any] = {"editable": False} if locked else {}
    if solution or locked:
        roles = {"grade": points is not None, "solution": solution, "locked": locked, "task": False}
        metadata["deletable"] = False
        metadata["nbgrader"] = {"schema_version": 3, "grade_id": label, **roles}
        metadata["nbgrader"] |= {} if points is None else {"points": points}
    source = text.strip("\n").splitlines(keepends=True)
    cell = {"cell_type": kind, "id": label[:64], "metadata": metadata, "source": source}
    return cell | ({"execution_count": None, "outputs": []} if kind == "code" else {})
