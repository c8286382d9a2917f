"""A check: a property of one function, and the cases to try it on. To pytest it is a test."""

import hashlib
import importlib.util
import inspect
import random
import sys
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, TypeVar

import hypothesis
from hypothesis import strategies as st

from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment
from searchkit.pictures import Picture
from searchkit.solution import Solution

Case = TypeVar("Case")


class Cases(Generic[Case]):
    """Inputs for checks: `fixed` ones first, then `count` drawn from a Hypothesis strategy.

    A case is data that can be pickled and is never changed. Checks that share a `Cases` see the
    same draws. `smaller` lists simpler versions of a failing case, which must be as valid.
    """

    def __init__(
        self,
        strategy: st.SearchStrategy[Case] | None = None,
        count: int = 50,
        *,
        fixed: Iterable[Case] | Callable[[], Iterable[Case]] = (),
        smaller: Callable[[Case], Iterable[Case]] = lambda _: (),
    ) -> None:
        self.strategy = strategy
        self.count = count
        self.smaller = smaller
        self.name = ""  # that of the first check that uses them
        self._fixed = fixed
        self._drawn: dict[int, list[Case]] = {}

    @cached_property
    def fixed(self) -> list[Case]:
        """The cases that every run tries."""
        return list(self._fixed() if callable(self._fixed) else self._fixed)

    def draw(self, seed: int) -> list[Case]:
        """Let Hypothesis draw the rest."""
        if self.strategy is None or seed in self._drawn:
            return self._drawn.get(seed, [])
        drawn: list[Case] = []

        @hypothesis.seed(int(hashlib.sha256(f"{seed} {self.name}".encode()).hexdigest(), 16))
        @hypothesis.settings(
            max_examples=self.count,
            database=None,
            deadline=None,
            phases=[hypothesis.Phase.generate],
            suppress_health_check=list(hypothesis.HealthCheck),
        )
        @hypothesis.given(self.strategy)
        def record(case: Case) -> None:
            drawn.append(case)

        record()
        self._drawn = {seed: drawn}
        return drawn

    def each(self, seed: int) -> Iterator[Case]:
        """All the cases. Nothing is drawn until the fixed ones have been used."""
        yield from self.fixed
        yield from self.draw(seed)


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
    """A promise about one part of one question."""

    name: str
    question: str
    part: str
    promise: str
    cases: Cases[Any]
    holds: Callable[[Solution, Any], None]


@dataclass(frozen=True)
class Showcase:
    """A picture of a student's own code at work, which earns no points."""

    question: str
    draw: Callable[[Solution], Picture | None]


def check(
    question: str, part: str, cases: Cases[Any] | None = None
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Declare `test(solution, case)` a check, or `test(solution)` if it needs no cases.

    Its docstring is the promise that the student reads.
    """

    def declare(function: Callable[..., None]) -> Callable[..., None]:
        name = f"{Path(function.__code__.co_filename).stem}.{function.__name__}"
        promise = " ".join((inspect.getdoc(function) or "").split())
        holds = function if cases else lambda solution, _: function(solution)
        declared = Check(name, question, part, promise, cases or Cases(fixed=[None]), holds)
        declared.cases.name = declared.cases.name or name

        def test(solution: Any) -> None:
            __tracebackhide__ = True
            solution.must_pass(declared)

        test.__name__ = test.__qualname__ = function.__name__
        test.__doc__, test.__module__ = function.__doc__, function.__module__
        vars(test).update(check=declared, place_as=function)
        return test

    return declare


def showcase(question: str) -> Callable[[Callable[[Solution], Picture | None]], Showcase]:
    """Declare a picture for a question's feedback. If the student's code fails, it is left out."""
    return lambda draw: Showcase(question, draw)


@dataclass(frozen=True)
class Suite:
    """All the checks of an assignment."""

    assignment: Assignment
    checks: tuple[Check, ...]
    showcases: tuple[Showcase, ...]

    @classmethod
    def load(cls, assignment: Assignment, hidden: Sequence[Path] = ()) -> "Suite":
        """Import the public checks and any hidden ones, and see that they fit the manifest."""
        found = [
            vars(value).get("check") if inspect.isfunction(value) else value
            for path in (assignment.checks, *hidden)
            for value in _import(assignment, path).values()
        ]
        checks = tuple(each for each in found if isinstance(each, Check))
        parts = [(q, p) for q, each in assignment.manifest.questions.items() for p in each.points]
        for each in checks:
            if (each.question, each.part) not in parts:
                raise UsageError(
                    f"{each.name} checks `questions.{each.question}.points.{each.part}`, "
                    f"which {assignment.name}'s assignment.toml does not have."
                )
            if not each.promise:
                raise UsageError(f"{each.name} needs a docstring: it is what the student reads.")
        return cls(assignment, checks, tuple(each for each in found if isinstance(each, Showcase)))

    def of(self, question: str, part: str) -> list[Check]:
        """The checks of one part, in the order in which they are written."""
        return [each for each in self.checks if (each.question, each.part) == (question, part)]

    @property
    def cases(self) -> list[Cases[Any]]:
        """Every distinct set of cases."""
        return list(dict.fromkeys(each.cases for each in self.checks))


def make_importable(*folders: Path) -> None:
    """Let checks import the modules beside them. They go last, so that they shadow nothing."""
    sys.path += [str(folder) for folder in folders if str(folder) not in sys.path]


def _import(assignment: Assignment, path: Path) -> dict[str, object]:
    make_importable(assignment.folder, path.parent)
    spec = importlib.util.spec_from_file_location(path.stem, path)
    if not path.is_file() or not spec or not spec.loader:
        raise UsageError(f"{path} is missing: it should hold the checks of {assignment.name}.")
    module = sys.modules[path.stem] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        raise UsageError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    return vars(module)
