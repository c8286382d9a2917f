"""Cases that carry their own answers, so that a public check needs no code that works one out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

from searchkit.solution import Solution

__all__ = ["Worked"]


class Worked(NamedTuple):
    """A call's arguments by label, its right answer, and the answers that known slips give."""

    arguments: dict[str, Any]
    right: Any
    slips: dict[str, Any]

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
        return type(self)(self.arguments | arguments, answer(self.right), slips)

    def misconception(
        self, solution: Solution, slips: Mapping[str, str], fits: Callable[[Any], bool]
    ) -> str:
        """The sentence of the first slip whose answer `fits` the student's, for `fail`.

        Ask about right answers too: a slip that has once failed to fit is never named.
        """
        ruled_out = solution.notes.ruled_out.setdefault(solution.question, set())
        ruled_out.update(slip for slip, answer in self.slips.items() if not fits(answer))
        return next((slips[s] for s in slips if s in self.slips and s not in ruled_out), "")
