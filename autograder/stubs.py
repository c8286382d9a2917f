"""The files that are generated from a solution and a manifest: the stub, and the points table."""

import re
from pathlib import Path

from autograder.course import Course
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode
from searchkit._work.written import blank_answers

BEGIN, END = "### BEGIN SOLUTION", "### END SOLUTION"
_TABLE = re.compile(r"(<!-- points -->\n).*?(<!-- /points -->)", re.DOTALL)


def make_stub(solution: str, path: Path) -> str:
    """The solution with its marked regions cut out. One inside a function leaves a `raise`."""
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
    text = re.sub(r"\n{3,}(?=from |import )", "\n\n", "\n".join(lines))
    return (
        re.sub(r"\n{2,}(?=def |class |@)", "\n\n\n", re.sub(r"\n{4,}", "\n\n\n", text)).strip()
        + "\n"
    )


def points_table(assignment: Assignment) -> str:
    """The points and limits, in Markdown."""
    manifest = assignment.manifest
    rows = ["| Question | Points | CPU seconds for all its checks |", "|---|---|---|"]
    for name, question in manifest.questions.items():
        parts = ", ".join(f"{part} {points:g}" for part, points in question.points.items())
        rows.append(f"| `{name}` | {parts} | {assignment.seconds(name):g} |")
    if style := manifest.style:
        rows.append(f"| `style`: a pylint score of {style.target:g} | {style.points:g} | |")
    if tests := manifest.own_tests:
        what = f"your tests pass and cover {tests.target:g}% of your functions"
        rows.append(f"| `own_tests`: {what} | {tests.points:g} | {tests.seconds:g} |")
    rows.append(f"| **Autograded** | **{manifest.total:g}** | |")
    rows += [f"| Written: `{name}` | {q.points:g} | |" for name, q in manifest.written.items()]
    libraries = "".join(f"`{name}`, " for name in manifest.allowed_imports)
    rows += [
        "",
        "Each part is all or nothing, and the other parts count only where the answer is right.",
        f"Your file has {manifest.limits.load_seconds:g} s to load and each question "
        f"{manifest.limits.memory_mb} MB of memory.",
        f"You may import the standard library, {libraries}the given code and your own helpers.",
    ]
    if style or tests:
        rows.append(
            "Style and test points are scaled by the share of the functions you have written."
        )
    return "\n".join(rows) + "\n"


def generated_files(course: Course, assignment: Assignment) -> dict[Path, str]:
    """What each generated file should hold."""
    solution, handout = course.solution(assignment.name), assignment.handout
    files = {
        assignment.folder / assignment.solution_file: make_stub(
            decode(solution.read_bytes()), solution
        )
    }
    text = decode(handout.read_bytes()) if handout.is_file() else ""
    if not _TABLE.search(text):
        raise UsageError(
            f"{handout} needs the lines `<!-- points -->` and `<!-- /points -->`, "
            "between which the table of points goes."
        )
    files[handout] = _TABLE.sub(lambda found: found[1] + points_table(assignment) + found[2], text)
    if assignment.manifest.written:
        files[assignment.folder / assignment.answers_file] = blank_answers(assignment)
    return files


def drifted(course: Course, assignment: Assignment) -> dict[Path, str]:
    """The generated files that are out of date, with what they should hold."""
    return {
        path: text
        for path, text in generated_files(course, assignment).items()
        if not path.is_file() or decode(path.read_bytes()) != text
    }
