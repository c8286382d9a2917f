"""Piles of pennies with their answers, which are recorded in traps.toml."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from searchkit.answers import as_int, show
from searchkit.failure import fail
from searchkit.solution import Solution

LAST_ONE_WINS = "Taking the last penny is treated as a win."


class Pile(NamedTuple):
    """A pile and what to take from it; and what to take in the game where the last penny wins."""

    pennies: int
    most: int
    take: int | None
    take_for_last: int | None


def one_by_one(piles: Sequence[Pile]) -> Iterator[tuple[Pile]]:
    """Each of several piles by itself."""
    return ((pile,) for pile in piles if len(piles) > 1)


def expect_takes(solution: Solution, piles: Sequence[Pile]) -> None:
    """From each pile in turn, the answer takes what wins."""
    answers = solution.sweep("last_one_loses", "pennies most", (pile[:2] for pile in piles))
    for pile, (_, answer) in zip(piles, answers):
        if (answer if answer is None else as_int(answer)) != pile.take:
            truth = f"only taking {pile.take} wins" if pile.take else "the mover loses: it is None"
            fail(
                f"With a pile of {pile.pennies} and at most {pile.most} a turn it returned "
                f"{show(answer)}, but {truth}.",
                misconception=LAST_ONE_WINS if answer == pile.take_for_last else "",
            )
