"""The hidden checks: the same promises on drawn positions, and on searches that leave the chart."""

import chess_cases as draw
from chess_oracles import KnownKnights, KnownQueens
from queens_and_knights_checks import domains
from queens_and_knights_checks import test_queens_and_knights as public

from searchkit.checks import Cases, reuse


def positions(domain, count, answered, build, twins, smaller):
    """Cases over the domain. `answered` makes a case of each position that the others give."""
    return domain.cases(
        lambda rng, **choices: answered(*build(rng, **choices)),
        count,
        where=lambda c: c["n"] not in (2, 3) or c.get("stage") in (None, "empty", "crowded"),
        twins=lambda _rng, case: (answered(*each) for each in twins(*case[:2])),
        smaller=lambda case: (answered(*each) for each in smaller(*case[:2])),
    )


def lookalikes(answered):
    return Cases(varied=lambda rng: (answered(*each) for each in draw.lookalike_queens(rng)))


def close_calls(varied, answered, smaller):
    return Cases(varied=varied, smaller=lambda c: (answered(*each) for each in smaller(*c[:2])))


QUEENS = (draw.some_queens, draw.twin_queens, draw.fewer_queens)
PLACEMENTS = positions(domains.PLACEMENTS, 4, draw.placement, *QUEENS)
COLUMNS = positions(domains.UNFILLED_PLACEMENTS, 8, draw.columns, *QUEENS)
REACHES = domains.SQUARES.cases(
    lambda _rng, n: draw.reach(n),
    2,
    fixed=[*map(draw.reach, range(1, 9))],
    smaller=draw.single_squares,
)
JUMPS = positions(domains.PATHS, 8, draw.jumps, draw.some_path, draw.twin_paths, draw.shorter_paths)
CLOSE_COLUMNS = close_calls(draw.close_columns, draw.columns, draw.fewer_queens)
CLOSE_JUMPS = close_calls(draw.close_jumps, draw.jumps, draw.shorter_paths)
TOURS = public.boards(domains.TOUR_WATCHED, KnownKnights)

MORE_CASES = [
    reuse(public.test_safe_columns, PLACEMENTS, lookalikes(draw.placement)),
    reuse(
        public.test_all_queens_checks_forward,
        public.boards(domains.ALL_QUEENS_WATCHED, KnownQueens),
    ),
    reuse(public.test_ordered_columns, COLUMNS, CLOSE_COLUMNS, lookalikes(draw.columns)),
    reuse(public.test_place_queens_in_order, public.boards(domains.PLACEMENT_WATCHED, KnownQueens)),
    reuse(public.test_place_25_queens, public.sizes(KnownQueens, 25)),
    reuse(public.test_knight_moves, REACHES),
    reuse(public.test_ordered_jumps, JUMPS, CLOSE_JUMPS),
    reuse(public.test_closed_tour_in_order, TOURS),
    reuse(public.test_closed_tour_keeps_a_way_home, TOURS),
    reuse(public.test_large_tours, public.sizes(KnownKnights, 8, 12)),
]
