import json
import shutil
import subprocess
import sys
from contextlib import closing

import pytest

from autograder.course import Course
from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases
from autograder.judge.judge import Judge
from autograder.sandbox.confinement import Confinement, missing_landlock, missing_seccomp
from searchkit._work.prepared import Work

TOY_MANIFEST = """
format = 1
title = "Toy"
order = 1
total = 3
[limits]
seconds = 0.5
[questions.double]
points = { answer = 1 }
[questions.half]
points = { answer = 2 }
"""
TOY_CHECKS = '''
from hypothesis import strategies as st
from searchkit.checks import Cases; from searchkit.checks import check
from searchkit.failure import fail

@check("double", "answer", Cases(st.integers(1000, 10**6), 5))
def test_double(solution, n):
    """double doubles."""
    if solution.call("double", n=n) != 2 * n:
        fail(f"Wrong for {n}.")

@check("half", "answer")
def test_half(solution):
    """half halves."""
    for (n,), answer in solution.sweep("half", "n", [(2 * n,) for n in range(100)]):
        if answer != n // 2:
            fail("Wrong.")
'''
TOY_SOLUTION = """def double(n):
    ### BEGIN SOLUTION
    return 2 * n
    ### END SOLUTION


def half(n):
    ### BEGIN SOLUTION
    return n // 2
    ### END SOLUTION
"""


@pytest.fixture(scope="session", autouse=True)
def _needs_confinement():
    if reason := missing_landlock() or missing_seccomp():
        pytest.skip(reason)


@pytest.fixture(scope="session")
def write():
    """`write(folder, {relative path: text or bytes})`"""

    def write(folder, files):
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        return folder

    return write


@pytest.fixture(scope="session")
def autograder():
    """Runs the real command, and insists on its exit code."""

    def run(*arguments, code=0, before=(), **options):
        command = [*before, sys.executable, "-m", "autograder", *map(str, arguments)]
        done = subprocess.run(command, capture_output=True, text=True, **options)
        assert done.returncode == code, done.stdout + done.stderr
        assert "Traceback" not in done.stderr
        return done

    return run


@pytest.fixture(scope="session")
def results():
    """Every result in a folder, by student."""
    return lambda out: {
        p.parent.name: json.loads(p.read_text()) for p in out.glob("*/*/result.json")
    }


@pytest.fixture
def toy(tmp_path, write):
    """A course with one tiny assignment, for tests of the machinery."""
    files = {
        "course.toml": 'format = 1\ntitle = "Toys"\n',
        "assignments/toy/assignment.toml": TOY_MANIFEST,
        "assignments/toy/README.md": "<!-- points -->\n<!-- /points -->\n",
        "assignments/toy/test_toy.py": TOY_CHECKS,
        "reference/toy/solution.py": TOY_SOLUTION,
    }
    return write(tmp_path / "course", files)


@pytest.fixture(scope="session")
def france_copy(course, tmp_path_factory):
    """A course with france_routes alone, which tests of the guards may aim at."""
    root = tmp_path_factory.mktemp("course")
    shared = ("reference/_shared", "reference/_exercises")
    for part in ("assignments/france_routes", "reference/france_routes", *shared):
        shutil.copytree(course.root / part, root / part)
    for part in ("course.toml", "assignments/pylintrc"):
        shutil.copy(course.root / part, root / part)
    return Course.load(root)


@pytest.fixture(scope="session")
def france_source(course):
    return course.solution("france_routes").read_text()


@pytest.fixture(scope="session")
def france_cases(course):
    return draw_cases(course, "france_routes", 1)


@pytest.fixture(scope="module")
def grade_france(course, france_cases):
    """`grade_france(source, only=..., **other files)` is each question's result, by name."""
    with closing(Judge(course, Conditions(Confinement.full()))) as judge:
        suite = judge.suite("france_routes")

        def grade(source, only=None, **others):
            files = {f"{n}.py": s.encode() for n, s in {"france_routes": source, **others}.items()}
            verdict = judge.judge(
                suite, Work.prepare(suite.assignment, files), france_cases, only=only
            )
            assert not verdict.errors
            return {each.name: each for each in verdict.questions}

        yield grade
