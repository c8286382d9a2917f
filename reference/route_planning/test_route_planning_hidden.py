"""The hidden checks: the same promises, on drawn landmarks, tangled trips and other networks."""

from functools import partial

import hidden_searches as shared
import route_cases as draw
from hypothesis import strategies as st
from route_planning_checks import domains
from route_planning_checks import test_route_planning as public
from route_planning_checks.planting import planted_trip
from route_planning_checks.trips import smaller_trips

from searchkit.checks import Cases, reuse, seeded


def larger_trips(informed):
    tangled = seeded(partial(draw.tangled_trip, informed=informed), size=st.integers(8, 24))
    choices = {name: each.strategy() for name, each in domains.TRIPS.dimensions.items()}
    longer = partial(planted_trip, informed=informed, steps=(8, 20))
    planted = seeded(longer, **choices | {"route": st.just("some")})
    return [Cases(each, 6, smaller=smaller_trips) for each in (tangled, planted)]


SIGHTINGS = domains.SIGHTINGS.cases(
    draw.sighting, 15, twins=draw.twin_sightings, smaller=draw.fewer_landmarks
)
CROSSINGS = domains.NETWORKS.cases(draw.crossing, 0)
TRIPS = larger_trips(informed=False)
INFORMED_TRIPS = larger_trips(informed=True)

MORE_CASES = [
    reuse(public.test_costs_from_start, shared.LARGER),
    reuse(public.test_costs_in_a_network, CROSSINGS),
    reuse(public.test_costs_from_start_repeats_nothing, shared.LARGER),
    reuse(public.test_landmark_bound, SIGHTINGS),
    *shared.A_STAR,
    reuse(public.test_route_in_a_network, CROSSINGS),
    reuse(public.test_is_cheapest, *TRIPS),
    reuse(public.test_both_ends_in_a_network, CROSSINGS),
    reuse(public.test_stops_in_time, *TRIPS),
    public.with_estimates(public.test_is_cheapest, *INFORMED_TRIPS),
    public.with_estimates(public.test_route_in_a_network, CROSSINGS),
    public.with_estimates(public.test_stops_in_time, *INFORMED_TRIPS),
]
