"""Boards that are drawn by chance, with their answers worked out."""

import itertools
from collections.abc import Callable, Iterator, Mapping
from random import Random
from typing import Any

import baroque_oracles as oracles
from baroque_boards import Numbers
from baroque_chess_checks import slips
from baroque_chess_checks.rules import has_several_ways
from baroque_oracles import DIAGONAL, KINDS, QUESTIONS, STRAIGHT, offset
from game_oracles import solved

from searchkit import GameTree
from searchkit.games import GameCase
from searchkit.worked import Worked

ORACLES: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(QUESTIONS.values(), oracles.moves),
    "is_frozen": oracles.is_frozen,
    "outcome": oracles.outcome,
    "successors": oracles.turn,
    "zobrist_key": oracles.zobrist_key,
    "next_key": oracles.next_key,
}
PLACES = {
    name: [n for n in range(64) if (n // 8 in (0, 7)) + (n % 8 in (0, 7)) == edges]
    for edges, name in enumerate(("middle", "edge", "corner"))
}


def work_out(question: str, **arguments: Any) -> Worked:
    return Worked.out(ORACLES[question], slips.OF[question], **arguments)


def answer_only(question: str, **arguments: Any) -> Worked:
    """Many times quicker. A case that fails gets its slips as it is reduced."""
    return Worked.out(ORACLES[question], {}, **arguments).without(slips.OF[question])


def _as_board(pieces: Mapping[int, str], white: bool = True) -> str:
    """A second king of a side becomes a squeezer."""
    board = "".join(pieces.get(square, ".") for square in range(64))
    for king, other in ("KS", "ks"):
        first, found, rest = board.partition(king)
        board = first + found + rest.replace(king, other)
    return board if white else board.swapcase()


def _ambush(rng: Random, square: int, kind: str) -> Iterator[tuple[int | None, str]]:
    """Pieces that make a capture by a white piece, or nearly make one. They may wrap round."""
    way, steps = rng.choice(STRAIGHT * 2 + DIAGONAL), rng.choice([1, 1, 2, 3, 4])
    end = offset(square, way, steps, "flat")
    if end is None:
        return
    for _ in range(rng.randint(1, 4)):
        method, side = kind if kind in "SBCLK" else rng.choice("SSBCLK"), rng.choice(STRAIGHT)
        victim = method.lower() if kind == "I" and rng.random() < 0.75 else rng.choice("sbclifkSL")
        if method == "S":
            yield offset(end, side, 1, "flat"), victim
            yield offset(end, side, 2, "flat"), rng.choice("SSSSSsLI")
        elif method == "C":
            yield end - end % 8 + (column := rng.randrange(8)), victim
            yield rng.randrange(8) * 8 + column, "K"
        else:
            reach = {"B": -1, "K": 1, "L": max(1, steps - 1)}[method]
            yield offset(square, way, reach, "flat"), victim


def piece(
    rng: Random,
    kind: str,
    white: bool,
    place: Any,
    others: int,
    out: Callable[..., Worked] = work_out,
) -> Worked:
    square, pieces = rng.choice(PLACES.get(place, [place])), dict[int, str]()
    while len(pieces) < others:
        scattered = [(rng.randrange(64), rng.choice("SBCLIFsbclifk"))]
        for at, letter in _ambush(rng, square, kind) if rng.random() < 0.6 else scattered:
            is_second_king = letter in "Kk" and letter in (kind, *pieces.values())
            if at not in (None, square) and len(pieces) < others and not is_second_king:
                pieces.setdefault(at, letter)
    if kind in "CI" and "K" not in pieces.values():
        pieces[rng.choice(list(pieces))] = "K"
    return out(QUESTIONS[kind], board=_as_board(pieces | {square: kind}, white), square=square)


def _at_the_edge(rng: Random, kind: str) -> Iterator[Worked]:
    """Each way of capturing, in a line that ends in a corner or on an edge."""
    lines = {"S": "Ss.", "L": ".l", "B": "b", "K": "k"}
    edge = PLACES["corner"] + rng.sample(PLACES["edge"], 4)
    for method, far, way in itertools.product(lines, edge, STRAIGHT + DIAGONAL):
        squares = [offset(far, way, steps) for steps in range(len(lines[method]) + 1)]
        if kind in (method, "I") and None not in squares:
            pieces: dict[Any, str] = dict(zip(squares, lines[method] + kind))
            pieces[rng.choice([n for n in range(64) if n not in pieces])] = (
                "s" if kind == "K" else "K"
            )
            board = _as_board(pieces, rng.random() < 0.5)
            yield answer_only(QUESTIONS[kind], board=board, square=squares[-1])


def everywhere(rng: Random, kind: str) -> Iterator[Worked]:
    """The piece on every square, and then its king on every square, with victims in its column."""
    for square in range(64):
        yield piece(rng, kind, rng.random() < 0.5, square, 9, answer_only)
    yield from _at_the_edge(rng, kind)
    for king in range(64) if kind in "CI" else ():
        column = {n: "c" for n in range(king % 8, 64, 8) if rng.random() < 0.8}
        square = rng.choice([n for n in range(64) if n % 8 != king % 8])
        board = _as_board(column | {king: "K", square: kind}, rng.random() < 0.5)
        yield answer_only(QUESTIONS[kind], board=board, square=square)


def boxed_in(rng: Random) -> Worked:
    """A side that has no move, though its king is not frozen."""
    while True:
        pieces = {0: "K", 63: "k"} | {n: rng.choice("SSSBLCI") for n in (1, 8, 9)}
        pieces |= {n: rng.choice("fffsl") for n in (2, 10, 16, 17, 18)}
        mask, white = rng.choice([0, 7, 56, 63]), rng.random() < 0.5
        board = _as_board({n ^ mask: letter for n, letter in pieces.items()}, white)
        if oracles.turn("", board, white) == [()]:
            return work_out("successors", board=board, white=white)


def beside_a_freezer(
    rng: Random, white: bool, place: Any, others: int, out: Callable[..., Worked] = work_out
) -> Worked:
    square = rng.choice(PLACES[place])
    far = [n for n in range(64) if n != square]
    pieces = {n: rng.choice("SBCLsbcl") for n in rng.sample(far, others)}
    for _ in range(min(others, rng.randint(1, 2))):
        near = offset(square, rng.choice(STRAIGHT + DIAGONAL), 1, rng.choice(["flat", "negative"]))
        if near is not None:
            pieces.pop(next(iter(pieces)))
            pieces[near] = rng.choice("ffiiFI")
    pieces[square] = kind = rng.choice("FFFF" + KINDS)
    if kind in "CI":
        pieces[next(iter(pieces))] = "K"
    return out("is_frozen", board=_as_board(pieces, white), square=square)


def ending(rng: Random, plies: int, kings: str, out: Callable[..., Worked] = work_out) -> Worked:
    white = rng.randrange(8)
    black = max(0, white + rng.choice([-3, -1, 0, 0, 1, 2]))
    letters = [*kings, *rng.choices("SSSBCLIF", k=white), *rng.choices("sssbclif", k=black)]
    return out(
        "outcome", board=_as_board(dict(zip(rng.sample(range(64), 64), letters))), plies=plies
    )


def _is_plain(board: str) -> bool:
    imitators = (n for n in range(64) if board[n] in "Ii")
    return not any(has_several_ways(board, oracles.moves("", board, n)) for n in imitators)


def turn(
    rng: Random, white: bool, others: int, plight: str, out: Callable[..., Worked] = work_out
) -> Worked:
    while True:
        squares = rng.sample(range(rng.choice([24, 64]) if others < 12 else 64), others + 2)
        pool = "sbclifss" if plight == "stuck" else "SSBCLIFssbclif"
        pieces = dict(zip(squares, ["K", "k", *rng.choices(pool, k=others)]))
        if plight in ("frozen", "stuck") and others:
            victim = rng.choice([n for n in pieces if pieces[n].isupper()])
            near = offset(victim, rng.choice(STRAIGHT + DIAGONAL))
            if near is None or near in pieces or squares[-1] == victim:
                continue
            del pieces[squares[-1]]
            pieces[near] = "i" if pieces[victim] == "F" else "f"
        if plight == "over":
            del pieces[rng.choice(squares[:2])]
        if _is_plain(board := _as_board(pieces, white)):
            return out("successors", board=board, white=white)


def _position(rng: Random, pieces: int, bits: int) -> tuple[str, Numbers]:
    placed = dict(zip(rng.sample(range(64), pieces), rng.choices("SSBCLIFKssbclifk", k=pieces)))
    board = _as_board(placed)
    names = [*((board[square], square) for square in sorted(placed)), "black"]
    return board, {name: rng.getrandbits(bits) for name in names}


def key(rng: Random, pieces: int, white: bool, bits: int) -> Worked:
    board, numbers = _position(rng, pieces, bits)
    return work_out("zobrist_key", board=board, white=white, numbers=numbers)


def step(rng: Random, pieces: int, white: bool, bits: int) -> Worked:
    """A move that need not be legal, since a key knows nothing of the rules."""
    while True:
        board, numbers = _position(rng, pieces, bits)
        if own := [n for n in range(64) if board[n] in (KINDS if white else KINDS.lower())]:
            break
    start = rng.choice(own)
    enemy = [n for n in range(64) if board[n] != "." and n not in own]
    captured = rng.sample(enemy, min(len(enemy), rng.randrange(4)))
    lands = captured and rng.random() < 0.4
    end = rng.choice(captured if lands else [n for n in range(64) if board[n] == "."])
    numbers[board[start], end] = rng.getrandbits(bits)
    arguments = {"board": board, "start": start, "end": end, "captured": captured}
    return work_out("next_key", key=rng.getrandbits(bits), **arguments, numbers=numbers)


def tangle(rng: Random) -> GameCase:
    """A game with few values, in which a result often falls just on the edge of its window."""
    plies = rng.randint(6, 9)
    levels = [[0], *(list(range(1 + 5 * ply, 6 + 5 * ply)) for ply in range(plies))]
    moves = {s: rng.sample(below, 2) for level, below in itertools.pairwise(levels) for s in level}
    moves[0] = levels[1]
    for state in (state for state in moves if rng.random() < 0.3):
        moves[state].insert(rng.randrange(2), 100 + state)
    values = {state: rng.randrange(4) for children in moves.values() for state in children}
    return GameCase(solved(GameTree(0, moves, values, rng.random() < 0.5)), plies)


def fewer_pieces(question: str) -> Callable[[Worked], Iterator[Worked]]:
    """A reducer. The kings stay where the rules need them."""

    def smaller(case: Worked) -> Iterator[Worked]:
        given, board = case.arguments, case.arguments["board"]
        named = [given.get("square"), given.get("start"), *given.get("captured", ())]
        mover = board[given["square"]] if "square" in given else ""
        kings = {"C": "K", "I": "K", "c": "k", "i": "k"}.get(mover, "")
        kings = "Kk" if question in ("outcome", "successors") else kings
        spare = [n for n in range(64) if board[n] not in "." + kings and n not in named]
        for gone in [spare[::2], spare[1::2]] * (len(spare) > 5) + [[n] for n in spare]:
            fewer = "".join("." if n in gone else board[n] for n in range(64))
            changes: dict[str, Any] = {"board": fewer}
            if "numbers" in given:
                dropped = [(board[n], n) for n in gone]
                changes["numbers"] = {k: n for k, n in given["numbers"].items() if k not in dropped}
            if question != "successors" or _is_plain(fewer):
                yield work_out(question, **given | changes)

    return smaller


def twins(question: str) -> Callable[[Random, Worked], Iterator[Worked]]:
    """The same call with a piece fewer, and the same board asked about in another way."""

    def of(rng: Random, case: Worked) -> Iterator[Worked]:
        given, board = case.arguments, case.arguments["board"]
        yield from itertools.islice(fewer_pieces(question)(case), 1)
        if "square" in given:
            alike = [n for n in range(64) if board[n].upper() == board[given["square"]].upper()]
            others = [n for n in alike if ("K" if board[n].isupper() else "k") in board]
            yield from (work_out(question, board=board, square=n) for n in others[:2])
        if "white" in given:
            yield work_out(question, **given | {"white": not given["white"]})
        if "plies" in given:
            yield work_out(question, board=board, plies=rng.choice([0, 80]))
        if "numbers" in given:
            numbers = {name: number // 2 for name, number in given["numbers"].items()}
            yield work_out(question, **given | {"numbers": numbers})

    return of
