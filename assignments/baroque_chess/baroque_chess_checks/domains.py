"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

SIDES = Kinds({"White": True, "Black": False})
BOARDS = (
    "Boards that play need not be able to reach. Each side has at most one king, and any number "
    "of other pieces."
)

PIECES = Domain(
    "freezer_moves king_moves squeezer_moves coordinator_moves leaper_moves step_back_moves "
    "imitator_moves is_frozen",
    BOARDS,
    "A piece of {white}, which stands {place}, among {others} others. A coordinator or an "
    "imitator has its king.",
    white=SIDES,
    place=Kinds({"in a corner": "corner", "on an edge": "edge", "in the middle": "middle"}),
    others=Span(1, 40, usual=(3, 14)),
)
ENDINGS = Domain(
    "outcome",
    BOARDS,
    "{plies} plies, and {kings}.",
    plies=Span(0, 80, usual=(76, 80), also=(79,)),
    kings=Kinds({"both kings": "Kk", "White's alone": "K", "Black's alone": "k"}),
)
TURNS = Domain(
    "successors",
    BOARDS,
    "{white} to move, on a board with {others} pieces besides the kings. The side {plight}.",
    white=SIDES,
    others=Span(0, 30, usual=(1, 5)),
    plight=Kinds(
        {
            "is free": "",
            "has frozen pieces": "frozen",
            "has no move": "stuck",
            "lacks a king, or its enemy does": "over",
        }
    ),
)
KEYS = Domain(
    "zobrist_key next_key",
    "A board with {pieces} pieces and {white} to move, and numbers of {bits} bits.",
    pieces=Span(1, 32, usual=(2, 6)),
    white=SIDES,
    bits=Kinds({"8": 8, "64": 64}),
)
MOVES = Domain("next_key", "A move that captures up to three pieces. One may be at its end.")
GAMES = Domain(
    "table_search",
    "Games that Max or Min starts, and in which the sides take turns. They last up to 100 plies, "
    "a position has up to 120 moves, and some lines of play end early. One position may be reached "
    "by several paths, and at different plies.",
    "Finite values of any size that a `float` holds, with many ties or none.",
    "A depth from 0 to 100. The game may be over already.",
    "Keys of up to 64 bits, one of which may be 0. Two positions of a game never share one, but "
    "their lowest bits may be the same. Other games use the same keys.",
)
LATTICES = Domain(
    "table_search",
    "For the effort, games of {plies} plies, with {width} positions at each ply.",
    plies=Span(20, 26),
    width=Span(3, 4),
)
CHOICES = Domain(
    "choose_move",
    "Games that are not over, with {side} to move. Estimates lie strictly between -1 and 1, and "
    "payoffs from -1 to 1. Some lines of play end early. Every move may lose.",
    "A `d` of {depth}, with {moves} moves at the start. After ply `d`, the game {goes}.",
    "A budget that is {budget}. It is just enough when three quarters of it reach depth `d`.",
    side=Kinds({"Max": "max", "Min": "min"}),
    depth=Span(1, 5, usual=(2, 3)),
    moves=Span(1, 120, usual=(2, 5)),
    goes=Kinds({"ends": 0, "goes on for 40 more": 40}),
    budget=Kinds({"just enough": 1, "half as much again": 1.5, "three times as much": 3}),
)
DOMAINS = [PIECES, ENDINGS, TURNS, KEYS, MOVES, GAMES, LATTICES, CHOICES]
