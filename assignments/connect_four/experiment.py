"""Measures your move ordering, and your players."""

from collections.abc import Callable
from functools import partial
from typing import Any

import connect_four as yours
from connect_four_checks.matches import OPPONENTS, rematch
from connect_four_checks.pictures import replay
from four_games import EMPTY, ConnectFour

from searchkit.experiments import optional_part, run_experiment, show_pictures, show_table

GAMES = 4


class Counted(ConnectFour):
    """Your Connect Four, which counts its expansions. It may hide the values above a depth."""

    def __init__(self, blind_for: int = 0, seed: int = 0) -> None:
        super().__init__(yours.moves, yours.play, yours.winner, yours.evaluate, seed)
        self.blind_for, self.expansions = blind_for, 0

    def successors(self, state: str) -> list[str]:
        self.expansions += 1
        return super().successors(state)

    def value(self, state: str) -> float:
        return 0 if len(state) - state.count(".") < self.blind_for else super().value(state)


def ordering() -> None:
    """Count the expansions for the first move. With nothing to sort by, moves stay unordered."""
    rows = []
    for depth in range(1, 6):
        blind, seeing = Counted(blind_for=depth), Counted()
        for game in (blind, seeing):
            yours.ordered_alpha_beta(game, EMPTY, depth)
        rows.append((depth, (7**depth - 1) // 6, blind.expansions, seeing.expansions))
    show_table("Expansions", ("depth", "minimax", "alpha-beta", "ordered alpha-beta"), rows)


def against_the_house() -> None:
    """Play the first games of each match."""
    rows = []
    for name in ("evaluate", "deepening_move", "mcts_move"):
        play = partial(rematch, name, getattr(yours, name))
        rows.append((name, *(sum(play(o, s).points for s in range(GAMES)) for o in OPPONENTS)))
    show_table(f"Points from {GAMES} games", ("your", *OPPONENTS), rows)


def duel(x: Callable[..., Any], o: Callable[..., Any], budget: int, seed: int) -> tuple[float, str]:
    """X's points and the columns played, when the first disc goes into column `seed`."""
    game, board, columns = Counted(seed=seed), yours.play(EMPTY, seed), str(seed)
    while not game.is_over(board):
        chosen = (x if game.max_to_move(board) else o)(game, board, budget)
        columns += str(next(i for i in range(len(board)) if board[i] != chosen[i]) % 7)
        board = chosen
    return (1 + game.value(board)) / 2, columns


def against_each_other() -> None:
    """Alpha-beta with your evaluation meets Monte Carlo, with equal budgets."""
    rows = []
    for budget in (20, 80):
        first = [duel(yours.deepening_move, yours.mcts_move, budget, seed) for seed in (1, 2, 3)]
        second = [duel(yours.mcts_move, yours.deepening_move, budget, seed) for seed in (1, 2, 3)]
        points = sum(p for p, _ in first) + sum(1 - p for p, _ in second)
        rows.append((budget, points, 6 - points))
    show_table("Your players against each other", ("budget", "deepening_move", "mcts_move"), rows)
    show_pictures("duel", replay("deepening_move, X, against mcts_move", first[-1][1], "X and O"))


def main() -> None:
    """Run all the parts."""
    with optional_part():
        ordering()
    with optional_part():
        against_the_house()
    with optional_part():
        against_each_other()


if __name__ == "__main__":
    run_experiment(main)
