"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span
from searchkit.games.domains import ORDERED_ALPHA_BETA, RANKED_TREES

MOST_PLIES, MOST_MOVES = 40, 30
AMPLE_BUDGET = 4 * MOST_PLIES**2  # it obliges a search to finish the longest game

PILING = Kinds({"piled up": 0.15, "scattered": 0, "spread flat": -0.3})
BOARDS = Domain(
    "winner moves",
    "Any board that can arise in play, with its discs {piling}. The game may be {ending}. "
    "The winner may have several lines, or more than four discs in one.",
    piling=PILING,
    ending=Kinds(
        {
            "unfinished": "unfinished",
            "won": "won",
            "drawn": "drawn",
            "won by the 42nd disc": "won at last",
        }
    ),
)
UNFINISHED = Domain(
    "play evaluate",
    "Any unfinished board that can arise in play, with its 0 to 41 discs {piling}. "
    "One side may be very far ahead.",
    piling=PILING,
)
ENDGAMES = Domain(
    "outcome",
    "A board that can arise in play. The game is over, or {empty} cells are empty.",
    empty=Span(1, 9, usual=(5, 9), also=range(2, 9)),
)
GAMES = Domain(
    "deepening_move mcts_move",
    "Games other than Connect Four, which are not over. {side} is to move, and a state has up to "
    "{moves.most} moves. They last up to {plies.most} plies, and some lines of play end early.",
    "{shape:and}.",
    'States that are {names}. Some are falsy, like `0` and `""`.',
    "Payoffs from -1 to 1, and other values strictly between. Values may be {values}.",
    "Many games in one program, with the same names for states. Keep nothing between calls.",
    side=Kinds({"Max": "max", "Min": "min"}),
    moves=Span(2, MOST_MOVES, usual=(2, 3), also=[12]),
    plies=Span(1, MOST_PLIES, usual=(3, 5)),
    shape=Kinds(
        {
            "Trees": "tree",
            "games that reach one state by several paths and at different plies": "shared",
        }
    ),
    names=Kinds({"numbers": "numbers", "strings": "letters", "tuples": "pairs"}),
    values=Kinds(
        {
            "spread out": "spread",
            "tied": "tied",
            "only 1e-12 apart": "close",
            "that close to 1": "nearly won",
            "that close to -1": "nearly lost",
            "outright wins and losses": "decisive",
        }
    ),
)
EXPANSIONS = Domain("deepening_move", "A budget of {budget}.", budget=Span(1, AMPLE_BUDGET))
PLAYOUTS = Domain(
    "mcts_move",
    "A budget of {budget}, which may be less than the number of moves.",
    "Of the games of under ten states, only those that the search described above gets right even "
    "with bad luck, for `c` = 1, 1.4 and 2.8.",
    "For the method, those games again as a `LongGame`, which lasts over 1,000 plies.",
    budget=Span(10, 1000),
)
DOMAINS = [
    BOARDS,
    UNFINISHED,
    ENDGAMES,
    ORDERED_ALPHA_BETA,
    RANKED_TREES,
    GAMES,
    EXPANSIONS,
    PLAYOUTS,
]
