"""Draws positions, and gives them their answers."""

from collections import deque
from collections.abc import Iterator
from itertools import permutations
from random import Random

from chess_oracles import KnownKnights, KnownQueens, leaps, safe_by_row
from chessboards import CORNER, Square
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


def lookalike_queens(rng: Random) -> Iterator[Position]:
    """Positions that read alike when their numbers are joined, summed, sorted or made a set."""
    d = rng.randint(4, 9)
    joined = [(1, 11), (11, 1), (1, 10 + d), (11, d), (1, d), (10 + d,)]
    summed = [(d, 1), (0, d + 1), (d + 1,)]
    yield from ((LARGEST, queens) for queens in joined + summed)
    yield from ((LARGEST, (*queens, 20)) for queens in permutations((0, d, 15)))
    # And with the size of the board among the numbers, first or last.
    yield from ((2, (1,)), (21, ()), (12, ()), (d + 2, (1,)), (d + 1, (2,)), (d + 3, ()))


def close_columns(rng: Random) -> Iterator[Choice]:
    """Where a column is better by one square, and a tie-break pulls hardest against it."""
    walks = [some_queens(rng, LARGEST, "crowded")[1] for _ in range(8)]
    choices = [columns(LARGEST, walk[:rows]) for walk in walks for rows in range(1, len(walk))]
    close = [
        (choice, (better - worse, abs(better - LARGEST // 2) - abs(worse - LARGEST // 2)))
        for choice in choices
        for better, worse in permutations(choice.merit, 2)
        if choice.merit[better] + 1 == choice.merit[worse]
    ]
    for tie_break in (0, 1):
        ranked = sorted((pulls[tie_break], i) for i, (_, pulls) in enumerate(close))
        yield from (close[i][0] for _, i in ranked[:2] + ranked[-2:])


def close_jumps(rng: Random) -> Iterator[Choice]:
    """Near each corner, two opposite jumps of which one is better by a single onward move."""
    near, far = leaps(LARGEST), LARGEST - 3
    for end in ((far, far), (3, far), (far, 3), (3, 3)):
        for better in rng.sample(sorted(near[end]), 8 if end == (far, far) else 2):
            worse = (2 * end[0] - better[0], 2 * end[1] - better[1])
            ways_on = [sorted(near[each] - {end, CORNER}) for each in (better, worse)]
            fewest = min(len(ways_on[0]), len(ways_on[1]) - 1)
            for _ in range(20):
                spared = {*rng.sample(ways_on[0], fewest), *rng.sample(ways_on[1], fewest + 1)}
                stops = sorted({*ways_on[0], *ways_on[1]} - spared)
                rng.shuffle(stops)
                if path := _path_through([*stops, end], {better, worse, end, *spared}):
                    yield jumps(LARGEST, path)
                    break


def _path_through(stops: list[Square], avoided: set[Square]) -> Partial:
    """From the corner to each stop by a shortest way. It is empty if it walls itself in."""
    near = leaps(LARGEST)
    path: Partial = (CORNER,)
    for stop in stops:
        seen, waiting = {*path, *avoided} - {stop}, deque([path])
        while stop not in path:
            if not waiting:
                return ()
            path = waiting.popleft()
            waiting.extend((*path, square) for square in sorted(near[path[-1]] - seen))
            seen |= near[path[-1]]
    return path


def twin_queens(n: int, queens: Partial) -> Iterator[Position]:
    """The queens on a larger board, upside down, without the top one, and with that one moved."""
    yield from ((size, queens) for size in (n + 1,) if size <= LARGEST)
    if len(queens) > 1:
        yield from ((n, queens[::-1]), (n, queens[1:]))
        elsewhere = set(safe_by_row(n, queens[:0:-1])[0]) - {queens[0]}
        yield from ((n, (column, *queens[1:])) for column in sorted(elsewhere)[:1])


def twin_paths(n: int, path: Partial) -> Iterator[Position]:
    """The path on a larger board, mirrored, with another end, and by another way to its end."""
    yield n, tuple(square[::-1] for square in path)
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
