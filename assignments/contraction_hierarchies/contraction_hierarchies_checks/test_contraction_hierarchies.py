"""The public checks. Each states a promise that your code must keep."""

from functools import partial

from contraction_hierarchies_checks import (
    domains,
    hierarchies,
    packing,
    queries,
    rare,
    scenes,
    shortcuts,
    witnesses,
)
from contraction_hierarchies_checks.pictures import draw_hierarchy, draw_map, replay
from contraction_hierarchies_checks.scenes import Scene, disguised, smaller, twins
from contraction_hierarchies_checks.watching import WatchedHierarchy, WatchedMap, given_hierarchy
from searchkit.checks import Cases, check, showcase
from searchkit.domains import Span
from searchkit.failure import charged_to
from searchkit.traps import Traps


def traps(name, smaller=smaller, at_least=0):
    return Traps(__file__, name, Scene, vary=disguised, smaller=smaller, at_least=at_least)


SMALL = {"size": Span(1, 14, usual=(4, 12))}
WITNESSES = (
    domains.WITNESSES.cases(scenes.witness_scene, 20, within=SMALL, twins=twins, smaller=smaller),
    traps("witnesses"),
    Cases(fixed=scenes.falsy_roles, smaller=smaller),
)
WIDE = domains.WITNESSES.cases(
    scenes.witness_scene, 0, within={"size": Span(300, 300)}, smaller=smaller
)
CROSSROADS = (
    domains.CROSSROADS.cases(scenes.crossroads, 25, twins=twins, smaller=smaller),
    traps("crossroads"),
    Cases(fixed=scenes.close_calls, smaller=smaller),
)
HUBS = domains.HUBS.cases(scenes.hub, 0, smaller=smaller)
MAPS = domains.MAPS.cases(scenes.random_map, 15, twins=twins, smaller=smaller)
CHAINS = domains.CHAINS.cases(scenes.chain, 0, smaller=smaller)
COUNTRIES = domains.COUNTRIES.cases(scenes.renumbered_country, 0)
TRIPS = (
    domains.TRIPS.cases(
        scenes.hills, 30, within=SMALL, twins=queries.twins, smaller=queries.smaller
    ),
    traps("trips", queries.smaller, at_least=12),
)
LONG_TRIPS = domains.TRIPS.cases(
    scenes.hills, 0, within={"size": Span(300, 300)}, smaller=queries.smaller
)
PACKED = domains.PACKED.cases(packing.packed, 15, twins=packing.twins, smaller=packing.smaller)

# `check`, with the corners and the picture of each question.
witness_check = partial(check, "witness_search", corners=rare.OF_MAPS, draw=draw_map)
shortcut_check = partial(check, "find_shortcuts", corners=rare.OF_CROSSROADS, draw=draw_map)
contract_check = partial(check, "contract", corners=rare.OF_ORDERS, draw=draw_hierarchy)
query_check = partial(check, "query", corners=rare.OF_TRIPS, draw=draw_hierarchy)


@witness_check("answer", *WITNESSES, WIDE, causes=witnesses.CAUSES)
def test_witness_costs(solution, scene):
    """witness_search returns the cheapest cost of just the junctions that are within the limit."""
    witnesses.expect_cheapest_costs(scene, witnesses.ask(solution, scene))


@witness_check("effort", *WITNESSES)
def test_witness_effort(solution, scene):
    """witness_search expands only the junctions that it returns, and each at most once."""
    answer = witnesses.ask(solution, scene, roads := WatchedMap(scene))
    with charged_to("answer"):
        witnesses.expect_cheapest_costs(scene, answer)
    witnesses.expect_no_waste(roads, answer)


@shortcut_check("answer", *CROSSROADS, HUBS, causes=shortcuts.OF_LOSSES)
def test_shortcuts_keep_distances(solution, scene):
    """find_shortcuts returns ways through the junction, and enough to keep every distance."""
    shortcuts.expect_distances_kept(scene, shortcuts.ask(solution, scene))


@shortcut_check("economy", *CROSSROADS, causes=shortcuts.OF_WASTE)
def test_shortcuts_are_few(solution, scene):
    """find_shortcuts adds none that has a cheaper witness of at most two roads."""
    shortcuts.expect_economy(scene, shortcuts.ask(solution, scene))


@contract_check("answer", MAPS, traps("orders"), CHAINS, causes=hierarchies.OF_CONTRACTING)
def test_contract_keeps_distances(solution, scene):
    """contract returns true links, on which a route that climbs and descends is a cheapest one."""
    hierarchies.expect_distances_kept(scene, hierarchies.contracted(solution, scene))


@contract_check("economy", MAPS, causes=hierarchies.OF_WASTE)
def test_contract_adds_few(solution, scene):
    """contract keeps no shortcut that had a cheaper witness of at most two roads."""
    hierarchies.expect_economy(scene, hierarchies.contracted(solution, scene))


@check(
    "build",
    "answer",
    MAPS,
    traps("maps", at_least=6),
    CHAINS,
    corners=rare.OF_ORDERS,
    causes=[hierarchies.loses_a_junction],
    draw=draw_map,
)
def test_build_keeps_distances(solution, scene):
    """build returns every junction once, and true links that keep every distance in that order."""
    hierarchies.expect_distances_kept(*hierarchies.built(solution, scene))


@check("build", "order", COUNTRIES, causes=[hierarchies.does_not_choose])
def test_build_orders_well(solution, scene):
    """build's order leads to few shortcuts and to small searches."""
    with charged_to("answer"):
        scene, links = hierarchies.built(solution, scene)
        hierarchies.expect_distances_kept(scene, links)
    hierarchies.expect_good_order(scene, links)


@query_check("answer", *TRIPS, LONG_TRIPS, causes=queries.CAUSES)
def test_query_is_cheapest(solution, scene):
    """query returns a cheapest route along links, or None if there is none."""
    queries.expect_cheapest(scene, queries.ask(solution, scene, given_hierarchy(scene)))


@query_check("effort", *TRIPS)
def test_query_effort(solution, scene):
    """query expands no junction twice from one end, and stops when no cheaper route is left."""
    answer = queries.ask(solution, scene, watched := WatchedHierarchy(scene))
    with charged_to("answer"):
        queries.expect_cheapest(scene, answer)
    queries.expect_no_waste(watched)


@check("unpack", "answer", PACKED, corners=packing.CORNERS, draw=packing.draw)
def test_unpack(solution, case):
    """unpack returns the junctions of all the roads that a route stands for, in order."""
    packing.expect_roads(case, solution.call("unpack", links=case.links, route=case.route))


@showcase("query")
def two_climbs(solution):
    arcs = ("SA1", "SB4", "AB2", "AD9", "BD3", "BE8", "DE1", "CG2", "DG7", "DC2", "EC6")
    scene = Scene(tuple("SGACBDE"), tuple((a, b, int(cost)) for a, b, cost in arcs), ("S", "G"))
    queries.ask(solution, scene, watched := WatchedHierarchy(scene))
    return replay(scene, watched.calls, ranked=True)
