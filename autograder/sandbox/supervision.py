"""The judge's end of one worker: its channel, its output and its clocks."""

import os
import pickle
import re
import select
import signal
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, NoReturn

from autograder.sandbox import wire
from autograder.sandbox.box import SCRATCH_BYTES, SCRATCH_ENTRIES, Box
from autograder.sandbox.worker import OUT_OF_MEMORY, READY
from searchkit._base.trouble import Place, TroubleStatus
from searchkit._runtime.messages import Ask, Query, Reply, Request, Running, Serve, Yielded
from searchkit._runtime.output import Output
from searchkit._runtime.tracebacks import innermost, out_of_time, out_of_time_on_a_case
from searchkit.failure import Failure
from searchkit.solution import TAMPERED

TICK = 0.05
NAP = 0.01  # of silence, after which we look whether the worker is asleep
MOST_THREADS = 32
CHUNK = 1 << 16
_FRAME = re.compile(r'File "([^"\n]+)", line (\d{1,7}) in (\S{1,100})')
_ROW = re.compile(r"^Row (\d{1,7})$", re.MULTILINE)


class SandboxError(Exception):
    """The sandbox itself failed, through no fault of the submission."""


class CaseLimit(NamedTuple):
    """The time for the present case, and what had been used when it began."""

    seconds: float
    cpu: float
    asleep: float


@dataclass
class Budget:
    """What may be used and what has been. It outlives a worker that has to be replaced."""

    seconds: float
    memory_mb: int
    output_mb: int
    cpu: float = 0
    asleep: float = 0
    paused: float = 0  # asleep as well, but only briefly between two messages
    wall: float = 0
    output: Output = field(default_factory=Output)
    case: CaseLimit | None = None

    @property
    def wall_seconds(self) -> float:
        """The backstop. It is generous, since a busy machine must not cost a student points."""
        return 10 + 10 * self.seconds

    @property
    def pause_seconds(self) -> float:
        """The limit on pauses, which a worker that is slow by choice meets before the backstop."""
        return round(self.wall_seconds / 3, 1)

    @property
    def share_used(self) -> float:
        """How near it is to the nearest of its own limits on time."""
        return max(max(self.cpu, self.asleep) / self.seconds, self.paused / self.pause_seconds)


class Worker:
    """A running worker. Every way in which it can go wrong ends it, and raises `Failure`."""

    def __init__(
        self,
        fork: Callable[[Sequence[int]], int],
        reap: Callable[[], int],
        box: Box,
        budget: Budget,
    ) -> None:
        self.budget = budget
        self._reap, self._box = reap, box
        (requests, self._to), (self._from, replies) = os.pipe(), os.pipe()
        (self._output, output), (self._stack, stack) = os.pipe(), os.pipe()
        self._ours = [self._to, self._from, self._output, self._stack]
        theirs = [requests, replies, output, stack]
        try:
            self._pid = fork(theirs)
        except SandboxError:
            theirs += self._ours
            raise
        finally:
            for each in theirs:
                os.close(each)
        self._buffer = bytearray()
        self._poll = select.poll()
        self._poll.register(self._from, select.POLLIN)
        self._poll.register(self._output, select.POLLIN)
        self._only_a_message = [(self._from, select.POLLIN)]
        greeting = os.read(self._from, 4096)  # no student code has run, so this can be trusted
        if greeting != READY:
            self.close()
            raise SandboxError(f"a worker could not be confined: {greeting.decode()}")
        for each in self._ours:
            os.set_blocking(each, False)
        self._cpu_mark = self._cpu_clock() or 0.0
        self._last_tick = self._last_sent = time.monotonic()
        self._last_seen_asleep: tuple[float, float | None] = (0, None)  # by the wall, and the CPU

    def exchange(self, request: Request, serve: Serve) -> Reply:
        """Send a request, answer the worker's queries with `serve`, and return its reply."""
        self._last_tick = max(self._last_tick, time.monotonic() - TICK)
        self._send(request)
        while True:
            message = self._receive()
            if not isinstance(message, (Ask, Yielded, Running)):
                self._charge_cpu()
                return message
            try:
                answer = serve(message)
            except Failure:
                self.close()
                raise
            self._send(answer)

    def hold(self, is_held: bool) -> None:
        """Stop the worker between two requests, or let it go on."""
        with suppress(ProcessLookupError):
            os.kill(self._pid, signal.SIGSTOP if is_held else signal.SIGCONT)

    def collect_output(self) -> bool:
        """Take in some of what has been printed, and say whether there was any."""
        try:
            data = os.read(self._output, CHUNK) if self._ours else None
        except BlockingIOError:
            return False
        if data == b"":
            with suppress(KeyError):
                self._poll.unregister(self._output)
        self.budget.output.add(data or b"")
        return bool(data)

    def close(self) -> int:
        """Kill the worker, and return its exit code."""
        if not self._ours:
            return 0
        try:
            code = self._reap()
            os.set_blocking(self._output, False)
            self.collect_output()
        finally:
            while self._ours:
                os.close(self._ours.pop())
        return code

    def _send(self, message: object) -> None:
        data = pickle.dumps(message)
        self._last_seen_asleep, self._last_sent = (0, None), time.monotonic()
        while True:
            try:
                written = os.write(self._to, data)
            except BlockingIOError:
                written = 0
            except BrokenPipeError:
                self._ended()
            if written == len(data):
                return
            data = data[written:]
            if not select.select([], [self._to], [], NAP)[1]:
                self._charge_sleep()
            self._watch()

    def _receive(self) -> Query | Reply:
        # Nearly always, one whole message comes in one piece, and nothing has been printed.
        line = b""
        if not self._buffer:
            if (ready := self._poll.poll(NAP * 1000)) == self._only_a_message:
                line = os.read(self._from, CHUNK)
            elif not ready:
                self._charge_sleep()
        if not line or line.find(b"\n") != len(line) - 1:
            self._buffer += line
            line = self._next_line()
        if time.monotonic() - self._last_tick >= TICK:
            self._watch()
        try:
            return wire.decode(line)
        except wire.Malformed:
            self._stop(TAMPERED)

    def _next_line(self) -> bytes:
        buffer, end = self._buffer, self._buffer.find(b"\n")
        while end < 0:
            if not (ready := self._poll.poll(NAP * 1000)):
                self._charge_sleep()
            for descriptor, _ in ready:
                if descriptor == self._output:
                    self.collect_output()
                    if self.budget.output.size > self.budget.output_mb << 20:
                        self._stop(f"Your code printed more than {self.budget.output_mb} MB.")
                elif chunk := os.read(self._from, CHUNK):
                    buffer += chunk
                    end = buffer.find(b"\n", -len(chunk))
                    if len(buffer) > wire.MAX_BYTES:
                        self._stop(TAMPERED)
                else:
                    self._ended()
            if end < 0:
                self._watch()
        line = bytes(buffer[:end])
        del buffer[: end + 1]
        return line

    def _watch(self) -> None:
        """Once in a tick, see that the worker is within all its limits."""
        now, budget = time.monotonic(), self.budget
        if (elapsed := now - self._last_tick) < TICK:
            return
        self._last_tick = now
        budget.wall += elapsed
        self._charge_cpu(elapsed)
        if budget.asleep > budget.seconds:
            self._stop(out_of_time(budget.seconds, waiting=True), "timeout")
        if budget.case and budget.asleep - budget.case.asleep > budget.case.seconds:
            self._stop(out_of_time_on_a_case(budget.case.seconds, waiting=True), "timeout")
        if budget.paused > budget.pause_seconds:
            self._stop(out_of_time(budget.pause_seconds, waiting=True), "timeout")
        if budget.wall > budget.wall_seconds:
            problem = f"Your code was still not done after {budget.wall_seconds:g} s on the clock."
            self._stop(problem, "timeout", by_wall_clock=True)
        if len(self._threads()) > MOST_THREADS:
            self._stop(f"Your code started more than {MOST_THREADS} threads.")
        if self._box.scratch_is_overfull():
            self._stop(
                f"Your code wrote more than {SCRATCH_BYTES >> 20} MB or {SCRATCH_ENTRIES} files."
            )

    def _charge_sleep(self) -> None:
        """After a nap in which nothing came: charge it, if the worker waits by its own choice.

        A thread that waits for a processor or a disk, or is stopped from outside, is not in state
        S. One that waits for us has written something. So a busy machine is never charged.
        """
        (then, cpu_then), cpu = self._last_seen_asleep, self._cpu_clock()
        self._last_seen_asleep = (0, None)
        threads = self._threads()
        if threads and all(map(_is_asleep, threads)) and not self._poll.poll(0):
            now, has_not_stirred = time.monotonic(), cpu == cpu_then == self._cpu_clock()
            slept = now - then if then and has_not_stirred else NAP
            if now - self._last_sent > TICK:
                self.budget.asleep += slept
            else:
                self.budget.paused += slept
            self._last_seen_asleep = (now, cpu)

    def _charge_cpu(self, elapsed: float = 0) -> None:
        """Charge the CPU time used since last time. With no such clock, the wall's stands in."""
        clock = self._cpu_clock()
        used = elapsed if clock is None else clock - self._cpu_mark
        self._cpu_mark += used
        self.budget.cpu += used
        if self.budget.cpu > self.budget.seconds:
            problem = out_of_time(self.budget.seconds, waiting=False)
            self._stop(problem, "timeout", by_wall_clock=clock is None)
        if (case := self.budget.case) and self.budget.cpu - case.cpu > case.seconds:
            problem = out_of_time_on_a_case(case.seconds, waiting=False)
            self._stop(problem, "timeout", by_wall_clock=clock is None)

    def _cpu_clock(self) -> float | None:
        if sys.platform == "linux":
            try:
                return time.clock_gettime(~self._pid << 3 | 2)  # as clock_getcpuclockid gives
            except OSError:
                pass
        return None

    def _threads(self) -> list[Path]:
        """Each thread's folder in /proc, where there is one."""
        try:
            return list(Path(f"/proc/{self._pid}/task").iterdir())
        except OSError:
            return []

    def _stop(
        self, problem: str, status: TroubleStatus = "error", by_wall_clock: bool = False
    ) -> NoReturn:
        dump = ""
        if problem != TAMPERED:
            with suppress(ProcessLookupError):
                os.kill(self._pid, signal.SIGUSR1)  # for the stack
                os.kill(self._pid, signal.SIGUSR2)  # for the row of a batch
            dump = self._last_words(patience=1)
        self.close()
        failure = Failure(problem, status, by_wall_clock=by_wall_clock, stack=self._places(dump))
        failure.row = int(row[1]) if (row := _ROW.search(dump)) else None
        raise failure

    def _ended(self) -> NoReturn:
        self._charge_cpu()  # if we were held up, the system's limit on CPU time has come first
        stack, code = self._places(self._last_words(patience=0)), self.close()
        if code == OUT_OF_MEMORY:
            raise Failure("Your code ran out of memory.", "memory")
        if code == -signal.SIGXCPU:  # the system's count of CPU time is not quite ours
            raise Failure(out_of_time(self.budget.seconds, waiting=False), "timeout", stack=stack)
        if code >= 0:
            raise Failure(
                f"Your code ended the program, with exit code {code}.", "error", stack=stack
            )
        if code == -signal.SIGKILL:
            # Perhaps it was the system that killed it, so this verdict is not kept for good.
            problem = "Your code closed its channel to the grader, or was killed."
            raise Failure(problem, "error", by_wall_clock=True)
        cause = signal.strsignal(-code) or f"signal {-code}"
        raise Failure(f"Your code crashed Python itself ({cause}).", "error", stack=stack)

    def _last_words(self, patience: float) -> str:
        dump = b""
        while len(dump) < CHUNK and select.select([self._stack], [], [], patience)[0]:
            dump += (chunk := os.read(self._stack, CHUNK))
            if not chunk or b"\nRow " in dump:
                break
            patience = min(patience, 0.2)
        return dump.decode(errors="replace")

    def _places(self, dump: str) -> tuple[Place, ...]:
        """The student's lines in the stack that the worker wrote, which may be forged."""
        work = self._box.work
        files = {str(path): path.relative_to(work).as_posix() for path in work.rglob("*.py")}
        found = _FRAME.findall(dump)
        frames = [(file, int(line), name) for file, line, name in found if file in files]

        def read(file: str, line: int) -> str:
            return "".join(Path(file).read_text("utf-8").split("\n")[line - 1 : line])

        return innermost(reversed(frames), read, files)


def _is_asleep(thread: Path) -> bool:
    try:
        return (thread / "stat").read_bytes().rpartition(b")")[2].split()[:1] == [b"S"]
    except OSError:
        return False
