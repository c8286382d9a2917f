"""The public files of a course, by their paths in a release."""

import importlib.metadata
from collections.abc import Iterable, Sequence
from pathlib import Path

import jinja2

import searchkit
from autograder.course import Course
from autograder.stubs import drifted
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode

Files = dict[str, bytes]

LITTER = (
    "__pycache__", ".*_cache", ".hypothesis", ".ipynb_checkpoints", ".git", ".nox", ".venv",
    ".coverage", ".DS_Store", "Thumbs.db", "*.py[co]", "*.sw?", "*~",
)  # fmt: skip
LIBRARIES = ("click>=8.2", "hypothesis>=6.130", "jinja2>=3.1", "msgspec>=0.19", "pytest>=8.3")
MEASURES = ("coverage", "pylint")  # held to the grader's release, so that the scores agree


def read_folder(folder: Path, prefix: str = "") -> Files:
    """Every file under a folder, but for what tools leave lying about."""
    files: Files = {}
    for path in sorted(folder.iterdir()):
        if any(path.match(pattern) for pattern in LITTER):
            continue
        if path.is_dir():
            files |= read_folder(path, f"{prefix}{path.name}/")
        else:
            files[prefix + path.name] = path.read_bytes()
    return files


def engine_files() -> Files:
    """The student's part of the engine."""
    return read_folder(Path(searchkit.__file__).parent, "searchkit/")


def assignment_files(course: Course, assignment: Assignment, *, for_notebook: bool) -> Files:
    """An assignment's folder, provided that its generated files are what they should be."""
    for path in drifted(course, assignment):
        raise UsageError(
            f"Nothing was released: {path} is not what the solution and assignment.toml generate. "
            "Run `autograder generate`, which overwrites it."
        )
    in_cells = (assignment.solution_file, assignment.own_tests_file, assignment.answers_file)
    left_out = (f"{assignment.name}_feedback.html", *(in_cells if for_notebook else ()))
    return {n: data for n, data in read_folder(assignment.folder).items() if n not in left_out}


def requirements(assignments: Iterable[Assignment]) -> list[str]:
    """The libraries that a student needs for these assignments."""
    needed = {*LIBRARIES, "rich>=13.7"}
    for name in MEASURES:
        major, minor, *_ = importlib.metadata.version(name).split(".")
        needed.add(f"{name}=={major}.{minor}.*")
    for assignment in assignments:
        needed.update(assignment.manifest.allowed_imports)
        code = b"".join(path.read_bytes() for path in assignment.folder.glob("*.py"))
        if b"show_plot" in code or b"matplotlib" in code:
            needed.add("matplotlib>=3.8")
    return sorted(needed)


def template_files(course: Course, assignments: Sequence[Assignment], notebooks: bool) -> Files:
    """The repository's skeleton. A file that ends in `.jinja` is filled in."""
    if not course.template.is_dir():
        raise UsageError(f"{course.template} is missing: a release is built from it.")
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    facts = {
        "title": course.config.title,
        "assignments": assignments,
        "notebooks": notebooks,
        "requirements": requirements(assignments),
    }
    files = {}
    for name, data in read_folder(course.template).items():
        if name.endswith(".jinja"):
            try:
                data = environment.from_string(decode(data)).render(facts).encode()
            except jinja2.TemplateError as error:
                raise UsageError(f"{course.template / name}: {error}") from None
        files[name.removesuffix(".jinja")] = data
    return files
