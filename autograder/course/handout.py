"""A handout's generated tables, and the text that is left when something is switched off."""

import ast
import re
from collections.abc import Iterable
from pathlib import Path

from autograder.course.domains import domains_text
from searchkit._base.errors import UsageError
from searchkit._base.manifest import (
    CORNERS,
    MANIFEST_FILE,
    OWN_TESTS,
    SECONDS_BESIDE_A_RUNAWAY,
    STYLE,
    Assignment,
)
from searchkit._base.text import count, decode

_PARTS = "Each part is all or nothing. A function's other parts count only if it earns its answer."
# An older course's handouts must not seem to have drifted.
_PARTS_IN_FORMAT_1 = (
    "Each part is all or nothing, and the other parts count only where the answer is right."
)
_CORNERS = (
    "The part **corners** is for the rare inputs that this page lists as corners.\n"
    "If your answers are wrong only there, that is all that you lose."
)
_CONDITIONAL = re.compile(r"<!-- if ([\w. ]+) -->\n?(.*?)<!-- /if -->\n?", re.DOTALL)
_TITLE = re.compile(r"\A(?:\s*# .*\n+)?")
_FIRST_CELL = re.compile(r"\|\s*`(\w+)[(`](?:: \*\*(\w+)\*\*)?")
_EMPTY_TABLE = re.compile(r"^\|.*\n\|[-|: ]+\n(?!\|)\n?", re.MULTILINE)
_CELL_BORDER = re.compile(r"(?<!\\)\|")


def with_tables(assignment: Assignment, text: str) -> str:
    """The handout with its table of points, and whatever else it has a place for."""
    if not _table("points").search(text):
        raise UsageError(
            f"{assignment.handout} needs the lines `<!-- points -->` and `<!-- /points -->`, "
            "between which the table of points goes."
        )
    for name, make in _GENERATED.items():
        if found := _table(name).search(text):
            text = text[: found.end(1)] + make(assignment) + text[found.start(2) :]
    return text


def without_tables(text: str) -> str:
    """The handout with nothing between the marks of its tables."""
    for name in _GENERATED:
        text = _table(name).sub(r"\1\2", text)
    return text


def _table(name: str) -> re.Pattern[str]:
    return re.compile(rf"(<!-- {name} -->\n).*?(<!-- /{name} -->)", re.DOTALL)


def points_table(assignment: Assignment) -> str:
    """The points and limits, in Markdown."""
    manifest = assignment.manifest

    def worth(name: str, points: float) -> str:
        return f"{points:g}" + " (bonus)" * bool(assignment.bonus(name))

    rows = ["| Question | Points | CPU seconds for all its checks |", "|---|---|---|"]
    for name, question in manifest.questions.items():
        parts = ", ".join(
            f"{part} {points:g}" + " (bonus)" * question.is_bonus(part)
            for part, points in question.points.items()
        )
        rows.append(f"| `{name}` | {parts} | {assignment.seconds(name):g} |")
    if style := manifest.style:
        what = f"a pylint score of {style.target:g}"
        rows.append(f"| `style`: {what} | {worth(STYLE, style.points)} | |")
    if tests := manifest.own_tests:
        what = f"your tests pass and cover {tests.target:g}% of your functions"
        if assignment.rewards_only_work:
            most = assignment.may_go_untried
            what = f"your tests pass, and leave at most {most} lines and branches untried"
        rows.append(
            f"| `own_tests`: {what} | {worth(OWN_TESTS, tests.points)} | {tests.seconds:g} |"
        )
    rows.append(f"| **Autograded** | **{manifest.total:g}** | |")
    rows += [f"| Written: `{n}` | {worth(n, q.points)} | |" for n, q in manifest.written.items()]
    libraries = "".join(f"`{name}`, " for name in manifest.allowed_imports)
    rows += [
        "",
        _PARTS if manifest.format > 1 else _PARTS_IN_FORMAT_1,
        *(
            [_CORNERS]
            if any(CORNERS in each.points for each in manifest.questions.values())
            else []
        ),
        f"Your file has {manifest.limits.load_seconds:g} s to load and each question "
        f"{manifest.limits.memory_mb} MB of memory.",
        *_small_limits(assignment),
        f"You may import the standard library, {libraries}the given code and your own helpers.",
    ]
    if any(map(assignment.bonus, (*assignment.points, *manifest.written))):
        rows.append("A bonus comes on top of the total, and leaving it out costs nothing.")
    rows += _quality_rules(assignment) if style or tests else []
    return "\n".join(rows) + "\n"


def _small_limits(assignment: Assignment) -> list[str]:
    usual, questions = assignment.manifest.limits.small_seconds, assignment.manifest.questions
    limits = {
        name: assignment.small_seconds(name) or assignment.seconds(name) for name in questions
    }
    if not any(map(assignment.small_seconds, questions)):
        return []
    special = [
        f"`{name}` has {limit:g} s"
        for name, limit in limits.items()
        if limit != (usual or assignment.seconds(name))
    ]
    each = f"a function has {usual:g} s for each" if usual else "each has a limit of its own"
    but = f" ({'; '.join(special)})" if special else ""
    lines = [f"Small inputs come first, and {each}{but}."]
    if assignment.manifest.own_tests:
        lines.append(
            "If that costs a function its answer, your own tests are stopped when they are in the "
            f"same code after {SECONDS_BESIDE_A_RUNAWAY:g} s."
        )
    return lines


def _quality_rules(assignment: Assignment) -> list[str]:
    manifest, scaled = assignment.manifest, "Style and test points are scaled by the share of"
    which = "" if all(map(assignment.out_of, manifest.questions)) else ", of those in the total"
    if not assignment.rewards_only_work:
        return [f"{scaled} the functions you have written{which}."]
    rules = [
        "",
        f"{scaled} your functions that work{which}.",
        "A function works if it is right in a third of a sample of cases, and its answers vary.",
    ]
    if manifest.style:
        rules.append(
            f"pylint's messages are weighed as if your code had {assignment.statements} "
            "statements, so padding gains nothing."
        )
    if manifest.own_tests:
        rules.append(
            "We spoil each working function's answers in turn, "
            "and your tests should catch three in four."
        )
    return rules


def corners_row(question: str, corners: Iterable[str]) -> str:
    """The row in which a handout lists a function's corners. Only its checks know them."""
    return f"| `{question}` | Where {'; where '.join(dict.fromkeys(corners))}. |"


def files_table(assignment: Assignment) -> str:
    """Which file of the student's folder is which, in Markdown."""
    manifest, rows = assignment.manifest, {assignment.solution_file: "**Yours:** the functions."}
    if manifest.own_tests:
        rows[assignment.own_tests_file] = "**Yours:** your own tests."
    if manifest.written:
        questions = count(len(manifest.written), "written question")
        rows[assignment.answers_file] = f"**Yours:** your answers to {questions}."
    for name in manifest.given:
        rows[name] = f"Given code, which you may import. {_summary(assignment.folder / name)}"
    not_programs = (*rows, assignment.own_tests_file, assignment.checks.name)
    for path in sorted(assignment.folder.glob("*.py")):
        if path.name not in not_programs and "__main__" in decode(path.read_bytes()):
            rows[path.name] = f"A program to run. {_summary(path)}"
    checks = assignment.checks.relative_to(assignment.folder)
    rows[checks.parts[0] + "/" * (len(checks.parts) > 1)] = (
        "The public checks. You need not read them, and may not import them."
    )
    rows[MANIFEST_FILE] = "The points and limits, which the checks read."
    lines = (f"| `{name}` | {what.strip()} |\n" for name, what in rows.items())
    return "| File | What it is |\n|---|---|\n" + "".join(lines)


_GENERATED = {"points": points_table, "files": files_table, "domains": domains_text}


def _summary(path: Path) -> str:
    """The first line of a module's docstring."""
    try:
        docstring = ast.get_docstring(ast.parse(decode(path.read_bytes()))) or ""
    except (SyntaxError, ValueError):
        return ""
    return docstring.partition("\n")[0].replace("|", "\\|")


def for_students(assignment: Assignment) -> str:
    """The handout as it is released: it asks for nothing that is switched off."""
    text, off = decode(assignment.handout.read_bytes()), assignment.switched_off

    def conditional(found: re.Match[str]) -> str:
        asked = [_is_asked(assignment, name) for name in found[1].split()]
        inline_end = "\n" * (found[0].endswith("\n") and not found[2].endswith("\n"))
        return found[2] * any(asked) + inline_end

    text = _CONDITIONAL.sub(conditional, text)
    if not off:
        return text
    lines = text.split("\n")
    edited = (_row_for_students(lines, number, off) for number in range(len(lines)))
    text = _EMPTY_TABLE.sub("", "\n".join(line for line in edited if line is not None))
    names = [name.partition(".") for name in off]
    listed = ", ".join(f"the {part} part of `{q}`" if part else f"`{q}`" for q, _, part in names)
    notice = (
        f"> **Not asked this time:** {listed}. Whatever this page still says about "
        f"{'that' if len(off) == 1 else 'those'} is background, and is not graded.\n\n"
    )
    return _TITLE.sub(lambda title: title[0] + notice, text, count=1)


def unknown_conditions(assignment: Assignment) -> list[str]:
    """The names after an `<!-- if` that the manifest lacks: typos, or taken out on purpose."""
    found = _CONDITIONAL.findall(decode(assignment.handout.read_bytes()))
    names = dict.fromkeys(name for condition, _ in found for name in condition.split())
    return [n for n in names if not _is_asked(assignment, n) and not _is_off(assignment, n)]


def _is_off(assignment: Assignment, name: str) -> bool:
    return bool({name, name.partition(".")[0]} & set(assignment.switched_off))


def _is_asked(assignment: Assignment, name: str) -> bool:
    question, _, part = name.partition(".")
    function = assignment.manifest.questions.get(question)
    if part:
        return bool(function and part in function.points)
    return question in (*assignment.points, *assignment.manifest.written)


def _row_for_students(lines: list[str], number: int, off: tuple[str, ...]) -> str | None:
    """A line, less what it asks of a question or part that is off, if it is a row about one."""
    line = lines[number]
    if not (about := _FIRST_CELL.match(line)):
        return line
    question, first, end = about[1], number, number + 1
    while first and lines[first - 1].startswith("|"):
        first -= 1
    while end < len(lines) and lines[end].startswith("|"):
        end += 1
    later = lines[number + 1 : end]
    # A row that others refer to has to stay.
    needed = any(f"`{question}`" in row.split("|", 2)[-1] for row in later)
    needed |= any("The same" in row for row in later[:1])
    cells, header = _CELL_BORDER.split(line), _CELL_BORDER.split(lines[first])
    if question in off or f"{question}.{about[2]}" in off:
        cells[1] += "(not asked) "
        return "|".join(cells) if needed else None
    for part in (name.partition(".")[2] for name in off if name.startswith(f"{question}.")):
        labelled = re.compile(rf"\*\*{part}:\*\*.*?(?=\*\*\w+:\*\*|$)", re.IGNORECASE)
        for column, (heading, cell) in enumerate(zip(header, cells)):
            shorter = " " if heading.strip().lower() == part.lower() else labelled.sub("", cell)
            cells[column] = f" (Not graded.){cell}" if needed and shorter != cell else shorter
    return "|".join(cells)
