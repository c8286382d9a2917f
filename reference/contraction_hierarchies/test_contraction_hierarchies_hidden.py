"""The hidden checks: the same promises, on more maps and on hierarchies that were contracted."""

import solution as reference
from contraction_hierarchies_checks import domains, queries, scenes
from contraction_hierarchies_checks import test_contraction_hierarchies as public
from contraction_hierarchies_checks.hierarchies import as_scene
from contraction_hierarchies_checks.scenes import smaller
from hypothesis import strategies as st

from searchkit.checks import Cases, reuse, seeded
from searchkit.domains import Span


def drawn(domain, build, count, smaller=smaller, **changes):
    choices = {name: each.strategy() for name, each in domain.dimensions.items()}
    return Cases(seeded(build, **choices | changes), count, smaller=smaller)


def contracted_trip(rng, **choices):
    """Low ends have the longest climbs."""
    scene = scenes.random_map(rng, **choices)
    hierarchy = as_scene(scene, reference.contract(list(scene.junctions), list(scene.arcs)))
    return hierarchy._replace(ends=tuple(rng.sample(scene.junctions[:4], 2)))


def trips_in_a_country(rng):
    scene = scenes.renumbered_country(rng, 9)
    order, links = reference.build(list(scene.junctions), list(scene.arcs))
    hierarchy = as_scene(scene._replace(junctions=tuple(order)), links)
    return [hierarchy._replace(ends=tuple(rng.sample(order, 2))) for _ in range(8)]


BUSY = {"share": st.sampled_from([1.8, 3])}
WITNESSES = drawn(domains.WITNESSES, scenes.witness_scene, 50, size=st.integers(8, 30), **BUSY)
CROSSROADS = drawn(domains.CROSSROADS, scenes.crossroads, 80, **BUSY)
MAPS = drawn(domains.MAPS, scenes.random_map, 40, size=st.integers(5, 14))
TRIPS = (
    drawn(domains.TRIPS, contracted_trip, 80, queries.smaller, size=Span(6, 16).strategy(), **BUSY),
    Cases(varied=trips_in_a_country, smaller=queries.smaller),
)

MORE_CASES = [
    reuse(public.test_witness_costs, WITNESSES),
    reuse(public.test_witness_effort, WITNESSES),
    reuse(public.test_shortcuts_keep_distances, CROSSROADS),
    reuse(public.test_shortcuts_are_few, CROSSROADS),
    reuse(public.test_contract_keeps_distances, MAPS),
    reuse(public.test_contract_adds_few, MAPS),
    reuse(public.test_build_keeps_distances, MAPS),
    reuse(public.test_query_is_cheapest, *TRIPS),
    reuse(public.test_query_effort, *TRIPS),
]
