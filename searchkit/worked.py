"""Cases that carry their own answers, so that a public check needs no code that works one out."""

import math
from collections.abc import Callable, Iterable, Mapping
from typing import Any, NamedTuple, Self

from searchkit.solution import Solution

__all__ = ["Worked"]


class Worked(NamedTuple):
    """A call's arguments by label, its right answer, and the answers that known slips give."""

    arguments: dict[str, Any]
    right: Any
    slips: dict[str, Any]
    untold: tuple[str, ...] = ()  # the slips whose answers are not known

    @classmethod
    def out(
        cls, oracle: Callable[..., Any], slips: Mapping[str, str], /, **arguments: object
    ) -> Self:
        """Ask `oracle(slip, **arguments)` with no slip, which is "", and then with each."""
        right = oracle("", **arguments)
        answers = {slip: oracle(slip, **arguments) for slip in slips}
        return cls(arguments, right, {s: each for s, each in answers.items() if each != right})

    def changed(self, answer: Callable[[Any], Any], /, **arguments: object) -> Self:
        """The same case under a symmetry, which replaces some arguments and maps every answer."""
        slips = {slip: answer(each) for slip, each in self.slips.items()}
        return type(self)(self.arguments | arguments, answer(self.right), slips, self.untold)

    def without(self, slips: Iterable[str]) -> Self:
        """The same case with no word on these slips, as when a symmetry does not hold for them."""
        untold = tuple(sorted({*self.untold, *slips}))
        known = {slip: each for slip, each in self.slips.items() if slip not in untold}
        return self._replace(slips=known, untold=untold)

    def misconception(
        self, solution: Solution, slips: Mapping[str, str], fits: Callable[[Any], bool]
    ) -> str | None:
        """For `fail`: of the slips whose answer `fits` the student's, the one that fits most often.

        Ask about right answers too: a slip that has once failed to fit is never named. None says
        that the case cannot tell.
        """
        fitted = solution.notes.slips.setdefault(solution.question, {})
        for slip, answer in self.slips.items():
            fitted[slip] = fitted.get(slip, 0) + (1 if fits(answer) else -math.inf)
        if fitting := [slip for slip in slips if slip in self.slips and fitted[slip] > 0]:
            return slips[max(fitting, key=fitted.__getitem__)]
        return None if any(fitted.get(slip, 0) >= 0 for slip in self.untold) else ""
