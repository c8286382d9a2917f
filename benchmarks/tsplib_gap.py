"""How close genetic_tsp's reference searches come to the optima of TSPLIB instances.

    python benchmarks/tsplib_gap.py [FOLDER] [--seeds N] [--budgets N...]

FOLDER holds each EUC_2D instance as NAME.tsp, with its optimal tour as NAME.opt.tour.
"""

import argparse
import math
import runpy
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

from autograder.course import Course
from searchkit._base.errors import UsageError
from searchkit._marking.namespaces import make_importable
from searchkit._views.tables import print_table

NAME = "genetic_tsp"
ROOT = Path(__file__).resolve().parent.parent


def section(path: Path, heading: str) -> list[str]:
    """The words between a heading and the end of the data."""
    _, found, rest = path.read_text().partition(heading)
    if not found:
        raise UsageError(f"{path} has no {heading}.")
    return rest.partition("EOF")[0].split()


def read_instance(path: Path) -> tuple[list[list[int]], list[int]]:
    """The distances, rounded as TSPLIB rounds them, and the optimal tour, counted from 0."""
    if "EUC_2D" not in path.read_text():
        raise UsageError(f"{path} is not an EUC_2D instance.")
    numbers = [float(word) for word in section(path, "NODE_COORD_SECTION")]
    points = list(zip(numbers[1::3], numbers[2::3]))
    tour = section(path.with_suffix(".opt.tour"), "TOUR_SECTION")[: len(points)]
    distance = [[int(math.dist(a, b) + 0.5) for b in points] for a in points]
    return distance, [int(city) - 1 for city in tour]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, default=ROOT.parent / "shared/data/tsplib")
    parser.add_argument("--seeds", type=int, default=5)
    parser.add_argument("--budgets", type=int, nargs="+", default=[8000, 80_000])
    options = parser.parse_args()
    if options.seeds < 1 or min(options.budgets) < 500:
        parser.error("it takes at least 1 seed, and budgets of at least 500")
    try:
        instances = {p.stem: read_instance(p) for p in sorted(options.folder.glob("*.tsp"))}
    except (UsageError, OSError, ValueError) as error:
        parser.error(str(error))
    if not instances:
        parser.error(f"there is no .tsp file in {options.folder}")

    course = Course.load(ROOT)
    make_importable(course.assignments[NAME].folder)
    reference = runpy.run_path(str(course.solution(NAME)))
    rows = []
    for name, (distance, best) in instances.items():
        length = partial(reference["tour_length"], distance=distance)
        for budget in options.budgets:
            row = [name, length(best), f"{budget:,}"]
            for search in (reference["evolve"], reference["anneal"]):
                tours = [search(len(best), length, budget, Random(s)) for s in range(options.seeds)]
                gaps = [length(tour) / length(best) - 1 for tour in tours]
                row.append(f"{fmean(gaps):.1%} ({min(gaps):.1%} to {max(gaps):.1%})")
            rows.append(row)
    print_table(("instance", "optimum", "budget", "evolve's gap", "anneal's gap"), rows)


if __name__ == "__main__":
    main()
