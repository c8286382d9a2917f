"""Squares as complex numbers, sets for lists, flags in the table, and a tree grown by levels."""

from functools import reduce
from itertools import count, takewhile
from math import inf
from operator import xor

from baroque_boards import moved

WAYS = [a + b * 1j for a in (-1, 0, 1) for b in (-1, 0, 1) if a or b]
ROOK = [way for way in WAYS if abs(way) == 1]


class View(dict):
    """The board from one piece, whose side has the capitals."""

    def __init__(self, board, square):
        letters = board if board[square].isupper() else board.swapcase()
        super().__init__((complex(*divmod(n, 8)), p) for n, p in enumerate(letters))
        self.at = complex(*divmod(square, 8))

    def __missing__(self, _):
        return "#"

    def run(self, way):
        return list(takewhile(lambda z: self[z] == ".", (self.at + n * way for n in count(1))))

    def slides(self, ways=WAYS):
        return {z: set() for way in ways for z in self.run(way)}

    def steps_on(self, prey):
        return {z: {z} for way in WAYS if self[z := self.at + way] in prey}

    def leaps(self, prey):
        hurdles = ((self.at + (len(self.run(way)) + 1) * way, way) for way in WAYS)
        return {z + way: {z} for z, way in hurdles if self[z] in prey and self[z + way] == "."}

    def squeeze(self, z, prey):
        is_straight = z.real == self.at.real or z.imag == self.at.imag
        return {
            z + w for w in ROOK if is_straight and self[z + w] in prey and self[z + 2 * w] == "S"
        }

    def coordinate(self, z, prey):
        corners = (complex(z.real, king.imag) for king in self if self[king] == "K")
        return {corner for corner in corners if self[corner] in prey}

    def retreat(self, z, prey):
        return {2 * self.at - z} if z - self.at in WAYS and self[2 * self.at - z] in prey else set()


ALL = "sbclifk"


def answer(moves, *ways):
    def index(z):
        return int(8 * z.real + z.imag)

    return {
        index(z): {index(each) for each in taken.union(*(how(z, prey) for how, prey in ways))}
        for z, taken in moves.items()
    }


def freezer_moves(board, square):
    return answer(View(board, square).slides())


def king_moves(board, square):
    view = View(board, square)
    return answer({z: set() for z in view.steps_on(".")} | view.steps_on(ALL))


def squeezer_moves(board, square):
    return answer((view := View(board, square)).slides(ROOK), (view.squeeze, ALL))


def coordinator_moves(board, square):
    return answer((view := View(board, square)).slides(), (view.coordinate, ALL))


def leaper_moves(board, square):
    return answer((view := View(board, square)).slides() | view.leaps(ALL))


def step_back_moves(board, square):
    return answer((view := View(board, square)).slides(), (view.retreat, ALL))


def imitator_moves(board, square):
    view = View(board, square)
    moves = view.slides() | view.leaps("l") | view.steps_on("k")
    return answer(moves, (view.squeeze, "s"), (view.coordinate, "c"), (view.retreat, "b"))


def is_frozen(board, square):
    return bool(View(board, square).steps_on("fi" if board[square] in "Ff" else "f"))


def outcome(board, plies):
    lead = sum(p.isupper() - p.islower() for p in board)
    kings = ("K" in board) - ("k" in board)
    return kings or (max(-1.0, min(1.0, lead)) if plies == 80 else None)


def successors(board, white):
    rules = {"f": freezer_moves, "k": king_moves, "s": squeezer_moves, "c": coordinator_moves}
    rules |= {"l": leaper_moves, "b": step_back_moves, "i": imitator_moves}
    if outcome(board, 0):
        return ()
    own = (n for n, p in enumerate(board) if (p.isupper() if white else p.islower()))
    return {
        moved(board, n, *move)
        for n in own
        if not is_frozen(board, n)
        for move in rules[board[n].lower()](board, n).items()
    } or {board}


def zobrist_key(board, white, numbers):
    terms = (numbers.get((p, n), 0) for n, p in enumerate(board))
    return reduce(xor, terms, numbers["black"] * (not white))


def next_key(key, board, start, end, captured, numbers):
    names = ["black", (board[start], end), *((board[n], n) for n in [start, *captured])]
    return reduce(xor, map(numbers.get, names), key)


def table_search(game, state, depth):
    table = {}

    def negamax(here, left, alpha, beta, sign):
        if not left or game.is_over(here):
            return sign * game.value(here), None
        entry, first = (game.key(here), left), alpha
        flag, value = table.get(entry, ("none", None))
        if (
            flag == "exact"
            or (flag == "low" and value >= beta)
            or (flag == "high" and value <= alpha)
        ):
            return value, None
        value, move = -inf, None
        for child in game.successors(here):
            if (score := -negamax(child, left - 1, -beta, -alpha, -sign)[0]) > value:
                value, move = score, child
            if (alpha := max(alpha, value)) >= beta:
                break
        table[entry] = "high" if value <= first else "low" if value >= beta else "exact", value
        return value, move

    sign = 1 if game.max_to_move(state) else -1
    value, move = negamax(state, depth, -inf, inf, sign)
    return [sign * value, move]


def choose_move(game, state, budget):
    """Whole levels only, for as long as the budget lasts."""
    tree, level = {}, [state]
    while level and len(tree) + len(level) <= budget:
        tree.update((each, game.successors(each)) for each in level)
        below = dict.fromkeys(child for each in level for child in tree[each])
        level = [each for each in below if not game.is_over(each)]

    def worth(here):
        if here not in tree:
            return game.value(here)
        return (max if game.max_to_move(here) else min)(map(worth, tree[here]))

    return (max if game.max_to_move(state) else min)(tree[state], key=worth)
