"""What an instructor's repository needs in order to grade in GitHub Actions."""

import sys
from pathlib import Path

from autograder.course.engine import engine_wheel
from autograder.store import write_atomically

WORKFLOW = Path(".github/workflows/grade.yml")
ENGINE = Path(".github/engine")
TABLE = Path("class/repositories.csv")


def add_workflow(course: Path) -> None:
    """Put this engine into a course, with the workflow and its table unless they are there."""
    name, wheel = engine_wheel()
    write_atomically(course / ENGINE / name, wheel)
    for other in (course / ENGINE).glob("search_course-*.whl"):
        if other.name != name:
            other.unlink()
    if not (course / WORKFLOW).exists():
        text = Path(__file__).with_name(WORKFLOW.name).read_text("utf-8")
        python = f'PYTHON: "{sys.version_info.major}.{sys.version_info.minor}"'
        write_atomically(course / WORKFLOW, text.replace('PYTHON: "3.11"', python).encode())
    if not any((course / TABLE.parent).glob(f"{TABLE.stem}.*")):
        write_atomically(course / TABLE, b"student,name,repository\n")
