"""What the marker and a runner say to each other.

The marker sends a request, and the runner ends it with a reply. In between, the runner may send
queries, each of which is answered. All that a runner sends is checked by `parse`, since a
student's code could have forged it.
"""

from collections.abc import Callable
from typing import Annotated, Any, get_args

import msgspec

from searchkit._base.trouble import Complaint, Gap, Place, Skipped, Trouble

Count = Annotated[int, msgspec.Meta(ge=0, lt=10**9)]
SentAhead = tuple[str, object, object]  # a method, its one argument, and its answer


class Message(msgspec.Struct, array_like=True, tag=str.lower):
    """On the wire, a message is its class's name in lower case, followed by its fields."""


# How the runner is to build one argument of a call.


class DataArgument(Message):
    """Plain data, pickled so that each call gets a copy of its own."""

    pickled: bytes


class SeededArgument(Message):
    """A `random.Random`."""

    seed: int


class GivenArgument(Message):
    """An object that the given code builds, or one of its methods."""

    pickled: bytes  # the factory's module and name, and its positional and keyword arguments
    method: str


class HostedArgument(Message):
    """A stand-in for an object that stays with the check, or one of its methods."""

    host: int  # its position among the hosted objects of this call
    method: str
    class_name: str
    methods: tuple[str, ...]
    attributes: dict[str, object]
    sent_ahead: list[SentAhead]


Blueprint = DataArgument | SeededArgument | GivenArgument | HostedArgument


# Requests.


class Load(Message):
    """Run the submission's main file."""

    path: str
    given: tuple[str, ...]  # the modules of the given code
    allowed: tuple[str, ...]  # the installed packages that it may import
    skip: tuple[Place, ...]  # top-level statements that hung before
    originals: dict[str, str] = {}  # for a debugger: the path from which each file was copied
    compiled: dict[str, bytes] = {}  # by file, the code of any that have been compiled already


class Call(Message):
    """Call a function once."""

    function: str
    arguments: list[Blueprint]
    seed: int  # for the `random` module
    lazy: bool  # it is a generator, whose items are wanted one at a time


class Sweep(Message):
    """Call a function on each of many rows of arguments."""

    function: str
    pickled_rows: bytes
    blueprints: bool  # the rows hold blueprints, and not the arguments themselves
    seed: int


class Follow(Message):
    """Run a short program that calls the submission, and note the lines that it reaches."""

    program: str
    seed: int


class MeasureStyle(Message):
    """Run pylint on the main file, and on the helpers that it imports."""

    main: str
    statements: int = 0  # to reckon the score with, in place of those that there are
    used_unseen: tuple[str, ...] = ()  # names that the checks use, or code that was left out


class MeasureTests(Message):
    """Load the submission, and run its own tests under coverage, or against wrong answers."""

    load: Load
    tests: str
    spoil: tuple[str, ...] = ()  # the functions whose answers to make wrong, one at a time
    questions: tuple[str, ...] = ()  # those that count, in whichever file they are defined
    lost: dict[str, list[str]] = {}  # by file, the names that a syntax error has cost


# Queries.


class Running(Message):
    """This top-level statement is about to run. If it hangs, it can be left out next time."""

    place: Place


class Ask(Message):
    """The student's code has called a method of a hosted object."""

    host: int
    method: str
    arguments: tuple[Any, ...]


class Yielded(Message):
    """A generator's next item."""

    item: Any


# Replies.


class Loaded(Message):
    """The file has run."""

    written: tuple[str, ...]  # the functions that are more than a stub
    skipped: tuple[Skipped, ...]


class Returned(Message):
    """A function's answer."""

    answer: Any
    changed: int | None = None  # the position of an argument that it changed


class Raised(Message):
    """The request ended in an exception."""

    trouble: Trouble


class Swept(Message):
    """The answers to a sweep, up to the first call that raised or changed an argument."""

    answers: list[Any]
    ending: Returned | Raised | None = None


class Exhausted(Message):
    """A generator has no more items."""


class Halted(Message):
    """The student's code was told to stop, and did."""


class StyleMeasured(Message):
    """pylint's score out of 10, and its complaints."""

    score: float
    complaints: tuple[Complaint, ...]


class TestsMeasured(Message):
    """What came of the student's own tests."""

    passed: Count
    failures: tuple[Complaint, ...] = ()
    covered: Count = 0  # lines and branches
    coverable: Count = 0
    gaps: tuple[Gap, ...] = ()
    noticed: tuple[str, ...] = ()  # the spoiled functions that made a test fail
    asserts: bool = False  # going by their text alone, the tests assert something
    excused: Count = 0  # tests that need what a syntax error has cost


Request = Load | Call | Sweep | Follow | MeasureStyle | MeasureTests
Query = Running | Ask | Yielded
Reply = Loaded | Returned | Raised | Swept | Exhausted | Halted | StyleMeasured | TestsMeasured
# Answers a query. None tells the runner to stop the student's code. An `Ask` is answered with the
# method's result and a list of `SentAhead`: a bare pair, as there is one for every expansion.
Serve = Callable[[Query], Any]

_FROM_A_RUNNER = {kind.__name__.lower(): kind for kind in (*get_args(Query), *get_args(Reply))}


def parse(fields: tuple[Any, ...]) -> Query | Reply:
    """The message with this name and these fields. Anything else raises ValueError."""
    try:
        message: Query | Reply = msgspec.convert(fields, _FROM_A_RUNNER[fields[0]])
    except (KeyError, msgspec.ValidationError) as error:
        raise ValueError("not a message") from error
    return message
