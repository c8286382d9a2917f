"""Breed pictures by choosing your favourites, on a page in your browser."""

import argparse
from functools import partial
from random import Random

import genetic_art as yours
from formulas import Tree
from genetic_art_checks.canvas import shades

from searchkit.experiments import run_experiment
from searchkit.gallery import breed_in_browser

SHOWN, MOST, SIDE, TRIES = 12, 60, 160, 300


def child_of(favourites: list[Tree], rng: Random) -> Tree:
    """A mutant of a cross, or a stranger if there are no favourites."""
    if not favourites:
        return yours.random_tree(MOST // 3, rng)
    child = yours.crossover(rng.choice(favourites), rng.choice(favourites), MOST, rng)
    return yours.mutate(rng.choice([child, rng.choice(favourites)]), MOST, rng)


def breed(favourites: list[Tree], rng: Random) -> list[Tree]:
    """The favourites and their children, less those that look alike or are plain."""
    looks = {shades(tree).round(1).tobytes(): tree for tree in favourites[: SHOWN // 2]}
    for _ in range(TRIES):
        picture = shades(child := child_of(favourites, rng))
        if len(looks) < SHOWN and picture.std(axis=(0, 1)).max() > 0.05:
            looks.setdefault(picture.round(1).tobytes(), child)
    return list(looks.values()) or [child]


def main() -> None:
    """Serve the gallery."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, help="repeats a first generation")
    rng = Random(parser.parse_args().seed)
    breed_in_browser("Genetic art", partial(breed, rng=rng), lambda t: shades(t, SIDE).tolist())


if __name__ == "__main__":
    run_experiment(main)
