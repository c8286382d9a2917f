"""Declaring checks. A check is one promise about one function, with the cases to try it on."""

import hashlib
import inspect
import random
import traceback
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Generic, TypedDict, TypeVar, Unpack, overload
from unittest.mock import patch

import hypothesis
from hypothesis import strategies as st
from hypothesis.internal.conjecture import providers

from searchkit._base.errors import UsageError
from searchkit.causes import Cause, Corner
from searchkit.pictures import Picture
from searchkit.solution import Solution

__all__ = ["Cases", "check", "reuse", "seeded", "showcase"]

Case = TypeVar("Case")
CheckFunction = Callable[..., None]
Draw = Callable[[Any], Picture | None]


class Cases(Generic[Case]):
    """Inputs for checks: `fixed` ones, then `varied(rng)`, then `count` from a Hypothesis strategy.

    A case is data that can be pickled and is never changed. Checks that share a `Cases` see the
    same draws. `smaller` lists simpler versions of a failing case, which must be as valid.
    `twins(rng, case)` lists cases that differ from a drawn one in one respect. They are tried next
    to it, which exposes a table whose key is too short.
    """

    def __init__(
        self,
        strategy: st.SearchStrategy[Case] | None = None,
        count: int = 50,
        *,
        fixed: Iterable[Case] | Callable[[], Iterable[Case]] = (),
        varied: Callable[[random.Random], Iterable[Case]] | None = None,
        twins: Callable[[random.Random, Case], Iterable[Case]] | None = None,
        smaller: Callable[[Case], Iterable[Case]] = lambda _: (),
    ) -> None:
        self.strategy = strategy
        self.count = count
        self.smaller = smaller
        self.reaches: set[Hashable] = set()  # the edges of a domain at which it has cases
        self._fixed = fixed
        self._varied = varied
        self._twins = twins
        self._drawn: dict[str, list[Case]] = {}

    @cached_property
    def fixed(self) -> list[Case]:
        """The cases that every run tries."""
        return list(self._fixed() if callable(self._fixed) else self._fixed)

    @property
    def draws(self) -> bool:
        """Whether another seed gives other cases."""
        return self.strategy is not None or self._varied is not None

    def draw(self, seed: int, name: str = "") -> list[Case]:
        """The rest of the cases. The same seed and name give the same ones."""
        if (key := f"{seed} {name}") not in self._drawn:
            self._drawn = {key: self.sample(key, self.count)}
        return self._drawn[key]

    def sample(self, key: str, count: int, *, varied: bool = True) -> list[Case]:
        """The varied cases, unless they are left out, and `count` drawn ones with their twins."""
        rng = random.Random(key)
        cases = list(self._varied(rng)) if varied and self._varied else []
        for number, case in enumerate(self._from_hypothesis(key, count)):
            family = [case, *self._twins(rng, case)] if self._twins else [case]
            # What a call leaves behind may spoil its twin in only one of their orders.
            cases += (family, family[::-1], rng.sample(family, len(family)))[number % 3]
        return cases

    def _from_hypothesis(self, key: str, count: int) -> list[Case]:
        drawn: list[Case] = []
        if self.strategy is None or not count:
            return drawn

        @hypothesis.seed(int(hashlib.sha256(key.encode()).hexdigest(), 16))
        @hypothesis.settings(
            max_examples=count,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(self.strategy)
        def record(case: Case) -> None:
            drawn.append(case)

        with _whatever_is_imported():
            record()
        return drawn

    def each(self, seed: int, name: str = "") -> Iterator[Case]:
        """All the cases. Nothing is drawn until the fixed ones have been used."""
        yield from self.fixed
        yield from self.draw(seed, name)


@contextmanager
def _whatever_is_imported() -> Iterator[None]:
    """Keep Hypothesis from mixing in the constants that it finds in imported source files.

    They would make the cases depend on who draws them. There is no setting for this, which is one
    reason why Hypothesis's version is locked.
    """
    none = {"_get_local_constants": vars(providers)["Constants"], "CONSTANTS_CACHE": {}}
    with patch.multiple(providers, **none):
        yield


def seeded(
    build: Callable[..., Case], **choices: st.SearchStrategy[Any]
) -> st.SearchStrategy[Case]:
    """A strategy that calls `build(rng, **choices)`.

    Hypothesis picks the shape, and `rng` fills it in. Left to pick every detail, Hypothesis makes
    cases too small to tell algorithms apart, and takes a hundred times as long.
    """
    # Hypothesis always tries all zeros first, which would be no secret.
    drawn = st.tuples(st.binary(min_size=8, max_size=8).filter(any), st.fixed_dictionaries(choices))
    return drawn.map(lambda pair: build(random.Random(repr(pair)), **pair[1]))


@dataclass(frozen=True, eq=False)
class Check:
    """A promise about one part of one question, on one set of cases."""

    question: str
    part: str
    promise: str
    cases: Cases[Any]
    holds: Callable[[Solution, Any], None]
    corners: Sequence[Corner] = ()
    causes: Sequence[Cause] = ()
    draw: Draw | None = None
    # These are known once its file has been loaded.
    file: str = ""
    name: str = ""
    hidden: bool = False
    seconds: float | None = None  # for each of its cases, if they are the small ones


@dataclass(frozen=True)
class Showcase:
    """A picture of a student's own code at work, which earns no points."""

    question: str
    draw: Callable[[Solution], Picture | None]


# Every check so far, with the file and the line whose top-level statement made it.
declarations: list[tuple[Check, str, int]] = []


def check(
    question: str,
    part: str,
    cases: Cases[Any] | None = None,
    *more: Cases[Any],
    corners: Iterable[Corner] = (),
    causes: Iterable[Cause] = (),
    draw: Draw | None = None,
) -> Callable[[CheckFunction], CheckFunction]:
    """Declare `test(solution, case)` a check, or `test(solution)` if it needs no cases.

    Its docstring is the promise that the student reads. `{question}` there stands for the name of
    the function, which the check itself finds in `solution.question`. `causes` are looked into in
    the order given. `draw(case)` is the picture for a failure that has none, such as a crash.
    """
    extras = (tuple(corners), tuple(causes), draw)

    def declare(function: CheckFunction) -> CheckFunction:
        promise = " ".join((inspect.getdoc(function) or "").split())
        holds = function if cases else lambda solution, _: function(solution)
        sets = (cases or Cases(fixed=[None]), *more)
        checks = [Check(question, part, promise, each, holds, *extras) for each in sets]
        return _declared(function, checks)

    return declare


class _Changes(TypedDict, total=False):
    question: str
    part: str
    promise: str
    corners: Sequence[Corner]
    causes: Sequence[Cause]


@overload
def reuse(
    checks: CheckFunction, *cases: Cases[Any], **changes: Unpack[_Changes]
) -> CheckFunction: ...
@overload
def reuse(
    checks: Sequence[CheckFunction], *cases: Cases[Any], **changes: Unpack[_Changes]
) -> list[CheckFunction]: ...
def reuse(
    checks: CheckFunction | Sequence[CheckFunction], *cases: Cases[Any], **changes: Unpack[_Changes]
) -> CheckFunction | list[CheckFunction]:
    """A check, or each in a list, with other cases or other `changes`.

    Those are `question`, `part`, `promise`, `corners` and `causes`. Like any check, the result
    counts only if a variable of the file holds it, by itself or in a list.
    """
    if not callable(checks):
        return [reuse(each, *cases, **changes) for each in checks]
    if not (originals := checks_of(checks)):
        raise UsageError(f"reuse takes a check, and {checks!r} is none.")
    sets = cases or [each.cases for each in originals]
    given: dict[str, Any] = {key: value for key, value in changes.items() if value != ""}
    changed = replace(originals[0], **given)
    return _declared(vars(checks)["function"], [replace(changed, cases=each) for each in sets])


def showcase(question: str) -> Callable[[Callable[[Solution], Picture | None]], Showcase]:
    """Declare a picture for a question's feedback. It is left out if any check fails."""
    return lambda draw: Showcase(question, draw)


def checks_of(value: object) -> Sequence[Check]:
    """What `check` or `reuse` has made of a function: one `Check` for each set of cases."""
    found: Sequence[Check] = vars(value).get("checks", ()) if inspect.isfunction(value) else ()
    return found


def _declared(function: CheckFunction, checks: Sequence[Check]) -> CheckFunction:
    def test(solution: Solution, *case: object) -> None:
        function(solution, *case)

    test.__name__ = test.__qualname__ = function.__name__
    test.__doc__, test.__module__ = function.__doc__, function.__module__
    vars(test).update(checks=checks, function=function)
    stack = traceback.walk_stack(inspect.currentframe())
    top_level = (
        (f.f_code.co_filename, line) for f, line in stack if f.f_code.co_name == "<module>"
    )
    place = next(top_level, ("", 0))
    declarations.extend((each, *place) for each in checks)
    return test
