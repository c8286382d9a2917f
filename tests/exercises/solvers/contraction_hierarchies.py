"""Witnesses and climbs, worked out afresh with networkx."""

import re

import networkx as nx


def witnesses(page):
    graph = nx.Graph()
    graph.add_weighted_edges_from((a, b, int(km)) for a, b, km in page.figures[0].arcs)
    gone = re.search(r"Junction (\w)", page.text)[1]
    rest, answer, needed = nx.restricted_view(graph, [gone], []), {}, 0
    for blank, prompt in page.prompts.items():
        if ends := re.search(r"from (\w) to (\w)", prompt):
            answer[blank] = nx.dijkstra_path_length(rest, *ends.groups())
            needed += nx.path_weight(graph, [ends[1], gone, ends[2]], "weight") < answer[blank]
    yield answer | {"shortcuts": needed, "difference": needed - graph.degree[gone]}


def climbs(page):
    graph = nx.DiGraph()
    graph.add_weighted_edges_from((a, b, int(km)) for a, b, km in page.figures[0].rows[1:])
    up = {end: nx.single_source_dijkstra_path_length(graph, end) for end in "SG"}
    cost = nx.dijkstra_path_length(graph.to_undirected(), "S", "G")
    [top] = (j for j in up["S"].keys() & up["G"].keys() if up["S"][j] + up["G"][j] == cost)
    forward, backward = (", ".join(f"{j} {up[e][j]}" for j in up[e] if j != e) for e in "SG")
    yield {"forward": forward, "backward": backward, "top": top, "cost": cost}


def break_witness_search(page):
    true, wanted = map(int, re.search(r"costs (\d+), but .*? (\d+)", page.text).groups())
    yield f"S->C: 2; C->G: {true - 2}; S->G: {wanted}", True
    yield f"S G {true}, S C 1, C G {wanted - 1}", False
    yield f"S G {wanted + 1}, S C 1, C G {true - 1}", False
