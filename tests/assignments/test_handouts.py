import subprocess
import sys
from pathlib import Path

import pytest

NAMES = sorted(
    p.parent.name for p in Path(__file__).parents[2].glob("assignments/*/assignment.toml")
)


@pytest.mark.parametrize("name", NAMES)
def test_the_examples_in_the_handout_and_the_given_code_are_true(course, solved, name):
    given = [f"{module}.py" for module in course.assignments[name].given_modules]
    command = [sys.executable, "-m", "doctest", "README.md", f"{name}.py", *given]
    done = subprocess.run(command, cwd=solved(name), capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr


@pytest.mark.parametrize("name", NAMES)
def test_there_are_enough_samples_and_the_handout_covers_each_question(course, name):
    assignment, hidden = course.assignments[name], course.reference(name)
    teaching = assignment.handout.read_text().partition("<!-- points -->")[0]
    assert len(list(hidden.glob("right/*.py"))) >= 3
    assert len(assignment.manifest.written) in (2, 3)
    for question in assignment.manifest.questions:
        assert f"`{question}(" in teaching
        assert len(list(hidden.glob(f"wrong/{question}/*.py"))) >= 2
