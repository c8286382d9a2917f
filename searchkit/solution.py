"""The `solution` that a check receives: a way to call a student's functions and get plain data."""

import itertools
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit._base.plain import is_hashable
from searchkit._base.trouble import Place, Skipped
from searchkit._runtime import messages
from searchkit._runtime.loading import MAX_SKIPPED
from searchkit._runtime.messages import Blueprint, Query, Reply, Request, Serve
from searchkit.answers import show
from searchkit.arguments import Argument, Given, Hosted, Method, Seeded, call_source
from searchkit.failure import Failure, fail

__all__ = ["Solution"]

T = TypeVar("T")
LARGEST_BATCH = 4096
LOAD_ATTEMPTS = 3
MOST_IGNORED_STOPS = 50
NO_ANSWER = object()
TAMPERED = "Your code disturbed the channel between it and the grader."


@dataclass
class LoadNotes:
    """What loading a submission has shown. Its questions share it, so a hang is paid for once."""

    skipped: dict[Skipped, None] = field(default_factory=dict)
    written: frozenset[str] | None = None  # the functions that are more than a stub
    failure: Failure | None = None  # why it cannot be loaded at all
    by_wall_clock: bool = False
    originals: dict[str, str] = field(default_factory=dict)  # as in `messages.Load`
    # By question, how often each known slip has fitted. One that has failed to has -infinity.
    slips: dict[str, dict[str, float]] = field(default_factory=dict, init=False)

    @property
    def hangs(self) -> tuple[Place, ...]:
        """The top-level statements that never finished."""
        return tuple(each.place for each in self.skipped if each.hung)

    def request(self, assignment: Assignment, path: Path) -> messages.Load:
        """The request to load the file, without what is known to hang."""
        given, allowed = tuple(assignment.given_modules), assignment.manifest.allowed_imports
        return messages.Load(str(path), given, allowed, self.hangs, self.originals)


@dataclass(slots=True, eq=False, repr=False)
class PastCall:
    """A call that was made. Calling it in turn gives a program that repeats it."""

    module: str
    function: str
    labels: Iterable[str]
    values: Iterable[object]
    lazy: bool  # it is a generator's
    before: "PastCall | None"  # the one that the same loaded code had last

    @property
    def arguments(self) -> dict[str, object]:
        """Its arguments, by their labels."""
        return dict(zip(self.labels, self.values))

    def history(self) -> list["PastCall"]:
        """The calls before it, the earliest first."""
        calls = [self]
        while calls[-1].before:
            calls.append(calls[-1].before)
        return calls[:0:-1]

    def __call__(self, trace: bool) -> str:
        return call_source(self.module, self.function, self.arguments, self.lazy, trace)


@dataclass
class Answers:
    """Just enough of a function's answers to tell whether it always gives the same one."""

    given: int = 0
    first: object = None
    differ: bool = False

    @property
    def are_constant(self) -> bool:
        """Whether there have been several, all alike."""
        return self.given > 1 and not self.differ

    def note(self, answer: T) -> T:
        """Count an answer, and return it."""
        if not self.given:
            self.first = answer
        elif not self.differ:
            self.differ = answer != self.first
        self.given += 1
        return answer


class Solution(ABC):
    """A submission, freshly loaded for one question, whose name is `question`.

    Arguments are passed by position. Their labels only name them in a counterexample.
    """

    def __init__(
        self, assignment: Assignment, path: Path, seconds: float, notes: LoadNotes
    ) -> None:
        self.assignment = assignment
        self.path = path
        self.seconds = seconds
        self.notes = notes
        self.question = ""
        self.explaining = False  # the verdict is fixed, and this run is the one to be shown
        self.is_spent = False  # its time or memory has run out
        self.load_time = 0.0  # CPU seconds
        self.messages = 0  # a measure of the work done, which is the same on every machine
        self.last_call: PastCall | None = None
        self.last_answer: object = NO_ANSWER
        self._newest: PastCall | None = None
        self.answers = Answers()
        self._running = False
        self._calls_in_case = 0
        self._remembered: dict[Hashable, tuple[Any, PastCall | None, object]] = {}

    def call(self, function: str, /, **arguments: object) -> Any:
        """Call a function, with the arguments in the order given, and return its answer."""
        self.last_answer = _answer(self._call(function, arguments, None), arguments)
        return self.answers.note(self.last_answer)

    def iterate(self, function: str, each: Callable[[Any], bool], /, **arguments: object) -> None:
        """Call a generator, and pass each item to `each` as it comes, while that returns True."""
        reply = self._call(function, arguments, each)
        if not isinstance(reply, messages.Exhausted | messages.Halted):
            fail(f"{function} should yield, but it returned {show(_answer(reply, arguments))}.")

    def sweep(
        self, function: str, labels: str, rows: Iterable[tuple[Any, ...]]
    ) -> Iterator[tuple[tuple[Any, ...], Any]]:
        """Yield (row, answer) for each row of arguments, which travel in batches.

        `labels` names the arguments, as in "board, goal". None of them may be hosted.
        """
        self._require_asked(function)
        names = labels.replace(",", " ").split()
        rows, size = iter(rows), 1
        while batch := list(itertools.islice(rows, size)):
            size = min(size * 8, LARGEST_BATCH)
            simple = all(is_hashable(a) and not isinstance(a, Argument | Method) for a in batch[0])
            sent = batch if simple else [[_blueprint(arg, []) for arg in each] for each in batch]
            calls, module, call = [], self.assignment.name, self._newest
            for row in batch:
                calls.append(call := PastCall(module, function, names, row, False, call))
            self._newest = call
            self.last_call = calls[0] if len(batch) == 1 else None
            self.last_answer = NO_ANSWER
            self.messages += len(batch) // 8
            request = messages.Sweep(function, pickle.dumps(sent), not simple, self._next_seed())
            try:
                reply = self._request(request, unexpected)
            except Failure as failure:
                if failure.row is not None and failure.row < len(batch):
                    self.last_call = calls[failure.row]
                raise
            if not isinstance(reply, messages.Swept):
                unexpected(reply)
            unanswered = len(batch) - len(reply.answers)
            if unanswered < 0 or bool(unanswered) != bool(reply.ending):
                unexpected(reply)
            for row, call, answer in zip(batch, calls, reply.answers):
                self.last_call, self.last_answer = call, answer
                yield row, self.answers.note(answer)
            if reply.ending:
                self.last_call, self.last_answer = calls[len(reply.answers)], NO_ANSWER
                _answer(reply.ending, self.last_call.arguments)
                unexpected(reply.ending)

    def remember(self, key: Hashable, run: Callable[[], T]) -> T:
        """Do `run` once for this key, so that a second check can look at the same run for free."""
        if key not in self._remembered:
            self._remembered[key] = (run(), self.last_call, self.last_answer)
        remembered, self.last_call, self.last_answer = self._remembered[key]
        return remembered  # type: ignore[no-any-return]

    def begin_case(self, seconds: float | None = None) -> None:
        """Start a case, in which `random` is seeded the same whatever went before.

        It may have only so many `seconds` of the question's time.
        """
        self.limit_case(seconds)
        self._calls_in_case = 0
        self.last_call, self.last_answer = None, NO_ANSWER

    def limit_case(self, seconds: float | None) -> None:  # noqa: B027
        """For the marker: allow only so much more time, where there is a clock. None lifts that."""

    def has(self, function: str) -> bool:
        """Whether the function is defined, and is more than the stub."""
        if self.notes.written is None:
            self._start()
        return function in (self.notes.written or ())

    def close(self) -> None:
        """Let go of the student's code."""
        self._running, self._newest = False, None

    @property
    def can_be_mended(self) -> bool:
        """Whether it is loaded from its files, and an endless loop would be cut off."""
        return True

    @property
    @abstractmethod
    def output(self) -> str:
        """The head and the tail of what the student's code has printed."""

    @property
    @abstractmethod
    def time_used(self) -> float:
        """The share of the question's time that has been used."""

    @abstractmethod
    def _open(self) -> None:
        """Get a fresh runner ready."""

    @abstractmethod
    def _exchange(self, request: Request, serve: Serve) -> Reply:
        """Send a request and return the reply. If the runner is lost, close and raise Failure."""

    def _request(self, request: Request, serve: Serve) -> Reply:
        if not self._running:
            self._start()
        self.messages += 1
        try:
            return self._exchange(request, serve)
        except Failure as failure:
            self.is_spent |= failure.exhausted
            raise

    def _start(self) -> None:
        """Load the file. If a top-level statement hangs, try again without it."""
        notes = self.notes
        while notes.failure is None:
            running: list[Place] = []
            try:
                return self._load(running)
            except Failure as failure:
                lost = not self._running
                self.close()
                notes.by_wall_clock |= failure.by_wall_clock
                place = running[-1] if running and lost else None
                if place is None or place in notes.hangs or len(notes.hangs) == LOAD_ATTEMPTS:
                    failure.counterexample = ""
                    notes.failure = failure
                    break
                notes.skipped[Skipped(place, failure.trouble, hung=True)] = None
        raise notes.failure

    def _load(self, running: list[Place]) -> None:
        def serve(query: Query) -> bool:
            if not isinstance(query, messages.Running):
                unexpected(query)
            running[:] = [Place(query.place.file[:200], query.place.line)]
            return True

        self._open()
        self._running = True
        reply = self._exchange(self.notes.request(self.assignment, self.path), serve)
        if not isinstance(reply, messages.Loaded):
            _answer(reply, {})
            unexpected(reply)
        self.notes.written = frozenset(reply.written)
        failed = [each for each in reply.skipped[:MAX_SKIPPED] if not each.hung]
        self.notes.skipped |= dict.fromkeys(failed)

    def _call(
        self, function: str, arguments: Mapping[str, object], each: Callable[[Any], bool] | None
    ) -> Reply:
        self._require_asked(function)
        self.last_call = self._noted(function, arguments, arguments.values(), each is not None)
        self.last_answer = NO_ANSWER
        hosts: list[tuple[Hosted, set[str]]] = []
        blueprints = [_blueprint(value, hosts) for value in arguments.values()]
        stops: list[Exception | None] = []  # one for each time that the runner was told to stop

        def serve(query: Query) -> object:
            self.messages += 1
            if stops:
                stops.append(None)
                if len(stops) > MOST_IGNORED_STOPS:
                    raise Failure("Your code went on after it was told to stop.", "error")
                return None
            try:
                if isinstance(query, messages.Ask) and 0 <= query.host < len(hosts):
                    host, exposed = hosts[query.host]
                    if query.method in exposed:
                        return host.answer(query.method, query.arguments), host.take_sent_ahead()
                elif isinstance(query, messages.Yielded) and each:
                    if each(self.answers.note(query.item)):
                        return True
                    stops.append(None)
                    return None
                unexpected(query)
            except Exception as error:  # it must not pass through the student's handlers
                stops.append(error)
                return None

        request = messages.Call(function, blueprints, self._next_seed(), bool(each))
        try:
            reply = self._request(request, serve)
        except Failure:
            if not any(stops):
                raise
        if stops and stops[0]:
            raise stops[0]
        if isinstance(reply, messages.Halted) and not stops:
            unexpected(reply)
        return reply

    def _require_asked(self, function: str) -> None:
        if function in self.assignment.switched_off:
            raise UsageError(
                f"A check of {self.question} calls {function}, which is switched off. "
                "Switch off both, or neither."
            )

    def _next_seed(self) -> int:
        self._calls_in_case += 1
        return self._calls_in_case

    def _noted(
        self, function: str, labels: Iterable[str], values: Iterable[object], lazy: bool = False
    ) -> PastCall:
        self._newest = PastCall(self.assignment.name, function, labels, values, lazy, self._newest)
        return self._newest


def unexpected(_message: object) -> NoReturn:
    """Refuse a message that no honest runner would have sent."""
    raise Failure(TAMPERED, "error")


def _answer(reply: Reply, arguments: Mapping[str, object]) -> Any:
    match reply:
        case messages.Returned(answer, None):
            return answer
        case messages.Returned(_, int(changed)) if 0 <= changed < len(arguments):
            label = list(arguments)[changed]
            failure = Failure(f"Your function changed its argument `{label}`.")
            failure.misconception = "An argument is changed in place, instead of a copy of it."
            failure.evidence = f"`{label}` was not the same after the call as before it."
            raise failure
        case messages.Raised(trouble):
            raise Failure.of(trouble)
    unexpected(reply)


def _blueprint(value: object, hosts: list[tuple[Hosted, set[str]]]) -> Blueprint:
    """How the runner is to build an argument. A hosted object joins `hosts`, with its methods."""
    owner, method = (value.owner, value.name) if isinstance(value, Method) else (value, "")
    if isinstance(owner, Seeded):
        return messages.SeededArgument(owner.seed)
    if isinstance(owner, Given):
        factory_call = (owner.module, owner.name, owner.args, owner.kwargs)
        return messages.GivenArgument(pickle.dumps(factory_call), method)
    if not isinstance(owner, Hosted):
        return messages.DataArgument(pickle.dumps(value))
    index = next((i for i, (host, _) in enumerate(hosts) if host is owner), len(hosts))
    if index == len(hosts):
        hosts.append((owner, set()))
    hosts[index][1].update([method] if method else owner.methods)
    attributes = owner.attributes()
    return messages.HostedArgument(
        index, method, owner.kind, owner.methods, attributes, owner.take_sent_ahead()
    )
