"""Compares the sizes of your searches on a road network."""

import argparse
from dataclasses import replace
from random import Random

import route_planning as yours
from road_networks import network
from route_planning_checks.pictures import on_the_map
from route_planning_checks.survey import Estimate, Survey, in_the_middle, on_the_rim

from searchkit.experiments import run_experiment, show_pictures, show_table

SIDE, TRIPS, LANDMARKS = 54, 20, 8
DRAWN = (16 * SIDE + 14, 38 * SIDE + 40)


def compare(survey: Survey, trips: list[tuple[int, int]]) -> dict[str, Estimate | None]:
    """Tabulate each estimate from one end and from both, and return the estimates."""
    estimates = {
        "no estimate": None,
        "straight line": survey.straight_line,
        "landmarks on the rim": survey.by_landmarks(on_the_rim(survey.network, LANDMARKS)),
        "landmarks in the middle": survey.by_landmarks(in_the_middle(survey.network, LANDMARKS)),
    }
    sizes = {
        name: [survey.mean_size(trips, estimate, both_ends) for both_ends in (False, True)]
        for name, estimate in estimates.items()
    }
    blind = sizes["no estimate"][0]
    rows = [
        (name, *(f"{size:,.0f} ({blind / max(size, 1):.1f}x)" for size in pair))
        for name, pair in sizes.items()
    ]
    unit = "minutes" if survey.minutes else "kilometres"
    title = f"Mean expansions (and the saving) on {len(trips)} trips, when roads cost {unit}"
    show_table(title, ("estimate", "one-way", "bidirectional"), rows)
    return estimates


def main() -> None:
    """Survey a network in both units, and draw one trip."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="picks the network and the trips")
    seed = parser.parse_args().seed
    roads, rng = network(SIDE, seed), Random(seed)
    trips = [(rng.randrange(SIDE**2), rng.randrange(SIDE**2)) for _ in range(TRIPS)]
    survey = Survey(yours, roads)
    estimates = compare(survey, trips)
    compare(Survey(yours, roads, minutes=True), trips)
    sweeps = [
        replace(survey.search(*DRAWN, estimate, both_ends), heading=f"{name}, {way}")
        for name, estimate in list(estimates.items())[:3]
        for both_ends, way in ((False, "one-way"), (True, "bidirectional"))
    ]
    show_pictures("searches", on_the_map("One trip, six searches", roads, sweeps))


if __name__ == "__main__":
    run_experiment(main)
