"""Play Baroque chess against your own code, on a board in your browser."""

import argparse
from collections import Counter
from functools import partial

import baroque_chess as yours
from baroque_boards import Baroque, State
from baroque_chess_checks.pictures import move_between, words_for

from searchkit.board import Pieces, Thought, play_in_browser
from searchkit.experiments import run_experiment

Line = tuple[State | None, State]  # the move with which a line of play began, and where it is now


class Watched:
    """The game from one state. It notes what a search does below each move."""

    def __init__(self, game: Baroque) -> None:
        self.game = game
        self.expansions = Counter[State | None]()
        self.replies: dict[State, float] = {}

    def max_to_move(self, line: Line) -> bool:
        """As in `Game`."""
        return self.game.max_to_move(line[1])

    def is_over(self, line: Line) -> bool:
        """As in `Game`."""
        return self.game.is_over(line[1])

    def value(self, line: Line) -> float:
        """As in `Game`."""
        return self.game.value(line[1])

    def successors(self, line: Line) -> list[Line]:
        """As in `Game`."""
        first, state = line
        self.expansions[first] += 1
        children = self.game.successors(state)
        if state == first and children:
            best = max if self.game.max_to_move(state) else min
            self.replies[state] = best(map(self.game.value, children))
        return [(first or child, child) for child in children]

    def words(self, move: State) -> str:
        """What the search saw of a move."""
        reply = (
            f", and {self.replies[move]:+.2f} after the best reply" if move in self.replies else ""
        )
        return f"{self.game.value(move):+.2f} for White{reply}; expansions: {self.expansions[move]}"


def think(game: Baroque, budget: int, state: State) -> Thought:
    """Run your player, and say where its work went."""
    watched, moves = Watched(game), game.successors(state)
    chosen = yours.choose_move(watched, (None, state), budget)
    sign = -1 if game.max_to_move(state) else 1
    moves.sort(key=lambda move: sign * watched.replies.get(move, game.value(move)))
    return Thought(
        chosen[1] if chosen in [(move, move) for move in moves] else chosen,
        f"Expansions: {watched.expansions.total():,}.",
        {move: (words_for(state.board, move.board), watched.words(move)) for move in moves},
    )


def main() -> None:
    """Serve the board."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--budget", type=int, default=150, help="for each move (default: 150)")
    parser.add_argument("--second", action="store_true", help="let your code move first")
    arguments = parser.parse_args()
    if arguments.budget < 1:
        parser.error("the budget must be at least 1")
    game = Baroque(yours)
    play_in_browser(
        "Baroque chess",
        game,
        State(),
        partial(think, game, arguments.budget),
        columns=8,
        sides=("SBCLIFK", "sbclifk"),
        second=arguments.second,
        pieces=Pieces(lambda state: state.board, lambda a, b: move_between(a.board, b.board)),
    )


if __name__ == "__main__":
    run_experiment(main)
