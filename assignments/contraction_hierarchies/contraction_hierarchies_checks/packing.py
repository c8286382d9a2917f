"""Routes whose shortcuts are planted on known roads, and the promise of unpack."""

import itertools
from collections.abc import Iterator
from random import Random
from typing import Any, NamedTuple

from road_maps import Junction, Links

from contraction_hierarchies_checks.pictures import words
from contraction_hierarchies_checks.scenes import letters, names_of
from searchkit.answers import as_sequence, show
from searchkit.causes import Corner
from searchkit.failure import fail
from searchkit.pictures import Picture

TWICE = "The junction where two pieces join is put in the route twice."
NO_START = "The first junction is left out."
NO_END = "The last junction is left out."
SHALLOW = "A shortcut's two halves are not both unpacked in their turn."
JUMBLED = "The junctions of a shortcut come out in the wrong order."


class Packed(NamedTuple):
    """`spans` has (first, middle, last) for each shortcut, and `stops` the route, as indices."""

    driven: tuple[Junction, ...]
    spans: tuple[tuple[int, ...], ...]
    stops: tuple[int, ...]

    @property
    def route(self) -> list[Junction]:
        return [self.driven[stop] for stop in self.stops]

    @property
    def links(self) -> Links:
        name = self.driven
        links = dict.fromkeys(itertools.pairwise(name), (1, None))
        links |= {(name[a], name[b]): (b - a, name[middle]) for a, middle, b in self.spans}
        return {**{(b, a): (cost, None) for (a, b), (cost, _) in links.items()}, **links}


def packed(rng: Random, names: str, size: int, nesting: str, shape: str) -> Packed:
    driven, inner = names_of(rng, names, size + 1), range(1, size)
    stops = rng.sample(inner, min(len(inner), {"one": 0, "several": 3}.get(shape, 1)))
    if is_round := shape in ("round", "twice") and size > 1:
        driven[-1] = driven[0]
    stops = sorted({0, *stops, size})
    spans, open_spans = list[tuple[int, ...]](), list(itertools.pairwise(stops))
    for first, last in open_spans:
        if last - first > 1:
            middles = {"left": last - 1, "right": first + 1}
            middle = middles.get(nesting) or rng.randrange(first + 1, last)
            spans.append((first, middle, last))
            open_spans += [(first, middle), (middle, last)]
    if is_round and shape == "twice" and size <= 250:
        driven += driven[1:]
        spans += [tuple(size + n for n in span) for span in spans]
        stops += [size + stop for stop in stops[1:]]
    return Packed(tuple(driven), tuple(spans), tuple(stops))


def twins(rng: Random, case: Packed) -> Iterator[Packed]:
    """The same route, over other roads."""
    inner = [junction for junction in dict.fromkeys(case.driven) if junction not in case.route]
    moved = dict(zip(inner, rng.sample(inner, len(inner))))
    yield case._replace(driven=tuple(moved.get(junction, junction) for junction in case.driven))


def _part(case: Packed, first: int, last: int) -> Packed:
    inside = (span for span in case.spans if first <= span[0] and span[2] <= last)
    spans = tuple(tuple(n - first for n in span) for span in inside)
    stops = {first, last, *(stop for stop in case.stops if first < stop < last)}
    return Packed(case.driven[first : last + 1], spans, tuple(n - first for n in sorted(stops)))


def _without(case: Packed, gone: Junction) -> Packed:
    """A shortcut of two roads becomes one road."""
    kept = [n for n, junction in enumerate(case.driven) if junction != gone]
    new = {old: n for n, old in enumerate(kept)}
    spans = tuple(tuple(new[n] for n in span) for span in case.spans if span[1] in new)
    return Packed(tuple(case.driven[n] for n in kept), spans, tuple(new[n] for n in case.stops))


def lettered(case: Packed) -> Packed:
    name = dict(zip(dict.fromkeys(case.driven), letters(len(case.driven))))
    return case._replace(driven=tuple(map(name.get, case.driven)))


def smaller(case: Packed) -> Iterator[Packed]:
    pieces = {*itertools.combinations(case.stops, 2), *((a, b) for a, _, b in case.spans)}
    for first, last in sorted(pieces, key=lambda piece: (piece[1] - piece[0], piece)):
        if last - first < len(case.driven) - 1:
            yield _part(case, first, last)
    middles = (case.driven[middle] for first, middle, last in case.spans if last - first == 2)
    yield from (_without(case, gone) for gone in itertools.islice(middles, 8))
    if (plain := lettered(case)) != case:
        yield plain


def _slip(case: Packed, answer: Any) -> str:
    driven, rest = case.driven, iter(case.driven)
    fits = {
        TWICE: tuple(junction for junction, _ in itertools.groupby(answer)) == driven,
        NO_START: answer == driven[1:] and answer != driven[:-1],
        NO_END: answer == driven[:-1],
        JUMBLED: sorted(map(repr, answer)) == sorted(map(repr, driven)),
        SHALLOW: all(driven) and len(answer) > len(case.stops) and all(n in rest for n in answer),
    }
    return next((slip for slip in fits if fits[slip] and (answer or slip == NO_END)), "")


def expect_roads(case: Packed, answer: Any) -> None:
    if (route := as_sequence(answer)) != case.driven:
        problem = f"It returned {show(answer)}, but the roads are {words(case.driven)}."
        fail(problem, misconception=_slip(case, route))


def draw(case: Packed) -> Picture | None:
    if len(case.driven) > 12:
        return None
    floor = 30 + 18 * len(case.driven)
    caption = "Each arch is a shortcut, with its middle at the top. The route's stops are yellow."
    picture = Picture("The links", 20 + 52 * len(case.driven), floor + 25, caption)
    picture.base.line([(36, floor), (52 * len(case.driven) - 16, floor)])
    for first, middle, last in case.spans:
        top, left, right = floor - 18 * (last - first), 36 + 52 * first, 36 + 52 * last
        picture.base.line(
            [(left, floor), (left + 20, top), (right - 20, top), (right, floor)], "yours"
        )
        picture.top.text((36 + 52 * middle, top), words([case.driven[middle]]), "yours", halo=True)
    for place, junction in enumerate(case.driven):
        picture.top.circle((36 + 52 * place, floor), 17, "mark" if place in case.stops else "plain")
        picture.top.text((36 + 52 * place, floor), words([junction]).replace(" ", ""), size=12)
    return picture


CORNERS = [
    Corner("the route is a single junction", lambda case: len(case.driven) == 1),
    Corner(
        'a junction is falsy, like 0 or ""',
        lambda case: not all(case.driven),
        lettered,
        "A falsy junction is taken for None.",
    ),
]
