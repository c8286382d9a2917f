"""Its slice stops short of the last position."""


def mutate(tour, rng):
    i, j = sorted(rng.sample(range(len(tour)), 2))
    return tour[:i] + tour[i:j][::-1] + tour[j:]
