"""How a check says that a solution broke a promise."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from searchkit._base.records import Status
from searchkit.pictures import Picture

CallSource = Callable[[bool], str]  # Python that repeats a call, with its effort printed or not


class Failure(AssertionError):
    """The student's fault. Any other exception from a check is the grader's."""

    def __init__(
        self,
        problem: str,
        status: Status = "failed",
        *,
        misconception: str = "",
        picture: Callable[[], Picture | None] | None = None,
        counterexample: str | None = None,
        by_wall_clock: bool = False,
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status = status
        self.misconception = misconception
        self.picture = picture
        self.counterexample = counterexample
        self.by_wall_clock = by_wall_clock
        self.part: str | None = None
        self.row: int | None = None  # how far a batch of calls had got when it was cut off
        self.call: CallSource | None = None

    @property
    def exhausted(self) -> bool:
        """Whether a limit ran out, so that trying again would only waste as much again."""
        return self.status in ("timeout", "memory")


def fail(
    problem: str,
    *,
    misconception: str = "",
    picture: Callable[[], Picture | None] | None = None,
    counterexample: str | None = None,
) -> NoReturn:
    """Fail the check.

    `problem` says what came back and what should have. `misconception` is a fixed sentence, so
    that a class's can be counted. `picture` is drawn only if this failure is shown. The
    counterexample is the last call made, unless you give other Python.
    """
    raise Failure(
        problem, misconception=misconception, picture=picture, counterexample=counterexample
    )


@contextmanager
def charged_to(part: str) -> Iterator[None]:
    """Make a wrong answer found here cost `part`, instead of the check's own part."""
    try:
        yield
    except Failure as failure:
        if not failure.exhausted:
            failure.part = failure.part or part
        raise
