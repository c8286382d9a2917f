"""The model answers of `contraction_hierarchies`, worked out again."""

import itertools
from random import Random

import networkx as nx
import pytest

NAME = "contraction_hierarchies"


def test_every_valley_has_a_way_over_higher_junctions(solution, model_answer):
    valleys = 0
    for rng in map(Random, range(40)):
        pairs = rng.sample(list(itertools.permutations(range(7), 2)), 15)
        graph = nx.DiGraph()
        links = solution.contract(list(range(7)), [(a, b, rng.randint(1, 5)) for a, b in pairs])
        graph.add_weighted_edges_from((*pair, cost) for pair, (cost, _) in links.items())
        for v in graph:
            higher = graph.subgraph(range(v + 1, 7))
            for a, b in itertools.product(graph.pred[v], graph.succ[v]):
                if min(a, b) > v:
                    valleys += 1
                    assert nx.dijkstra_path_length(higher, a, b) <= links[a, v][0] + links[v, b][0]
    assert valleys > 100
    assert "higher than v" in model_answer(NAME, "upwards")


def test_the_sum_rule_fails_on_the_example(solution, model_answer):
    from contraction_hierarchies_checks.heights import is_true
    from contraction_hierarchies_checks.scenes import Scene
    from road_maps import Hierarchy

    arcs = [(a, b, int(cost)) for a, b, cost in ("ST2", "TG3", "SA1", "AB2", "BG1", "HG9")]
    listed = [f"{a}-{b} {cost}" for a, b, cost in arcs]
    assert f"{', '.join(listed[:-1])} and {listed[-1]}" in model_answer(NAME, "stopping")
    assert is_true(Scene(tuple("SATBGH"), tuple(arcs)))
    hierarchy = Hierarchy("SATBGH", {(a, b): (cost, None) for a, b, cost in arcs})
    assert hierarchy.up_to("G") == [("H", 9)]
    assert solution.query(hierarchy, "S", "G") == list("SABG")


@pytest.mark.slow
def test_the_price(experiment, model_answer):
    said = model_answer(NAME, "price")
    orders = {name: (added, round(size)) for name, added, size in experiment.compare_orders(0)}
    assert "adds {} shortcuts, and a query makes {}".format(*orders["yours"]) in said
    assert "adds {:,} and makes {}".format(*orders["by chance"]) in said
    assert "only {}, but a query makes {}".format(*orders["row by row"]) in said
    assert f"backwards adds {orders['yours, backwards'][0]:,}" in said
    (_, plain), (tables, guided), (work, climbing) = (
        (work, experiment.mean_size(search, experiment.LARGE**2, 0))
        for work, search in experiment.prepare_methods(0).values()
    )
    assert (
        f"{work:,} expansions. A query makes {climbing:.0f} where Dijkstra makes {plain:.0f}"
        in said
    )
    assert f"about {round(work / (plain - climbing), -1):.0f} queries" in said
    assert f"make {guided:.0f} expansions a query there, for {tables:,}" in said
