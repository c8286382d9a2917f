"""How often chance makes a right solution fail in genetic_art, learned_evaluation or baroque_chess.

    python -m benchmarks.chance_margins [CHECK...]

docs/chance.md explains the method.
"""

import argparse
import importlib
import runpy
import sys
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from random import Random
from statistics import fmean
from types import SimpleNamespace
from typing import Any

from benchmarks.false_rejects import COURSE, PROMISED, Measured, at_most, gamma_mean_above
from searchkit._marking.namespaces import make_importable
from searchkit._views.tables import print_table
from searchkit.matches import referee

DRAWS, RUNS, GAMES = 10_000, 100, 40
load = importlib.import_module


def one_is_missed(seen: Iterable[Hashable], wanted: Iterable[Hashable], draws: int) -> float:
    """The chance that one of the wanted things never turns up."""
    counts = Counter(seen)
    return sum(at_most(counts[each], DRAWS, 0, draws) for each in wanted)


def random_tree(yours: Any) -> Measured:
    """Each label, large trees, and shapes that are new."""
    formulas, trees = load("formulas"), load("genetic_art_checks.trees")
    made = [yours.random_tree(15, Random(seed)) for seed in range(DRAWS)]
    labels = ({n[0] if isinstance(n, tuple) else n for n in trees.nodes(tree)} for tree in made)
    seen = (label for each in labels for label in each)
    large = sum(formulas.size(tree) >= 8 for tree in made)
    shapes = Counter(map(load("genetic_art_checks.variety").shape_of, made))
    # Until 40 have been seen, a draw is new at least as often as it misses the 39 commonest.
    new = DRAWS - sum(count for _, count in shapes.most_common(39))
    risk = one_is_missed(seen, [*formulas.BRANCHES, *formulas.VARIABLES], 600)
    risk += at_most(large, DRAWS, 29, 600) + at_most(new, DRAWS, 39, 600)
    return f"{large / DRAWS:.0%} large", risk


def mutate(yours: Any) -> Measured:
    """Each place, growth and shrinking, and the two shares."""
    variety, trees = load("genetic_art_checks.variety"), load("genetic_art_checks.trees")
    old = variety.MUTATED
    made = [yours.mutate(old, variety.ROOMY, Random(seed)) for seed in range(DRAWS)]
    places = [trees.place_of(old, tree) for tree in made]
    changed, local = DRAWS - places.count(None), sum(map(bool, places))
    growths = (len(trees.nodes(tree)) - len(trees.nodes(old)) for tree in made)
    risk = one_is_missed(places, yours.subtrees(old).keys() - {()}, variety.DRAWS)
    risk += one_is_missed((each > 0 for each in growths if each), (False, True), variety.DRAWS)
    risk += at_most(changed, DRAWS, 999, variety.DRAWS) + at_most(local, DRAWS, 499, variety.DRAWS)
    return f"{local / DRAWS:.0%} local", risk


def crossover(yours: Any) -> Measured:
    """Each place and each gift, with the parents in the roles that suit the solution."""
    variety, trees = load("genetic_art_checks.variety"), load("genetic_art_checks.trees")
    parents, graft_in = (variety.MOTHER, variety.FATHER), variety.graft_in
    made = [yours.crossover(*parents, variety.ROOMY, Random(seed)) for seed in range(DRAWS)]
    new, risks = [child for child in made if child not in parents], []
    for base, donor in (parents, parents[::-1]):
        grafts = [(p, child) for child in new if (p := graft_in(base, donor, child)) is not None]
        places, gifts = (p for p, _ in grafts), (trees.at(child, p) for p, child in grafts)
        risks.append(
            one_is_missed(places, yours.subtrees(base).keys() - {()}, variety.DRAWS)
            + one_is_missed(gifts, trees.nodes(donor)[1:], variety.DRAWS)
        )
    return f"{len(new) / DRAWS:.0%} new", min(risks) + at_most(len(new), DRAWS, 999, variety.DRAWS)


def evolve(yours: Any) -> Measured:
    """The mean distance."""
    canvas, searches = load("genetic_art_checks.canvas"), load("genetic_art_checks.searches")
    found = []
    for seed in range(RUNS):
        distance = canvas.distance_to(canvas.target_of(seed))
        found.append(distance(yours.evolve(distance, searches.BUDGET, searches.MOST, Random(seed))))
    return f"mean {fmean(found):.2f}", gamma_mean_above(found, searches.MEAN, searches.TARGETS)


def self_play(yours: Any) -> Measured:
    """The games lost to Counter, and to the starting weights."""
    matches, training = (load(f"learned_evaluation_checks.{n}") for n in ("matches", "training"))
    lost, over_start = [], 0
    for seed in range(RUNS):
        game, rng = load("breakthrough").Breakthrough(seed), Random(-1 - seed)
        weights = game.undisguised(yours.self_play(game, [0.0] * 8, training.GAMES, rng))
        lost.append(1 - matches.wins(weights, matches.COUNTER, 20, rng) / 20)
        over_start += matches.wins(weights, matches.NOVICE, 10, rng)
    risk = gamma_mean_above(lost, 0.4, training.RUNS)
    risk += at_most(over_start, 10 * RUNS, 3 * training.RUNS - 1, 4 * training.RUNS)
    return f"{1 - fmean(lost):.0%} over Counter, {over_start / 10 / RUNS:.1%} over its start", risk


def choose_move(yours: Any) -> Measured:
    """The wins against Greedy."""
    contest, hidden = load("contest"), load("test_baroque_chess_hidden")
    caller = SimpleNamespace(call=lambda _, **given: yours.choose_move(*given.values()))
    players, wins = (contest.player_of(caller), contest.greedy), 0
    for seed in range(100, 100 + GAMES):
        sign = (-1) ** seed
        wins += referee(contest.CONTEST.start, players[::sign], Random(seed)).payoff == sign
    return f"{wins} wins in {GAMES}", at_most(wins, GAMES, hidden.WINS - 1, hidden.GAMES)


CHECKS: dict[str, Sequence[Callable[[Any], Measured]]] = {
    "genetic_art": (random_tree, mutate, crossover, evolve),
    "learned_evaluation": (self_play,),
    "baroque_chess": (choose_move,),
}


def measure(wanted: Sequence[str]) -> Iterator[tuple[str, str, str, float]]:
    """(check, solution, what was seen, bound) for every right solution."""
    for name, checks in CHECKS.items():
        hidden = COURSE.reference(name)
        make_importable(COURSE.assignments[name].folder, hidden, hidden.parent / "_shared")
        for check in (each for each in checks if each.__name__ in wanted or not wanted):
            for path in (COURSE.solution(name), *sorted(hidden.glob("right/*.py"))):
                yield (
                    check.__name__,
                    path.stem,
                    *check(SimpleNamespace(**runpy.run_path(str(path)))),
                )


def main() -> None:
    """Print the bounds, and exit 1 if any is too high."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checks", nargs="*", help="by their functions' names (default: all)")
    if not (rows := list(measure(parser.parse_args().checks))):
        parser.error("there is no such check")
    header = ("check", "solution", "seen", "false rejects, at most")
    print_table(header, [(*row[:3], f"{row[3]:.0e}") for row in rows])
    sys.exit(any(row[3] >= PROMISED for row in rows))


if __name__ == "__main__":
    main()
