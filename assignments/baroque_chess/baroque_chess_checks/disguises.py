"""Symmetries of the rules, which turn a worked case into another."""

from collections.abc import Callable
from random import Random
from typing import Any

from searchkit.worked import Worked


def _symmetry(rng: Random, board: str) -> tuple[int, bool, str]:
    """A new place for each square, whether the sides swap, and the board that results."""
    mask, swaps = rng.choice([0, 7, 56, 63]), rng.random() < 0.5
    cells = "".join(board[square ^ mask] for square in range(64))
    return mask, swaps, cells.swapcase() if swaps else cells


def _moves(mask: int) -> Callable[[Any], Any]:
    def mapped(moves: Any) -> Any:
        return {end ^ mask: tuple(sorted(n ^ mask for n in gone)) for end, gone in moves.items()}

    return mapped


# These slips favour a side or an edge, so that a symmetry does not carry their answers over.
_LOPSIDED = {"flat", "flat look", "flat partner", "corner king", "negative", "short", "white"}


def of_a_piece(rng: Random, case: Worked) -> Worked:
    mask, _, board = _symmetry(rng, case.arguments["board"])
    answer = bool if isinstance(case.right, bool) else _moves(mask)
    return case.without(_LOPSIDED).changed(
        answer, board=board, square=case.arguments["square"] ^ mask
    )


def of_an_ending(rng: Random, case: Worked) -> Worked:
    board = "".join(rng.sample(case.arguments["board"], 64))
    return case.changed(lambda answer: answer, board=board)


def of_a_turn(rng: Random, case: Worked) -> Worked:
    mask, swaps, board = _symmetry(rng, case.arguments["board"])

    def mapped(moves: Any) -> Any:
        return [tuple(square ^ mask for square in move) for move in moves]

    return case.changed(mapped, board=board, white=case.arguments["white"] != swaps)


def of_a_key(rng: Random, case: Worked) -> Worked:
    """Shuffling the bits of every number shuffles those of the key."""
    bits = 64 if max(case.arguments["numbers"].values()) > 255 else 8
    order = rng.sample(range(bits), bits)

    def shuffled(number: int) -> int:
        return sum((number >> old & 1) << new for new, old in enumerate(order))

    changes: dict[str, Any] = {
        "numbers": {name: shuffled(n) for name, n in case.arguments["numbers"].items()}
    }
    if "key" in case.arguments:
        changes["key"] = shuffled(case.arguments["key"])
    return case.without(["sum"]).changed(shuffled, **changes)
