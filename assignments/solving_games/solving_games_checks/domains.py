"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

MOST_MOVES = 300
NAMES = Kinds({"strings": "letters", "numbers": "numbers", "tuples": "pairs"})
NAMED = (
    "Nodes, positions and states of any kind that can be hashed and compared with `<`, such as "
    '{names}. Some are falsy, like `0` and `""`.'
)
LISTED = "Every child and every position is a key of its dictionary. The keys come {order}."
ORDERS = Kinds({"top down": "down", "bottom up": "up", "shuffled": "shuffled"})

EVERY_CALL = Domain(
    "is_solved solution_tree retrograde perfect_move last_one_loses expectiminimax",
    "Many inputs in one program, with the same names. Keep nothing between calls, and leave your "
    "arguments unchanged.",
)
GRAPHS = Domain(
    "is_solved solution_tree",
    NAMED,
    LISTED,
    "Graphs of {size} nodes, apart from the river and the points for sharing. {solved} of the "
    "nodes are solved.",
    "{shape:and}. A node may have several parents, or be its own. None lists a child twice.",
    names=NAMES,
    order=ORDERS,
    size=Span(1, 10, usual=(6, 10)),
    solved=Kinds({"None": 0, "some": 0.6, "all": 1}),
    shape=Kinds(
        {
            "Cycles": "tangle",
            "long chains": "chain",
            "nodes that have every node for a child": "fan",
        }
    ),
)
SHARING = Domain(
    "is_solved",
    "For the points for sharing, graphs of {size.most} nodes, {solved}: {shape:and}.",
    size=Span(100, 100),
    solved=Kinds({"solved": True, "not": False}),
    shape=Kinds(
        {
            "chains": "chain",
            "chains of cycles": "stairs",
            "ladders with over a trillion paths": "ladder",
            "ladders that are full of cycles too": "loops",
        }
    ),
)
GAMES = Domain(
    "retrograde perfect_move",
    NAMED,
    LISTED,
    "Games of {size} positions, and one of 15,000 that is 10,000 plies deep. The `answer` of "
    "`retrograde` needs only the small ones to be done in time.",
    "{drawn} of the positions are drawn, and the others are {length} from the end.",
    "Positions with up to {widest.most} moves, or with none. Two moves may lead to the same "
    "position, and a move may lead back to its own.",
    names=NAMES,
    order=ORDERS,
    size=Span(1, 24, usual=(7, 16)),
    drawn=Kinds({"None": 0, "some": 0.25, "all": 1}),
    length=Kinds({"near": 0.25, "far": 1}),
    widest=Span(1, MOST_MOVES, usual=(2, 8), also=[4]),
)
PILES = Domain(
    "last_one_loses",
    "Piles of {pennies.least} to `10**18` pennies, and a `most` of {most}, which may exceed the "
    "pile.",
    pennies=Span(1, 10**18, also=[17, 1001, 2**31 + 1, 2**53 + 1]),
    most=Span(1, 100, usual=(2, 12), also=[2]),
)
CHANCES = Domain(
    "expectiminimax",
    NAMED,
    "Games in which a player, or chance, moves twice running, that end early, or that reach one "
    "state at different plies, even round a cycle. At depth 0 and at the end, use `game.value`.",
    "Searches of {plies} plies. The depth may be up to 100, if the game ends sooner.",
    "States with {widest} moves or outcomes. Two of them may be the same state.",
    "Outcomes that are {odds}.",
    "Values that are {values}. Each is 0 or from 1e-300 to 1.6e308 in size, and a `float` holds it "
    "exactly. Where chance never moves, the value must be exact. Where it does, none is above "
    "1e306 in size.",
    names=NAMES,
    plies=Span(0, 10, usual=(2, 5), also=[3]),
    widest=Span(1, 40, usual=(2, 4), also=[3]),
    odds=Kinds(
        {"equally likely": "even", "unequal": "uneven", "as rare as one in a billion": "rare"}
    ),
    values=Kinds(
        {
            "whole": (0, 1),
            "tiny": (0, 3e-6),
            "nearly equal": (1000, 1e-5),
            "huge": (1e300, 1e296),
            "hugely negative": (-1e300, 1e296),
        }
    ),
)
DOMAINS = [EVERY_CALL, GRAPHS, SHARING, GAMES, PILES, CHANCES]
