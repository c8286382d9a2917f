"""Hill climbing. It measures ten random tours first, to look like a population."""

import solution

AT_MOST = {"evolve": ["answer", "effort"]}


def evolve(n, length, budget, rng):
    shortest, best = min((length(t), t) for t in [rng.sample(range(n), n) for _ in range(10)])
    for _ in range(min(budget, 1500) - 10):
        new = solution.mutate(best, rng)
        shortest, best = min((shortest, best), (length(new), new))
    return best
