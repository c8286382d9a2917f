"""A submission in a confined worker, as a check sees it."""

from dataclasses import replace
from pathlib import Path

from autograder.sandbox.spawning import Sandbox
from autograder.sandbox.supervision import Budget, Worker
from searchkit._base.manifest import Assignment
from searchkit._runtime.runner import Ask, Message
from searchkit.failure import Failure
from searchkit.solution import LoadNotes, Solution


class RemoteSolution(Solution):
    """Loading has a time limit of its own. Everything after it draws on `budget`."""

    def __init__(
        self,
        assignment: Assignment,
        path: Path,
        notes: LoadNotes,
        sandbox: Sandbox,
        budget: Budget,
        load_seconds: float,
    ) -> None:
        super().__init__(assignment, path, budget.seconds, notes)
        self.budget = budget
        self._sandbox = sandbox
        self._load_seconds = load_seconds
        self._worker: Worker | None = None

    @property
    def output(self) -> str:
        """The head and the tail of what the worker has printed."""
        if self._worker:
            self._worker.collect_output()
        return str(self.budget.output)

    def close(self) -> None:
        """Kill the worker."""
        super().close()
        if self._worker:
            self._worker.close()
            self._worker = None

    def _open(self) -> None:
        loading = replace(self.budget, seconds=self._load_seconds, cpu=0, asleep=0, wall=0)
        allowed, most = self.assignment.manifest.allowed_imports, self.seconds + self._load_seconds
        self._worker = self._sandbox.start("solution", loading, most, allowed)

    def _exchange(self, request: Message, serve: Ask) -> object:
        assert self._worker
        if request[0] != "load":
            self._worker.budget = self.budget
        try:
            return self._worker.exchange(request, serve)
        except Failure:
            self.close()
            raise
