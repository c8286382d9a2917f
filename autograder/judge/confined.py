"""The marker's backend in grading: the submission runs in confined workers."""

from collections.abc import Mapping
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from msgspec.structs import replace

from autograder.judge.conditions import Conditions
from autograder.sandbox.spawning import Sandbox
from autograder.sandbox.supervision import Budget, CaseLimit, Worker
from searchkit._base.manifest import OWN_TESTS, STYLE, Assignment
from searchkit._runtime.compiling import with_code
from searchkit._runtime.messages import (
    Follow,
    Load,
    MeasureStyle,
    MeasureTests,
    Raised,
    Reply,
    Request,
    Returned,
    Serve,
)
from searchkit.failure import Failure
from searchkit.solution import LoadNotes, Solution, unexpected


def given_files(assignment: Assignment) -> dict[str, bytes]:
    """What lies beside every submission in its box."""
    return {name: (assignment.folder / name).read_bytes() for name in assignment.manifest.given}


class RemoteSolution(Solution):
    """A submission in a worker. Loading has a time limit of its own.

    Everything after it draws on `budget`."""

    def __init__(
        self,
        assignment: Assignment,
        path: Path,
        notes: LoadNotes,
        sandbox: Sandbox,
        budget: Budget,
        time_scale: float,
    ) -> None:
        super().__init__(assignment, path, budget.seconds, notes)
        self.budget = budget
        self._sandbox = sandbox
        self._time_scale = time_scale
        self._worker: Worker | None = None

    @property
    def output(self) -> str:
        """The head and the tail of what the worker has printed."""
        if self._worker:
            self._worker.collect_output()
        return str(self.budget.output)

    @property
    def time_used(self) -> float:
        """The share of the question's time that has been used."""
        return self.budget.share_used

    def close(self) -> None:
        """Kill the worker."""
        super().close()
        if self._worker:
            self._worker.close()
            self._worker = None

    def limit_case(self, seconds: float | None) -> None:
        """Allow the case that now begins only so much time."""
        spent = (self.budget.cpu, self.budget.asleep)
        self.budget.case = CaseLimit(seconds * self._time_scale, *spent) if seconds else None

    def hold(self, is_held: bool) -> None:
        """Keep its threads from running while it is not being called, or let them go on."""
        if self._worker:
            self._worker.hold(is_held)

    def follow(self, program: str, seed: int) -> object:
        """What a program gives, and the lines that it reaches. The worker could have forged it."""
        reply = self._request(Follow(program, seed), unexpected)
        if isinstance(reply, Raised):
            raise Failure.of(reply.trouble)
        return reply.answer if isinstance(reply, Returned) else unexpected(reply)

    def _open(self) -> None:
        manifest, budget = self.assignment.manifest, self.budget
        seconds = manifest.limits.load_seconds * self._time_scale
        loading = Budget(seconds, budget.memory_mb, budget.output_mb, output=budget.output)
        most = self.seconds + seconds
        self._worker = self._sandbox.start("solution", loading, most, manifest.allowed_imports)

    def _exchange(self, request: Request, serve: Serve) -> Reply:
        assert self._worker
        if isinstance(request, Load):
            request = with_code(request)
        else:
            self._worker.budget = self.budget
        try:
            reply = self._worker.exchange(request, serve)
        except Failure:
            self.close()
            raise
        if isinstance(request, Load):
            self.load_time = self._worker.budget.cpu
        return reply


@dataclass
class ConfinedBackend:
    """Gives the marker a fresh worker for each question, on the work that is in the box."""

    assignment: Assignment
    sandbox: Sandbox
    conditions: Conditions
    tests_time_used: float = 0  # as a share of the limit

    @classmethod
    def holding(
        cls,
        code: Mapping[str, bytes],
        assignment: Assignment,
        sandbox: Sandbox,
        conditions: Conditions,
    ) -> Self:
        """A backend whose box now has this code, and the assignment's given code."""
        sandbox.box.fill(sandbox.box.given, given_files(assignment))
        sandbox.box.fill(sandbox.box.work, code)
        return cls(assignment, sandbox, conditions)

    @property
    def work(self) -> Path:
        """The folder with the copy."""
        return self.sandbox.box.work

    def running(self) -> AbstractContextManager[object]:
        """Nothing: no student's code runs in this process."""
        return nullcontext()

    def solution(self, seconds: float, notes: LoadNotes) -> RemoteSolution:
        """The submission, to be loaded in a new worker."""
        assignment, budget = self.assignment, self._budget(seconds)
        path = self.work / assignment.solution_file
        time_scale = self.conditions.time_scale
        return RemoteSolution(assignment, path, notes, self.sandbox, budget, time_scale)

    def measure(self, request: MeasureStyle | MeasureTests, seconds: float) -> Reply:
        """Run pylint or the student's tests, in a worker in which it has already started."""
        budget, is_style = self._budget(seconds), isinstance(request, MeasureStyle)
        allowed = () if is_style else self.assignment.manifest.allowed_imports
        rcfile = self.assignment.pylintrc if is_style else None
        if isinstance(request, MeasureTests):
            request = replace(request, load=with_code(request.load))
        service = STYLE if is_style else OWN_TESTS
        with closing(
            self.sandbox.start(service, budget, budget.seconds, allowed, rcfile)
        ) as worker:
            reply = worker.exchange(request, unexpected)
        if isinstance(request, MeasureTests) and not request.spoil:
            self.tests_time_used = budget.cpu / budget.seconds
        return reply

    def _budget(self, seconds: float) -> Budget:
        limits = self.assignment.manifest.limits
        memory = min(limits.memory_mb, self.conditions.most_memory_mb or limits.memory_mb)
        return Budget(seconds * self.conditions.time_scale, memory, limits.output_mb)
