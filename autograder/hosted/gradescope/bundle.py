"""The zip that an instructor uploads to Gradescope."""

from pathlib import Path

from autograder.course import Course
from autograder.course.engine import engine_wheel
from autograder.course.files import portable_course, zipped
from autograder.hosted.gradescope.results import Results
from autograder.hosted.gradescope.settings import SETTINGS_FILE, Settings
from autograder.store import as_json
from searchkit._base.manifest import Assignment

SCRIPTS = ("setup.sh", "run_autograder")


def bundle(course: Course, settings: Settings) -> bytes:
    """The scripts, the engine and one assignment's checks. It holds no solution."""
    assignment = course.assignments[settings.assignment]
    # Read as text, in case a checkout on Windows has changed their line ends.
    files = {name: Path(__file__).with_name(name).read_text("utf-8").encode() for name in SCRIPTS}
    name, wheel = engine_wheel()
    files[f"engine/{name}"] = wheel
    files |= {f"course/{path}": data for path, data in portable_course(course, assignment).items()}
    files[SETTINGS_FILE] = as_json(settings)
    files["not_graded.json"] = Results(assignment.points, settings.visibility).encode()
    return zipped(files)


def slowest_minutes(assignment: Assignment, time_scale: float) -> float:
    """About how long half a processor takes over a submission that uses all its time."""
    manifest = assignment.manifest
    seconds = sum(assignment.seconds(name) for name in manifest.questions)
    seconds += sum(extra.seconds for extra in (manifest.style, manifest.own_tests) if extra)
    return 1 + 2 * seconds * time_scale / 60
