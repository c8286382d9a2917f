"""A course folder for nbgrader's own commands. It holds the solutions, and stays private."""

import secrets
from collections.abc import Sequence
from pathlib import Path

from autograder.course import Course
from autograder.course.files import Files, hidden_files
from autograder.release.contents import assignment_files, engine_files, requirements
from autograder.release.leaks import refuse_leaks
from autograder.release.notebooks import source_notebook
from autograder.release.writing import (
    NBGRADER_CONFIG,
    Changes,
    record_of,
    refuse_destination,
    write_folder,
)
from autograder.store import as_json
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit._work.release_folder import HIDDEN_FOLDER, RECORD_FILE, SEED_FILE

CONFIG = """\
c = get_config()  # noqa: F821

c.CourseDirectory.course_id = "search"
# The checks keep their own time limits, and may need longer than nbgrader's 30 s for a cell.
c.Execute.timeout = {timeout}
"""


def write_nbgrader_course(
    course: Course, assignments: Sequence[Assignment], out: Path, seed: int | None = None
) -> Changes:
    """Write `source/<name>/` and `hidden/<name>/`. The seed is by default secret, and lasts."""
    refuse_destination(course, out)
    if out.suffix.lower() == ".zip" or (out / "searchkit").exists():
        raise UsageError(
            f"nbgrader's course holds the solutions. Give it a folder other than {out}."
        )
    seed_file = f"{HIDDEN_FOLDER}/{SEED_FILE}"
    files = {NBGRADER_CONFIG: CONFIG.format(timeout=_timeout(course)).encode()}
    if seed is not None or not (out / seed_file).exists():
        files[seed_file] = b"%d\n" % (secrets.randbits(63) if seed is None else seed)
    public = {
        f"source/{assignment.name}/{path}": data
        for assignment in assignments
        for path, data in _public_files(course, assignment).items()
    }
    refuse_leaks(course, public)
    files |= public
    for assignment in assignments:
        name = assignment.name
        files[f"source/{name}/{assignment.notebook_file}"] = source_notebook(course, assignment)
        hidden = hidden_files(course, assignment)
        files |= {f"{HIDDEN_FOLDER}/{path}": data for path, data in hidden.items()}
    folders = tuple(f"{top}/{a.name}/" for a in assignments for top in ("source", HIDDEN_FOLDER))
    return write_folder(course, files, out, lambda path: path.startswith(folders))


def _public_files(course: Course, assignment: Assignment) -> Files:
    """What nbgrader hands out beside the notebook, and puts back before it grades."""
    files = assignment_files(course, assignment, for_notebook=True)
    files |= engine_files([assignment], every_kit=True)  # the hidden checks run on this copy too
    files["pylintrc"] = assignment.pylintrc.read_bytes()
    files["requirements.txt"] = "".join(f"{each}\n" for each in requirements([assignment])).encode()
    return files | {RECORD_FILE: as_json(record_of(course, files))}


def _timeout(course: Course) -> int:
    longest = max(a.seconds(q) for a in course.assignments.values() for q in a.manifest.questions)
    return round(120 + 10 * longest * course.config.time_scale)
