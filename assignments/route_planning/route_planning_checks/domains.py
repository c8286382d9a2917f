"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span
from searchkit.search import domains as shared

_SEARCHES = "costs_from_start a_star bidirectional_dijkstra bidirectional_a_star"
_BOTH_ENDS = "bidirectional_dijkstra bidirectional_a_star"

# States and costs are as for every search of the course, and the handout says so once.
_KINDS = {name: shared.A_STAR.dimensions[name] for name in ("states", "costs", "scale")}
_STATES_AND_COSTS = (
    "States of any kind that can be hashed and compared with `<`, such as {states}. "
    'Some are falsy, like `0` and `""`.',
    "Costs that are {costs}, and {scale}. None is negative.",
    "One scale to a problem, for its costs and any estimates. Their sums and differences are exact "
    "in floating point, so comparing them needs no tolerance.",
    "Many problems in one program, with the same names for states. Keep nothing between calls.",
)

_PLACES = (
    "Places anywhere on Earth: {where}. Longitudes run from -180 to 180.",
    "Two places that are {km} apart.",
)
_FLIGHT_KINDS = {
    "where": Kinds(
        {
            "in either hemisphere": "anywhere",
            "at (0, 0)": "origin",
            "at a pole": "pole",
            "near one": "polar",
            "across the date line": "date line",
        }
    ),
    "km": Kinds(
        {
            "no distance": 0,
            "a few metres": 0.005,
            "a walk": 0.9,
            "a drive": 90,
            "a flight": 9000,
            "up to 19,000 km": 19_000,
        }
    ),
}
FLIGHTS = Domain("straight_line", *_PLACES, **_FLIGHT_KINDS)
DRIVES = Domain(
    "travel_time",
    *_PLACES,
    "`speeds` has {kinds} kinds of road, with any names and in any order. No speed is 0. "
    "The highest is {top}.",
    kinds=Span(1, 12, usual=(2, 5), also=[3]),
    top=Kinds({"below 1": 0.75, "slow": 40, "no whole number": 112.65, "up to 1,000": 1000}),
    **_FLIGHT_KINDS,
)

SIGHTINGS = Domain(
    "landmark_bound",
    *_STATES_AND_COSTS,
    "{landmarks} landmarks, whose tables are true of a map with one-way roads.",
    "`a` and `b` may be {pair}.",
    landmarks=Span(0, 40, usual=(1, 6), also=[1, 2]),
    pair=Kinds(
        {
            "any two junctions": "any",
            "the same one": "same",
            "landmarks themselves": "landmark",
            "missing from some tables": "missing",
        }
    ),
    **_KINDS,
)

TRIPS = Domain(
    _BOTH_ENDS,
    *_STATES_AND_COSTS,
    "Trips with one-way arcs, {arcs:and}.",
    "{route}.",
    arcs=Kinds(
        {
            "short cuts that save steps but not cost": "short cuts",
            "detours": "detours",
            "dead ends": "dead ends",
            "loops": "loops",
            "two arcs between the same states (a step costs the cheaper)": "parallel",
        }
    ),
    route=Kinds({"A route": "some", "no route at all": "none", "a start that is the goal": "home"}),
    **_KINDS,
)
LARGE_TRIPS = Domain(
    _BOTH_ENDS,
    "For the answer, also {shape:and}.",
    shape=Kinds({"paths of up to 500 steps": "long", "up to 300 arcs at a state": "wide"}),
)
ESTIMATES = Domain(
    "bidirectional_a_star",
    "Estimates that are finite, consistent and never negative. `to_goal` is 0 at the goal, and "
    "`from_start` at the start. Either may be exact, rough or 0 everywhere.",
)
NETWORKS = Domain(
    _SEARCHES,
    "For the answer, road networks of {side:to} junctions.",
    side=Kinds({"36": 6, "2,500": 50}),
)

DOMAINS = [
    FLIGHTS,
    DRIVES,
    shared.DEPTH_FIRST.of("costs_from_start"),
    shared.A_STAR,
    SIGHTINGS,
    TRIPS,
    LARGE_TRIPS,
    ESTIMATES,
    NETWORKS,
]
