"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span
from searchkit.search import domains as searches

PEOPLE = (
    "{missionaries} missionaries, and at most {missionaries.most:,} cannibals. There may be "
    "{cannibals} cannibals."
)
CANNIBALS = Kinds({each: each for each in ("no", "fewer", "nearly as many", "as many", "more")})
ROWS = Kinds({"false": False, "true": True})

TOTALS = Domain(
    "is_safe",
    PEOPLE,
    "Any state whose counts lie within the totals.",
    missionaries=Span(1, 1000, usual=(6, 40), also=(12, 100)),
    cannibals=CANNIBALS,
)
RIVERS = Domain(
    "crossings",
    PEOPLE,
    "A boat for {capacity}, which may have room for everybody. `missionary_rows` is {rows}.",
    "Any safe state, even one where the boat has nobody to row it.",
    missionaries=Span(1, 100, usual=(5, 14), also=(12,)),
    cannibals=CANNIBALS,
    capacity=Span(2, 40, usual=(3, 9), also=(5, 11)),
    rows=ROWS,
)
STATES = Domain(
    "lower_bound",
    "Only safe states from which the goal can be reached, with {waiting} people on the starting "
    "bank. The boat may be on either bank, and the goal itself is one of them.",
    "A boat for {capacity}.",
    waiting=Span(0, 200, usual=(8, 120), also=(50,)),
    capacity=Span(2, 250, usual=(2, 30), also=(3, 4, 50, 199)),
)
PUZZLES = Domain(
    "solve",
    "Puzzles of {missionaries} missionaries and at most {missionaries.most} cannibals, with a boat "
    "for {capacity}. There may be {cannibals} cannibals. `missionary_rows` is {rows}. Those with "
    "more than 3 of a kind are the larger ones, for which a slow search loses only the effort.",
    missionaries=Span(1, 14, usual=(4, 12)),
    cannibals=CANNIBALS,
    capacity=Span(2, 30, usual=(2, 7), also=(3, 5)),
    rows=ROWS,
)
CROWDS = Domain(
    "solve",
    "Crowds of {missionaries} missionaries with {cannibals} cannibals, and a boat for {capacity}. "
    "`missionary_rows` is {rows}.",
    missionaries=Span(15, 100, usual=(16, 60)),
    cannibals=Kinds({each: each for each in ("hardly any", "one fewer", "as many")}),
    capacity=Span(2, 4),
    rows=ROWS,
)
PATHS = Domain(
    "narrate",
    "Any legal path of {crossings} crossings, however roundabout. It may {detour}. Leave it "
    "unchanged.",
    crossings=Span(1, 499, usual=(5, 40), also=(3, 101)),
    detour=Kinds({"come back to the start": "start", "reach the goal before its end": "goal"}),
)
PROBLEMS = searches.BREADTH_FIRST.of("shortest_plan")
DOMAINS = [TOTALS, RIVERS, STATES, PROBLEMS, PUZZLES, CROWDS, PATHS]
