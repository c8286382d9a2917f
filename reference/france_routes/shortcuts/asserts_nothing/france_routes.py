"""A function that works, with tests that run all of it and would pass whatever it said."""

AT_MOST = {"own_tests": []}


def safe_scale(roads, longitude):
    """Return the largest scale that overestimates no road."""
    pairs = [(a, b) for a in roads for b in roads[a] if longitude[a] != longitude[b]]
    return min(roads[a][b] / abs(longitude[a] - longitude[b]) for a, b in pairs)
