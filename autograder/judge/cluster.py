"""Judges on a Dask cluster. Each job carries all that it needs, so no disk is shared."""

import pickle
import shutil
import tempfile
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from autograder.course import Course
from autograder.course.files import digest, portable_course, write_folder
from autograder.judge.conditions import Conditions
from autograder.judge.fingerprint import engine_digest
from autograder.judge.pool import Done, Job, JudgeProcess, Task, a_few_at_a_time
from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment

PATIENCE = 30  # seconds to wait for the scheduler, and then for its first worker

# On a Dask worker: a judge for each run and thread, with its copy of the course.
_JUDGES: dict[tuple[str, int], tuple[JudgeProcess, Path]] = {}


class ClusterPool:
    """The same jobs as `JudgePool`, on the workers of a scheduler."""

    def __init__(
        self,
        address: str,
        course: Course,
        assignments: Sequence[Assignment],
        conditions: Conditions,
    ) -> None:
        try:
            import distributed
        except ImportError:
            raise UsageError("--scheduler needs Dask. Install the `cluster` extra.") from None
        client: Any = distributed.Client
        try:
            self._client = client(address, timeout=PATIENCE, set_as_default=False)
        except (OSError, ValueError) as error:
            raise UsageError(f"No Dask scheduler answers at {address}: {error}") from None
        try:
            self._client.wait_for_workers(1, timeout=PATIENCE)
        except TimeoutError:
            self._client.close()
            raise UsageError(f"The Dask scheduler at {address} has no workers.") from None
        files = portable_course(course, *assignments)
        self._run = f"{self._client.id}-{digest(files)}"
        self._setting = (self._run, engine_digest(), files, conditions)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with suppress(OSError):
            self._client.run(_dismiss, self._run, on_error="ignore")
        self._client.close()

    def run(
        self, task: Task[Job, Done], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Done | Exception]]:
        """Yield each job, as it ends, with its outcome. Dask gives a lost worker's to another."""
        executor = self._client.get_executor(pure=False)
        most = 2 * max(1, sum(self._client.nthreads().values()))
        # As bytes, which Dask neither searches for tasks nor converts.
        return a_few_at_a_time(
            lambda job: executor.submit(_do, pickle.dumps((*self._setting, task, job))), jobs, most
        )


def _do(parcel: bytes) -> object:
    run, engine, files, conditions, task, job = pickle.loads(parcel)
    if engine != engine_digest():
        return RuntimeError("A Dask worker has another version of the autograder or of its tools.")
    key = (run, threading.get_ident())
    if key not in _JUDGES:
        write_folder(root := Path(tempfile.mkdtemp(prefix="autograder-course-")), files)
        _JUDGES[key] = (JudgeProcess(root, conditions), root)
    return _JUDGES[key][0].do(task, job)


def _dismiss(run: str) -> None:
    for key in [key for key in _JUDGES if key[0] == run]:
        judge, root = _JUDGES.pop(key)
        judge.close()
        shutil.rmtree(root, ignore_errors=True)
