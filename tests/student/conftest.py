import os
import shutil
import subprocess
import sys
from contextlib import closing
from types import SimpleNamespace

import pytest

from autograder.course import COURSE_PARTS, Course
from autograder.release import release

NAME = "france_routes"

# What Windows lacks. Python imports this file by itself, in every process that it starts.
WITHOUT_POSIX = """
import os, signal, sys, time
sys.modules["resource"] = sys.modules["fcntl"] = None
for module, names in (
    (os, "fork forkpty killpg setsid getuid sched_getaffinity"),
    (signal, "alarm setitimer pthread_kill SIGALRM SIGKILL SIGUSR1 SIGXCPU"),
    (time, "pthread_getcpuclockid clock_gettime"),
):
    for name in names.split():
        vars(module).pop(name, None)
"""


@pytest.fixture(scope="session")
def france(course):
    """The assignment, with its reference solution and tests as text."""
    folder = course.reference(NAME)
    return SimpleNamespace(
        assignment=course.assignments[NAME],
        solution=course.solution(NAME).read_text(),
        tests=(folder / f"test_own_{NAME}.py").read_text(),
        shared=(folder.parent / "_shared/hidden_searches.py").read_text(),
        wrong=lambda name: (folder / "wrong" / f"{name}.py").read_text(),
        right=lambda name: (folder / "right" / f"{name}.py").read_text(),
    )


@pytest.fixture
def own_course(course, tmp_path):
    """A course of one assignment, which a test may edit."""
    root = tmp_path / "course"
    others = set(course.assignments) - {NAME}
    root.mkdir()
    for part in COURSE_PARTS:
        if (course.root / part).is_dir():
            ignore = shutil.ignore_patterns("__pycache__", *others)
            shutil.copytree(course.root / part, root / part, ignore=ignore)
        else:
            shutil.copy(course.root / part, root)
    return Course.load(root)


@pytest.fixture(scope="session")
def pristine(course, tmp_path_factory):
    out = tmp_path_factory.mktemp("pristine")
    release(course, [course.assignments[NAME]], out)
    return out


@pytest.fixture
def repository(pristine, tmp_path):
    """A student's fresh copy of the release."""
    return shutil.copytree(pristine, tmp_path / "my course")


@pytest.fixture(scope="session")
def run(tmp_path_factory):
    """`run(folder, module, ...)` runs a Python module without fork, signals or rlimits."""
    site = tmp_path_factory.mktemp("site")
    (site / "sitecustomize.py").write_text(WITHOUT_POSIX)
    path = os.pathsep.join(filter(None, [str(site), os.environ.get("PYTHONPATH")]))
    env = {"PYTHONPATH": path, "PYTEST_DISABLE_PLUGIN_AUTOLOAD": "1", "COLUMNS": "100"}

    def run(folder, module, *arguments, typed=""):
        plugin = ["-p", "searchkit.plugin"] if module == "pytest" else []
        return subprocess.run(
            [sys.executable, "-P", "-m", module, *plugin, *map(str, arguments)],
            cwd=folder,
            env=os.environ | env,
            input=typed,
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            text=True,
            timeout=600,
        )

    return run


@pytest.fixture
def student(monkeypatch):
    """`student(folder, ...)` is the student's command, in this process."""
    from click.testing import CliRunner

    from searchkit.cli import main

    def student(folder, *arguments):
        monkeypatch.chdir(folder)
        return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)

    return student


@pytest.fixture(scope="session")
def graded(course):
    """`graded(files)` is the judge's verdict on a submission, by question."""
    if os.name != "posix":
        pytest.skip("grading needs Linux or macOS")
    from autograder.judge.conditions import Conditions
    from autograder.judge.drawing import draw_cases
    from autograder.judge.judge import Judge
    from autograder.sandbox.confinement import Confinement
    from searchkit._work.prepared import Work

    cases = draw_cases(course, NAME, 1)
    with closing(Judge(course, Conditions(Confinement.none()))) as judge:

        def graded(files, only=None):
            work = Work.prepare(course.assignments[NAME], files)
            verdict = judge.judge(judge.suite(NAME), work, cases, only=only)
            return {each.name: each for each in verdict.questions}

        yield graded
