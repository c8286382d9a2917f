"""Baroque chess."""

### BEGIN SOLUTION
import contextlib
import itertools
import math
from collections.abc import Callable

### END SOLUTION
from typing import Any

from baroque_boards import LAST_PLY, Moves, Numbers, moved

### BEGIN SOLUTION
Direction = tuple[int, int]
STRAIGHT = [(-1, 0), (0, 1), (1, 0), (0, -1)]
AROUND = [*STRAIGHT, (-1, 1), (1, 1), (1, -1), (-1, -1)]
ANY = "SBCLIFK"


def line(square: int, direction: Direction) -> list[int]:
    """The squares from this one's neighbour to the edge."""
    (row, column), (down, right) = divmod(square, 8), direction
    squares = []
    while 0 <= (row := row + down) < 8 and 0 <= (column := column + right) < 8:
        squares.append(8 * row + column)
    return squares


def slides(board: str, square: int, directions: list[Direction]) -> list[int]:
    """The empty squares that a piece can slide to."""
    lines = (line(square, direction) for direction in directions)
    return [end for each in lines for end in itertools.takewhile(lambda n: board[n] == ".", each)]


def enemies(board: str, square: int, kinds: str = ANY) -> str:
    """The letters of these kinds, for the enemy of the piece on the square."""
    return kinds.lower() if board[square].isupper() else kinds


def squeezed(board: str, square: int, end: int, kinds: str) -> list[int]:
    """The victims between a destination and a squeezer."""
    partner, victims = enemies(board, square, "S").swapcase(), enemies(board, square, kinds)
    lines = (each for direction in STRAIGHT if len(each := line(end, direction)) > 1)
    return [each[0] for each in lines if board[each[0]] in victims and board[each[1]] == partner]


def coordinated(board: str, square: int, end: int, kinds: str) -> list[int]:
    """The victim in a destination's row and the king's column."""
    corner = end - end % 8 + board.index(enemies(board, square, "K").swapcase()) % 8
    return [corner] if board[corner] in enemies(board, square, kinds) else []


def leaps(board: str, square: int, kinds: str) -> Moves:
    """The moves that leap a victim."""
    moves = {}
    for direction in AROUND:
        ahead = list(itertools.dropwhile(lambda n: board[n] == ".", line(square, direction)))
        if (
            ahead[1:]
            and board[ahead[0]] in enemies(board, square, kinds)
            and board[ahead[1]] == "."
        ):
            moves[ahead[1]] = ahead[:1]
    return moves


def left_behind(board: str, square: int, end: int, kinds: str) -> list[int]:
    """The victim that a move of one square goes straight away from."""
    back = (square // 8 - end // 8, square % 8 - end % 8)
    behind = line(square, back)[:1] if back in AROUND else []
    return [each for each in behind if board[each] in enemies(board, square, kinds)]


def neighbours(square: int) -> list[int]:
    """Up to eight squares."""
    return [near for direction in AROUND for near in line(square, direction)[:1]]


### END SOLUTION
def freezer_moves(board: str, square: int) -> Moves:
    """Return the moves of the freezer on this square."""
    ### BEGIN SOLUTION
    return {end: [] for end in slides(board, square, AROUND)}
    ### END SOLUTION


def is_frozen(board: str, square: int) -> bool:
    """Return whether the piece on this square is frozen."""
    ### BEGIN SOLUTION
    freezing = enemies(board, square, "FI" if board[square] in "Ff" else "F")
    return any(board[near] in freezing for near in neighbours(square))
    ### END SOLUTION


def king_moves(board: str, square: int) -> Moves:
    """Return the moves of the king on this square."""
    ### BEGIN SOLUTION
    ends = (end for end in neighbours(square) if board[end] in "." + enemies(board, square))
    return {end: [] if board[end] == "." else [end] for end in ends}
    ### END SOLUTION


def squeezer_moves(board: str, square: int) -> Moves:
    """Return the moves of the squeezer on this square."""
    ### BEGIN SOLUTION
    return {end: squeezed(board, square, end, ANY) for end in slides(board, square, STRAIGHT)}
    ### END SOLUTION


def coordinator_moves(board: str, square: int) -> Moves:
    """Return the moves of the coordinator on this square."""
    ### BEGIN SOLUTION
    return {end: coordinated(board, square, end, ANY) for end in slides(board, square, AROUND)}
    ### END SOLUTION


def leaper_moves(board: str, square: int) -> Moves:
    """Return the moves of the leaper on this square."""
    ### BEGIN SOLUTION
    return freezer_moves(board, square) | leaps(board, square, ANY)
    ### END SOLUTION


def step_back_moves(board: str, square: int) -> Moves:
    """Return the moves of the step-back on this square."""
    ### BEGIN SOLUTION
    return {end: left_behind(board, square, end, ANY) for end in slides(board, square, AROUND)}
    ### END SOLUTION


def imitator_moves(board: str, square: int) -> Moves:
    """Return the moves of the imitator on this square."""
    ### BEGIN SOLUTION
    moves = freezer_moves(board, square) | leaps(board, square, "L")
    moves |= {end: [end] for end in neighbours(square) if board[end] == enemies(board, square, "K")}
    for end, captured in moves.items():
        captured += coordinated(board, square, end, "C") + left_behind(board, square, end, "B")
        if end // 8 == square // 8 or end % 8 == square % 8:
            captured += squeezed(board, square, end, "S")
    return moves
    ### END SOLUTION


def outcome(board: str, plies: int) -> int | None:
    """Return 1 if White has won, -1 if Black has, 0 for a draw, and None if the game goes on."""
    ### BEGIN SOLUTION
    if "K" not in board or "k" not in board:
        return 1 if "K" in board else -1
    if plies < LAST_PLY:
        return None
    lead = sum(map(str.isupper, board)) - sum(map(str.islower, board))
    return (lead > 0) - (lead < 0)
    ### END SOLUTION


def successors(board: str, white: bool) -> list[str]:
    """Return the board after each legal move of one side."""
    ### BEGIN SOLUTION
    if "K" not in board or "k" not in board:
        return []
    rules = (squeezer_moves, step_back_moves, coordinator_moves, leaper_moves, imitator_moves)
    moves = dict(zip(ANY if white else ANY.lower(), (*rules, freezer_moves, king_moves)))
    boards = [
        moved(board, start, end, captured)
        for start, letter in enumerate(board)
        if letter in moves and not is_frozen(board, start)
        for end, captured in moves[letter](board, start).items()
    ]
    return boards or [board]
    ### END SOLUTION


def zobrist_key(board: str, white: bool, numbers: Numbers) -> int:
    """Return the position's key."""
    ### BEGIN SOLUTION
    key = 0 if white else numbers["black"]
    for square, letter in enumerate(board):
        if letter != ".":
            key ^= numbers[letter, square]
    return key
    ### END SOLUTION


def next_key(
    key: int, board: str, start: int, end: int, captured: list[int], numbers: Numbers
) -> int:
    """Return the key after this move. `board` and `key` are from before it."""
    ### BEGIN SOLUTION
    for square in (start, *captured):
        key ^= numbers[board[square], square]
    return key ^ numbers[board[start], end] ^ numbers["black"]
    ### END SOLUTION


### BEGIN SOLUTION
def alpha_beta(game: Any, expand: Callable[[Any], list[Any]], key: Callable[[Any], Any]) -> Any:
    """A search with a table of its own, which holds the least and the most that an entry can be."""
    table: dict[tuple[Any, int], tuple[float, float]] = {}

    def search(state: Any, depth: int, alpha: float, beta: float) -> tuple[float, Any]:
        if depth == 0 or game.is_over(state):
            return game.value(state), None
        least, most = table.get(entry := (key(state), depth), (-math.inf, math.inf))
        if least >= beta or most <= alpha or least == most:
            return least if least >= beta else most, None
        is_max, low, high = game.max_to_move(state), alpha, beta
        best, move = -math.inf if is_max else math.inf, None
        for child in sorted(expand(state), key=game.value, reverse=is_max):
            value, _ = search(child, depth - 1, low, high)
            if value > best if is_max else value < best:
                best, move = value, child
            low, high = (max(low, best), high) if is_max else (low, min(high, best))
            if low >= high:
                break
        table[entry] = best if best > alpha else least, best if best < beta else most
        return best, move

    return lambda state, depth: search(state, depth, -math.inf, math.inf)


### END SOLUTION
def table_search(game: Any, state: Any, depth: int) -> tuple[float, Any]:
    """Return (value, move) as minimax would, with a transposition table."""
    ### BEGIN SOLUTION
    value, move = alpha_beta(game, game.successors, game.key)(state, depth)
    return value, move
    ### END SOLUTION


def choose_move(game: Any, state: Any, budget: int) -> Any:
    """Return a successor, after at most `budget` calls of `game.successors`."""
    ### BEGIN SOLUTION
    known: dict[Any, list[Any]] = {}

    def expand(each: Any) -> list[Any]:
        if each not in known:
            if len(known) == budget:
                raise TimeoutError
            known[each] = game.successors(each)
        return known[each]

    search, move = alpha_beta(game, expand, lambda each: each), None
    with contextlib.suppress(TimeoutError):
        for depth in range(1, LAST_PLY):
            value, move = search(state, depth)
            if abs(value) == 1:
                break
    return move
    ### END SOLUTION
