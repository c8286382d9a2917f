"""What `pytest --pdb` does with a failed check: it stops in the student's code."""

import bdb
import pdb
from contextlib import closing, suppress
from typing import NoReturn

import pytest

from searchkit._marking.functions import try_case
from searchkit._pytest.submission import Subject
from searchkit.checks import Check

STEPPING = (
    "Your function is about to run on this input. Type n to step, p NAME to look, q to leave."
)


class _Debugged(bdb.BdbQuit):
    """A failure for which pytest does not open its debugger again."""


class _Stepper(pdb.Pdb):
    """A debugger that stops only in the student's modules."""

    left = False

    def is_skipped_module(self, module_name: str | None) -> bool:
        return not (module_name or "").startswith("submitted_")

    def set_quit(self) -> None:
        self.left = True
        super().set_quit()


def debug(
    config: pytest.Config, subject: Subject, check: Check, case: object, program: str, text: str
) -> NoReturn:
    """Raise the student's own exception, or else step through the counterexample's program."""
    __tracebackhide__ = True
    with closing(subject.fresh(subject.assignment.seconds(check.question))) as solution:
        try_case(check, case, solution)
    if (error := solution.runner.last_error) is None or not isinstance(error, Exception):
        _step_through(config, subject, program, text)
        error = _Debugged()
    vars(error)["feedback"] = text
    raise error


def _step_through(config: pytest.Config, subject: Subject, program: str, text: str) -> None:
    capture = config.pluginmanager.get_plugin("capturemanager")
    vars(subject).pop("modules", None)  # loaded afresh, as the check had it
    if capture:
        capture.suspend_global_capture(in_=True)
    try:
        print(f"\n\n{text}\n\n{STEPPING if program else 'This failure has no single input.'}\n")
        stepper = _Stepper(skip=["*"], nosigint=True)
        with subject.bound(), suppress(Exception):
            stepper.run(program, {"__name__": "counterexample"})
    finally:
        if capture:
            capture.resume_global_capture()
    if stepper.left:
        pytest.exit("Quitting debugger")
