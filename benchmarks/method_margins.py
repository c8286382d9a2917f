"""How surely genetic_tsp's check of method tells a genetic algorithm from other searches.

    python -m benchmarks.method_margins [WORD...]

It tries the searches whose names hold all the words. docs/chance.md explains the estimate.
"""

import argparse
import contextlib
import importlib
import io
import math
import runpy
from collections.abc import Callable, Iterator
from random import Random
from statistics import fmean
from typing import Any

from benchmarks.false_rejects import NAME, PROMISED, ROOT, maps, right_functions
from searchkit._views.tables import print_table

ancestry, breeding, mirages = (
    importlib.import_module(f"{NAME}_checks.{name}") for name in ("ancestry", "breeding", "mirages")
)
Search = Callable[..., Any]


def measured_by(search: Search, job: Any, kind: type) -> list[list[int]]:
    country, tours = kind(job.points), []

    def length(tour: Any) -> Any:
        tours.append([int(city) for city in tour])
        return country.length(tours[-1])

    with contextlib.redirect_stdout(io.StringIO()):
        search(len(job.points), length, job.budget, Random(job.seed))
    return tours


def risks(search: Search, jobs: list[Any], kind: type) -> Iterator[tuple[float, list[int]]]:
    """After each run, the chance that so many jobs show no child, and each run's children."""
    seen = []
    for job in jobs:
        chances = ancestry.coincidences(measured_by(search, job, kind))
        seen.append(sum(chance < ancestry.COINCIDENCE for chance in chances))
        barren = max(seen.count(0) / len(seen), math.exp(-fmean(seen)))
        yield barren ** len(jobs), seen


def false_rejects(search: Search, rng: Random) -> tuple[float, str]:
    """The estimate, and what it rests on. Runs go on until it is far below the promise."""
    short, long = breeding.grounds(rng)
    overall = 1.0
    notes: list[str] = []
    for label, jobs, kind in (("short", short, maps.Country), ("long", long, mirages.Uphill)):
        for risk, seen in risks(search, jobs, kind):
            if len(seen) > 1 and overall * risk < PROMISED / 100:
                return overall * risk, "; ".join([*notes, f"{sum(seen)} in {len(seen)} {label}"])
        overall *= risk
        notes.append(f"{sum(seen)} in {len(seen)} {label}")
    return overall, "; ".join(notes)


def least_coincidence(search: Search, rng: Random) -> float:
    """How close a search comes to passing, on all the short jobs and one long one."""
    short, long = breeding.grounds(rng)
    runs = [measured_by(search, job, maps.Country) for job in short]
    runs.append(measured_by(search, long[0], mirages.Uphill))
    return float(min([1, *(each for tours in runs for each in ancestry.coincidences(tours))]))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("words", nargs="*", metavar="WORD")
    words = parser.parse_args().words
    methods = runpy.run_path(str(ROOT / "benchmarks" / "search_methods.py"))
    excused = methods["HARD_TO_SEE"]

    def asked(searches: dict[str, Search]) -> list[tuple[str, Search]]:
        return [each for each in searches.items() if all(word in each[0] for word in words)]

    genetic = [
        (name, *false_rejects(search, Random(name)))
        for name, search in asked(right_functions("evolve") | methods["GENETIC"])
    ]
    print_table(
        ("genetic algorithm", "children in runs", "false rejects"),
        [
            (name + " (a stated limit)" * (name in excused), seen, f"{risk:.0e}")
            for name, risk, seen in genetic
        ],
    )
    others = {
        name: least_coincidence(search, Random(name))
        for name, search in asked(methods["NOT_GENETIC"])
    }
    print_table(
        ("other search", f"least coincidence (under {ancestry.COINCIDENCE} passes)"),
        [(name, f"{chance:.2g}") for name, chance in others.items()],
    )
    rejects = any(risk >= PROMISED for name, risk, _ in genetic if name not in excused)
    return int(rejects or min(others.values(), default=1) < ancestry.COINCIDENCE)


if __name__ == "__main__":
    raise SystemExit(main())
