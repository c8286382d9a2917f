"""Draws positions, and gives them their answers."""

from collections.abc import Iterator
from random import Random

from chess_oracles import KnownKnights, KnownQueens, leaps, safe_by_row
from chessboards import CORNER
from queens_and_knights_checks.charts import Partial
from queens_and_knights_checks.domains import PATHS
from queens_and_knights_checks.positions import Choice, Placement, Reach

LARGEST = max(PATHS.dimensions["n"].edges)

Position = tuple[int, Partial]


def placement(n: int, queens: Partial) -> Placement:
    """A case of safe_columns."""
    return Placement(n, queens, safe_by_row(n, queens))


def columns(n: int, queens: Partial) -> Choice:
    """A case of ordered_columns."""
    options = KnownQueens(n).options(queens)
    merit = {each.step: each.rank[0] for each in options if not each.cut_off}
    return Choice(n, queens, merit, {each.step: each.cut_off for each in options if each.cut_off})


def reach(n: int) -> Reach:
    """A case of knight_moves: the whole board."""
    return Reach(n, {square: sorted(near) for square, near in sorted(leaps(n).items())})


def single_squares(case: Reach) -> Iterator[Reach]:
    """Each of several squares by itself."""
    if len(case.moves) > 1:
        yield from (Reach(case.n, {square: near}) for square, near in case.moves.items())


def jumps(n: int, path: Partial) -> Choice:
    """A case of ordered_jumps."""
    return Choice(n, path, {each.step: each.rank[0] for each in KnownKnights(n).options(path)}, {})


def some_queens(rng: Random, n: int, stage: str) -> Position:
    """Queens at one of the stages that the domains name. All but `crowded` need a solution."""
    if stage == "empty":
        return n, ()
    if stage != "crowded":
        filled = {"promising": rng.randrange(n), "one short": n - 1, "full": n}[stage]
        return n, _solution(rng, n)[:filled]
    queens: Partial = ()
    while len(queens) < n - 1 and all(rows := safe_by_row(n, queens)):
        queens = (*queens, rng.choice(rows[0]))
    return n, queens[: len(queens) - rng.choice([0, 1, 1, 1, 2])]


def _solution(rng: Random, n: int) -> Partial:
    """Swap rows at random, and seldom keep a swap that leaves fewer diagonals in use."""

    def diagonals(queens: list[int]) -> int:
        return sum(len({c + slope * r for r, c in enumerate(queens)}) for slope in (1, -1))

    queens = rng.sample(range(n), n)
    used = diagonals(queens)
    while used < 2 * n:
        a, b, swapped = rng.randrange(n), rng.randrange(n), list(queens)
        swapped[a], swapped[b] = queens[b], queens[a]
        if (now := diagonals(swapped)) >= used or rng.random() < n**-3:
            queens, used = swapped, now
    return tuple(queens)


def some_path(rng: Random, n: int, reach: str) -> Position:
    """A path of one of the kinds that the domain names. The long ones follow Warnsdorff's rule."""
    near, path, visited = leaps(n), [CORNER], {CORNER}
    while reach != "corner" and (steps := sorted(near[path[-1]] - visited)):
        rng.shuffle(steps)
        if reach != "wandering":
            steps.sort(key=lambda square: len(near[square] - visited))
        path.append(steps[0])
        visited.add(steps[0])
    shortest = {"long": len(path) * 2 // 3 + 1, "stuck": len(path)}.get(reach, 1)
    return n, tuple(path[: rng.randint(shortest, len(path))])


def twin_queens(n: int, queens: Partial) -> Iterator[Position]:
    """The queens on a larger board, upside down, without the top one, and with that one moved."""
    yield from ((size, queens) for size in (n + 1,) if size <= LARGEST)
    if len(queens) > 1:
        yield from ((n, queens[::-1]), (n, queens[1:]))
        elsewhere = set(safe_by_row(n, queens[:0:-1])[0]) - {queens[0]}
        yield from ((n, (column, *queens[1:])) for column in sorted(elsewhere)[:1])


def twin_paths(n: int, path: Partial) -> Iterator[Position]:
    """The path on a larger board, with another end, and by another way to the same end."""
    yield from ((size, path) for size in (n + 1,) if size <= LARGEST)
    near = leaps(n)
    for i in [i for i, square in enumerate(path[:-2]) if square in near[path[-1]]][:1]:
        yield n, path[: i + 1] + path[:i:-1]
        yield n, (*path[: i + 1], path[-1])
    if len(path) > 2:
        for square in sorted(near[path[-3]] & near[path[-1]] - set(path)):
            yield n, (*path[:-2], square, path[-1])


def fewer_queens(n: int, queens: Partial) -> Iterator[Position]:
    """The queens on a smaller board that still has an empty row, or fewer of them."""
    smallest = max([len(queens), *queens]) + 1
    yield from ((size, queens) for size in range(smallest, n))
    yield from ((n, queens[:length]) for length in range(len(queens)))
    yield from ((n, queens[first:]) for first in range(1, len(queens)))


def shorter_paths(n: int, path: Partial) -> Iterator[Position]:
    """The path on a smaller board, ended sooner, or with a loop cut out."""
    yield from ((size, path) for size in range(max(map(max, path)) + 1, n))
    yield from ((n, path[:length]) for length in range(1, len(path), 1 + len(path) // 30))
    place, near = {square: i for i, square in enumerate(path)}, leaps(n)
    for i, square in enumerate(path[:-1]):
        if (last := max(place.get(each, 0) for each in near[square])) > i + 1:
            yield n, path[: i + 1] + path[last:]
