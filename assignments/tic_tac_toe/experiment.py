"""Measures your minimax at several depths, or lets you play against it."""

import argparse
from functools import cache

import tic_tac_toe as yours
from noughts_and_crosses import EMPTY, TicTacToe, grid, place
from tic_tac_toe_checks.census import census, sound_squares

from searchkit.experiments import run_experiment, show_table

DEPTHS = (1, 2, 4, 6)


class Agent(TicTacToe):
    """Plays by your minimax, and counts its evaluations. It remembers your rules, for speed."""

    def __init__(self) -> None:
        moves = cache(lambda board: tuple(yours.moves(board)))
        super().__init__(cache(yours.player), moves, cache(yours.evaluate))
        self.evaluations = 0
        self._successors = cache(super().successors)

    def successors(self, state: str) -> list[str]:
        return list(self._successors(state))

    def value(self, state: str) -> float:
        self.evaluations += 1
        return super().value(state)

    def choose(self, board: str, depth: int) -> tuple[float, int]:
        """The board's value, and the square to play."""
        self.evaluations = 0
        value, successor = yours.minimax(self, board, depth)
        if successor not in self.successors(board) or successor is None:
            raise SystemExit(f"On {board!r} your minimax chose {successor!r}, which is no move.")
        return value, self.square(board, successor)


def measure() -> None:
    """What each depth costs, and how well it plays."""
    agent, costs, skill = Agent(), [], []
    unfinished = [board for board, entry in census().items() if entry.after]
    for depth in DEPTHS:
        value, square = agent.choose(EMPTY, depth)
        costs.append((depth, f"{agent.evaluations:,}", f"{value:g}", square))
        # Where every move keeps the outcome, there is no blunder to make.
        risky = (b for b in unfinished if len(sound_squares(b)) < b.count("."))
        blunders = [
            (b, s) for b in risky if (s := agent.choose(b, depth)[1]) not in sound_squares(b)
        ]
        example = "on {} it plays {}".format(*blunders[0]) if blunders else ""
        skill.append((depth, len(blunders), example))
    show_table("The first move", ("depth", "evaluations", "value", "square"), costs)
    title = f"Moves that give away a win or a draw, on all {len(unfinished):,} unfinished boards"
    show_table(title, ("depth", "blunders", "for example"), skill)


def ask(board: str) -> int:
    """A legal square, from the person at the keyboard."""
    free = sorted(map(str, yours.moves(board)))
    while (typed := input(f"Your square ({' '.join(free)}): ").strip()) not in free:
        print("That is not a free square.")
    return int(typed)


def play(side: str, depth: int) -> None:
    """One game in the terminal."""
    agent, board = Agent(), EMPTY
    while not agent.is_over(board):
        if yours.player(board) == side:
            print(f"\n{grid(board)}\n")
            square = ask(board)
        else:
            value, square = agent.choose(board, depth)
            print(f"I play {square}. Value for X: {value:g}. Evaluations: {agent.evaluations:,}.")
        board = place(board, square, yours.player(board))
    won = yours.winner(board)
    print(f"\n{grid(board)}\n\n{'You win.' if won == side else 'I win.' if won else 'A draw.'}")


def main() -> None:
    """Measure, or play."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--play", type=str.upper, choices=("X", "O"), help="your side; X starts")
    parser.add_argument(
        "--depth", type=int, default=2, choices=range(1, 10), help="how far your opponent looks"
    )
    arguments = parser.parse_args()
    if not arguments.play:
        measure()
        return
    try:
        play(arguments.play, arguments.depth)
    except (EOFError, KeyboardInterrupt):
        print("\nThe game is left unfinished.")


if __name__ == "__main__":
    run_experiment(main)
