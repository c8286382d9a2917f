"""Plots strength against games played, and shows a step that is too large."""

import argparse
import math
from random import Random
from statistics import fmean

import learned_evaluation as yours
from breakthrough import FEATURES, Breakthrough
from learned_evaluation_checks.matches import COUNTER, NOVICE, play, wins
from learned_evaluation_checks.pictures import replay

from searchkit.experiments import run_experiment, show_pictures, show_plot, show_table

GAMES, RUNS, MATCH = (0, 3, 10, 30, 100, 300), 4, 25
STEPS, LESSONS, DECAY = (0.002, 0.02, 0.1, 0.5), 60, 0.6
Lesson = tuple[list[list[float]], float]  # the features of a game's positions, and its payoff


def learning_curve(rng: Random) -> tuple[list[tuple[int, float, float]], list[float]]:
    """(games, % against the starting weights, % against Counter), and the last run's weights."""
    rows, weights = [], NOVICE
    for games in GAMES:
        totals = [0, 0]
        for _ in range(RUNS):
            weights = (
                list(yours.self_play(Breakthrough(), list(NOVICE), games, rng)) if games else NOVICE
            )
            for place, opponent in enumerate((NOVICE, COUNTER)):
                totals[place] += wins(weights, opponent, MATCH, rng)
        rows.append((games, 100 * totals[0] / RUNS / MATCH, 100 * totals[1] / RUNS / MATCH))
    return rows, weights


def lessons(rng: Random) -> list[Lesson]:
    """Games of Counter against itself."""
    game, found = Breakthrough(), []
    for _ in range(LESSONS):
        moves, payoff, _ = play(COUNTER, COUNTER, rng)
        state, positions = game.new_game(), []
        for move in moves:
            positions.append(game.features(state))
            state = state.children()[move]
        found.append((positions, payoff))
    return found


def sizes(games: list[Lesson], step: float) -> list[tuple[float, float]]:
    """The length of the vector of weights after each game."""
    weights, line = list(NOVICE), list[tuple[float, float]]()
    for played, (positions, payoff) in enumerate(games, 1):
        weights = list(yours.td_update(weights, positions, payoff, DECAY, step))
        line.append((played, math.hypot(*weights)))
    return line


def main() -> None:
    """Run the three parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="picks the games")
    rng = Random(seed := parser.parse_args().seed)
    rows, weights = learning_curve(rng)
    opponents = ("the starting weights", "Counter")
    title = f"Games won, out of {RUNS * MATCH}"
    show_table(
        title, ("games of self-play", *opponents), [(n, round(a), round(b)) for n, a, b in rows]
    )
    lines: dict[str, list[tuple[float, float]]] = {
        name: [(row[0], row[place]) for row in rows] for place, name in enumerate(opponents, 1)
    }
    show_plot("strength", "Strength against two opponents", lines, "games of self-play", "% won")
    show_table(
        f"The weights after {GAMES[-1]} games", ("feature", "weight"), zip(FEATURES, weights)
    )

    games = lessons(Random(seed))
    lines = {f"step {step}": sizes(games, step) for step in STEPS}
    ends = [(name, f"{line[-1][1]:.3g}") for name, line in lines.items()]
    show_table(f"After the same {LESSONS} games", ("step", "size of the weights"), ends)
    squares = fmean(sum(x * x for features in game for x in features) for game, _ in games)
    print(f"The squares of the features of a game's positions add up to {squares:.0f} on average.")
    show_plot("steps", "The size of the weights", lines, "games", "size", log_y=True)
    show_pictures("game", replay(play(weights, COUNTER, rng), "You are White, against Counter."))


if __name__ == "__main__":
    run_experiment(main)
