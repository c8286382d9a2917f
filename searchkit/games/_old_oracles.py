"""The truth about any game, for the checks of format 1. A release of format 2 leaves this out."""

from typing import Any

from searchkit._base.game_tree import GameTree


class Table:
    """What every state is worth at every depth. Each row follows from the last."""

    def __init__(self, game: GameTree[Any]) -> None:
        self._game = game
        self._rows = [{state: game.value(state) for state in game.states}]

    def worth(self, state: Any, depth: int) -> float:
        """The state's minimax value at this depth."""
        game = self._game
        while len(self._rows) <= depth:
            last = self._rows[-1]
            ranges = {s: sorted(last[c] for c in game.moves.get(s, ())) for s in last}
            ends = {s: each[-game.max_to_move(s)] for s, each in ranges.items() if each}
            self._rows.append(last | ends)
        return self._rows[depth][state]
