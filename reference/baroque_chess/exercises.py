"""Exercises on captures, on keys, and on what an entry of a table settles."""

import re

from faults import Fault, break_it

from searchkit.exercises import YES_OR_NO, Asker, Blank, Chance, Puzzle, exercise, oral
from searchkit.figures import Grid, Tabular

Cell = tuple[int, int]
SIDE = 6
NAMES = {
    (row, column): f"{'abcdef'[column]}{SIDE - row}"
    for row in range(SIDE)
    for column in range(SIDE)
}
STRAIGHT = [(0, 1), (1, 0), (0, -1), (-1, 0)]
AROUND = [*STRAIGHT, (1, 1), (1, -1), (-1, 1), (-1, -1)]


def _step(cell: Cell, way: Cell, times: int = 1) -> Cell:
    return cell[0] + times * way[0], cell[1] + times * way[1]


def victims(pieces: dict[Cell, str], letter: str, slip: str) -> set[str]:
    """What the one white piece with this letter could capture, by any move."""
    [start], [king] = ([cell for cell in pieces if pieces[cell] == p] for p in (letter, "K"))
    empty, found = NAMES.keys() - pieces.keys(), set()
    for way in AROUND:
        run = [start]
        while _step(run[-1], way) in empty:
            run.append(_step(run[-1], way))
        if letter == "C":
            found |= {(king[0], c) if slip == "corner" else (r, king[1]) for r, c in run[1:]}
        elif letter == "B" and run[1:]:
            found.add(_step(start, way, -1))
        elif (
            letter == "L" and _step(run[-1], way, 2) in empty and (slip != "beside" or not run[1:])
        ):
            found.add(_step(run[-1], way))
    return {NAMES[cell] for cell in found if pieces.get(cell, "").islower()}


@exercise("judge", "What can be taken?", minutes=6, steps=3)
def taken(chance: Chance) -> Puzzle | None:
    """Each of three pieces has a capture."""
    pieces = dict(zip(chance.sample(list(NAMES), 11), "KCLBkssssss"))
    kinds = {"C": "coordinator", "L": "leaper", "B": "step-back"}
    if not all(victims(pieces, letter, "") for letter in kinds):
        return None
    rules = {
        "C": "It takes the enemy in the row where it stops and the column of its king.",
        "L": (
            "It slides up to an enemy, or starts beside one, and leaps to the empty square behind."
        ),
        "B": "It takes an enemy beside it by moving exactly one square straight away.",
    }

    def work(ask: Asker, slip: str) -> None:
        for letter in kinds:
            ask(letter, frozenset(victims(pieces, letter, slip)), rules[letter])

    text = (
        "This is Baroque chess on a small board. White's pieces are capitals, and White "
        "is to move. "
        "The coordinator C, the leaper L and the step-back B slide as queens do, over "
        "empty squares. "
        + " ".join(rule.replace("It", letter, 1) for letter, rule in rules.items())
    )
    cells = [[pieces.get((row, column), "") for column in range(SIDE)] for row in range(SIDE)]
    blanks = {
        letter: Blank(
            f"The squares of the pieces that the {kind} could take", "set", list(NAMES.values())
        )
        for letter, kind in kinds.items()
    }
    slips = {
        "corner": "the coordinator takes in its king's row and its own column",
        "beside": "the leaper leaps only over a piece that it starts beside",
    }
    return Puzzle(text, [Grid(cells, list("abcdef"), list("654321"))], blanks, work, slips)


@exercise("trace", "Keeping a key", minutes=4, steps=3)
def keeping_a_key(chance: Chance) -> Puzzle:
    """A quiet move, and then a capture."""
    names = ["K on a1", "K on b2", "k on c3", "k on b2", "Black's turn"]
    old, new, before, after, turn = numbers = chance.sample(range(1, 32), 5)

    def work(ask: Asker, slip: str) -> None:
        key = ask("start", old ^ before, f"It is {old} ^ {before}.", follow=range(32))
        key = ask(
            "white",
            int(key) ^ old ^ new ^ turn,
            f"It is {key} ^ {old} ^ {new} ^ {turn}.",
            follow=range(32),
        )
        changes = (
            before ^ after ^ (0 if slip == "victim" else new) ^ (0 if slip == "turn" else turn)
        )
        ask("black", int(key) ^ changes, f"It is {key} ^ {before} ^ {after} ^ {new} ^ {turn}.")

    text = (
        "A Zobrist key is the exclusive or of the numbers that apply. Only the two kings "
        "are on the "
        "board, K on a1 and k on c3, and White is to move. K goes to b2, and k then captures it "
        "there. Give the keys in decimal."
    )
    rows = [[name, str(number), f"{number:05b}"] for name, number in zip(names, numbers)]
    blanks = {
        "start": Blank("The key at the start"),
        "white": Blank("After White's move"),
        "black": Blank("After the capture, with White to move"),
    }
    slips = {
        "victim": "the captured piece stays in the key",
        "turn": "Black's turn stays in the key",
    }
    return Puzzle(text, [Tabular([["for", "number", "in binary"], *rows])], blanks, work, slips)


@exercise("judge", "Does the entry settle it?", minutes=4, steps=5)
def entries(chance: Chance) -> Puzzle | None:
    """No number lies on the edge of a window."""
    rows: list[tuple[str, int, str, int, int, int]] = []
    for name in "BCDEF":
        value, *window = chance.sample(range(1, 20), 3)
        kind = chance.choice(["exactly", "at least", "at least", "at most", "at most"])
        rows.append((name, chance.choice([2, 3, 3, 3]), kind, value, min(window), max(window)))

    def work(ask: Asker, slip: str) -> None:
        for name, depth, kind, value, alpha, beta in rows:
            settles = {"exactly": True, "at least": value > beta, "at most": value < alpha}[kind]
            is_usable = (settles or slip == "exact") and (depth == 3 or slip == "depth")
            working = f"It is worth {kind} {value}, and the window is {alpha} to {beta}."
            ask(name, "yes" if is_usable else "no", working if depth == 3 else "It is too shallow.")

    text = (
        "Alpha-beta meets five positions, each with 3 plies left and with the window shown. The "
        "table has this one entry for each. May the search return at once, without expanding it?"
    )
    table = [["position", "entry's depth", "entry's value", "alpha", "beta"]]
    table += [[n, str(d), f"{kind} {v}", str(a), str(b)] for n, d, kind, v, a, b in rows]
    blanks = {row[0]: Blank(f"At {row[0]}?", words=YES_OR_NO) for row in rows}
    slips = {"exact": "a bound is taken for the value", "depth": "an entry's depth is ignored"}
    return Puzzle(text, [Tabular(table)], blanks, work, slips)


@exercise("break", "A key that carries", minutes=4, steps=1, shows="zobrist_key")
def break_zobrist_key(chance: Chance) -> Puzzle | None:
    """Both keys are prescribed, so that one answer does not fit every paper."""
    a, b = chance.sample(range(1, 64), 2)
    if not a & b:
        return None
    fault = Fault(
        "baroque_chess/wrong/zobrist_key/adds", "where two numbers share a bit", f"{a}, {b}"
    )

    def judge(fault: Fault, typed: str) -> str:
        if len(given := [int(n) for n in re.findall(r"\d{1,6}", typed)]) != 2 or "-" in typed:
            raise ValueError("it should be two whole numbers that are not negative")
        numbers = {("K", 0): given[0], ("k", 1): given[1], "black": 0}
        found = [given[0] ^ given[1], fault.call("Kk" + "." * 62, True, numbers)]
        return "" if found == [a ^ b, a + b] else f"The two keys are {found[0]} and {found[1]}."

    text = (
        "This should return the exclusive or of the numbers that apply. Only the two kings are on "
        f"the board, and White is to move. Give their numbers, so that the true key is {a ^ b}, "
        f"but the function returns {a + b}."
    )
    return break_it(fault, text, "The two numbers", judge)


@oral("next_key")
def explain_next_key(chance: Chance) -> str:
    """A king captures."""
    numbers = dict(zip([("K", 0), ("K", 1), ("s", 1), "black"], chance.sample(range(1, 16), 4)))
    key = numbers["K", 0] ^ numbers["s", 1]
    return f"numbers = {numbers}\nnext_key({key}, 'Ks' + '.' * 62, 0, 1, [1], numbers)"


@oral("leaper_moves")
def explain_leaper_moves(chance: Chance) -> str:
    """A leaper in a corner, with one line open."""
    pieces = f"La8 Sa7 Sb7 s{chance.choice('bcd')}8 s{chance.choice('fg')}8"
    return f"from baroque_boards import board_with\n\nleaper_moves(board_with({pieces!r}), 0)"


@oral("table_search")
def explain_table_search(chance: Chance) -> str:
    """Two plies, with one position that both first moves lead to."""
    moves = {"A": ["B", "C"], "B": ["D", "E"], "C": ["E", "F"]}
    values = dict(zip("DEF", chance.sample(range(1, 10), 3)))
    game = f"moves = {moves}\ngame = GameTree('A', moves, {values})\ngame.key = ord"
    return f"from searchkit import GameTree\n\n{game}\ntable_search(game, 'A', 2)"
