"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

VECTORS = (
    "{size} weights, and as many features. They are {numbers}, of either sign, and some are 0.",
    "A target or a payoff need not lie between -1 and 1, and nor need an estimate.",
)
SHARED: dict[str, Span | Kinds] = {
    "size": Span(1, 40, usual=(2, 3)),
    "numbers": Kinds({"`int`s": 1, "quarters": 0.25, "thousandths": 0.001}),
}
STEP = Kinds({"0.001": 0.001, "0.1": 0.1, "0.5": 0.5})
STEPS = "A step of {step}."

ESTIMATES = Domain("evaluate", *VECTORS, **SHARED)
NUDGES = Domain("nudge", *VECTORS, STEPS, step=STEP, **SHARED)
FITS = Domain(
    "fit",
    *VECTORS,
    "{examples} examples, some of them alike, and {passes} passes. The step is at most 0.5, and "
    "small enough for the weights to stay in bounds.",
    examples=Span(0, 60, usual=(2, 3)),
    passes=Span(0, 120, usual=(1, 3), also=(40,)),
    **SHARED,
)
SEARCHES = Domain(
    "backed_up_value search_update",
    *VECTORS,
    "A `FeatureTree` that {side} starts, with up to {plies.most} plies. Some lines end early.",
    "A depth that is {depth}. `state` is the start. A step is 0.001, 0.1 or 0.5.",
    side=Kinds({"Max": True, "Min": False}),
    plies=Span(0, 6, usual=(2, 3)),
    depth=Kinds({"0": -9, "short of the game's length": -1, "equal to it": 0, "more": 2}),
    **SHARED,
)
PLAYED: dict[str, Span | Kinds] = {
    "plies": Span(0, 300, usual=(2, 4), also=(1,)),
    "decay": Kinds({"0": 0, "0.25": 0.25, "0.7": 0.7, "0.9": 0.9, "1": 1}),
}
GAMES = "A game of {plies} positions, some of them alike, and a decay of {decay}."
TARGETS = Domain("td_targets", GAMES, VECTORS[1], **PLAYED)
UPDATES = Domain("td_update", *VECTORS, GAMES, STEPS, step=STEP, **PLAYED, **SHARED)
TRAINING = Domain(
    "self_play",
    "Breakthrough, with {games} games and eight weights that are {start}.",
    "A start that is the usual one, or an ending with one pawn a side.",
    games=Span(1, 150),
    start=Kinds({"all 0": 0, "small": 0.1}),
)
DOMAINS = [ESTIMATES, NUDGES, FITS, SEARCHES, TARGETS, UPDATES, TRAINING]
