"""Never looks for a witness, and takes the junctions as they come."""

AT_MOST = {
    "find_shortcuts": ["answer", "corners"],
    "contract": ["answer", "corners"],
    "build": ["answer", "corners"],
}


def find_shortcuts(roads, junction):
    ins, outs = roads.predecessors(junction), roads.successors(junction)
    return [(a, b, first + second) for a, first in ins for b, second in outs]


def contract(order, arcs):
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    for place, middle in enumerate(order):
        ins = [a for a in order[place + 1 :] if (a, middle) in links]
        outs = [b for b in order[place + 1 :] if (middle, b) in links]
        for a, b in ((a, b) for a in ins for b in outs if a != b):
            cost = links[a, middle][0] + links[middle, b][0]
            if (a, b) not in links or cost < links[a, b][0]:
                links[a, b] = cost, middle
    return links


def build(junctions, arcs):
    return junctions, contract(junctions, arcs)
