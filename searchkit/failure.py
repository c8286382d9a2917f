"""How a check says that a solution broke a promise."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import NoReturn

from searchkit._base.trouble import Place, Trouble, TroubleStatus
from searchkit.pictures import Picture

__all__ = ["Failure", "charged_to", "fail"]

CallSource = Callable[[bool], str]  # Python that repeats a call, with its effort printed or not


class Failure(AssertionError):
    """The student's fault. Any other exception from a check is the grader's.

    `fail` raises one, and so does a call of the student's code that goes wrong. A check may catch
    it to read `status`, `problem` and `exception`, or to set `misconception` and raise it again.
    """

    def __init__(
        self,
        problem: str,
        status: TroubleStatus = "failed",
        *,
        misconception: str = "",
        picture: Callable[[], Picture | None] | None = None,
        counterexample: str | None = None,
        by_wall_clock: bool = False,
        stack: tuple[Place, ...] = (),
        exception: str = "",
    ) -> None:
        super().__init__(problem)
        self.problem = problem
        self.status = status
        self.misconception = misconception  # only a suspicion, until there is evidence
        self.abstains = False  # its case speaks neither for a suspicion nor against one
        self.evidence = ""
        self.picture = picture
        self.counterexample = counterexample
        self.by_wall_clock = by_wall_clock  # a busy machine could be to blame
        self.stack = stack  # where in the student's code it happened
        self.exception = exception  # the name of what their code raised, if it did
        self.part: str | None = None  # the part that it costs, if not the check's own
        self.charged: str | None = None  # the same, as the check itself had it
        self.passes_alone = False  # its case passes in a fresh program
        self.time_before = 0.0  # the share of the question's time that earlier cases had used
        self.row: int | None = None  # how far a sweep had got when it was cut off
        self.labels: tuple[str, ...] = ()  # of the arguments of the last call
        self.is_seeded = False  # the call was given a source of chance
        self.call: CallSource | None = None
        self.answer: object = None  # to that call

    @classmethod
    def of(cls, trouble: Trouble) -> "Failure":
        """The failure that a runner has reported."""
        problem, stack = trouble.problem[:4000], trouble.stack[:10]
        return cls(problem, trouble.status, stack=stack, exception=trouble.exception)

    @property
    def trouble(self) -> Trouble:
        """The same, as data that can be sent or worded."""
        return Trouble(self.status, self.problem, self.stack, self.exception)

    @property
    def exhausted(self) -> bool:
        """Whether time or memory ran out, so that trying again would only waste as much again."""
        return self.status in ("timeout", "memory")


def fail(
    problem: str,
    *,
    misconception: str | None = "",
    picture: Callable[[], Picture | None] | None = None,
    counterexample: str | None = None,
) -> NoReturn:
    """Fail the check.

    `problem` says what came back and what should have. Give a `misconception`, a fixed sentence,
    only where that fault would give exactly this answer. It is named as the cause if it fits on
    several cases, and on every one that fails, except those that give None because they cannot
    tell. `picture` is drawn only if this failure is shown. The counterexample is the last call
    made, unless you give other Python.
    """
    failure = Failure(
        problem, misconception=misconception or "", picture=picture, counterexample=counterexample
    )
    failure.abstains = misconception is None
    raise failure


@contextmanager
def charged_to(part: str) -> Iterator[None]:
    """Make a wrong answer found here cost `part`, instead of the check's own part."""
    try:
        yield
    except Failure as failure:
        if not failure.exhausted:
            failure.part = failure.part or part
        raise
