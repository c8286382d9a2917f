"""Runs a solution in the student's own process, with no fork, signals or rlimits.

The code runs in a thread, so that an endless loop can be cut off. With no time limit, as under a
debugger, it runs in the caller's thread, and prints and reads as it likes.
"""

import faulthandler
import io
import queue
import sys
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from searchkit._base.manifest import Assignment
from searchkit._base.trouble import Place
from searchkit._runtime.loading import Stopped
from searchkit._runtime.messages import Load, Query, Reply, Request, Serve
from searchkit._runtime.output import Output
from searchkit._runtime.runner import Runner
from searchkit._runtime.tracebacks import out_of_time, out_of_time_on_a_case
from searchkit._runtime.watchdog import TICK, Clock, position, stop
from searchkit.failure import Failure
from searchkit.solution import LoadNotes, Solution

STACK_BYTES = 64 << 20
# A loop inside one built-in call, like sum(itertools.count()), lets no other thread run.
FROZEN_SECONDS = 20


class _Sink(io.RawIOBase):
    def __init__(self, output: Output) -> None:
        self._output = output

    def writable(self) -> bool:
        return True

    def write(self, data: Any) -> int:
        self._output.add(bytes(data))
        return len(data)


class LocalSolution(Solution):
    """A submission in this process. A `time_scale` of None turns the time limits off.

    If the code freezes the interpreter and there is a `last_words` file descriptor, its stack is
    written there and the process ends.
    """

    def __init__(
        self,
        assignment: Assignment,
        path: Path,
        seconds: float,
        notes: LoadNotes,
        time_scale: float | None = 1,
        last_words: int | None = None,
    ) -> None:
        super().__init__(assignment, path, seconds, notes)
        self.time_scale = time_scale
        self.runner = Runner(lambda _: None)
        self._last_words = last_words
        self._output = Output()
        self._used = 0.0
        self._case: tuple[float, float] | None = None  # its limit, and what was used before it
        self._serving = 0.0
        self._refusal: Failure | None = None
        self._thread: threading.Thread | None = None

    @property
    def output(self) -> str:
        """The head and the tail of what the student's code has printed."""
        return str(self._output)

    @property
    def time_used(self) -> float:
        """The share of the question's time that has been used."""
        return (
            self._used / (self.seconds * self.time_scale) if self._used and self.time_scale else 0
        )

    @property
    def can_be_mended(self) -> bool:
        """Only under a time limit."""
        return self.time_scale is not None

    def limit_case(self, seconds: float | None) -> None:
        """Allow the case that now begins only so much time."""
        self._case = (seconds, self._used) if seconds else None

    def close(self) -> None:
        """End the thread, if it is idle."""
        super().close()
        if self._thread:
            self._requests.put(None)
            self._thread = None

    def _open(self) -> None:
        self.runner = Runner(lambda _: None)
        if self.time_scale is not None:
            # With no buffer, what was printed before an endless loop is not lost with the thread.
            sink: Any = _Sink(self._output)
            self._stream = io.TextIOWrapper(
                sink, "utf-8", "backslashreplace", "\n", write_through=True
            )
            self._requests: queue.SimpleQueue[Request | None] = queue.SimpleQueue()
            self._replies: queue.SimpleQueue[Reply] = queue.SimpleQueue()
            usual = threading.stack_size(STACK_BYTES)
            queues = (self.runner, self._requests, self._replies)
            self._thread = threading.Thread(target=_work, args=queues, daemon=True)
            self._thread.start()
            threading.stack_size(usual)

    def _exchange(self, request: Request, serve: Serve) -> Reply:
        def timed(query: Query) -> object:
            began = time.thread_time()
            try:
                return serve(query)
            except Failure as failure:
                self._refusal = failure
                self.runner.serve = lambda _: None
                return None
            finally:
                self._serving += time.thread_time() - began

        if self.time_scale is None:
            self.runner.serve = serve
            return self.runner.handle(request)
        self.runner.serve, self._refusal, self._serving = timed, None, 0.0
        loading = isinstance(request, Load)
        limit = self.assignment.manifest.limits.load_seconds if loading else self.seconds
        limit, before = limit * self.time_scale, 0.0
        words: Callable[[float, bool], str] = out_of_time
        if self._case and not loading and self._case[0] * self.time_scale < limit - self._case[1]:
            limit, before = self._case[0] * self.time_scale, self._case[1]
            words = out_of_time_on_a_case
        clock = Clock(limit, 0 if loading else self._used - before)
        with self._unattended():
            self._requests.put(request)
            try:
                reply = self._wait(clock, words)
            except KeyboardInterrupt:
                self._cut_off()
                raise
        if loading:
            self.load_time = clock.used
        else:
            self._used = before + clock.used - self._serving
        return reply

    def _wait(self, clock: Clock, words: Callable[[float, bool], str]) -> Reply:
        most_output = self.assignment.manifest.limits.output_mb
        while True:
            if self._last_words is not None:
                patience = FROZEN_SECONDS + 2 * clock.limit
                faulthandler.dump_traceback_later(patience, exit=True, file=self._last_words)
            try:
                reply = self._replies.get(timeout=TICK)
            except queue.Empty:
                reply = None
            clock.read(ticked=reply is None)
            if self._refusal:
                raise Failure(self._refusal.problem, self._refusal.status, stack=self._cut_off())
            if overrun := clock.overrun(excused=self._serving):
                problem = words(clock.limit, overrun == "waiting")
                raise Failure(problem, "timeout", stack=self._cut_off())
            if self._output.size > most_output << 20:
                problem = f"Your code printed more than {most_output} MB."
                raise Failure(problem, "error", stack=self._cut_off())
            if reply is not None:
                return reply

    @contextmanager
    def _unattended(self) -> Iterator[None]:
        """As in grading, nobody types, and what is printed is kept within bounds."""
        usual = sys.stdin, sys.stdout, sys.stderr
        sys.stdin, sys.stdout, sys.stderr = io.StringIO(), self._stream, self._stream
        try:
            yield
        finally:
            sys.stdin, sys.stdout, sys.stderr = usual
            if self._last_words is not None:
                faulthandler.cancel_dump_traceback_later()

    def _cut_off(self) -> tuple[Place, ...]:
        """Stop the thread, and say where it was."""
        thread, loader = self._thread, self.runner.loader
        assert thread
        place = position(thread, lambda file: bool(loader and file in loader.files))
        self.runner.serve = lambda _: None
        self.close()
        stop(thread)
        return place


def _work(
    runner: Runner,
    requests: "queue.SimpleQueue[Request | None]",
    replies: "queue.SimpleQueue[Reply]",
) -> None:
    try:
        while (request := requests.get()) is not None:
            replies.put(runner.handle(request))
    except Stopped:
        return
