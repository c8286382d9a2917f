"""Symmetries of the rules, which turn a worked case into another."""


def _symmetry(rng, board):
    """A new place for each square, whether the sides swap, and the board that results."""
    mask, swaps = rng.choice([0, 7, 56, 63]), rng.random() < 0.5
    cells = "".join(board[square ^ mask] for square in range(64))
    return mask, swaps, cells.swapcase() if swaps else cells


def _moves(mask):
    def mapped(moves):
        return {end ^ mask: tuple(sorted(n ^ mask for n in gone)) for end, gone in moves.items()}

    return mapped


# These slips favour a side or an edge, so that a symmetry does not carry their answers over.
_LOPSIDED = {"flat", "flat look", "flat partner", "negative", "short", "white"}


def of_a_piece(rng, case):
    mask, _, board = _symmetry(rng, case.arguments["board"])
    answer = bool if isinstance(case.right, bool) else _moves(mask)
    return case.without(_LOPSIDED).changed(
        answer, board=board, square=case.arguments["square"] ^ mask
    )


def of_an_ending(rng, case):
    board = "".join(rng.sample(case.arguments["board"], 64))
    return case.changed(lambda answer: answer, board=board)


def of_a_turn(rng, case):
    mask, swaps, board = _symmetry(rng, case.arguments["board"])

    def mapped(moves):
        return [tuple(square ^ mask for square in move) for move in moves]

    return case.changed(mapped, board=board, white=case.arguments["white"] != swaps)


def of_a_key(rng, case):
    """Shuffling the bits of every number shuffles those of the key."""
    bits = 64 if max(case.arguments["numbers"].values()) > 255 else 8
    order = rng.sample(range(bits), bits)

    def shuffled(number):
        return sum((number >> old & 1) << new for new, old in enumerate(order))

    changes = {"numbers": {name: shuffled(n) for name, n in case.arguments["numbers"].items()}}
    if "key" in case.arguments:
        changes["key"] = shuffled(case.arguments["key"])
    return case.without(["sum"]).changed(shuffled, **changes)
