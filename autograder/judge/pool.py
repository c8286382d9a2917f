"""Judges in processes of their own, and jobs handed to them a few at a time."""

import os
import pickle
import queue
import subprocess
import sys
from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Self, TypeVar

from autograder.course import Course
from autograder.course.files import Files, portable_course
from autograder.judge.conditions import Conditions
from autograder.judge.container import judge_command

if TYPE_CHECKING:
    from autograder.judge.judge import Judge

SERVING = "autograder.judge.serving"
SECONDS_TO_LEAVE = 10

Job = TypeVar("Job")
Done = TypeVar("Done")
Task = Callable[["Judge", Job], Done]


class JudgeProcess:
    """One judge, started when it is first needed, and again if it is killed.

    `course` is its folder, or its files if the judge is in a container. `seat` is the judge's
    number, and how many the run has.
    """

    def __init__(
        self, course: Path | Files, conditions: Conditions, seat: tuple[int, int] = (0, 0)
    ) -> None:
        self._setting = (course, conditions, seat)
        self._container = conditions.confinement.container
        self._process: subprocess.Popen[bytes] | None = None
        self._closed = False

    def do(self, task: Task[Job, Done], job: Job) -> Done | Exception:
        """What the task returns, or what went wrong with it."""
        for _ in range(2):
            if self._closed:
                break
            process = self._process or self._start()
            assert process.stdin and process.stdout
            try:
                process.stdin.write(pickle.dumps((task, job)))
                process.stdin.flush()
                return pickle.load(process.stdout)  # type: ignore[no-any-return]
            except (EOFError, OSError, ValueError, pickle.UnpicklingError):
                self._stop()
        return RuntimeError("The judge's process was killed, twice.")

    def close(self) -> None:
        """End the judge, even in the middle of a job."""
        self._closed = True
        self._stop()

    def _start(self) -> "subprocess.Popen[bytes]":
        here = [sys.executable, "-P", "-m", SERVING]
        process = self._process = subprocess.Popen(
            judge_command(self._container, SERVING) if self._container else here,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env=os.environ | {"PYTHONHASHSEED": "0"},  # so that all word a failure the same way
            start_new_session=True,  # Ctrl-C is for the run, which then ends its judges
        )
        assert process.stdin
        with suppress(OSError):  # it has ended, as the first job will show
            process.stdin.write(pickle.dumps(self._setting))
        return process

    def _stop(self) -> None:
        process, self._process = self._process, None
        if process:
            if self._container and process.stdin:  # a kill would reach only the engine's client
                with suppress(OSError, subprocess.TimeoutExpired):
                    process.stdin.close()
                    process.wait(SECONDS_TO_LEAVE)
            process.kill()
            with suppress(OSError, ValueError):
                process.__exit__(None, None, None)


class JudgePool:
    """`size` judges on this machine, each in a container if the conditions say so."""

    def __init__(self, course: Course, conditions: Conditions, size: int) -> None:
        home: Path | Files = course.root
        if conditions.confinement.container:
            home = portable_course(course, *course.assignments.values())
            conditions = replace(conditions, secrets=())  # none of them is in there
        self._judges = [JudgeProcess(home, conditions, (n, size)) for n in range(size)]
        self._idle: queue.LifoQueue[JudgeProcess] = queue.LifoQueue()
        for judge in self._judges:
            self._idle.put(judge)
        self._threads = ThreadPoolExecutor(size)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        for judge in self._judges:
            judge.close()
        self._threads.shutdown(cancel_futures=True)

    def run(
        self, task: Task[Job, Done], jobs: Iterable[Job]
    ) -> Iterator[tuple[Job, Done | Exception]]:
        """Yield each job, as it ends, with what `task(judge, job)` returned or raised."""

        def do(job: Job) -> Done | Exception:
            judge = self._idle.get()
            try:
                return judge.do(task, job)
            finally:
                self._idle.put(judge)

        return a_few_at_a_time(
            lambda job: self._threads.submit(do, job), jobs, 2 * len(self._judges)
        )


def a_few_at_a_time(
    submit: Callable[[Job], Future[Done | Exception]], jobs: Iterable[Job], most: int
) -> Iterator[tuple[Job, Done | Exception]]:
    """Keep at most `most` jobs under way, so that a large class is never in memory at once."""
    running: dict[Future[Done | Exception], Job] = {}

    def finish_some() -> Iterator[tuple[Job, Done | Exception]]:
        for future in wait(running, return_when=FIRST_COMPLETED).done:
            error = future.exception()
            yield running.pop(future), error if isinstance(error, Exception) else future.result()

    for job in jobs:
        running[submit(job)] = job
        if len(running) >= most:
            yield from finish_some()
    while running:
        yield from finish_some()
