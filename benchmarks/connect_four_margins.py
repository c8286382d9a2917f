"""How often chance fails a right connect_four: python benchmarks/connect_four_margins.py

Each right solution plays fresh games of every match, in this process. A draw counts as a loss. The
rate of wins is lowered to its one-sided 95% Clopper-Pearson bound, and the binomial distribution
then gives the chance of too few wins in the match, which a winning lead can only lower. The small
games that `mcts_move` must get right leave so little to chance that every way for the playouts and
the shuffles to fall is tried.
"""

import itertools
import math
import random
import runpy
import sys
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any
from unittest.mock import patch

ROOT = Path(__file__).resolve().parent.parent
REFERENCE = ROOT / "reference" / "connect_four"
sys.path.append(str(ROOT / "assignments" / "connect_four"))

from connect_four_checks.matches import MATCHES, Match, rematch  # noqa: E402
from connect_four_checks.players import ROUNDS  # noqa: E402
from connect_four_checks.test_connect_four import TINY  # noqa: E402
from connect_four_checks.trees import SLOW_STARTS  # noqa: E402
from four_games import SampledTree  # noqa: E402

from searchkit import GameTree  # noqa: E402
from searchkit._views.tables import print_table  # noqa: E402
from searchkit.games.facts import facts_of  # noqa: E402

FIRST_SEED = 10_000  # the graded games have lower seeds
GAMES = {
    ("evaluate", "Careful"): 2000,
    ("deepening_move", "Random"): 100,
    ("deepening_move", "Careful"): 220,
    ("mcts_move", "Random"): 70,
    ("mcts_move", "Careful"): 120,
}


def at_most(successes: int, trials: int, rate: float) -> float:
    """The binomial distribution's lower tail."""
    ways = (math.log(math.comb(trials, k)) for k in range(successes + 1))
    logs = math.log(rate), math.log1p(-rate)
    return sum(math.exp(w + k * logs[0] + (trials - k) * logs[1]) for k, w in enumerate(ways))


def highest_rate(failures: int, trials: int) -> float:
    """The rate of failure at which so few would be seen only once in 20 times."""
    low, high = 0.0, 1.0
    for _ in range(30):
        middle = (low + high) / 2
        low, high = (middle, high) if at_most(failures, trials, middle) > 0.05 else (low, middle)
    return high


def match_risk(match: Match, function: Callable[..., Any]) -> tuple[str, float]:
    """The games won, and a bound on the chance of losing the match."""
    games = GAMES[match.function, match.opponent]
    seeds = range(FIRST_SEED, FIRST_SEED + games)
    wins = sum(rematch(match.function, function, match.opponent, s).points == 1 for s in seeds)
    rate = 1 - highest_rate(games - wins, games)
    return f"{wins} of {games}", at_most(match.needed - 1, match.games, rate)


class Fate:
    """Chance that follows a script, and notes the scripts that would have gone another way.

    It does not tell apart two endings with the same payoff.
    """

    def __init__(self, script: list[int], game: GameTree[Any]) -> None:
        self.script, self.drawn = list(script), 0
        self.kind = {s: game.value(s) if game.is_over(s) else s for s in game.states}
        self.others: list[list[int]] = []

    def choice(self, items: list[Any]) -> Any:
        """Like `random.choice`."""
        return self._one_of(list({self.kind[item]: item for item in items}.values()))

    def shuffle(self, items: list[Any]) -> None:
        """Like `random.shuffle`."""
        orders = {tuple(map(self.kind.get, each)): each for each in itertools.permutations(items)}
        items[:] = self._one_of(list(orders.values()))

    def _one_of(self, ways: list[Any]) -> Any:
        if self.drawn == len(self.script):
            self.others += [[*self.script, index] for index in range(1, len(ways))]
            self.script.append(0)
        self.drawn += 1
        return ways[self.script[self.drawn - 1]]


def trap_risk(function: Callable[..., Any]) -> tuple[str, float]:
    """The ways in which the small games can go, and the chance of a wrong move in any of them."""
    results = []
    for game in (*(tiny.game for tiny in TINY.fixed), *SLOW_STARTS):
        scripts: list[list[int]] = [[]]
        for script in scripts:
            fate, tree = Fate(script, game), SampledTree[Any](**game.fields())
            with patch.object(tree, "_rng", fate), patch("random.shuffle", fate.shuffle):
                move = function(tree, game.start, ROUNDS)
            results.append(move in facts_of(game).best_moves(ROUNDS))
            scripts += fate.others
    return f"{sum(results)} of {len(results)}", 0 if all(results) else 1


def main() -> None:
    """Measure every right solution."""
    random.seed(0)
    rows = []
    for path in [REFERENCE / "solution.py", *sorted(REFERENCE.glob("right/*.py"))]:
        solution = runpy.run_path(str(path))
        risks = {
            f"{m.function} against {m.opponent}": match_risk(m, solution[m.function])
            for m in MATCHES
        }
        risks["mcts_move in the small games"] = trap_risk(solution["mcts_move"])
        rows += [(path.stem, name, seen, f"{risk:.1e}") for name, (seen, risk) in risks.items()]
        rows.append((path.stem, "any of them", "", f"{sum(r for _, r in risks.values()):.1e}"))
    print_table(("solution", "check", "won", "chance of failing, at most"), rows)
    print(f"{time.process_time():.0f} CPU-seconds")


if __name__ == "__main__":
    main()
