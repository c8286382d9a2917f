"""After 1,200 calls without a record, it measures 30 new founders, whatever budget is left."""

import solution

LOSES = "effort"


def evolve(n, length, budget, rng):
    ranked, stale = [], 0
    while budget > 0:
        if not ranked or stale >= 1200:
            ranked, stale = ranked[:1], 0
            brood = [rng.sample(range(n), n) for _ in range(30)]
        else:
            (_, a), (_, b) = rng.sample(ranked, 2)
            brood = [solution.mutate(solution.crossover(a, b, rng), rng)]
        measured = [(length(tour), tour) for tour in brood]
        budget -= len(brood)
        stale = stale + 1 if ranked and min(measured)[0] >= ranked[0][0] else 0
        ranked = sorted(ranked + measured)[:30]
    return ranked[0][1]
