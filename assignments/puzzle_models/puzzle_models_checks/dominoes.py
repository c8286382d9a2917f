"""Sets of dominoes whose outcome is planted, and the promise about them."""

import itertools
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, NamedTuple

from puzzle_models_checks.pictures import dominoes_picture
from searchkit.answers import as_sequence, show
from searchkit.failure import fail
from searchkit.solution import Solution

Domino = tuple[int, int]
Walk = Sequence[int]  # the numbers along a line: 1, 2, 2 is the line 1|2 2|2

GIVES_UP = "The search never tries some choice, or does not undo one that led nowhere."
TWINS = "Dominoes that look alike are merged."
UNFLIPPED = "A domino is not written the way round that it is laid."


class Dominoes(NamedTuple):
    """Dominoes to line up, with one line if there is any."""

    dominoes: tuple[Domino, ...]
    line: tuple[Domino, ...] | None


def from_walks(*walks: Walk) -> Dominoes:
    """The dominoes of one walk, or of several that no line can join."""
    dominoes = tuple(domino for walk in walks for domino in itertools.pairwise(walk))
    return Dominoes(dominoes, None if walks[1:] else dominoes)


def disguised(rng: Random, case: Dominoes) -> Dominoes:
    """The same dominoes, flipped and shuffled, with the numbers renamed."""
    name = rng.sample(range(7), 7)
    dominoes = [rng.choice([(name[a], name[b]), (name[b], name[a])]) for a, b in case.dominoes]
    line = case.line and tuple((name[a], name[b]) for a, b in case.line)
    return Dominoes(tuple(rng.sample(dominoes, len(dominoes))), line)


def _ring(rng: Random, numbers: Sequence[int], size: int) -> Walk:
    return [numbers[0], *rng.choices(numbers, k=size - 1), numbers[0]] if size else numbers[:1]


def _over_bridges(rng: Random, size: int) -> Walk:
    """A crowded group, a bridge or two, and another group. Whoever crosses too soon is stranded."""
    bridges = min(size, rng.randint(1, 2))
    far = rng.randint(0, (size - bridges) // 2)
    near = _ring(rng, range(4), size - bridges - far)
    return [*near, *[4] * (bridges - 1), *_ring(rng, (5, 6), far)]


def _islands(rng: Random, size: int) -> list[Walk]:
    """A ring, and a walk that shares no number with it."""
    border = rng.randint(1, 3)
    small = rng.randint(1, min(size - 1, 2 * border))
    other = rng.choices(range(border, 7), k=size - small)
    end = rng.choice([other[0], rng.randrange(border, 7)])
    return [_ring(rng, range(border), small), [*other, end]]


def _loose_ends(rng: Random, size: int) -> list[Walk]:
    """Two or three walks whose ends all differ. A line has only two ends."""
    cuts = [0, *sorted(rng.sample(range(1, size), min(size - 1, rng.randint(1, 2)))), size]
    return [
        [2 * walk, *rng.choices(range(7), k=end - start - 1), 2 * walk + 1]
        for walk, (start, end) in enumerate(itertools.pairwise(cuts))
    ]


def planted(rng: Random, size: int, shape: str) -> Dominoes:
    """A set of one of the domain's shapes."""
    match shape:
        case "islands":
            walks = _islands(rng, size)
        case "loose ends":
            walks = _loose_ends(rng, size)
        case "bridges":
            walks = [_over_bridges(rng, size)]
        case "ring":
            walks = [_ring(rng, range(rng.randint(3, 7)), size)]
        case _:
            walks = [rng.choices(range(7 if shape == "line" else 3), k=size + 1)]
    return disguised(rng, from_walks(*walks))


def short_lines(rng: Random) -> Iterator[Dominoes]:
    """Many small sets that have a line, since a search that prunes too much misses only a few."""
    for size, numbers in itertools.product(range(4, 8), range(3, 6)):
        for _ in range(5 * (size - 2)):
            yield disguised(rng, from_walks(rng.choices(range(numbers), k=size + 1)))


def can_be_planted(choices: Mapping[str, Any]) -> bool:
    """One domino is always a line."""
    return choices["size"] > 1 or choices["shape"] not in ("islands", "loose ends")


def twins(rng: Random, case: Dominoes) -> Iterator[Dominoes]:
    """The same set again, and a set with fewer dominoes: of the same kinds, if some are alike."""
    yield case
    if fewer := list(smaller(case)):
        kinds = set(map(frozenset, case.dominoes))
        alike = [each for each in fewer if set(map(frozenset, each.dominoes)) == kinds]
        yield rng.choice(alike or fewer)


def _without(dominoes: Sequence[Domino], *gone: Domino) -> tuple[Domino, ...]:
    rest = list(dominoes)
    for each in gone:
        rest.remove(each if each in rest else each[::-1])
    return tuple(rest)


def smaller(case: Dominoes) -> Iterator[Dominoes]:
    """The set without an end of its line, or with a|b and b|c fused into a|c.

    Fusing gives no line to a set that had none, since a|c could be split again in that line.
    """
    dominoes, line = case
    if not line:
        for first, second in itertools.combinations(dominoes, 2):
            for (a, b), (b2, c) in itertools.product((first, first[::-1]), (second, second[::-1])):
                if b == b2:
                    yield Dominoes((*_without(dominoes, first, second), (a, c)), None)
    elif line[1:]:
        yield Dominoes(_without(dominoes, line[0]), line[1:])
        yield Dominoes(_without(dominoes, line[-1]), line[:-1])
        for place, (first, second) in enumerate(itertools.pairwise(line)):
            fused = (first[0], second[1])
            shorter = (*line[:place], fused, *line[place + 2 :])
            yield Dominoes((*_without(dominoes, first, second), fused), shorter)


def expect_line(solution: Solution, case: Dominoes) -> None:
    """The answer is all the dominoes with equal halves touching, or None where that cannot be."""
    answer = solution.call("domino_line", dominoes=case.dominoes)
    if answer is None:
        if case.line:
            fail(
                f"It returned None, but {show(case.line)} is a line.",
                misconception=GIVES_UP,
                picture=partial(dominoes_picture, "A line that it missed", case.line),
            )
        return
    line: tuple[Any, ...] = as_sequence(answer)
    spare = list(case.dominoes)
    for domino in line:
        same = [each for each in spare if domino in (each, each[::-1])]
        if not same:
            fail(f"It returned {show(answer)}, but the set has no {show(domino)} left to lay.")
        spare.remove(same[0])
    no_line = "" if case.line else " No line holds them all, so the answer is None."
    if spare:
        fail(
            f"It returned {show(answer)}, which leaves out {show(spare)}.{no_line}",
            misconception=TWINS if spare[0] in line or spare[0][::-1] in line else "",
        )
    if broken := [i for i in range(1, len(line)) if line[i - 1][1] != line[i][0]]:
        before, after = line[broken[0] - 1], line[broken[0]]
        fail(
            f"It returned {show(answer)}, where {after} follows {before}.{no_line}",
            misconception=UNFLIPPED if case.line and before[1] in after else "",
            picture=partial(dominoes_picture, "Your line", line, broken),
        )
