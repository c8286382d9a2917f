"""Measures style and the student's own tests as grading does, each in a process of its own."""

import json
import os
import subprocess
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from searchkit._base.manifest import STYLE, Assignment
from searchkit._base.text import shorten
from searchkit._runtime.loading import Place
from searchkit._runtime.tracebacks import describe, out_of_time
from searchkit._runtime.watchdog import position, watched
from searchkit.failure import Failure

START_UP_SECONDS = 1  # pytest's, which grading pays before its clock starts
# This very copy of searchkit is imported, and what lies beside it shadows nothing.
_PROGRAM = (
    "import sys; sys.path.insert(0, sys.argv[1]); import searchkit; "
    "sys.path.append(sys.path.pop(0)); from searchkit._marking.subprocesses import main; main()"
)


def measure(
    question: str, assignment: Assignment, stage: Path, skip: Sequence[Place], time_scale: float
) -> list[Any]:
    """The measurements of `style` or `own_tests` on `stage/work`, beside `stage/given`."""
    limits = assignment.manifest.style if question == STYLE else assignment.manifest.own_tests
    assert limits
    seconds, reply = limits.seconds * time_scale, stage / f"{question}.json"
    request = [question, str(assignment.folder), str(stage), list(skip), seconds]
    (scratch := stage / question).mkdir(exist_ok=True)
    try:
        done = subprocess.run(
            [sys.executable, "-P", "-c", _PROGRAM, str(Path(__file__).parents[2])],
            input=json.dumps(request).encode(),
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            cwd=scratch,
            env=os.environ | {"PYTHONHASHSEED": "0", "PYTHONUTF8": "1"},
            timeout=60 + 10 * seconds,
            check=False,
        )
    except subprocess.TimeoutExpired:
        raise Failure(out_of_time(seconds, waiting=False), "timeout") from None
    if not reply.is_file():
        last_words = shorten(done.stderr.decode(errors="replace").strip(), 2000)
        raise Failure(f"Python ended before {question} was measured. {last_words}", "error")
    status, answer = json.loads(reply.read_bytes())
    if status != "measured":
        raise Failure(answer, status)
    return list(answer)


def main() -> None:
    """Read a request, and write the reply."""
    question, folder, stage, skip, seconds = json.load(sys.stdin)
    assignment, work = Assignment.load(Path(folder)), Path(stage, "work")

    def finish(status: str, answer: object) -> None:
        Path(stage, f"{question}.json").write_text(json.dumps([status, answer]), encoding="utf-8")
        os._exit(0)  # without waiting for any thread that a test has left running

    if question == STYLE:
        from searchkit._runtime.style import Linter

        beside = assignment.folder / "pylintrc"  # where nbgrader hands it out
        linter = Linter(beside if beside.is_file() else assignment.pylintrc, Path.cwd())
        finish("measured", linter.measure(work, assignment.solution_file))

    from searchkit._runtime import own_tests

    files = {str(path) for path in work.iterdir()}
    sys.path.append(str(Path(stage, "given")))
    os.dup2(1, 2)

    def time_is_up(complaint: str) -> None:
        waiting = complaint == out_of_time(seconds + START_UP_SECONDS, waiting=True)
        place = position(threading.main_thread(), files.__contains__)
        finish("timeout", out_of_time(seconds, waiting) + place)

    try:
        with watched(seconds + START_UP_SECONDS, time_is_up):
            answer = own_tests.measure(
                work / assignment.solution_file,
                work / assignment.own_tests_file,
                assignment.given_modules,
                assignment.manifest.allowed_imports,
                [(file, line) for file, line in skip],
            )
    except BaseException as error:
        finish(*describe(error, files))
    finish("measured", answer)
