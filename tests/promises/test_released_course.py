"""The first promise: a course and the programs written against the release keep working."""

import ast
import re
import shutil
import subprocess
import sys

import pytest

from autograder.sandbox.confinement import missing_landlock, missing_seccomp
from searchkit._work.written import read_answers

NAME = "france_routes"
# The insides of the three markers that became one, and of their protocol. No check could use them.
RETIRED = {
    "checking": "Checker",
    "own_tests": "Measurement",
    "plugin": "OUTCOME pytest_itemcollected pytest_pycollect_makemodule solution",
    "quality": "no_points written_share",
    "solution": "STUDENT_STATUSES",
    "tracebacks": "where",
    "trial": "Subject Trial Trials",
    "work": "reworded",
}
confined = pytest.mark.skipif(
    bool(missing_landlock() or missing_seccomp()), reason="this system cannot confine a worker"
)


def test_the_released_command_is_not_todays(then, released):
    assert str(released) in then(released, "searchkit", "--details", module="inspect")


def test_every_module_and_name_of_searchkit_can_still_be_imported(released):
    home, lines = released / "autograder/student", []
    for path in sorted(home.glob("searchkit/**/*.py")):
        module = ".".join(path.relative_to(home).with_suffix("").parts).removesuffix(".__init__")
        if module.endswith("__main__"):
            continue
        names = set()
        for node in ast.parse(path.read_text()).body:
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                names.add(node.name)
            elif isinstance(node, ast.Assign | ast.AnnAssign):
                target = node.targets[0] if isinstance(node, ast.Assign) else node.target
                names |= {each.id for each in ast.walk(target) if isinstance(each, ast.Name)}
            elif isinstance(node, ast.ImportFrom) and path.name == "__init__.py":
                names |= {alias.name for alias in node.names}
        lines += [f"import {module}"]
        lines += [f"from {module} import {name}" for name in sorted(names) if name[0] != "_"]
    lines = [
        line
        for line in lines
        if line.rpartition(" ")[2]
        not in RETIRED.get(line.split()[1].removeprefix("searchkit."), "").split()
    ]
    assert len(lines) > 300
    attempt = "try:\n    {0}\nexcept ImportError:\n    print({0!r})\n"
    program = "".join(map(attempt.format, lines))
    assert subprocess.check_output([sys.executable, "-P", "-c", program], text=True) == ""


@confined
@pytest.mark.parametrize(
    "names",
    [
        pytest.param(["mazes"], id="mazes"),
        pytest.param([], id="all", marks=pytest.mark.slow),
    ],
)
def test_the_released_course_passes_the_audit(today, old_course, names):
    assert "The audit passed." in today(old_course, "audit", "--seeds", 1, *names)


@pytest.mark.parametrize(
    "names",
    [
        pytest.param([NAME, "alpha_beta"], id="one of each kit"),
        pytest.param([], id="all", marks=pytest.mark.slow),
    ],
)
def test_the_released_course_can_be_released_and_solved(
    today, in_release, old_course, tmp_path, names
):
    today(old_course, "release", *names, "--out", tmp_path)
    assert len(list(tmp_path.glob("*/assignment.toml"))) == (len(names) or 13)
    assert "0 of 20" in in_release(tmp_path, "searchkit", "check", NAME, code=1)
    shutil.copy(old_course / f"reference/{NAME}/solution.py", tmp_path / NAME / f"{NAME}.py")
    shutil.copy(old_course / f"reference/{NAME}/test_own_{NAME}.py", tmp_path / NAME)
    assert "20 of 20" in in_release(tmp_path, "searchkit", "check", NAME)
    assert "18 of 18 points" in in_release(tmp_path, "pytest", NAME)


def test_a_students_old_copy_can_be_brought_up_to_date(
    then, today, in_release, course, old_course, tmp_path
):
    then(old_course, "release", NAME, "--out", tmp_path)
    work = (old_course / f"reference/{NAME}/solution.py").read_text()
    (tmp_path / NAME / f"{NAME}.py").write_text(work)
    today(course.root, "release", NAME, "--out", tmp_path)
    assert (tmp_path / NAME / f"{NAME}.py").read_text() == work
    assert "18 of 18 points" in in_release(tmp_path, "pytest", NAME)
    checked = in_release(tmp_path, "searchkit", "check", "-q", "a_star")
    assert re.search(r"a_star +passed +4 of 4", checked)


def test_the_released_files_of_answers_are_still_blank(released, course):
    blanks = list(released.glob("assignments/*/*_answers.md"))
    assert len(blanks) == 13
    for path in blanks:
        assignment, blank = course.assignments[path.parent.name], path.read_text()
        assert not any(read_answers(assignment, blank).values())
