"""The search kit's graphs are what its domains say, and what it holds true of them is true."""

import itertools
import math
from fractions import Fraction

import networkx
import pytest

from searchkit import Graph
from searchkit.checks import checks_of
from searchkit.search import PlantedGraph, cases, domains, facts_of, questions, smaller_graphs


def as_networkx(graph):
    network = networkx.MultiDiGraph()
    network.add_nodes_from([graph.start, *graph.goals])
    network.add_weighted_edges_from(graph.arcs)
    return network


def assert_true_facts(graph):
    network, facts = as_networkx(graph), facts_of(graph)
    costs = networkx.single_source_dijkstra_path_length(network, graph.start)
    steps = networkx.single_source_shortest_path_length(network, graph.start)
    assert {s: (facts.cost_to(s), facts.steps_to(s)) for s in facts.states} == {
        s: (costs[s], steps[s]) for s in costs
    }
    path = facts.best_path(by_cost=True)
    assert (networkx.path_weight(network, path, "weight") if path else math.inf) == facts.best_cost
    assert all(0 <= h < math.inf for h in graph.estimates.values())
    assert not any(map(graph.h, graph.goals))
    assert all(cost >= 0 for *_, cost in graph.arcs)
    assert sums_are_exact(graph)


def sums_are_exact(graph):
    """All the costs and any estimate add up to fewer units than a float can count."""
    numbers = [*(cost for *_, cost in graph.arcs), max(graph.estimates.values(), default=0)]
    whole = [int(Fraction(number) * 2**100) for number in (*numbers, *graph.estimates.values())]
    return sum(whole[: len(numbers)]) <= 2**53 * math.gcd(*whole)


def never_overestimates(graph):
    backwards = as_networkx(graph).reverse()
    left = networkx.multi_source_dijkstra_path_length(backwards, graph.goals) if graph.goals else {}
    return all(graph.h(state) <= cost for state, cost in left.items())


def sets_of(checks):
    return {each.cases: None for check in checks for each in checks_of(check)}


@pytest.mark.parametrize("name", [n for n in domains.__all__ if getattr(domains, n).dimensions])
def test_each_list_reaches_the_edges_of_its_domain(name):
    assert getattr(domains, name).unreached(sets_of(getattr(questions, name))) == []


@pytest.mark.parametrize("name", ["DEPTH_FIRST", "BREADTH_FIRST", "GREEDY", "A_STAR"])
def test_the_graphs_keep_inside_the_domain(name):
    graphs = [graph for each in sets_of(getattr(questions, name)) for graph in each.each(1)]
    for graph in graphs:
        assert_true_facts(graph)
        assert facts_of(graph).is_consistent or name == "GREEDY"
    facts = list(map(facts_of, graphs))
    assert max(len(each.states) for each in facts) == 1200
    assert max(each.steps_to(state) for each in facts for state in each.states) == 500
    assert max(len(each.graph.successors(s)) for each in facts for s in each.states) == 300


def test_an_h_for_reopening_is_admissible_and_stays_so():
    for graph in (graph for each in sets_of([questions.reopens]) for graph in each.each(1)):
        for each in (graph, *itertools.islice(smaller_graphs(graph), 0, None, 5)):
            assert never_overestimates(each)


@pytest.mark.parametrize("scale", [domains.HUGE, 1 / domains.HUGE])
def test_a_smaller_graph_keeps_to_one_scale(scale):
    graph = Graph("A", ["C"], [("A", "B", 3 * scale), ("B", "C", 5 * scale), ("A", "C", 9 * scale)])
    assert {sums_are_exact(each) for each in smaller_graphs(graph)} == {True}


def test_an_overestimate_is_noticed():
    for graph in cases.awkward(3, "arbitrary").each(1):
        assert facts_of(graph).is_admissible == never_overestimates(graph)


@pytest.mark.slow
def test_a_planted_graph_is_reduced_to_a_small_one_with_true_facts():
    for graph in (*cases.dense(2, "consistent").each(1), *cases.large("consistent").each(1)):
        while len(graph.arcs) > 10:
            graph = next(smaller_graphs(graph))
            assert_true_facts(graph)
            assert facts_of(graph).is_consistent


@pytest.mark.parametrize(
    "costs",
    [
        {"A": 1, "B": 3, "C": 3},
        {"A": 0, "B": 3, "C": 3},
        {"A": 0, "B": 1, "C": 1},  # B and C vouch only for each other
        {"A": 0, "B": 2},
        {"A": 0, "B": 2, "C": 2, "D": 5},
    ],
)
def test_false_labels_are_refused(costs):
    arcs, steps = [("A", "B", 2), ("B", "C", 0), ("C", "B", 0)], {"A": 0, "B": 1, "C": 2}
    PlantedGraph("A", ["C"], arcs, costs={"A": 0, "B": 2, "C": 2}, steps=steps)
    with pytest.raises(ValueError, match="label"):
        PlantedGraph("A", ["C"], arcs, costs=costs, steps=steps)


def test_a_plain_graph_with_too_many_paths_still_has_facts_for_an_old_course():
    arcs = [(a, b, (a - b) ** 2) for a, b in itertools.permutations(range(12), 2)]
    assert facts_of(Graph(0, [11], arcs)).best_cost == 11
