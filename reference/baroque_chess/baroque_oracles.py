"""The right answers to the rules and the keys, and those that each known slip gives."""

import functools
import itertools
import operator
from collections.abc import Iterator
from typing import Any

from baroque_boards import WORTH, Numbers, moved

KINDS = "SBCLIFK"
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
DIAGONAL = [(1, 1), (1, -1), (-1, 1), (-1, -1)]
QUESTIONS = {
    "F": "freezer_moves",
    "K": "king_moves",
    "S": "squeezer_moves",
    "C": "coordinator_moves",
    "L": "leaper_moves",
    "B": "step_back_moves",
    "I": "imitator_moves",
}


def offset(square: int, way: tuple[int, int], steps: int = 1, slip: str = "") -> int | None:
    """The square so many steps away, or None."""
    row, column = square // 8 + steps * way[0], square % 8 + steps * way[1]
    if slip == "flat":
        return 8 * row + column if 0 <= 8 * row + column < 64 else None
    least = {"negative": -8, "short": 1}.get(slip, 0)
    is_inside = all(
        min(least, old) <= new < 8 for new, old in zip((row, column), divmod(square, 8))
    )
    return row % 8 * 8 + column % 8 if is_inside else None


class Mover:
    """One piece, as somebody with a slip understands it."""

    def __init__(self, slip: str, board: str, square: int) -> None:
        self.slip, self.board, self.square = slip, board, square
        self.kind, self.is_white = board[square].upper(), board[square].isupper()

    def at(self, square: int | None) -> str:
        return "#" if square is None else self.board[square]

    def look(self, square: int, way: tuple[int, int], steps: int = 1) -> int | None:
        slip = {"flat look": "flat", "flat": "flat", "negative": "negative"}.get(self.slip, "")
        slip = "flat" if self.slip == "flat partner" and steps == 2 else slip
        return offset(square, way, steps, slip)

    def own(self, kinds: str) -> str:
        return kinds if self.is_white else kinds.lower()

    def prey(self, method: str) -> str:
        """The letters that it captures as a piece of this kind does."""
        slip = self.slip
        if self.kind not in (method, "I") or slip == f"no {method}":
            return ""
        kinds = KINDS if self.kind == method or slip == f"any {method}" else method
        kinds = kinds.replace("K", "") if slip == "spares kings" else kinds
        wrong = {"own": kinds + kinds.lower(), "white": kinds.lower()}
        return wrong.get(slip, self.own(kinds).swapcase())

    def ends(self, way: tuple[int, int]) -> Iterator[tuple[Any, int, list[int]]]:
        """(destination, steps, the pieces that it has passed or landed on)."""
        slip, leapt = self.slip, list[int]()
        most = 1 if self.kind == "K" or slip == "step" else 6 if slip == "six" else 63
        for steps in range(1, most + 1):
            if (end := offset(self.square, way, steps, slip * (slip in ("flat", "short")))) is None:
                return
            if (letter := self.at(end)) == ".":
                yield end, steps, leapt
                if leapt and slip not in ("lands far", "leaps again"):
                    return
            elif letter in self.prey("K") and (steps == 1 or slip == "far king") and not leapt:
                yield end, steps, [end]
                return
            elif slip == "lands" and letter in self.own(KINDS).swapcase() and self.kind != "L":
                yield end, steps, []
                return
            elif self._can_leap(end, way, steps, leapt):
                leapt = [*leapt, end]
                if slip == "lands on":
                    yield self.look(end, way), steps + 1, leapt
                    return
            elif slip != "through":
                return

    def _can_leap(self, victim: int, way: tuple[int, int], steps: int, leapt: list[int]) -> bool:
        landing = self.at(self.look(victim, way))
        is_barred = {"beside": steps > 1, "run-up": steps == 1}.get(self.slip, False)
        is_barred |= bool(leapt) and self.slip != "leaps again"
        is_free = landing == "." or (self.slip == "lands on" and landing != "#")
        return self.at(victim) in self.prey("L") and is_free and not is_barred

    def squeezed(self, end: int, way: tuple[int, int]) -> list[Any]:
        slip = self.slip
        if way in DIAGONAL and slip not in ("any line", "queen"):
            return []
        partners = {"any friend": self.own(KINDS), "any squeezer": "Ss", "own kind": self.own("I")}
        sides = {"ahead": [way], "diagonal squeeze": STRAIGHT + DIAGONAL}.get(slip, STRAIGHT)
        return [
            self.look(end, side)
            for side in sides
            if self.at(self.look(end, side)) in self.prey("S")
            and self.at(self.look(end, side, 2)) in partners.get(slip, self.own("S"))
        ]

    def coordinated(self, end: int) -> list[Any]:
        king = self.board.find(self._king())
        if self.slip == "corner king" and king == 0:
            return []
        row = (self.square if self.slip == "old row" else end) // 8
        right, other = 8 * row + king % 8, king - king % 8 + end % 8
        corners = {"other corner": [other], "both corners": [right, other]}.get(self.slip, [right])
        return [n for n in corners if self.at(n) in self.prey("C") and n != self.square]

    def _king(self) -> str:
        return self.own("K").swapcase() if self.slip == "enemy king" else self.own("K")

    def stepped_from(self, way: tuple[int, int], steps: int) -> list[Any]:
        if steps > 1 and self.slip != "any distance":
            return []
        if self.slip == "straight back" and way in DIAGONAL:
            return []
        return [n for n in [self.look(self.square, way, -1)] if self.at(n) in self.prey("B")]


def moves(slip: str, board: str, square: int) -> dict[int, tuple[int, ...]]:
    mover, found = Mover(slip, board, square), {}
    is_rook = slip == "rook" or (mover.kind == "S" and slip != "queen")
    alone = {"leap alone": "L", "king alone": "K", "both alone": "LK"}.get(slip, "")
    for way in STRAIGHT if is_rook else STRAIGHT + DIAGONAL:
        for end, steps, met in mover.ends(way):
            more = (
                mover.squeezed(end, way) + mover.coordinated(end) + mover.stepped_from(way, steps)
            )
            captured = met if met and board[met[0]].upper() in alone else met + more
            if met and slip.startswith(f"{board[met[0]].upper()}, no "):
                captured = [n for n in captured if board[n].upper() != slip[-1]]
            found[end] = () if slip == "none" else tuple(sorted(set(captured)))
    return found


def is_frozen(slip: str, board: str, square: int) -> bool:
    mover = Mover(slip, board, square)
    kinds = "FI" if (mover.kind == "F" and slip != "no imitator") or slip == "any victim" else "F"
    kinds = "I" if slip == "immune" and mover.kind == "F" else kinds
    wrong = {"own": kinds + kinds.lower(), "white": kinds.lower()}
    wrong["own imitator"] = mover.own("F").swapcase() + "Ii" * ("I" in kinds)
    beside = (mover.look(square, way) for way in STRAIGHT + DIAGONAL * (slip != "rook"))
    return any(mover.at(each) in wrong.get(slip, mover.own(kinds).swapcase()) for each in beside)


def outcome(slip: str, board: str, plies: int) -> int | None:
    kings = board.count("K") - board.count("k")
    is_late = plies >= {"late": 81, "early": 79}.get(slip, 80)
    if kings and not (is_late and slip == "count first"):
        return -kings if slip == "swapped" else kings
    worth = WORTH if slip == "worth" else dict.fromkeys(KINDS, 1)
    lead = sum(worth[kind] * (board.count(kind) - board.count(kind.lower())) for kind in KINDS)
    wrong = {"draw": 0, "lead": lead, "no draw": 1 if lead > 0 else -1}
    return wrong.get(slip, max(-1, min(1, lead))) if is_late else None


def turn(slip: str, board: str, white: bool) -> list[tuple[int, ...]]:
    """Each move as (start, end, captured...), and a pass as ()."""
    if board.upper().count("K") < 2 and slip != "goes on":
        return []
    own = KINDS if white != (slip == "other side") else KINDS.lower()
    starts = [n for n in range(64) if board[n] in own]
    found = [
        (start, end, *captured)
        for start in starts
        if slip == "thaw" or not is_frozen("", board, start)
        for end, captured in moves("none" * (slip == "none"), board, start).items()
    ]
    is_blocked = slip == "only frozen" and not all(is_frozen("", board, n) for n in starts)
    return found + [()] * (slip == "always pass" or not (found or slip == "no pass" or is_blocked))


def zobrist_key(slip: str, board: str, white: bool, numbers: Numbers) -> int:
    terms = [numbers[letter, square] for square, letter in enumerate(board) if letter != "."]
    has_turn = {"no turn": False, "white turn": white, "always": True}.get(slip, not white)
    combine = {"sum": operator.add, "or": operator.or_}.get(slip, operator.xor)
    return functools.reduce(combine, terms + [numbers["black"]] * has_turn, 0)


def next_key(
    slip: str, key: int, board: str, start: int, end: int, captured: list[int], numbers: Numbers
) -> int:
    white = board[start].isupper()
    wrong = {"none": [], "first": captured[:1], "twice": [n for n in captured if n != end]}
    after = zobrist_key("", moved(board, start, end, captured), not white, numbers)
    spared = [n for n in captured if n not in wrong.get(slip, captured)] + [start] * (
        slip == "stays"
    )
    errors = [numbers[board[square], square] for square in spared]
    errors += [numbers["black"]] * (slip == "no turn" or (slip == "one turn" and not white))
    mixed_in = [key, zobrist_key("", board, white, numbers)] * (slip != "afresh")
    return functools.reduce(operator.xor, itertools.chain(errors, mixed_in), after)
