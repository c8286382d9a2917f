"""Which of a course's files grading needs, and which of those can change a result."""

import hashlib
import io
import stat
import zipfile
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from autograder.course import CONFIG_FILE, SOLUTION_FILE, Course
from autograder.course.rubrics import RUBRIC_FILE
from searchkit._base.imports import mentioned_modules
from searchkit._base.manifest import MANIFEST_FILE, Assignment

Files = dict[str, bytes]

CONFLICT_SUFFIX = ".conflict"  # of the file that an update leaves beside one in conflict
LITTER = (
    "__pycache__", ".*_cache", ".hypothesis", ".ipynb_checkpoints", ".git", ".nox", ".venv",
    ".coverage", ".DS_Store", "Thumbs.db", "*.py[co]", "*.sw?", "*~", f"*{CONFLICT_SUFFIX}",
)  # fmt: skip
SAMPLE_FOLDERS = ("right", "wrong", "shortcuts")
SURVIVORS_FILE = "survivors.toml"
EXERCISES_FILE, SHARED_EXERCISES = "exercises.py", "_exercises"
EXPERIMENT_FILE = "experiment.py"
ASSIGNMENT_DIGEST = "assignment"  # its key in a result's fingerprint


def read_folder(folder: Path, prefix: str = "") -> Files:
    """Every file under a folder, but for what tools leave lying about."""
    files: Files = {}
    for path in sorted(folder.iterdir()):
        files |= _read(path, prefix)
    return files


def write_folder(folder: Path, files: Mapping[str, bytes]) -> None:
    """Write files, with the folders that they are in."""
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)


def digest(files: Mapping[str, bytes]) -> str:
    """A fingerprint of named contents."""
    whole = hashlib.sha256()
    for name, data in sorted(files.items()):
        whole.update(b"%d %d %s" % (len(name), len(data), name.encode(errors="replace")) + data)
    return whole.hexdigest()[:32]


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip that depends on its contents alone. Scripts in it are executable."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or the mode is ignored
            mode = 0o755 if data.startswith(b"#!") else 0o644
            member.external_attr = (stat.S_IFREG | mode) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def hidden_files(course: Course, assignment: Assignment) -> Files:
    """What the hidden checks may use, by path in `reference/`.

    That is the assignment's folder without its solutions, rubrics and exercises, and all that
    belongs to no assignment. The reference solution is among them only if a check imports it.
    """
    folder, files = course.reference(assignment.name), _shared(course.root / "reference")
    unused = (*SAMPLE_FOLDERS, SURVIVORS_FILE, RUBRIC_FILE, EXERCISES_FILE)
    for path in sorted(folder.iterdir()):
        if path.name not in (*unused, assignment.own_tests_file):
            files |= _read(path, f"{assignment.name}/")
    return _without_unless_imported(files, {f"{assignment.name}/{SOLUTION_FILE}"})


def files_for_grading(course: Course, assignment: Assignment) -> Files:
    """All that it takes to grade an assignment, by path in the course."""
    public = _shared(assignment.folder.parent) | _read(assignment.folder, "")
    return {f"assignments/{name}": data for name, data in public.items()} | {
        f"reference/{name}": data for name, data in hidden_files(course, assignment).items()
    }


def files_that_decide(course: Course, assignment: Assignment) -> Files:
    """The same without what is only for students to read, run or fill in."""
    for_students = {assignment.handout.name, EXPERIMENT_FILE, assignment.solution_file}
    for_students |= {assignment.own_tests_file, assignment.answers_file}
    for_students -= set(assignment.manifest.given)
    unread = {f"assignments/{assignment.name}/{name}" for name in for_students}
    return _without_unless_imported(files_for_grading(course, assignment), unread)


def assignment_digest(course: Course, assignment: Assignment) -> str:
    """A fingerprint of those files. Unlike that of the checks, it leaves out the engine."""
    return digest(files_that_decide(course, assignment))


def portable_course(course: Course, *assignments: Assignment) -> Files:
    """A course of these assignments, enough to grade them elsewhere. Solutions are left blank."""
    files = {CONFIG_FILE: (course.root / CONFIG_FILE).read_bytes()}
    for assignment in assignments:
        solution = course.solution(assignment.name).relative_to(course.root).as_posix()
        files |= {solution: b""} | files_for_grading(course, assignment)
    return files


def _read(path: Path, prefix: str) -> Files:
    if any(path.match(pattern) for pattern in LITTER):
        return {}
    if path.is_dir():
        return read_folder(path, f"{prefix}{path.name}/")
    return {prefix + path.name: path.read_bytes()}


def _shared(folder: Path) -> Files:
    """What lies beside the assignments' folders, such as pylintrc or helpers for several."""
    files: Files = {}
    for path in sorted(folder.iterdir()):
        is_an_assignments = (path / MANIFEST_FILE).exists() or (path / SOLUTION_FILE).exists()
        if not is_an_assignments and path.name != SHARED_EXERCISES and path.name[0] != ".":
            files |= _read(path, "")
    return files


def _without_unless_imported(files: Files, doubtful: set[str]) -> Files:
    kept = {name: data for name, data in files.items() if name not in doubtful}
    sources = (data for name, data in kept.items() if name.endswith(".py"))
    imported = {f"{name}.py" for data in sources for name in mentioned_modules(data).imported}
    used = (name for name in doubtful & files.keys() if PurePosixPath(name).name in imported)
    return kept | {name: files[name] for name in used}
