"""A road map of France: 18 cities and 28 roads.

The distances and longitudes are from S. Tanimoto, The Elements of Artificial Intelligence,
chapter 5.
"""

from searchkit import Graph

# Kilometres. The order of each city's neighbours decides where depth-first search goes.
ROADS: dict[str, dict[str, float]] = {
    "Brest": {"Rennes": 244},
    "Rennes": {"Caen": 176, "Paris": 348, "Brest": 244, "Nantes": 107},
    "Caen": {"Calais": 120, "Paris": 241, "Rennes": 176},
    "Calais": {"Nancy": 534, "Paris": 297, "Caen": 120},
    "Nancy": {"Strasbourg": 145, "Dijon": 201, "Paris": 372, "Calais": 534},
    "Strasbourg": {"Dijon": 335, "Nancy": 145},
    "Dijon": {"Strasbourg": 335, "Lyon": 192, "Paris": 313, "Nancy": 201},
    "Lyon": {"Grenoble": 104, "Avignon": 216, "Limoges": 389, "Dijon": 192},
    "Grenoble": {"Avignon": 227, "Lyon": 104},
    "Avignon": {"Grenoble": 227, "Marseille": 99, "Montpellier": 212, "Lyon": 216},
    "Marseille": {"Nice": 188, "Avignon": 99},
    "Nice": {"Marseille": 188},
    "Montpellier": {"Avignon": 212, "Toulouse": 240},
    "Toulouse": {"Montpellier": 240, "Bordeaux": 253, "Limoges": 313},
    "Bordeaux": {"Limoges": 220, "Toulouse": 253, "Nantes": 329},
    "Limoges": {"Lyon": 389, "Toulouse": 313, "Bordeaux": 220, "Nantes": 329, "Paris": 396},
    "Nantes": {"Limoges": 329, "Bordeaux": 329, "Rennes": 107},
    "Paris": {
        "Calais": 297,
        "Nancy": 372,
        "Dijon": 313,
        "Limoges": 396,
        "Rennes": 348,
        "Caen": 241,
    },
}

# Tenths of a degree east of Greenwich.
LONGITUDE = {
    "Brest": -45,
    "Rennes": -17,
    "Caen": -4,
    "Calais": 18,
    "Nancy": 62,
    "Strasbourg": 77,
    "Dijon": 51,
    "Lyon": 48,
    "Grenoble": 57,
    "Avignon": 48,
    "Marseille": 53,
    "Nice": 73,
    "Montpellier": 36,
    "Toulouse": 14,
    "Bordeaux": -6,
    "Limoges": 12,
    "Nantes": -16,
    "Paris": 23,
}

# Tenths of a degree north, used only to draw the map.
LATITUDE = {
    "Brest": 484,
    "Rennes": 481,
    "Caen": 492,
    "Calais": 510,
    "Nancy": 487,
    "Strasbourg": 486,
    "Dijon": 473,
    "Lyon": 458,
    "Grenoble": 452,
    "Avignon": 439,
    "Marseille": 433,
    "Nice": 437,
    "Montpellier": 436,
    "Toulouse": 436,
    "Bordeaux": 448,
    "Limoges": 458,
    "Nantes": 472,
    "Paris": 489,
}


def trip(start: str, goal: str, scale: float = 0) -> Graph[str]:
    """The problem of driving between two cities.

    Its `h` is `scale` times the difference in longitude to the goal.

    >>> trip("Brest", "Nice").successors("Brest")
    [('Rennes', 244)]
    >>> trip("Caen", "Calais", scale=10).h("Caen")
    220
    """
    for city in (start, goal):
        if city not in ROADS:
            raise ValueError(f"{city!r} is not on the map. Choose from: {', '.join(ROADS)}.")
    return Graph(
        start=start,
        goals=[goal],
        arcs=[(city, to, km) for city in ROADS for to, km in ROADS[city].items()],
        estimates={city: scale * abs(LONGITUDE[city] - LONGITUDE[goal]) for city in ROADS},
    )
