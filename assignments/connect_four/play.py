"""Play Connect Four against your own code."""

import argparse
import sys

import connect_four as yours
from four_games import EMPTY, ConnectFour, as_text

from searchkit.experiments import run_experiment


def ask(columns: list[int]) -> int:
    """A playable column, from the keyboard."""
    choices = {str(column): column for column in columns}
    while (typed := input("Your column, or q to quit: ").strip().lower()) not in choices:
        if typed in ("q", "quit"):
            raise EOFError
        print(f"Choose one of {', '.join(choices)}.")
    return choices[typed]


def main() -> None:
    """Play one game."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("search", nargs="?", default="deepening", choices=["deepening", "mcts"])
    parser.add_argument("--budget", type=int, default=1000, help="for each move (default: 1000)")
    parser.add_argument("--second", action="store_true", help="let your code move first")
    arguments = parser.parse_args()
    if arguments.budget < 10:
        parser.error("the budget must be at least 10")
    search = yours.mcts_move if arguments.search == "mcts" else yours.deepening_move
    game = ConnectFour(yours.moves, yours.play, yours.winner, yours.evaluate)
    you, board = "O" if arguments.second else "X", EMPTY
    print(f"You are {you}.")
    while not game.is_over(board):
        after = {column: yours.play(board, column) for column in sorted(yours.moves(board))}
        if game.max_to_move(board) == (you == "X"):
            print(f"\n{as_text(board)}\n")
            column = ask(list(after))
        else:
            chosen = search(game, board, arguments.budget)
            if chosen not in after.values():
                sys.exit(f"Your code forfeits: it returned {chosen!r}, which is not a move.")
            column = next(each for each in after if after[each] == chosen)
            print(f"Your code plays column {column}.")
        board = after[column]
    won = yours.winner(board)
    ending = "You win." if won == you else "Your code wins." if won else "It is a draw."
    print(f"\n{as_text(board)}\n\n{ending}")


if __name__ == "__main__":
    try:
        run_experiment(main)
    except (EOFError, KeyboardInterrupt):
        print("\nThe game is abandoned.")
