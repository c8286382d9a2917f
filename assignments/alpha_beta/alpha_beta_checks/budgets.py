"""Games and budgets for `move_within`."""

import itertools
from collections.abc import Iterator
from functools import cache
from random import Random
from typing import Any

from alpha_beta_checks.domains import BUDGETS, MOST_BUDGET
from searchkit import GameTree
from searchkit.checks import Cases
from searchkit.domains import Kinds, Span
from searchkit.games import (
    GameCase,
    PlantedGame,
    cases,
    dressed,
    facts_of,
    mirrored,
    planted_game,
    smaller_games,
)
from searchkit.games.cases import dark_horse, for_both_sides, outlasted, race, walled_horse
from searchkit.games.domains import GAMES

WIDEST: dict[str, Span | Kinds] = {"plies": Span(2, 2), "moves": Span(120, 120)}


def is_fair(case: GameCase) -> bool:
    """Whether there is a move, and a search that sorts and never prunes can afford the promise."""
    game, budget = case
    facts = facts_of(game)
    depths = range(1, facts.affordable_depth(budget / 4) + 1)
    sorting = itertools.accumulate(facts.levels[ply].total() for ply in depths)
    calls = sum(sorting) + sum(map(facts.leaves, depths))
    return not game.is_over(game.start) and max(calls, 1) <= budget


def with_budget(game: GameTree[Any], share: float = 4) -> GameCase:
    """The game, with so many times the calls of plain minimax at every depth, or the least fair."""
    facts = facts_of(game)
    calls = sum(facts.leaves(depth) for depth in range(1, facts.height + 1))
    least = max(round(share * calls), facts.leaves(1))
    return next(filter(is_fair, (GameCase(game, budget) for budget in itertools.count(least))))


def smaller_budgets(case: GameCase) -> Iterator[GameCase]:
    """Simpler cases that are still fair."""
    return smaller_games(case, is_fair)


@cache
def wavering(height: int) -> GameTree[int]:
    """A game in which each depth has its own best move. The first and last moves are never best.

    Every value is negative, so a 0 that stands in for a value looks attractive.
    """
    moves: dict[int, list[int]] = {0: []}
    values: dict[int, float] = {}
    worths = {0: [-1]}
    names = itertools.count(1)
    for best_at in range(height + 2):
        usual = -5 if 1 <= best_at <= height else -9
        by_ply = [-1 if ply == best_at else usual for ply in range(1, height + 1)]
        level = [next(names)]
        moves[0] += level
        for ply, value in enumerate(by_ply, 1):
            values |= dict.fromkeys(level, value)
            if ply < height:
                worths |= dict.fromkeys(level, by_ply[ply:])
                moves |= {state: [next(names), next(names)] for state in level}
                level = [child for state in level for child in moves[state]]
    return PlantedGame(0, moves, values, worths=worths)


def walled(game: GameTree[int], state: int, budget: int) -> tuple[GameTree[int], int]:
    """A case in which an ending has more moves than the budget, all of the value that it had."""
    wall = range(100, 101 + budget)
    values = game.values | dict.fromkeys(wall, game.value(state))
    return GameTree(game.start, {**game.moves, state: wall}, values), budget


def last_passes() -> list[GameCase]:
    """Games in which the promised pass is the last that can finish, so none may be skipped."""
    races = [walled(race(n), 2 * n, n * max(8, n + 3)) for n in range(2, 8)]
    # State 2 is met first with one ply left, and then with three.
    moves = {0: [1, 2], 1: [3, 4], 3: [2], 2: [5], 5: [6], 6: [7]}
    two_plies = GameTree(0, moves, {1: 9, 4: 2, 5: 1, 7: 3})
    return for_both_sides([*races, walled(two_plies, 7, 44)])


def late_moves(rng: Random) -> Iterator[GameCase]:
    """Games in which the last move must be searched as deeply as the first, in the last pass."""
    for moves, ply, delay in ((6, 0, 1), (5, 0, 2), (6, 0, 3), (12, 0, 5), (9, 1, 3), (9, 2, 3)):
        game = dressed(rng, walled_horse(moves, ply, delay, [1, 120]))
        yield GameCase(game, 4 * sum(map(facts_of(game).leaves, range(1, ply + delay + 2))))


def uneven_passes(rng: Random) -> Iterator[GameCase]:
    """Games whose passes rise and fall in cost and in value, before the last one decides."""
    for widths in ([2, 4, 1, 1, 1], [3, 3, 1, 1, 1, 1], [3, 2, 2, 1, 1, 1]) * 2:
        yield with_budget(dressed(rng, outlasted(planted_game(rng, widths))))


def tied_passes(rng: Random) -> Iterator[GameCase]:
    """Games in whose last pass worse moves seem to tie with the best."""
    return (with_budget(game) for game, _ in cases.false_ties(rng))


def corner_budgets() -> list[GameCase]:
    """Budgets that are just enough, and budgets that run out at every stage of a pass."""
    just_enough = for_both_sides((race(plies), 8 * plies) for plies in (1, 2, 3, 4))
    sides = itertools.cycle([wavering(3), mirrored(wavering(3))])
    running_out = [GameCase(game, budget) for game, budget in zip(sides, range(5, 36))]
    forced = (GameTree.nested([[1, 2]]), 12)
    # The first pass is cheap, and the second is beyond the budget in any order.
    replies = {"B": "D", "C": "EFGHIJKLM"}
    values = {state: rank for rank, state in enumerate("BCDEFGHIJKLM")}
    one_pass = [(GameTree("A", {"A": order} | replies, values), 8) for order in ("BC", "CB")]
    late = [(race(12), 19), (dark_horse(120, 0, 3), 301)]
    # Most calls are for finished games, and the same ones in every pass.
    endings = [(dark_horse(moves, 0, 6), budget) for moves, budget in ((8, 14), (4, 14), (4, 27))]
    others = for_both_sides([forced, *one_pass, *endings, (wavering(3), 140)])
    return [*just_enough, *running_out, *others, *itertools.starmap(GameCase, late)]


def tiny_budgets() -> list[GameCase]:
    """Budgets too small to value every move."""
    return for_both_sides((GameTree.nested([1, 3, 4, 2]), budget) for budget in (3, 2, 1))


def ordinary_budgets(count: int) -> Cases[GameCase]:
    """The corners, then short games at the domain's edges, whose budgets mostly run out."""

    def build(rng: Random, **choices: Any) -> GameCase:
        return with_budget(cases.game_of(rng, **choices), rng.choice([0.3, 0.5, 0.8, 1.5, 4]))

    def twins(rng: Random, case: GameCase) -> Iterator[GameCase]:
        least = with_budget(case.game, 0)  # anything less is for `tiny_budgets`
        yield from (t for t in cases.twins(rng, case) if t.limit >= least.limit and is_fair(t))
        yield least

    within: dict[str, Span | Kinds] = {"plies": Span(1, 4, usual=(3, 4)), "moves": Span(2, 3)}
    options: dict[str, Any] = {"fixed": corner_budgets, "twins": twins, "smaller": smaller_budgets}
    return GAMES.cases(build, count, within=within, **options)


def ample_budgets() -> list[Cases[GameCase]]:
    """Games whose best move shows only in the last pass that the budget promises."""

    def longest(rng: Random, plies: int, side: str, **_: Any) -> GameCase:
        return GameCase(dressed(rng, race(plies), flip=side == "min"), MOST_BUDGET)

    def widest(rng: Random, **choices: Any) -> GameCase:
        return with_budget(cases.game_of(rng, **choices))

    def at_the_limit(rng: Random, budget: int) -> GameCase:
        return GameCase(dressed(rng, wavering(4)), budget)

    def fixed() -> list[GameCase]:
        corners = {repr(game): game for game, _ in cases.awkward(0).fixed}.values()
        return [*(with_budget(game) for game in corners if game.moves), *last_passes()]

    def others(rng: Random) -> Iterator[GameCase]:
        for values in GAMES.dimensions["values"].edges:
            yield with_budget(dressed(rng, race(3), values))
        for flip in (False, True):
            horses = [dark_horse(120, 0, 3 if flip else 20), dark_horse(120, 1), dark_horse(40, 2)]
            for game in (*horses, planted_game(rng, [3, 20, 3]), wavering(5)):
                yield with_budget(dressed(rng, game, flip=flip))

    return [
        Cases(fixed=fixed, varied=others, smaller=smaller_budgets),
        Cases(varied=late_moves, smaller=smaller_budgets),
        Cases(varied=uneven_passes, smaller=smaller_budgets),
        BUDGETS.cases(at_the_limit, 0, smaller=smaller_budgets),
        GAMES.cases(widest, 0, within=cases.LONGEST | WIDEST, smaller=smaller_budgets),
        GAMES.cases(longest, 0, within=cases.LONGEST, smaller=smaller_budgets),
        Cases(varied=tied_passes, smaller=smaller_budgets),
    ]
