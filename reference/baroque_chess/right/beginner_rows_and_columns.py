"""Loops over rows and columns, minimax with a table, and deepening with no pruning."""

from baroque_boards import moved

ROOK = [(0, 1), (1, 0), (0, -1), (-1, 0)]
QUEEN = [*ROOK, (1, 1), (1, -1), (-1, 1), (-1, -1)]


def get(board, r, c):
    if r < 0 or r > 7 or c < 0 or c > 7:
        return "#"
    return board[r * 8 + c]


def is_enemy(me, other):
    return other.isalpha() and me.isupper() != other.isupper()


def mine(me, letter):
    return letter if me.isupper() else letter.lower()


def piece_moves(board, square):
    me = board[square]
    kind = me.upper()
    r0, c0 = divmod(square, 8)

    def can_take(r, c, how):
        other = get(board, r, c)
        return is_enemy(me, other) and (kind == how or (kind == "I" and other.upper() == how))

    result = {}
    for dr, dc in ROOK if kind == "S" else QUEEN:
        stops = []
        r, c = r0 + dr, c0 + dc
        if can_take(r, c, "K"):
            stops.append((r, c, [r * 8 + c]))
        while get(board, r, c) == ".":
            stops.append((r, c, []))
            if kind == "K":
                break
            r, c = r + dr, c + dc
        if can_take(r, c, "L") and get(board, r + dr, c + dc) == ".":
            stops.append((r + dr, c + dc, [r * 8 + c]))
        for r, c, taken in stops:
            for er, ec in ROOK if (dr, dc) in ROOK else []:
                if can_take(r + er, c + ec, "S") and get(board, r + 2 * er, c + 2 * ec) == mine(
                    me, "S"
                ):
                    taken.append((r + er) * 8 + c + ec)
            king_column = board.find(mine(me, "K")) % 8
            if can_take(r, king_column, "C"):
                taken.append(r * 8 + king_column)
            if (r, c) == (r0 + dr, c0 + dc) and can_take(r0 - dr, c0 - dc, "B"):
                taken.append((r0 - dr) * 8 + c0 - dc)
            result[r * 8 + c] = taken
    return result


def freezer_moves(board, square):
    return piece_moves(board, square)


def king_moves(board, square):
    return piece_moves(board, square)


def squeezer_moves(board, square):
    return piece_moves(board, square)


def coordinator_moves(board, square):
    return piece_moves(board, square)


def leaper_moves(board, square):
    return piece_moves(board, square)


def step_back_moves(board, square):
    return piece_moves(board, square)


def imitator_moves(board, square):
    return piece_moves(board, square)


def is_frozen(board, square):
    me = board[square]
    for dr, dc in QUEEN:
        other = get(board, square // 8 + dr, square % 8 + dc)
        if is_enemy(me, other) and (other in "Ff" or (other in "Ii" and me in "Ff")):
            return True
    return False


def outcome(board, plies):
    if "k" not in board:
        return 1
    if "K" not in board:
        return -1
    if plies >= 80:
        white = len([p for p in board if p.isupper()])
        black = len([p for p in board if p.islower()])
        return 0 if white == black else 1 if white > black else -1
    return None


def successors(board, white):
    if outcome(board, 0) is not None:
        return []
    result = []
    for square in range(64):
        if is_enemy("k" if white else "K", board[square]) and not is_frozen(board, square):
            for end, taken in piece_moves(board, square).items():
                result.append(moved(board, square, end, taken))
    if len(result) == 0:
        result.append(board)
    return result


def zobrist_key(board, white, numbers):
    key = 0
    for square in range(64):
        if board[square] != ".":
            key = key ^ numbers[(board[square], square)]
    if not white:
        key = key ^ numbers["black"]
    return key


def next_key(key, board, start, end, captured, numbers):
    after = moved(board, start, end, captured)
    return key ^ zobrist_key(board, True, numbers) ^ zobrist_key(after, False, numbers)


def table_search(game, state, depth, table=None):
    if table is None:
        table = {}
    if depth == 0 or game.is_over(state):
        return game.value(state), None
    entry = (game.key(state), depth)
    if entry not in table:
        options = [(table_search(game, c, depth - 1, table)[0], c) for c in game.successors(state)]
        table[entry] = max(options) if game.max_to_move(state) else min(options)
    return table[entry]


def choose_move(game, state, budget):
    left = [budget]

    def minimax(here, depth):
        if depth == 0 or game.is_over(here):
            return game.value(here), None
        if left[0] == 0:
            return None
        left[0] -= 1
        options = []
        for child in game.successors(here):
            result = minimax(child, depth - 1)
            if result is None:
                return None
            options.append((result[0], child))
        return max(options) if game.max_to_move(here) else min(options)

    depth, move = 1, None
    while result := minimax(state, depth):
        depth, move = depth + 1, result[1]
    return move
