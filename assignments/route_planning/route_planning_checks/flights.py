"""Places a known distance apart. The distance is chosen first, and then flown."""

import cmath
import math
from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from road_networks import EARTH_RADIUS, SPEEDS, Place

DEGREE = math.radians(EARTH_RADIUS)
FARTHEST = 19_000
ROAD_NAMES = (*SPEEDS, "track", "express", "avenue", "ferry", "toll", "Z", "A1", "zone 30", "")


class Flight(NamedTuple):
    """Two places, and the kilometres between them."""

    a: Place
    b: Place
    km: float


class Drive(NamedTuple):
    """A flight to be driven, and the highest of the speeds."""

    flight: Flight
    speeds: dict[str, float]
    top: float


KNOWN_FLIGHTS = (
    Flight((0, 0), (1, 0), DEGREE),
    Flight((0, 0), (0, 90), 90 * DEGREE),
    Flight((0, 179), (0, -179), 2 * DEGREE),
    Flight((60, 0), (60, 180), 60 * DEGREE),
    Flight((0, 0), (45, 90), 90 * DEGREE),
    Flight((-30, 20), (45, 20), 75 * DEGREE),
    # Along a parallel is not the shortest way.
    Flight((60, -30), (60, 30), 2 * EARTH_RADIUS * math.asin(0.25)),
    Flight((10, 180), (10, -180), 0),
    Flight((90, 0), (90, 100), 0),
    Flight((85, 0), (-85, 0), 170 * DEGREE),
    Flight((0, -85), (0, 85), 170 * DEGREE),
    Flight((1, 0), (0, 1), math.acos(math.cos(math.radians(1)) ** 2) * EARTH_RADIUS),
)
STANDING_STILL = [Flight((latitude, 5), (latitude, 5), 0) for latitude in range(-90, 91)]
KNOWN_DRIVES = (
    Drive(KNOWN_FLIGHTS[0], dict(SPEEDS), 120),
    Drive(KNOWN_FLIGHTS[0], {"motorway": 130, "lane": 50}, 130),
    Drive(KNOWN_FLIGHTS[0], {"lane": 50, "motorway": 120, "track": 400}, 400),
    Drive(KNOWN_FLIGHTS[0], {"lane": 90, "road": 80, "motorway": 60}, 90),
    Drive(KNOWN_FLIGHTS[0], {"lane": 50, "road": 100.5, "motorway": 100.25}, 100.5),
    *(Drive(each, dict(SPEEDS), 120) for each in (*KNOWN_FLIGHTS[1:], *STANDING_STILL[90::2])),
)


def flight(rng: Random, where: str, km: float) -> Flight:
    """A flight of about this length, from a place of a kind that the domain names."""
    north, east = rng.choice([1, -1]), rng.choice([1, -1])
    latitude, longitude = round(rng.uniform(-80, 80), 2), round(rng.uniform(-180, 180), 2)
    origin = {
        "anywhere": (latitude, longitude),
        "origin": (0, 0),
        "pole": (90 * north, longitude),
        "polar": ((90 - min(1, km / DEGREE) or 1) * north, longitude),
        "date line": (latitude, 179.99999 * east),
    }[where]
    length = km if km == FARTHEST else km * rng.randint(50, 100) / 100
    return _flown(origin, length, east * rng.uniform(0.6, 2.5))


def _flown(origin: Place, km: float, heading: float) -> Flight:
    angle, tilt = km / EARTH_RADIUS, math.radians(origin[0])
    east = math.sin(angle) * math.sin(heading)
    up = complex(math.cos(angle), math.sin(angle) * math.cos(heading)) * cmath.rect(1, tilt)
    latitude = math.degrees(math.atan2(up.imag, math.hypot(up.real, east)))
    longitude = _wrapped(origin[1] + math.degrees(math.atan2(east, up.real)))
    return Flight(origin, (round(latitude, 8), longitude) if km else origin, km)


def _wrapped(longitude: float) -> float:
    return round((longitude + 180) % 360 - 180, 8)


def twin_flights(rng: Random, first: Flight) -> Iterator[Flight]:
    """From the same place, to the same place, and between the places a few metres longer."""
    heading, km = rng.uniform(0, math.tau), rng.uniform(1, 500)
    yield from (_flown(first.a, km + more, heading) for more in (0, 0.004))
    back = _flown(first.b, km, heading)
    yield Flight(back.b, back.a, km)


def turned(rng: Random, first: Flight) -> Flight:
    """The same flight on a globe that is spun, and perhaps upside down."""
    spin, north = rng.randrange(360), rng.choice([1, -1])
    a, b = ((north * latitude, _wrapped(longitude + spin)) for latitude, longitude in first[:2])
    return Flight(a, b, first.km)


def drive(rng: Random, where: str, km: float, kinds: int, top: float) -> Drive:
    """Any of the kinds of road may be the fastest, and the next may be nearly as fast."""
    names = rng.sample(ROAD_NAMES[: max(kinds, 5)], kinds)
    speeds = {name: round(top * rng.choice([0.09, 0.25, 0.5, 0.8, 0.999]), 4) for name in names}
    speeds[rng.choice([names[0], names[-1], names[-1], rng.choice(names)])] = top
    return Drive(flight(rng, where, km), speeds, top)


def twin_drives(rng: Random, first: Drive) -> Iterator[Drive]:
    """With each kind of road the fastest in turn, and with other places."""
    for gain, name in enumerate(first.speeds, 1):
        if (top := round(first.top * (1 - gain / 50), 4)) > 0:
            slower = {kind: round(speed / 2, 4) for kind, speed in first.speeds.items()}
            yield Drive(first.flight, slower | {name: top}, top)
    yield from (first._replace(flight=each) for each in twin_flights(rng, first.flight))


def turned_drive(rng: Random, first: Drive) -> Drive:
    """The same drive somewhere else."""
    return first._replace(flight=turned(rng, first.flight))


def fewer_speeds(first: Drive) -> Iterator[Drive]:
    """The drive along one degree, or without one slower kind of road."""
    if first.flight != KNOWN_FLIGHTS[0]:
        yield first._replace(flight=KNOWN_FLIGHTS[0])
    for gone in (name for name, speed in first.speeds.items() if speed < first.top):
        yield first._replace(speeds={k: speed for k, speed in first.speeds.items() if k != gone})
