"""What the checks may give each function."""

from searchkit.domains import Domain, Kinds, Span

TRIPS = Domain(
    "tour_length",
    "A tour of {cities} cities.",
    "Distances that are {numbers}, on a scale of {longest}.",
    "Of the distances between different cities, {zeros} are 0.",
    cities=Span(4, 300, usual=(4, 24)),
    longest=Kinds({"a hundred": 100, "a million": 10**6, "a millionth": 1e-6}),
    numbers=Kinds({"fractions": float, "integers": int}),
    zeros=Kinds({"none": 0, "some": 0.3, "all": 1}),
)
MUTATIONS = Domain(
    "mutate",
    "A tour of {cities} cities.",
    cities=Span(4, 1000, usual=(8, 60), also=(5, 6, 7, 101)),
)
CROSSINGS = Domain(
    "crossover",
    "Two tours of the same {cities} cities.",
    "`b` is {kinship}.",
    cities=Span(4, 1000, usual=(7, 60), also=(5, 6)),
    kinship=Kinds(
        {
            "unrelated to `a`": "unrelated",
            "the same": "same",
            "nearly the same": "nearly",
            "`a` backwards": "backwards",
            "`a` begun at another city": "turned",
        }
    ),
)
SELECTIONS = Domain(
    "select",
    "A population of {members} tours of {cities} cities, in any order, {copies} copies among them.",
    "`lengths[i]` is the length of `population[i]`: a positive integer, up to about {longest}.",
    "The lengths are {spread}.",
    members=Span(10, 1000, usual=(10, 60), also=(11,)),
    cities=Span(8, 30),
    copies=Kinds({"with": True, "without": False}),
    longest=Kinds({"10": 10, "10,000": 10**4, "10^12": 10**12}),
    spread=Kinds(
        {
            "spread out": "wide",
            "all equal": "equal",
            "within 1 of each other": "close",
            "equal but for one short tour": "one short",
            "equal but for one long one": "one long",
        }
    ),
)
JOBS = Domain(
    "evolve anneal",
    "{cities} cities, and a budget of {budget}.",
    "A map that is {extent}.",
    "Some or all tours may tie. Four cities have only 3 different tours, so a loop that waits for "
    "a new one may wait for ever.",
    "A made-up `length`, under which all tours are near 10,000,000 and one is the shortest by 1. "
    "That one may be the first that you measure, the last, or any other. The rest may tie.",
    "For the method of `evolve` only: 40 cities, a budget of 20,000, and a made-up `length` under "
    "which each new tour is longer than the last.",
    cities=Span(4, 300),
    budget=Span(500, 12_000),
    extent=Kinds(
        {
            "a few units across": "tiny",
            "a thousand across": "usual",
            "a million across": "huge",
            "small but for one far city": "far",
        }
    ),
)
DOMAINS = [TRIPS, MUTATIONS, CROSSINGS, SELECTIONS, JOBS]
