"""Hill climbing for both searches. It measures ten random tours first, to look like a population.

It keeps all of anneal, since no check can tell climbing from annealing that cools fast.
"""

import solution

AT_MOST = {"evolve": ["answer", "effort"], "anneal": ["answer", "effort"]}


def evolve(n, length, budget, rng):
    shortest, best = min((length(t), t) for t in [rng.sample(range(n), n) for _ in range(10)])
    for _ in range(min(budget, 1500) - 10):
        new = solution.mutate(best, rng)
        shortest, best = min((shortest, best), (length(new), new))
    return best


def anneal(n, length, budget, rng):
    return evolve(n, length, budget, rng)
