"""A program that draws one assignment's cases. It reads the seed, and writes them pickled."""

import pickle
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path

from hypothesis.configuration import set_hypothesis_home_dir

from autograder.course import Course
from autograder.judge.terms import hidden_checks
from searchkit._base.errors import UsageError
from searchkit.checks import Suite


def load_suite(course: Course, name: str) -> Suite:
    """An assignment's public and hidden checks. Every part must have some."""
    suite = Suite.load(course.assignments[name], hidden_checks(course, name))
    for question, entry in suite.assignment.manifest.questions.items():
        for part in entry.points:
            if not suite.of(question, part):
                raise UsageError(
                    f"{suite.assignment.folder / 'assignment.toml'}: "
                    f"`questions.{question}.points.{part}`: no check tests this part."
                )
    return suite


def main(root: str, name: str) -> None:
    """Draw and write."""
    seed = int(sys.stdin.read())
    try:
        with redirect_stdout(sys.stderr), tempfile.TemporaryDirectory() as home:
            set_hypothesis_home_dir(home)
            suite = load_suite(Course.load(Path(root)), name)
            drawn = {cases.name: cases.draw(seed) for cases in suite.cases}
    except UsageError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(pickle.dumps(drawn))


if __name__ == "__main__":
    main(*sys.argv[1:])
