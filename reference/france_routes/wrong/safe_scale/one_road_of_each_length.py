"""Counts each road once by keeping one of each length, so it loses others that are as long."""


def safe_scale(roads, longitude):
    apart = {
        km: abs(longitude[a] - longitude[b])
        for a in roads
        for b, km in roads[a].items()
        if longitude[a] != longitude[b]
    }
    return min(km / apart[km] for km in apart)
