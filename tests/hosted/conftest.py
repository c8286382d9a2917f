import os
import shutil
import subprocess

import pytest
from click.testing import CliRunner

from autograder.cli import main

MANIFEST = """
format = 1
title = "{name}"
order = {order}
total = 3
[limits]
seconds = 1
[questions.double]
points = {{ answer = 1 }}
[questions.half]
points = {{ answer = 2 }}
"""
CHECKS = '''
from hypothesis import strategies as st
from searchkit.checks import Cases; from searchkit.checks import check
from searchkit.failure import fail

@check("double", "answer", Cases(st.integers(10**6, 10**12), 5))
def test_double(solution, n):
    """double doubles."""
    if solution.call("double", n=n) != 2 * n:
        fail(f"Wrong for {n}.")

@check("half", "answer")
def test_half(solution):
    """half halves."""
    if solution.call("half", n=8) != 4:
        fail("Wrong.")
'''
RIGHT = "def double(n):\n    return n + n\n\n\ndef half(n):\n    return n // 2\n"
STUB = "def double(n):\n    raise NotImplementedError\n"


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())
    return folder


@pytest.fixture(scope="session")
def right():
    return RIGHT


@pytest.fixture(scope="session")
def toy_course():
    """`toy_course(folder, policy)` is a course of two tiny assignments, `toy` and `next_toy`."""

    def make(folder, policy=""):
        files = {"course.toml": f'format = 1\ntitle = "Toys"\n[policy]\n{policy}\n'}
        files |= {"assignments/pylintrc": "", "student_template/README.md": ""}
        for order, name in enumerate(["toy", "next_toy"]):
            files |= {
                f"assignments/{name}/assignment.toml": MANIFEST.format(name=name, order=order),
                f"assignments/{name}/{name}.py": STUB,
                f"assignments/{name}/test_{name}.py": CHECKS,
                f"reference/{name}/solution.py": RIGHT,
                f"reference/{name}/test_{name}_hidden.py": "# a hidden line\n",
            }
        return write(folder, files)

    return make


@pytest.fixture(scope="session")
def cli():
    """Runs the command in this process, insists on its exit code, and returns what it said."""

    def run(*arguments, code=0):
        done = CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)
        assert done.exit_code == code, done.output
        return done.output

    return run


class Repository:
    def __init__(self, folder):
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self.git("init", "--initial-branch=main")

    def git(self, *arguments, **environment):
        who = ["-c", "user.name=Test", "-c", "user.email=test@example.org"]
        environment = os.environ | {"GIT_CONFIG_GLOBAL": os.devnull} | environment
        done = subprocess.run(
            ["git", *who, *arguments], cwd=self.folder, env=environment, capture_output=True
        )
        assert done.returncode == 0, done.stderr
        return done.stdout.decode().strip()

    def commit(self, when, files, *options):
        write(self.folder, files)
        self.git("add", "--all")
        self.git("commit", "--message=Work", *options, GIT_COMMITTER_DATE=f"{when}:00+00:00")
        return self


@pytest.fixture
def repository(tmp_path):
    """`repository(name)` is a new git repository in the test's folder."""
    if not shutil.which("git"):
        pytest.skip("git is not on the PATH")
    return lambda name: Repository(tmp_path / name)
