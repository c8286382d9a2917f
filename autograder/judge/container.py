"""Judges in Docker or Podman: the image that they run from, and the command that starts one.

Nothing of this machine is mounted. The checks and each submission go in through standard input.
"""

import json
import os
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from dataclasses import replace
from importlib import metadata
from pathlib import Path

from autograder.course import Course
from autograder.course.engine import engine_wheel
from autograder.course.files import digest, write_folder
from autograder.course.versions import requirements
from autograder.judge.fingerprint import engine_digest
from autograder.sandbox.confinement import Confinement
from searchkit._base.errors import UsageError

PROGRAMS = ("podman", "docker")
IMAGE_NAME = "autograder-judge"
BASE_IMAGE = "docker.io/library/python:{}.{}-slim".format(*sys.version_info)
# The libraries are a layer of their own, so that a new engine does not fetch them again.
RECIPE = """\
FROM {base}
COPY requirements.txt /opt/judge/
RUN ["python3", "-m", "pip", "install", "--no-cache-dir", "-r", "/opt/judge/requirements.txt"]
COPY {wheel} /opt/judge/
RUN ["python3", "-m", "pip", "install", "--no-cache-dir", "--no-deps", "/opt/judge/{wheel}"]
ENV PYTHONHASHSEED=0
"""
# What it takes to give a worker another user, to end it, and to clear up after it.
CAPABILITIES = ("CHOWN", "DAC_OVERRIDE", "FOWNER", "KILL", "SETGID", "SETUID")
WALLS = (
    *("--network=none", "--read-only", "--tmpfs=/tmp", "--security-opt=no-new-privileges"),
    *("--user=0", "--cap-drop=ALL", *(f"--cap-add={each}" for each in CAPABILITIES)),
    "--log-driver=none",  # or the engine would keep every result that passes through
)


def contained(course: Course, tell: Callable[[str], object]) -> Confinement:
    """A container around each judge, and the guards that work inside. Its image is built if new."""
    program, files = _working_program(), _build_files(course)
    image = f"localhost/{IMAGE_NAME}:{digest(files)}"
    if _run(program, "image", "inspect", image).returncode:
        tell(f"Building the judges' image with {Path(program).stem}. This takes a few minutes.")
        with tempfile.TemporaryDirectory() as folder:
            write_folder(Path(folder), files)
            _require(_run(program, "build", "--tag", image, folder), "build the judges' image")
    probe = _run(*judge_command((program, image), "autograder.judge.inside"))
    _require(probe, "start a container")
    engine, guards = json.loads(probe.stdout)
    if engine != engine_digest():
        raise UsageError(
            "The image has another version of Python than this one, so its results would differ. "
            "Name a base with Python {}.{} in AUTOGRADER_BASE_IMAGE.".format(*sys.version_info)
        )
    return replace(Confinement(**guards), container=(program, image))


def judge_command(container: Sequence[str], module: str) -> list[str]:
    """The command that runs a module of the engine in a new container, which ends with it."""
    program, image = container
    start = [program, "run", "--rm", "--interactive", "--pull=never", *WALLS]
    return [*start, "--entrypoint=python3", image, "-Pm", module]


def _working_program() -> str:
    chosen = os.environ.get("AUTOGRADER_CONTAINERS")
    names = [chosen] if chosen else PROGRAMS
    if not (installed := [path for name in names if (path := shutil.which(name))]):
        raise UsageError(f"--container needs {' or '.join(names)}, and found none on the PATH.")
    complaints = []
    for program in installed:
        if not (answer := _run(program, "info")).returncode:
            return program
        complaints.append(f"{Path(program).stem} says: {_last_words(answer, 3)}")
    raise UsageError(
        "--container found nothing running. Start Docker Desktop, or `podman machine start`.\n"
        + "\n".join(complaints)
    )


def _build_files(course: Course) -> dict[str, bytes]:
    name, wheel = engine_wheel()
    needed = requirements()
    allowed = {each for one in course.assignments.values() for each in one.manifest.allowed_imports}
    providers = metadata.packages_distributions()
    for package in sorted(each for module in allowed for each in providers.get(module, ())):
        needed[package] = f"{package}=={metadata.version(package)}"
    base = os.environ.get("AUTOGRADER_BASE_IMAGE") or BASE_IMAGE
    return {
        "Dockerfile": RECIPE.format(base=base, wheel=name).encode(),
        "requirements.txt": "".join(f"{each}\n" for each in needed.values()).encode(),
        name: wheel,
    }


def _run(*command: str) -> "subprocess.CompletedProcess[bytes]":
    return subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, check=False)


def _require(done: "subprocess.CompletedProcess[bytes]", purpose: str) -> None:
    if done.returncode:
        raise UsageError(f"{Path(done.args[0]).stem} could not {purpose}:\n{_last_words(done, 12)}")


def _last_words(done: "subprocess.CompletedProcess[bytes]", lines: int) -> str:
    said = (done.stdout + done.stderr).decode(errors="replace").strip()
    return "\n".join(said.splitlines()[-lines:])
