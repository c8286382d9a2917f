"""The reference's own tests."""

import contraction_hierarchies as ch
from road_maps import Hierarchy, RoadMap

ARCS = [("A", "V", 2), ("V", "B", 2), ("V", "C", 5), ("A", "X", 1), ("X", "B", 2), ("A", "B", 6)]
ROADS = RoadMap("AVBCX", ARCS)


def test_a_witness_search_keeps_to_its_limit():
    assert ch.witness_search(ROADS, "A", "V", 7) == {"A": 0, "X": 1, "B": 3}
    assert ch.witness_search(ROADS, "A", None, 2) == {"A": 0, "X": 1, "V": 2}


def test_only_a_way_with_no_witness_needs_a_shortcut():
    assert ch.find_shortcuts(ROADS, "V") == [("A", "C", 7)]


def test_a_shortcut_replaces_a_dearer_road():
    roads = {(a, b): (cost, None) for a, b, cost in ARCS}
    assert ch.contract(list("VXACB"), ARCS) == roads | {("A", "C"): (7, "V"), ("A", "B"): (3, "X")}


def test_a_built_hierarchy_answers_queries():
    order, links = ch.build(list("AVBCX"), ARCS)
    assert sorted(order) == sorted("AVBCX")
    assert links == ch.contract(order, ARCS)
    assert ch.unpack(links, ch.query(Hierarchy(order, links), "A", "B")) == ["A", "X", "B"]
    assert ch.query(Hierarchy(order, links), "B", "A") is None


def test_the_first_meeting_is_not_the_answer():
    arcs = [
        ("S", "M", 4),
        ("M", "G", 4),
        ("S", "A", 1),
        ("A", "M", 1),
        ("A", "T", 4),
        ("T", "G", 0),
    ]
    links = {(a, b): (cost, None) for a, b, cost in arcs}
    assert ch.query(Hierarchy("SGAMT", links), "S", "G") == ["S", "A", "T", "G"]


def test_shortcuts_are_unpacked_within_shortcuts():
    links = ch.contract([1, 2, 0, 3], [(0, 1, 1), (1, 2, 1), (2, 3, 1)])
    assert ch.unpack(links, [0, 3]) == [0, 1, 2, 3]
