"""The figures in the handout of `contraction_hierarchies`, and its reference against networkx."""

import itertools
import math
from random import Random

import networkx as nx
import pytest

NAME = "contraction_hierarchies"


def test_the_lazy_order_gives_what_the_handout_says(solution):
    from contraction_hierarchies_checks.heights import mean_reach
    from contraction_hierarchies_checks.hierarchies import as_scene
    from contraction_hierarchies_checks.scenes import renumbered_country

    scene = renumbered_country(Random(0), 16)
    order, links = solution.build(list(scene.junctions), list(scene.arcs))
    shortcuts = sum(middle is not None for _, middle in links.values())
    assert shortcuts / len(scene.arcs) == pytest.approx(0.5, abs=0.07)
    assert mean_reach(as_scene(scene._replace(junctions=order), links)) == pytest.approx(25, abs=4)


@pytest.mark.slow
def test_minnesota(solution, experiment, shared_data):
    def rows(name):
        return [line.split() for line in (shared_data / "roads" / name).read_text().splitlines()]

    # Whole metres, on a flat map at the state's latitude.
    places = [
        (77_200 * float(east), 111_200 * float(north)) for east, north in rows("minnesota.xy")
    ]
    pairs = [(int(a), int(b)) for a, b, _ in rows("minnesota.smat")[1:]]
    arcs = [(a, b, round(math.dist(places[a], places[b]))) for a, b in pairs]
    graph, rng = nx.empty_graph(len(places), nx.DiGraph), Random(0)
    graph.add_weighted_edges_from(arcs)
    order, links = solution.build(list(graph), arcs)
    hierarchy, settled = experiment.Noting(order, links), 0
    for start, goal in (rng.sample(order, 2) for _ in range(1000)):
        costs = nx.single_source_dijkstra_path_length(graph, start)
        settled += sum(cost < costs.get(goal, math.inf) for cost in costs.values())
        if route := solution.query(hierarchy, start, goal):
            roads = itertools.pairwise(driven := solution.unpack(links, route))
            assert (driven[0], driven[-1]) == (start, goal)
            assert sum(graph.edges[road]["weight"] for road in roads) == costs[goal]
        else:
            assert goal not in costs
    print(f"Dijkstra settles {settled:,}, and the hierarchy {len(hierarchy.expanded):,}.")
    assert settled >= 10 * len(hierarchy.expanded)
