"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

TREES = (
    "Trees of {nodes} nodes, which are {shape}. The same subtree may stand at several paths. The "
    "recursion limit is high enough for them."
)
SHAPES = {"shape": Kinds({"bushy": "bushy", "thin": "thin", "full of repeats": "repeats"})}

POINTS = Domain(
    "evaluate",
    TREES,
    "Numbers that are {numbers}, as `int`s or `float`s, all within `LIMIT`.",
    "`x` and `y` from -1 to 1, and a `c` of -1, 0 or 1. Any of them may be 0.",
    "Only values that rounding cannot upset, so any order of arithmetic will do.",
    nodes=Span(1, 80, usual=(3, 7)),
    numbers=Kinds({"ordinary": "ordinary", "often 0": "zero", "tiny": "tiny", "large": "large"}),
    **SHAPES,
)
SURGERY = Domain("subtrees graft", TREES, nodes=Span(1, 80, usual=(3, 9)), **SHAPES)
SIZES = Domain(
    "random_tree", "A `most` of {most}.", most=Span(1, 100, usual=(4, 20), also=(2, 3, 4))
)
BREEDING = Domain(
    "mutate crossover",
    TREES,
    "Numbers of any size within `LIMIT`.",
    "A `most` that is {room} more than the larger tree's size. Two parents may be the same.",
    "For variety, the trees and the `most` that are stated above.",
    nodes=Span(1, 60, usual=(4, 10), also=(2,)),
    room=Kinds({"0": 0, "1": 1, "2": 2, "3": 3, "12": 12}),
    **SHAPES,
)
SEARCHES = Domain(
    "evolve",
    "A budget of {budget}, and a `most` of {most}.",
    "A `distance` that is finite and never negative, and gives the same number for the same tree. "
    "Besides that to a target, it may be {distance}.",
    budget=Span(1, 3000, usual=(10, 400), also=(37, 251)),
    most=Span(1, 40, usual=(4, 20), also=(4,)),
    distance=Kinds(
        {
            "as good as random": "noise",
            "alike in its first ten digits": "faint",
            "least for the largest trees": "large",
            "the same for every tree": "flat",
        }
    ),
)
DOMAINS = [POINTS, SURGERY, SIZES, BREEDING, SEARCHES]
