"""Cases that carry their own answers, so that a public check needs no code that works one out."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple, Self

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

    def misconception(self, slips: Mapping[str, str], fits: Callable[[Any], bool]) -> str:
        """The sentence of the first slip whose answer `fits` the student's, for `fail`."""
        return next((slips[s] for s in slips if s in self.slips and fits(self.slips[s])), "")
