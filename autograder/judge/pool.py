"""Judges in processes of their own, and jobs handed to them a few at a time."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from autograder.course import Course
from autograder.judge.terms import Conditions

if TYPE_CHECKING:
    from autograder.judge.judge import Judge

Job = TypeVar("Job")
Done = TypeVar("Done")


class JudgePool:
    """Up to `size` judges. None is started until there is a job."""

    def __init__(self, course: Course, conditions: Conditions, size: int) -> None:
        self._setting = (course.root, conditions)
        self._size = size
        self._executor: ProcessPoolExecutor | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def run(
        self, task: Callable[["Judge", Job], Done], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Done | Exception]]:
        """Yield each job, as it ends, with what `task(judge, job)` returned or raised."""
        running: dict[Future[Done], Job] = {}

        def finish_some() -> Iterator[tuple[Job, Done | Exception]]:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                error = future.exception()
                yield (
                    running.pop(future),
                    error if isinstance(error, Exception) else future.result(),
                )

        for job in jobs:
            running[self._submit(task, job)] = job
            if len(running) >= 2 * self._size:  # so that a large class is never in memory at once
                yield from finish_some()
        while running:
            yield from finish_some()

    def _submit(self, task: Callable[["Judge", Job], Done], job: Job) -> Future[Done]:
        if self._executor:
            try:
                return self._executor.submit(_work, self._setting, task, job)
            except BrokenProcessPool:  # a judge was killed; the other jobs get new ones
                self._stop()
        os.environ["PYTHONHASHSEED"] = "0"  # so that every judge words a failure the same way
        context = multiprocessing.get_context("spawn")
        theirs, self._lifeline = context.Pipe(duplex=False)
        self._executor = ProcessPoolExecutor(self._size, context, _live_by, (theirs,))
        return self._executor.submit(_work, self._setting, task, job)

    def _stop(self) -> None:
        if self._executor:
            self._lifeline.close()
            self._executor.shutdown(cancel_futures=True)
            self._executor = None


def _live_by(lifeline: Connection) -> None:
    """End this judge as soon as the run ends, however it ends. Its templates then clean up."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)

    def watch() -> None:
        lifeline.poll(None)
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


@cache
def _judge(root: Path, conditions: Conditions) -> "Judge":
    from autograder.judge.judge import Judge

    return Judge(Course.load(root), conditions)


def _work(setting: tuple[Path, Conditions], task: Callable[["Judge", Job], Done], job: Job) -> Done:
    return task(_judge(*setting), job)
