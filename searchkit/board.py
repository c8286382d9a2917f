"""A board in the browser, on which a student plays their own code and sees what it thought."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple

import msgspec

from searchkit._base.mishaps import in_words
from searchkit._base.protocols import Game
from searchkit._base.serving import serve
from searchkit._base.text import printable, shorten
from searchkit._views.pages import play_page

__all__ = ["Pieces", "Thought", "play_in_browser"]

Move = tuple[int, ...]  # the cells to click


class Thought(NamedTuple):
    """The state that a search chose. `of_moves` has, by state, each move's name and some words."""

    chosen: object
    summary: str
    of_moves: Mapping[Any, tuple[str, str]]


class Pieces(NamedTuple):
    """For a game whose pieces move on a chequered board."""

    cells: Callable[[Any], str]  # of a state
    move: Callable[[Any, Any], Move]  # from a state to a successor: two cells, or none to pass
    names: tuple[str, str] = ("White", "Black")


def play_in_browser(
    title: str,
    game: Game[Any],
    start: Any,
    think: Callable[[Any], Thought],
    *,
    columns: int,
    sides: tuple[str, str] = ("X", "O"),
    second: bool = False,
    pieces: Pieces | None = None,
) -> None:
    """Serve a board until Ctrl-C. `sides` has each side's letters, and "." is an empty cell.

    Without `pieces`, a state is a string of cells, and a move fills one.
    """
    rules = pieces or Pieces(str, _filled, sides)
    page = play_page(title, sides, rules.names, columns, chequered=bool(pieces))
    serve(page, _Table(game, start, think, rules, second).answer)


def _filled(board: str, after: object) -> Move:
    if not isinstance(after, str) or len(after) != len(board) or after == board:
        raise ValueError(f"Your rules lead from {board!r} to {after!r}, which is no move.")
    return (_changed(board, after)[0],)


class _Request(msgspec.Struct):
    """With none of these, it only asks what is on the board."""

    side: int | None = None  # of a new game
    turn: int = -1  # what a move answers, so that a second click or a stale tab changes nothing
    move: Move | None = None
    think: bool = False


class _Table:
    def __init__(
        self,
        game: Game[Any],
        start: Any,
        think: Callable[[Any], Thought],
        pieces: Pieces,
        second: bool,
    ) -> None:
        self._game, self._start, self._think, self._pieces = game, start, think, pieces
        self._turn, self._stopped = 0, ""
        self._begin(second)

    def answer(self, data: bytes) -> dict[str, object]:
        try:
            request = msgspec.json.decode(data, type=_Request)
        except msgspec.DecodeError as error:
            raise ValueError(error) from None
        if request.side is not None:
            self._begin(bool(request.side))
        moves, is_thinking = dict[Move, Any](), False
        try:
            if request.turn == self._turn and not self._stopped:
                self._carry_out(request)
            if not self._stopped:
                moves, is_thinking = self._your_moves(), self._is_thinking()
            status = self._stopped or self._status(is_thinking)
        except (Exception, SystemExit) as error:
            self._stopped, self._error = in_words(error, "The game")
            status = self._stopped
        boards = [self._pieces.cells(state) for state in self._states[-2:]]
        return {
            "turn": self._turn,
            "cells": boards[-1],
            "changed": _changed(boards[0], boards[-1]),
            "moves": sorted(moves),
            "is_thinking": is_thinking,
            "status": printable(status),
            "error": printable(self._error),
            "thoughts": self._thoughts,
        }

    def _begin(self, second: bool) -> None:
        self._second, self._states = second, [self._start]
        self._thoughts: list[object] = []
        self._stopped = self._error = ""
        self._turn += 1

    def _carry_out(self, request: _Request) -> None:
        if request.think and self._is_thinking():
            thought = self._think(self._states[-1])
            if (chosen := thought.chosen) not in list(self._moves().values()):
                answer = shorten(repr(chosen), 100)
                self._stopped = f"Your code forfeits: it returned {answer}, which is not a move."
                return
            rows = [(*words, after == chosen) for after, words in thought.of_moves.items()]
            name = thought.of_moves[chosen][0]
            self._thoughts.append((f"Move {len(self._states)}: {name}. {thought.summary}", rows))
            self._play(chosen)
        elif request.move in (moves := self._your_moves()):
            self._play(moves[request.move])

    def _play(self, state: object) -> None:
        self._states.append(state)
        self._turn += 1

    def _is_thinking(self) -> bool:
        state = self._states[-1]
        return not self._game.is_over(state) and self._game.max_to_move(state) == self._second

    def _your_moves(self) -> dict[Move, Any]:
        return {} if self._game.is_over(self._states[-1]) or self._is_thinking() else self._moves()

    def _moves(self) -> dict[Move, Any]:
        state = self._states[-1]
        return {self._pieces.move(state, after): after for after in self._game.successors(state)}

    def _status(self, is_thinking: bool) -> str:
        if not self._game.is_over(state := self._states[-1]):
            yours = f"Your move, as {self._pieces.names[self._second]}."
            return (
                "Your code is thinking. If it never ends, press Ctrl-C." if is_thinking else yours
            )
        payoff = self._game.value(state) * (-1 if self._second else 1)
        return "You win." if payoff > 0 else "Your code wins." if payoff < 0 else "It is a draw."


def _changed(before: str, after: str) -> list[int]:
    return [cell for cell, (old, new) in enumerate(zip(before, after)) if old != new]
