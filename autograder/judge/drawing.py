"""Draws an assignment's cases from the seed, in a process of its own.

There the hash seed is fixed, so the same checks and the same seed always give the same cases.
They are pickled only on their way to a judge, and are never stored.
"""

import gc
import os
import pickle
import subprocess
import sys
import tempfile
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

from autograder.course import Course
from searchkit._base.errors import UsageError

if TYPE_CHECKING:
    from searchkit._marking.suite import Suite


def draw_cases(course: Course, name: str, seed: int) -> bytes:
    """The drawn cases of an assignment's public and hidden checks, pickled."""
    done = subprocess.run(
        [sys.executable, "-P", "-m", __name__, str(course.root), name],
        input=str(seed).encode(),  # other users can read a command line
        capture_output=True,
        env=os.environ | {"PYTHONHASHSEED": "0"},
        check=False,
    )
    if done.returncode:
        last_words = done.stderr.decode(errors="replace").strip()
        raise UsageError(f"The checks of {name} are broken. {last_words}")
    return done.stdout


def load_suite(course: Course, name: str) -> "Suite":
    """An assignment's public and hidden checks. Every part must have some."""
    from searchkit._marking.suite import Suite

    suite = Suite.load(course.assignments[name], course.hidden_checks(name))
    for question, entry in suite.assignment.manifest.questions.items():
        for part in entry.points:
            if not suite.tests(question, part):
                raise UsageError(
                    f"{suite.assignment.folder / 'assignment.toml'}: "
                    f"`questions.{question}.points.{part}`: no check tests this part."
                )
    return suite


def _main(root: str, name: str) -> None:
    from hypothesis.configuration import set_hypothesis_home_dir

    gc.disable()  # nearly all that it makes is kept to the end
    seed = int(sys.stdin.read())
    try:
        with redirect_stdout(sys.stderr), tempfile.TemporaryDirectory() as home:
            set_hypothesis_home_dir(home)
            drawn = load_suite(Course.load(Path(root)), name).draw(seed)
    except UsageError as error:
        sys.exit(str(error))
    sys.stdout.buffer.write(pickle.dumps(drawn))


if __name__ == "__main__":
    _main(*sys.argv[1:])
