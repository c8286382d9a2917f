"""The misconceptions whose answers a worked case carries."""

OFF_THE_EDGE = "A line runs off one edge of the board, and on at the other."
OWN = "Pieces of the mover's own side are captured too."
NO_CAPTURES = "No capture is ever listed."

SLIDING = {
    "flat": OFF_THE_EDGE,
    "through": "A slide passes over pieces, instead of stopping at the first.",
    "lands": "A slide may end on an enemy piece.",
    "short": "A slide never reaches the top row or the left column.",
    "six": "A slide goes at most six squares.",
    "step": "The piece moves only one square.",
}
CAPTURING = {
    "own": OWN,
    "none": NO_CAPTURES,
    "white": "The enemy is always taken to be Black.",
    "flat look": "A look for a victim or a partner runs off one edge, and on at the other.",
    "negative": "A row or a column of -1 is read, which Python takes from the other end.",
    "spares kings": "The enemy king is never captured.",
}
ROOK = {"rook": "The piece moves as a rook, and never along a diagonal."}
SQUEEZING = {
    "any friend": "Any piece of the mover's side serves as the partner, and not just a squeezer.",
    "any squeezer": "An enemy squeezer serves as the partner.",
    "flat partner": "A look for the partner runs off one edge, and on at the other.",
    "ahead": "A victim is looked for only straight ahead.",
    "diagonal squeeze": "A piece is also squeezed along a diagonal.",
}
COORDINATING = {
    "other corner": "It captures in its king's row and its own column, which is the wrong corner.",
    "both corners": "It also captures in its king's row and its own column.",
    "enemy king": "The enemy's king is used, and not its own.",
    "corner king": "A king on square 0 is taken for no king at all.",
    "old row": "The row that it leaves is used, and not the row where it stops.",
}
LEAPING = {
    "beside": "It leaps only over a piece that it starts beside.",
    "run-up": "It never leaps over a piece that it starts beside.",
    "lands far": "After a leap, it slides on.",
    "lands on": "A leap may end on a square that is not empty.",
    "leaps again": "After a leap, it may leap again.",
}
STEPPING = {
    "any distance": "It captures by moving any distance away, and not exactly one square.",
    "straight back": "It never captures along a diagonal.",
}
IMITATING = {
    "any S": "It squeezes pieces of any kind, and not just squeezers.",
    "any C": "It coordinates against pieces of any kind, and not just coordinators.",
    "any L": "It leaps over pieces of any kind, and not just leapers.",
    "any B": "It steps back from pieces of any kind, and not just step-backs.",
    "any K": "It lands on pieces of any kind, and not just the king.",
    "no S": "It never captures a squeezer.",
    "no C": "It never captures a coordinator.",
    "no L": "It never captures a leaper.",
    "no B": "It never captures a step-back.",
    "no K": "It never captures the king.",
    "any line": "It squeezes after a diagonal move too.",
    "own kind": "Its partner in a squeeze is an imitator, and not a squeezer.",
    "far king": "It captures the king from a distance.",
    "leap alone": "A leap captures nothing but the leaper.",
    "king alone": "Landing on the king captures nothing else.",
    "K, no S": "Landing on the king never squeezes.",
    "K, no C": "Landing on the king never takes a coordinator.",
    "K, no B": "Landing on the king never takes a step-back.",
    "L, no S": "A leap never squeezes.",
    "L, no C": "A leap never takes a coordinator.",
    "both alone": "A leap, or landing on the king, captures nothing else.",
}

OF = {
    "freezer_moves": SLIDING | ROOK,
    "king_moves": {"flat": OFF_THE_EDGE, **ROOK, **CAPTURING},
    "squeezer_moves": {
        "queen": "It moves along diagonals too.",
        **SLIDING,
        **CAPTURING,
        **SQUEEZING,
    },
    "coordinator_moves": SLIDING | ROOK | CAPTURING | COORDINATING,
    "leaper_moves": SLIDING | ROOK | CAPTURING | LEAPING,
    "step_back_moves": SLIDING | ROOK | CAPTURING | STEPPING,
    "imitator_moves": IMITATING | CAPTURING | SQUEEZING | COORDINATING | LEAPING | STEPPING,
    "is_frozen": {
        "flat": "The squares at the two edges of the board are taken for neighbours.",
        "negative": CAPTURING["negative"],
        "rook": "The diagonal neighbours are left out.",
        "own": "A piece is frozen by its own side too.",
        "own imitator": "A freezer is frozen by an imitator of its own side too.",
        "no imitator": "An imitator does not freeze the enemy freezer.",
        "any victim": "An imitator freezes every enemy beside it, and not just the freezer.",
        "immune": "A freezer is never frozen by the enemy freezer.",
        "white": CAPTURING["white"],
    },
    "outcome": {
        "late": "The game does not end at ply 80.",
        "early": "The game ends at ply 79.",
        "count first": "On the last ply, the pieces are counted though a king is missing.",
        "draw": "A game that reaches the last ply is always a draw.",
        "worth": "The pieces' worth is compared, and not their number.",
        "lead": "The lead in pieces is returned, and not 1 or -1.",
        "no draw": "Equal numbers are not a draw.",
        "swapped": "The side whose king is missing is given the win.",
    },
    "successors": {
        "thaw": "Frozen pieces move.",
        "no pass": "A side with no move has no successor, and does not pass.",
        "only frozen": "A side passes if all its pieces are frozen, but not if some are blocked.",
        "goes on": "Play goes on after a king has been captured.",
        "none": "Captured pieces stay on the board.",
        "other side": "The wrong side moves.",
        "always pass": "A side may pass though it has a move.",
    },
    "zobrist_key": {
        "no turn": "The number for Black's turn is never used.",
        "white turn": "The number for Black's turn is used when White is to move.",
        "always": "The number for Black's turn is used whoever is to move.",
        "sum": "The numbers are added, where `^` is needed.",
        "or": "The numbers are combined with `|`, where `^` is needed.",
    },
    "next_key": {
        "no turn": "The turn is not passed to the other side.",
        "one turn": "The number for Black's turn is put in, but never taken out again.",
        "none": "Captured pieces stay in the key.",
        "first": "Only one captured piece is taken out of the key.",
        "stays": "The piece is not picked up from its old square.",
        "afresh": "The key is worked out from the board, and not from `key`.",
        "twice": "A piece that is captured at the move's end is taken out twice, or not at all.",
    },
}
