"""Measures what your two bounds save."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

import puzzle_models as yours
from puzzle_models_checks.pictures import draw_coins, draw_towers, replay

from searchkit.experiments import optional_part, run_experiment, show_pictures, show_table

HEADER = ("moves", "your bound", "expansions without it", "expansions with it")


class Counted:
    """A puzzle made of your own moves, which counts its expansions."""

    def __init__(self, start: Any, goals: list[Any], moves: Callable[[Any], Iterable[Any]]) -> None:
        self.start, self.goals, self.moves = start, goals, moves
        self.expansions = 0

    def is_goal(self, state: Any) -> bool:
        """As in `Problem`."""
        return state in self.goals

    def successors(self, state: Any) -> list[tuple[Any, float]]:
        """As in `Problem`."""
        self.expansions += 1
        return [(child, 1) for child in self.moves(state)]


def measure(make: Callable[[], Counted], bound: Callable[[Any], float]) -> tuple[float, ...]:
    """Run your A* without the bound, and with it."""
    blind, informed = make(), make()
    yours.a_star(blind, lambda _: 0)
    plan = yours.a_star(informed, bound) or []
    return len(plan) - 1, bound(blind.start), blind.expansions, informed.expansions


def main() -> None:
    """Tabulate both puzzles, and draw a plan for each."""
    rows: list[tuple[object, ...]] = []
    with optional_part():
        for row in ("121212", "1212121", "12121212"):
            goals = ["".join(sorted(row)), "".join(sorted(row, reverse=True))]
            rows.append(
                (row, *measure(partial(Counted, row, goals, yours.coin_moves), yours.coin_bound))
            )
        show_table("Coins", ("row", *HEADER), rows)
    rows = []
    with optional_part():
        for discs in range(1, 7):
            make = partial(Counted, (0,) * discs, [(3,) * discs], lambda s: yours.hanoi_moves(s, 4))
            rows.append((discs, 4**discs, *measure(make, lambda s: yours.hanoi_bound(s, 4))))
        show_table("Towers of Hanoi with four pegs", ("discs", "states", *HEADER), rows)
    show_pictures(
        "plans",
        replay("Six coins", draw_coins, yours.coin_plan("121212")),
        replay("Five discs", partial(draw_towers, pegs=4), yours.hanoi_plan((0,) * 5, 4)),
    )


if __name__ == "__main__":
    run_experiment(main)
