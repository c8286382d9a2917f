"""The released commit, taken from git's history, with its own engine and today's."""

import io
import os
import subprocess
import sys
import tarfile

import pytest

RELEASE = "908d1c6"


@pytest.fixture(scope="session")
def released(course, tmp_path_factory):
    """The repository as it was released."""
    try:
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=course.root)
    except (OSError, subprocess.CalledProcessError):
        pytest.skip(f"git's history, with commit {RELEASE}, is absent")
    root = tmp_path_factory.mktemp("released")
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(root, filter="data")
    return root


def _command(environment):
    def run(folder, *arguments, code=0, module="autograder"):
        command = [sys.executable, "-P", "-m", module, *map(str, arguments)]
        done = subprocess.run(
            command, cwd=folder, env=os.environ | environment, capture_output=True, text=True
        )
        assert done.returncode == code, done.stdout + done.stderr
        return done.stdout + done.stderr

    return run


@pytest.fixture(scope="session")
def then(released):
    """`then(folder, ...)` runs the released `autograder` command."""
    return _command({"PYTHONPATH": f"{released}{os.pathsep}{released / 'autograder/student'}"})


@pytest.fixture(scope="session")
def today():
    """`today(folder, ...)` runs this checkout's."""
    return _command({})


@pytest.fixture(scope="session")
def in_release():
    """`in_release(folder, module, ...)` runs a module on the searchkit that the folder holds."""

    def run(folder, module, *arguments, code=0):
        return _command({"PYTHONPATH": str(folder)})(folder, *arguments, code=code, module=module)

    return run


@pytest.fixture(scope="session")
def old_course(then, released, tmp_path_factory):
    """An instructor's copy, made by the released `init`. Tests must not change it."""
    copy = tmp_path_factory.mktemp("instructor") / "course"
    then(released, "init", copy)
    return copy
