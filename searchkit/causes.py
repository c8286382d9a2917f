"""Corners and causes: what tells a slip from a wrong algorithm, and one fault from another."""

import inspect
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import Any

from searchkit.failure import Failure
from searchkit.solution import Solution

__all__ = ["Cause", "Corner", "Inquiry", "cause", "telltale"]


@dataclass(frozen=True)
class Corner:
    """A rare kind of input. A function that is wrong only there loses only the part `corners`.

    `words` finish the sentence "It is also right where ...". `at(case)` tells whether a case is of
    that kind. `eased(case)` is the nearest case that is not, and is as valid, or None if there is
    none. `cause` is named where the corner alone is to blame, and nothing more exact is found.
    It takes the blame only for wrong answers, unless it may stand in for `any_part`.
    """

    words: str
    at: Callable[[Any], object]
    eased: Callable[[Any], Any] = lambda _: None
    cause: str = ""
    any_part: bool = False


@dataclass(frozen=True)
class Inquiry:
    """A failure to look into: its smallest case, and the student's code, freshly loaded.

    `fails(case)` tries the same check on another case, and returns its `Failure` or None.
    """

    solution: Solution
    case: Any
    failure: Failure
    fails: Callable[[Any], Failure | None]


Experiment = Callable[[Inquiry], str | None]


@dataclass(frozen=True)
class Cause:
    """A fault, in a fixed sentence, and an experiment that singles it out.

    The experiment returns what it saw, in a sentence for the student, or None if the fault is not
    this one. It must rule out other faults: change one thing and see the failure go, or match the
    code's behaviour exactly on several probes.
    """

    sentence: str
    experiment: Experiment


def cause(experiment: Experiment) -> Cause:
    """Declare a `Cause`, whose sentence is the experiment's docstring."""
    return Cause(" ".join((inspect.getdoc(experiment) or "").split()), experiment)


def telltale(
    sentence: str, seen: str, ask: Callable[[Solution, Any], Any], probes: Iterable[tuple[Any, Any]]
) -> Cause:
    """A cause that is named if `ask(solution, probe)` gives the stated answer to every probe.

    `probes` has (probe, answer) pairs, and `seen` tells the student what they show. Include one
    that the fault gets right, so that a wholly different fault does not fit by accident.
    """
    pairs = list(probes)

    def experiment(inquiry: Inquiry) -> str | None:
        fits = all(ask(inquiry.solution, probe) == answer for probe, answer in pairs)
        return seen if fits else None

    return Cause(sentence, experiment)
