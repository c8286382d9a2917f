"""All that decides a result, apart from the submission: checks, limits and cases."""

import hashlib
import importlib.metadata
import json
import os
import platform
import subprocess
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import searchkit
from autograder.course import CONFIG_FILE, Course
from autograder.sandbox.confinement import Confinement
from autograder.store import write_atomically
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment

CASES_FORMAT = 1


@dataclass(frozen=True)
class Conditions:
    """How workers are run."""

    confinement: Confinement
    time_scale: float = 1
    most_memory_mb: int | None = None
    secrets: tuple[Path, ...] = ()  # kept unreadable even if they lie inside Python's own folders

    def digest(self) -> str:
        """What of this can change a result."""
        terms = (self.confinement.names, float(self.time_scale), self.most_memory_mb)
        return digest({"limits": repr(terms).encode()})


def digest(files: Mapping[str, bytes]) -> str:
    """A fingerprint of named contents."""
    whole = hashlib.sha256()
    for name, data in sorted(files.items()):
        whole.update(b"%d %d %s" % (len(name), len(data), name.encode(errors="replace")) + data)
    return whole.hexdigest()[:32]


def hidden_checks(course: Course, name: str) -> list[Path]:
    """The files of an assignment's hidden checks."""
    own_tests = course.assignments[name].own_tests_file
    return sorted(p for p in course.reference(name).glob("test_*.py") if p.name != own_tests)


def check_files(course: Course, assignment: Assignment) -> dict[str, bytes]:
    """The files that grading an assignment reads, by their paths in the course."""
    unread = {"README.md", "experiment.py", "solution.py", "survivors.toml"}
    unread |= {assignment.solution_file, assignment.own_tests_file}
    paths = [*assignment.folder.iterdir(), *course.reference(assignment.name).iterdir()]
    return {
        path.relative_to(course.root).as_posix(): path.read_bytes()
        for path in (*paths, assignment.pylintrc)
        if path.is_file() and path.name not in unread and not path.name.startswith(".")
    }


def portable_course(course: Course, assignment: Assignment) -> dict[str, bytes]:
    """A course of one assignment, enough to grade it elsewhere. The solution stays at home."""
    solution = course.solution(assignment.name).relative_to(course.root).as_posix()
    config = (course.root / CONFIG_FILE).read_bytes()
    return check_files(course, assignment) | {CONFIG_FILE: config, solution: b""}


@cache
def engine_digest() -> str:
    """A fingerprint of the code that grades, and of the tools whose verdicts it uses."""
    here = Path(__file__).parent
    files = {
        f"{folder.name}/{path.relative_to(folder)}": path.read_bytes()
        for folder in (Path(searchkit.__file__).parent, here, here.with_name("sandbox"))
        for pattern in ("*.py", "*.html")
        for path in folder.rglob(pattern)
    }
    versions = [importlib.metadata.version(tool) for tool in ("pylint", "coverage", "pytest")]
    return digest(files | {"tools": repr([platform.python_version_tuple()[:2], versions]).encode()})


def checks_digest(course: Course, assignment: Assignment) -> str:
    """A fingerprint of an assignment's checks, and of the engine that runs them."""
    return digest(check_files(course, assignment) | {"engine": engine_digest().encode()})


def draw_cases(course: Course, name: str, seed: int) -> bytes:
    """Draw an assignment's cases in a clean process, since Hypothesis looks at what is imported."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", "autograder.judge.drawing", str(course.root), name],
        input=str(seed).encode(),  # other users can read a command line
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": "0"},
        check=False,
    )
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip()
        raise UsageError(f"The checks of {name} are broken. {last_words}")
    return done.stdout


def stored_cases(course: Course, name: str, seed: int, checks: str, folder: Path) -> bytes:
    """The cases that an earlier run drew for these checks and this seed, or else new ones."""
    path = folder / f"{name}.cases"
    key = digest({"checks": checks.encode(), "seed": str(seed).encode()})

    def header(cases: bytes) -> bytes:
        return json.dumps({"format": CASES_FORMAT, "key": key, "sum": digest({"": cases})}).encode()

    if path.is_file():
        found, _, cases = path.read_bytes().partition(b"\n")
        if found == header(cases):
            return cases
    cases = draw_cases(course, name, seed)
    write_atomically(path, header(cases) + b"\n" + cases)
    return cases
