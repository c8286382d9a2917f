"""The promises of contract and build."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

from road_maps import Junction, Links

from contraction_hierarchies_checks.heights import lost_route, mean_reach
from contraction_hierarchies_checks.pictures import draw, words
from contraction_hierarchies_checks.scenes import Scene, renumbered_country
from contraction_hierarchies_checks.shortcuts import expect_needed
from searchkit.answers import as_mapping, as_number, as_sequence, expect_same_items, show
from searchkit.causes import Inquiry, cause, telltale
from searchkit.failure import fail
from searchkit.pictures import Picture
from searchkit.solution import Solution

MOST_SHORTCUTS = 1.25  # for each road
MOST_REACH = 90

NO_MIDDLE = "A shortcut is stored without its middle."
SWAPPED = "A link is stored as (middle, cost), and not as (cost, middle)."
HIGH_MIDDLE = "A shortcut is made to or from a junction that is lower than its middle."


def read_links(scene: Scene, answer: Any) -> Links:
    """The links, once each is known to be a road or to stand for two others."""
    links, rank, roads = {}, scene.rank, scene.costs
    for pair, link in as_mapping(answer, "The dictionary of links").items():
        a, b = as_sequence(pair, "A link's key", 2)
        if a not in rank or b not in rank:
            fail(f"There is a link {show(pair)}, whose ends are not both junctions.")
        cost, middle = as_sequence(link, f"The link {show(pair)}", 2)
        if cost is None and middle == roads.get(pair):
            fail(f"The link {show(pair)} is {show(link)}.", misconception=SWAPPED)
        links[a, b] = as_number(cost, f"The cost of the link {show(pair)}"), middle
    for (a, b), (cost, middle) in links.items():
        said = f"The link {show((a, b))} is {show((cost, middle))}"
        if middle is None:
            if roads.get((a, b)) != cost:
                sums = (links[a, m][0] + links[m, b][0] for m in rank if _joins(links, a, m, b))
                slip = NO_MIDDLE * (cost in sums)
                fail(f"{said}, but the map has no such road of that cost.", misconception=slip)
        elif not _joins(links, a, middle, b):
            fail(f"{said}, but there are no links {words([a, middle, b])} for it to stand for.")
        elif rank[middle] >= min(rank[a], rank[b]):
            fail(f"{said}, but its middle is not lower than both ends.", misconception=HIGH_MIDDLE)
        elif cost != (total := links[a, middle][0] + links[middle, b][0]):
            fail(f"{said}, but your links {words([a, middle, b])} cost {total}.")
    return links


def _joins(links: Links, a: Junction, middle: Junction, b: Junction) -> bool:
    return (a, middle) in links and (middle, b) in links


def as_scene(scene: Scene, links: Links) -> Scene:
    return Scene(scene.junctions, tuple((a, b, cost) for (a, b), (cost, _) in links.items()))


def draw_links(
    scene: Scene, links: Links, caption: str, better: Sequence[Junction] = ()
) -> Picture | None:
    added = [(a, b, cost) for (a, b), (cost, middle) in links.items() if middle is not None]
    caption = f"Your shortcuts are dashed. {caption}".strip()
    return draw(scene, caption, better=better, added=added, ranked=True)


def expect_distances_kept(scene: Scene, links: Links) -> None:
    if lost := lost_route(as_scene(scene, links), scene.arcs):
        way, cost, found = lost
        left = "no route does" if found is None else f"the cheapest route that does costs {found}"
        fail(
            f"With the order {show(list(scene.junctions))}, the links are {show(links)}. The "
            f"way {words(way)} costs {cost}. A query must climb your links and then descend "
            f"them, and {left}.",
            picture=lambda: draw_links(scene, links, "The lost way is green.", way),
        )


def contracted(solution: Solution, scene: Scene) -> Links:
    answer = solution.call("contract", order=list(scene.junctions), arcs=list(scene.arcs))
    return read_links(scene, answer)


def built(solution: Solution, scene: Scene) -> tuple[Scene, Links]:
    """The scene in the student's order, and their links."""
    answer = solution.call("build", junctions=list(scene.junctions), arcs=list(scene.arcs))
    as_sequence(answer, length=2)
    order, links = answer
    expect_same_items(order := as_sequence(order, "The order"), scene.junctions, "junction")
    scene = scene._replace(junctions=order)
    return scene, read_links(scene, links)


def expect_economy(scene: Scene, links: Links) -> None:
    def picture(way: Sequence[Junction]) -> Picture | None:
        return draw_links(scene, links, "A witness is green.", way)

    for (a, b), (cost, middle) in links.items():
        if middle is not None:
            expect_needed(scene, (a, b, cost), scene.junctions[scene.rank[middle] + 1 :], picture)


def expect_good_order(scene: Scene, links: Links) -> None:
    shortcuts = sum(middle is not None for _, middle in links.values())
    most, reach = int(MOST_SHORTCUTS * len(scene.arcs)), mean_reach(as_scene(scene, links))
    if shortcuts > most or reach > MOST_REACH:
        fail(
            f"On a country of {len(scene.junctions)} junctions and {len(scene.arcs)} roads, there "
            f"are {shortcuts} shortcuts, where {most} are allowed. A trip's two ends reach "
            f"{reach:.1f} junctions on average, where {MOST_REACH} are allowed.",
            counterexample=(
                "from contraction_hierarchies import build\nfrom road_maps import country\n\n"
                "arcs = country(16)  # one of the same kind\n"
                "order, links = build(list(range(256)), arcs)\n"
                "shortcuts = [link for link in links.values() if link[1] is not None]\n"
                "print(len(shortcuts) / len(arcs), order)"
            ),
        )


def _raw(solution: Solution, probe: str) -> dict[str, tuple[Any, ...]]:
    order, *roads = probe.split()
    arcs = [(road[0], road[1], int(road[2])) for road in roads]
    answer = solution.call("contract", order=list(order), arcs=arcs)
    return {a + b: tuple(link) for (a, b), link in _pairs(answer)}


def _pairs(answer: Any) -> Iterator[tuple[Iterator[str], tuple[Any, ...]]]:
    for pair, link in as_mapping(answer).items():
        yield map(str, as_sequence(pair, length=2)), as_sequence(link, length=2)


def _shortcuts(solution: Solution, probe: str) -> list[str]:
    return sorted(pair for pair, (_, middle) in _raw(solution, probe).items() if middle)


@cause
def loses_a_junction(inquiry: Inquiry) -> str | None:
    """The junctions are taken from the roads, so one that has no road is lost."""
    lonely = Scene(tuple("ABC"), (("A", "B", 1),))
    joined = lonely._replace(arcs=(*lonely.arcs, ("C", "B", 1)))
    if inquiry.fails(lonely) and not inquiry.fails(joined):
        return "It fails on the junctions A, B and C with one road, and not once C has a road too."
    return None


@cause
def does_not_choose(inquiry: Inquiry) -> str | None:
    """The order follows the junctions' names, or their places in the list, and not the map."""
    scene = renumbered_country(Random(0), 5)
    scene = scene._replace(junctions=tuple(Random(1).sample(scene.junctions, 25)))
    order = list(built(inquiry.solution, scene)[0].junctions)
    if any(order in (plain, plain[::-1]) for plain in (sorted(order), list(scene.junctions))):
        return f"On a country of 25 junctions, it chose the order {show(order)}."
    return None


OF_CONTRACTING = [
    loses_a_junction,
    telltale(
        "The roads are left out of the links.",
        "For A -> V -> B, with V lowest, it returned the shortcut alone.",
        _raw,
        [("VAB AV1 VB2", {"AB": (3, "V")})],
    ),
    telltale(
        "Shortcuts are not put into the map, so later contractions do not see them.",
        "For A -> V -> W -> B, it added A -> W when V went, but not A -> B when W went.",
        _shortcuts,
        [("VWAB AV1 VW1 WB1", ["AW"]), ("WVAB AV1 VW1 WB1", ["VB"])],
    ),
    telltale(
        "A shortcut does not replace a dearer road between the same junctions.",
        "It added A -> B for 3 where there was no such road, but not beside one that costs 9.",
        _shortcuts,
        [("VAB AV1 VB2", ["AB"]), ("VAB AV1 VB2 AB9", []), ("VAB AV1 VB2 AB4", [])],
    ),
    telltale(
        "Contracted junctions stay in the map.",
        "For V -> A -> B, with V lowest, it added V -> B when A went.",
        _shortcuts,
        [("VAB VA1 AB1", ["VB"]), ("VAB AV1 VB1", ["AB"])],
    ),
]
OF_WASTE = [
    telltale(
        "A shortcut is added even where a way of two roads is cheaper.",
        "It added A -> B for 8 when V went, beside A -> X -> B for 2.",
        _shortcuts,
        [("VABX AV4 VB4 AX1 XB1", ["AB"]), ("VAB AV1 VB1", ["AB"])],
    )
]
