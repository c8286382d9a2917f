"""The `solution` that a check receives: a way to call a student's functions and get plain data."""

import itertools
import pickle
from abc import ABC, abstractmethod
from collections.abc import Callable, Hashable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path
from typing import Any, NoReturn, TypeVar

from searchkit._base.manifest import Assignment
from searchkit._base.plain import is_hashable
from searchkit._runtime.loading import Place
from searchkit._runtime.runner import Ask, Message
from searchkit.answers import show
from searchkit.arguments import Argument, Given, Hosted, Method, Seeded, call_source
from searchkit.failure import CallSource, Failure, fail

T = TypeVar("T")
LARGEST_BATCH = 4096
LOAD_ATTEMPTS = 3
MOST_IGNORED_STOPS = 50
STUDENT_STATUSES = ("failed", "error", "memory", "missing")
TAMPERED = "Your code disturbed the channel between it and the grader."


@dataclass
class LoadNotes:
    """What loading a submission has shown. Its questions share it, so a hang is paid for once."""

    skip: list[Place] = field(default_factory=list)
    warnings: dict[str, None] = field(default_factory=dict)
    written: frozenset[str] | None = None
    failure: Failure | None = None
    by_wall_clock: bool = False


class Solution(ABC):
    """A submission, freshly loaded. Arguments are named for the counterexample's sake alone."""

    def __init__(
        self, assignment: Assignment, path: Path, seconds: float, notes: LoadNotes
    ) -> None:
        self.assignment = assignment
        self.path = path
        self.seconds = seconds
        self.notes = notes
        self.messages = 0
        self.last_call: CallSource | None = None
        self._running = False
        self._calls_in_case = 0
        self._remembered: dict[Hashable, tuple[Any, CallSource | None]] = {}

    def call(self, function: str, /, **arguments: object) -> Any:
        """Call a function, with the arguments in the order given, and return its answer."""
        return self._answer(self._call(function, arguments, None), arguments)

    def iterate(self, function: str, each: Callable[[Any], bool], /, **arguments: object) -> None:
        """Call a generator, and pass each item to `each` as it comes, while that returns True."""
        reply = self._call(function, arguments, each)
        if reply not in (("exhausted",), ("stopped",)):
            fail(
                f"{function} should yield, but it returned {show(self._answer(reply, arguments))}."
            )

    def sweep(
        self, function: str, labels: str, rows: Iterable[tuple[Any, ...]]
    ) -> Iterator[tuple[tuple[Any, ...], Any]]:
        """Yield (row, answer) for each row of arguments, which travel in batches.

        `labels` names the arguments, as in "board, goal". None of them may be hosted.
        """
        names = labels.replace(",", " ").split()
        rows, size, row = iter(rows), 1, ()

        def source(trace: bool) -> str:
            return self._source(function, dict(zip(names, row)), False, trace)

        while batch := list(itertools.islice(rows, size)):
            size = min(size * 8, LARGEST_BATCH)
            simple = all(is_hashable(a) and not isinstance(a, Argument | Method) for a in batch[0])
            sent = batch if simple else [[_recipe(arg, []) for arg in each] for each in batch]
            row = batch[0]
            self.last_call = source if len(batch) == 1 else None
            self.messages += len(batch) // 8
            request = ("sweep", function, pickle.dumps(sent), not simple, self._next_seed())
            try:
                reply = self._request(request, _unexpected)
            except Failure as failure:
                if failure.row is not None and failure.row < len(batch):
                    row, self.last_call = batch[failure.row], source
                raise
            match reply:
                case ("swept", list(answers), ending) if (
                    len(answers) == len(batch) if ending is None else len(answers) < len(batch)
                ):
                    for row, answer in zip(batch, answers):
                        self.last_call = source
                        yield row, answer
                    if ending is not None:
                        row, self.last_call = batch[len(answers)], source
                        self._answer(ending, dict(zip(names, row)))
                        _unexpected(ending)
                case other:
                    _unexpected(other)

    def remember(self, key: Hashable, run: Callable[[], T]) -> T:
        """Do `run` once for this key, so that a second check can look at the same run for free."""
        if key not in self._remembered:
            self._remembered[key] = (run(), self.last_call)
        outcome, self.last_call = self._remembered[key]
        return outcome  # type: ignore[no-any-return]

    def begin_case(self) -> None:
        """Start a case, in which `random` is seeded the same whatever went before."""
        self._calls_in_case = 0
        self.last_call = None

    def has(self, function: str) -> bool:
        """Whether the function is defined, and is more than the stub."""
        if self.notes.written is None:
            self._start()
        return function in (self.notes.written or ())

    def close(self) -> None:
        """Let go of the student's code."""
        self._running = False

    @property
    def output(self) -> str:
        """The head and the tail of what the student's code has printed."""
        return ""

    @abstractmethod
    def _open(self) -> None:
        """Get a fresh runner ready."""

    @abstractmethod
    def _exchange(self, request: Message, serve: Ask) -> object:
        """Send a request and return the reply. If the runner is lost, close and raise Failure."""

    def _request(self, request: Message, serve: Ask) -> object:
        if not self._running:
            self._start()
        self.messages += 1
        return self._exchange(request, serve)

    def _start(self) -> None:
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
                if place is None or place in notes.skip or len(notes.skip) == LOAD_ATTEMPTS:
                    failure.counterexample = ""
                    notes.failure = failure
                    break
                notes.skip.append(place)
                notes.warnings[
                    f"The top-level code at line {place[1]} of {place[0]} did not finish, so it "
                    f"and the scratch code after it were left out. {failure.problem}"
                ] = None
        raise notes.failure

    def _load(self, running: list[Place]) -> None:
        def serve(message: Message) -> bool:
            match message:
                case ("running", str(file), int(line)):
                    running[:] = [(file[:200], line)]
                    return True
            _unexpected(message)

        manifest, given = self.assignment.manifest, self.assignment.given_modules
        self._open()
        self._running = True
        where = (str(self.path), self.assignment.name)
        request = ("load", *where, given, manifest.allowed_imports, self.notes.skip)
        match self._exchange(request, serve):
            case ("loaded", list(written), list(warnings)):
                self.notes.written = frozenset(name for name in written if isinstance(name, str))
                self.notes.warnings |= dict.fromkeys(str(each)[:2000] for each in warnings[:10])
            case other:
                self._answer(other, {})
                _unexpected(other)

    def _call(
        self, function: str, arguments: Mapping[str, object], each: Callable[[Any], bool] | None
    ) -> object:
        self.last_call = partial(self._source, function, arguments, each is not None)
        hosts: list[tuple[Hosted, set[str]]] = []
        recipes = [_recipe(value, hosts) for value in arguments.values()]
        stops: list[Exception | None] = []

        def serve(message: Message) -> object:
            self.messages += 1
            if stops:
                stops.append(None)
                if len(stops) > MOST_IGNORED_STOPS:
                    raise Failure("Your code went on after it was told to stop.", "error")
                return None
            try:
                match message:
                    case ("ask", int(index), str(name), tuple(args)) if (
                        0 <= index < len(hosts) and name in hosts[index][1]
                    ):
                        host = hosts[index][0]
                        return host.answer(name, args), _take_foretold(host)
                    case ("yielded", item) if each:
                        if each(item):
                            return True
                        stops.append(None)
                        return None
                _unexpected(message)
            except Exception as error:  # it must not pass through the student's handlers
                stops.append(error)
                return None

        try:
            reply = self._request(("call", function, recipes, self._next_seed(), bool(each)), serve)
        except Failure:
            if not any(stops):
                raise
        if stops and stops[0]:
            raise stops[0]
        if reply == ("stopped",) and not stops:
            _unexpected(reply)
        return reply

    def _answer(self, reply: object, arguments: Mapping[str, object]) -> Any:
        match reply:
            case ("returned", answer, None):
                return answer
            case ("returned", _, int(changed)) if 0 <= changed < len(arguments):
                fail(
                    f"Your function changed its argument `{list(arguments)[changed]}`.",
                    misconception="An argument is changed in place, instead of a copy of it.",
                )
            case ("raised", str(status), str(text)) if status in STUDENT_STATUSES:
                raise Failure(text[:4000], status)  # type: ignore[arg-type]
        _unexpected(reply)

    def _next_seed(self) -> int:
        self._calls_in_case += 1
        return self._calls_in_case

    def _source(
        self, function: str, arguments: Mapping[str, object], lazy: bool, trace: bool
    ) -> str:
        return call_source(self.assignment.name, function, arguments, lazy, trace)


def _unexpected(_message: object) -> NoReturn:
    raise Failure(TAMPERED, "error")


def _take_foretold(host: Hosted) -> list[tuple[str, object, object]]:
    foretold, host.foretold = host.foretold, []
    return foretold


def _recipe(value: object, hosts: list[tuple[Hosted, set[str]]]) -> Message:
    """How the runner is to build an argument. Hosted objects are added to `hosts`."""
    owner, method = (value.owner, value.name) if isinstance(value, Method) else (value, "")
    if isinstance(owner, Seeded):
        return ("rng", owner.seed)
    if isinstance(owner, Given):
        return ("given", pickle.dumps((owner.module, owner.name, owner.args, owner.kwargs)), method)
    if not isinstance(owner, Hosted):
        return ("data", pickle.dumps(value))
    index = next((i for i, (host, _) in enumerate(hosts) if host is owner), len(hosts))
    if index == len(hosts):
        hosts.append((owner, set()))
    hosts[index][1].update([method] if method else owner.methods)
    attributes = owner.attributes()
    return ("hosted", index, method, (owner.kind, owner.methods, attributes, _take_foretold(owner)))
