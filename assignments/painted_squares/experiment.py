"""Compares backtracking with generate-and-test."""

import argparse
import functools
import itertools
import math
from collections import Counter
from collections.abc import Callable, Iterable, Sequence

import painted_squares as yours
from painted_squares_checks.pictures import board, replay
from squares_puzzles import SAMPLE, Layout, Piece, Placement, jigsaw

from searchkit.experiments import run_experiment, show_pictures, show_plot, show_table


class Recorded:
    """A tree in which a state's children each add one choice. It notes every state visited."""

    start: Layout = ()

    def __init__(
        self, choices: Callable[[Layout], Iterable[Placement]], wanted: Callable[[Layout], bool]
    ) -> None:
        self.choices = choices
        self.is_goal = wanted
        self.visited: dict[Layout, None] = {}

    def successors(self, state: Layout) -> list[tuple[Layout, float]]:
        self.visited[state] = None
        return [((*state, (index, turns)), 1) for index, turns in self.choices(state)]


def search(pieces: Sequence[Piece], side: int, *, test_early: bool = True) -> list[Layout]:
    """The states that your backtrack visits on a square board, in order."""

    @functools.cache
    def fitting(placed: Layout) -> list[Placement]:
        return [(index, turns) for index, turns in yours.extensions(pieces, side, side, placed)]

    def anything(placed: Layout) -> Iterable[Placement]:
        unused = set(range(len(pieces))).difference(index for index, _ in placed)
        return itertools.product(unused, range(4))

    def is_solution(layout: Layout) -> bool:
        is_full = len(layout) == len(pieces)
        return is_full and all(new in fitting(layout[:laid]) for laid, new in enumerate(layout))

    tree = Recorded(fitting if test_early else anything, is_solution)
    for goal in yours.backtrack(tree):
        tree.visited[goal] = None
    return list(tree.visited)


def unpruned(size: int, depth: int) -> int:
    """The ways to lay `depth` of `size` pieces if nothing has to match."""
    return math.perm(size, depth) << 2 * depth


def main() -> None:
    """Search the sample both ways, and 3 x 3 puzzles in more and more paints."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("seed", nargs="?", default=1, type=int, help="chooses the 3 x 3 puzzles")
    seed = parser.parse_args().seed

    early, late = search(SAMPLE, 2), search(SAMPLE, 2, test_early=False)
    rows = [
        ("2 x 2 sample", yours.count_solutions(SAMPLE, 2, 2), f"{len(early):,}", f"{len(late):,}")
    ]
    everything = [(depth, unpruned(9, depth)) for depth in range(10)]
    lines = {"generate-and-test": everything}
    for paints in (6, 8, 10):
        pieces = jigsaw(3, 3, paints, seed)
        levels = Counter(map(len, search(pieces, 3)))
        lines[f"backtracking, {paints} paints"] = sorted(levels.items())
        total = f"{sum(states for _, states in everything):,} (worked out)"
        rows.append((f"3 x 3, {paints} paints", levels[9], f"{levels.total():,}", total))
    header = ("puzzle", "full layouts", "backtracking", "generate-and-test")
    show_table("States visited to find every layout", header, rows)
    show_plot("levels", "States at each depth, 3 x 3", lines, "pieces placed", "states", log_y=True)

    show_pictures(
        "boards",
        board("Your solution in 10 paints", pieces, 3, 3, yours.solve(pieces, 3, 3) or ()),
        replay("Your search of the sample", SAMPLE, 2, 2, early),
    )


if __name__ == "__main__":
    run_experiment(main)
