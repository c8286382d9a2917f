"""Every task of the project. `./nox` runs the checks, and `./nox --list` shows the rest."""

import os
import shutil
from pathlib import Path

import nox

nox.options.sessions = ["lint", "types", "tests", "newer", "lowest", "audit"]
nox.options.default_venv_backend = "uv|virtualenv"
nox.options.reuse_existing_virtualenvs = True

DEMO = Path("build/demo")
SHARED = [Path("reference/_shared"), Path("reference/_exercises")]
# Between them, these use every library that the engine needs.
END_TO_END = [
    *("-n", "auto", "tests/office/test_tables.py", "tests/office/test_lms_round_trips.py"),
    *("tests/engine/test_guide.py", "tests/engine/test_wire.py", "tests/engine/test_libraries.py"),
]
# Their audits would take CI past its 15 minutes.
DEAR = (
    *("connect_four", "eight_puzzle", "genetic_tsp", "missionaries", "puzzle_models"),
    *("contraction_hierarchies", "genetic_art", "learned_evaluation", "baroque_chess"),
)
CAN_CONFINE = "from autograder.sandbox.confinement import Confinement; Confinement.full()"


@nox.session
def demo(session: nox.Session) -> None:
    """Release the course, and grade a sample class."""
    session.install("-e", ".")
    shutil.rmtree(DEMO, ignore_errors=True)
    session.run("autograder", "release", "--out", DEMO / "release")
    session.run("autograder", "sample", "france_routes", "--out", DEMO / "class")
    # The samples are our own, so they may run unconfined where the system offers nothing better.
    refusal = session.run("python", "-c", CAN_CONFINE, silent=True, log=False, success_codes=[0, 1])
    flags = ["--unconfined"] if refusal else []
    session.run("autograder", "grade", DEMO / "class", "--out", DEMO / "results", *flags)


@nox.session
def lint(session: nox.Session) -> None:
    """Check the formatting, the lint rules and the direction of imports."""
    session.install("-e", ".[dev]")
    session.run("ruff", "check")
    session.run("ruff", "format", "--check")
    session.run("lint-imports")


@nox.session
def types(session: nox.Session) -> None:
    """Type-check the engine, and each assignment's given code and solution."""
    session.install("-e", ".[dev]")
    homes = sorted(manifest.parent for manifest in Path("assignments").glob("*/assignment.toml"))
    session.run(
        "mypy", "autograder", "searchkit", "benchmarks", "noxfile.py", env=_importable(homes)
    )
    for home in homes:  # one run each, since their files share names
        folders = [home, Path("reference", home.name)]
        files = [p for folder in folders for p in folder.glob("*.py")]
        files = [p for p in (*files, *home.glob("*_checks/*.py")) if not p.match("test_*")]
        session.run("mypy", *files, env=_importable([*folders, *SHARED]), log=False)


def _importable(folders: list[Path]) -> dict[str, str]:
    return {"MYPYPATH": os.pathsep.join(map(str, folders))}


@nox.session
def tests(session: nox.Session) -> None:
    """Run the quick tests. Arguments after `--` go to pytest."""
    session.install("-e", ".[dev]")
    arguments = session.posargs or ["-n", "auto", "--dist=loadfile"]
    session.run("pytest", "-m", "not slow and not newer", *arguments)


@nox.session(python=os.environ.get("NEWER_PYTHON", "3.13"))
def newer(session: nox.Session) -> None:
    """Test the warning that a student gets whose Python is newer than the grader's."""
    session.install("-e", ".")
    session.run("pytest", "-m", "newer", "tests/student/test_sources.py")


@nox.session
def slow(session: nox.Session) -> None:
    """Run the tests and the audits that take minutes."""
    session.install("-e", ".[dev]")
    session.run("pytest", "-m", "slow", *session.posargs)
    if not session.posargs:
        session.run("autograder", "audit", "--seeds", "1", *DEAR)


@nox.session(venv_backend="uv", reuse_venv=False)
def lowest(session: nox.Session) -> None:
    """Run the workflow from end to end on the lowest versions that pyproject.toml allows."""
    session.install("--resolution=lowest-direct", "-e", ".")
    session.install("pytest-xdist")
    session.run("pytest", "-m", "not slow", *(session.posargs or END_TO_END))


@nox.session
def audit(session: nox.Session) -> None:
    """Prove the cheaper checks on one seed. For all of them: ./nox -s audit -- --seeds 20"""
    session.install("-e", ".")
    names = sorted(path.parent.name for path in Path("assignments").glob("*/assignment.toml"))
    cheap = [name for name in names if name not in DEAR]
    session.run("autograder", "audit", *(session.posargs or ["--seeds", "1", *cheap]))


@nox.session
def mutants(session: nox.Session) -> None:
    """Mutate the reference solutions, and list the mutants that the checks let through."""
    session.install("-e", ".[mutants]")
    session.run("autograder", "audit", "--mutants", *session.posargs)


@nox.session
def bench(session: nox.Session) -> None:
    """Measure grading against nbgrader, otter and plain pytest, and as it scales."""
    session.install("-e", ".[notebooks,bench]")
    session.run("python", "-m", "benchmarks.speed", *session.posargs)
    session.run("python", "-m", "benchmarks.breakdown")
    session.run("python", "-m", "benchmarks.references")
    session.run("python", "-m", "benchmarks.scaling")
    session.run("python", "-m", "benchmarks.report_scaling")
    session.run("python", "-m", "benchmarks.gradebook_scaling")
    session.run("python", "-m", "benchmarks.papers")
