"""The file of written answers: a heading and a quoted prompt for each question."""

import re
import textwrap

from searchkit.manifest import Assignment
from searchkit.text import count

PLACEHOLDER = "YOUR ANSWER HERE"


def blank_answers(assignment: Assignment) -> str:
    """The file as a student first gets it."""
    sections = [f"# Written answers: {assignment.manifest.title}"]
    for name, question in assignment.manifest.written.items():
        prompt = textwrap.fill(question.prompt, 98, initial_indent="> ", subsequent_indent="> ")
        sections.append(
            f"## {name} ({count(question.points, 'point')})\n\n{prompt}\n\n{PLACEHOLDER}"
        )
    return "\n\n".join(sections) + "\n"


def read_answers(assignment: Assignment, text: str) -> dict[str, str]:
    """Each question's answer, or "" where there is none."""
    questions = assignment.manifest.written
    by_name = {name.lower(): name for name in questions}
    lines: dict[str, list[str]] = {name: [] for name in questions}
    current = None
    for line in text.splitlines():
        heading = re.match(r"\s*#+\s*(\w+)", line.replace("\\_", "_"))
        if heading and heading[1].lower() in by_name:
            current = by_name[heading[1].lower()]
        elif current:
            quoted = " ".join(line.removeprefix(">").split())
            if not (line.startswith(">") and quoted in " ".join(questions[current].prompt.split())):
                lines[current].append(line)
    return {name: "\n".join(each).replace(PLACEHOLDER, "").strip() for name, each in lines.items()}
