"""Runs a solution in the student's own process, with no fork, signals or rlimits.

The code runs in a thread, so that an endless loop can be cut off. With no time limit, as under a
debugger, it runs in the caller's thread.
"""

import ctypes
import queue
import sys
import threading
import time
import traceback
from pathlib import Path

from searchkit.failure import Failure
from searchkit.loading import Stopped
from searchkit.manifest import Assignment
from searchkit.runner import Ask, Message, Runner
from searchkit.solution import LoadNotes, Solution
from searchkit.tracebacks import out_of_time, where

TICK = 0.05
STACK_BYTES = 64 << 20


class LocalSolution(Solution):
    """A submission in this process. A `time_scale` of None turns the time limits off."""

    def __init__(
        self,
        assignment: Assignment,
        path: Path,
        seconds: float,
        notes: LoadNotes,
        time_scale: float | None = 1,
    ) -> None:
        super().__init__(assignment, path, seconds, notes)
        self.time_scale = time_scale
        self.runner = Runner(lambda _: None)
        self._used = 0.0
        self._serving = 0.0
        self._abandoned = False
        self._thread: threading.Thread | None = None

    def close(self) -> None:
        """End the thread, if it is idle."""
        super().close()
        if self._thread:
            self._requests.put(None)
            self._thread = None

    def _open(self) -> None:
        self.runner = Runner(lambda _: None)
        if self.time_scale is not None:
            self._requests: queue.SimpleQueue[Message | None] = queue.SimpleQueue()
            self._replies: queue.SimpleQueue[Message] = queue.SimpleQueue()
            usual = threading.stack_size(STACK_BYTES)
            queues = (self.runner, self._requests, self._replies)
            self._thread = threading.Thread(target=_work, args=queues, daemon=True)
            self._thread.start()
            threading.stack_size(usual)

    def _exchange(self, request: Message, serve: Ask) -> object:
        def timed(message: Message) -> object:
            began = time.thread_time()
            try:
                return serve(message)
            except Failure as failure:
                self._replies.put(("raised", failure.status, failure.problem))
                self.runner.ask = lambda _: None
                self._abandoned = True
                return None
            finally:
                self._serving += time.thread_time() - began

        if self.time_scale is None:
            self.runner.ask = serve
            return self.runner.handle(request)
        self.runner.ask, self._abandoned = timed, False
        loading = request[0] == "load"
        limit = self.assignment.manifest.limits.load_seconds if loading else self.seconds
        limit *= self.time_scale
        before = 0.0 if loading else self._used
        self._serving, began, asleep = 0.0, time.process_time(), 0.0
        self._requests.put(request)
        while True:
            tick_began, reply = time.process_time(), None
            try:
                reply = self._replies.get(timeout=TICK)
            except queue.Empty:
                asleep += TICK if time.process_time() - tick_began < TICK / 100 else 0
            used = before + time.process_time() - began - self._serving
            if used > limit or asleep > limit:
                raise Failure(out_of_time(limit, used <= limit) + self._cut_off(), "timeout")
            if reply is not None and self._abandoned:
                raise Failure(reply[2] + self._cut_off(), reply[1])
            if reply is not None:
                self._used = self._used if loading else used
                return reply

    def _cut_off(self) -> str:
        """Stop the thread, and say where it was. One that will not stop is left behind."""
        thread, loader = self._thread, self.runner.loader
        assert thread and thread.ident
        frame = sys._current_frames().get(thread.ident)
        stack = [
            (each.f_code.co_filename, line, each.f_code.co_name)
            for each, line in (traceback.walk_stack(frame) if frame else ())
            if loader and each.f_code.co_filename in loader.files
        ]
        self.runner.ask = lambda _: None
        self.close()
        for _ in range(20):  # again and again, for code that swallows every exception
            ident, error = ctypes.c_ulong(thread.ident), ctypes.py_object(Stopped)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(ident, error)
            thread.join(0.01)
            if not thread.is_alive():
                break
        return where(reversed(stack))


def _work(
    runner: Runner,
    requests: "queue.SimpleQueue[Message | None]",
    replies: "queue.SimpleQueue[Message]",
) -> None:
    try:
        while (request := requests.get()) is not None:
            replies.put(runner.handle(request))
    except Stopped:
        return
