"""Exercises on witnesses, on climbing from both ends, and on a search that never thinks again."""

import itertools
from types import SimpleNamespace

from faults import Fault, break_it, least_cost, read_arcs
from maps import GOAL, START, Map, random_map

from searchkit.exercises import Asker, Blank, Chance, Puzzle, exercise, oral
from searchkit.figures import Network, Tabular


def without(world: Map, gone: str) -> Map:
    """The map, less one junction."""
    roads = {a: {b: km for b, km in near.items() if b != gone} for a, near in world.roads.items()}
    return Map(world.places, roads)


@exercise("judge", "Which shortcuts?", minutes=5, steps=5)
def witnesses(chance: Chance) -> Puzzle | None:
    """A junction with three neighbours, which stay connected without it."""
    world = random_map(chance, 3, 2, 8)
    gone = chance.choice(world.states)
    near, rest = world.roads[gone], without(world, gone)
    if len(near) != 3 or len(rest.distances(min(near))) < len(world.states) - 1:
        return None
    pairs = {a + b: near[a] + near[b] for a, b in itertools.combinations(near, 2)}
    around = {pair: rest.distances(pair[0])[pair[1]] for pair in pairs}
    if any(around[pair] == pairs[pair] for pair in pairs):
        return None

    def work(ask: Asker, slip: str) -> None:
        needed = 0
        for pair, through in pairs.items():
            found = min(around[pair], through) if slip == "own witness" else around[pair]
            working = f"Through {gone} it costs {through}, and without {gone} {found}."
            needed += ask(pair, found, working, follow=True) > through or slip == "all"
        working = "A pair needs one where the way through is cheaper than any other."
        needed = ask("shortcuts", needed, working, follow=True)
        ask("difference", needed - 3, f"It is {needed} added, less the 3 roads that go.")

    text = (
        f"Junction {gone} is to be contracted, and is the first. Every road and every shortcut "
        "runs both ways, and counts as one. Add a shortcut only where no witness is as cheap."
    )
    blanks = {p: Blank(f"The cheapest cost from {p[0]} to {p[1]} without {gone}") for p in pairs}
    blanks["shortcuts"] = Blank("The number of shortcuts")
    blanks["difference"] = Blank("The edge difference: shortcuts added, less roads that go")
    slips = {
        "own witness": f"the witness search may pass through {gone}",
        "all": "every pair of neighbours gets a shortcut",
    }
    return Puzzle(text, [Network(world.places, world.figure().arcs)], blanks, work, slips)


def contracted(world: Map, order: list[str]) -> dict[str, dict[str, int]]:
    """Each junction's links to higher ones."""
    upward, left = {}, without(world, "")
    for junction in order:
        near, left = left.roads[junction], without(left, junction)
        upward[junction] = dict(sorted(near.items()))
        for a, b in itertools.combinations(near, 2):
            if (witness := left.distances(a).get(b)) is None or near[a] + near[b] < witness:
                left.roads[a][b] = left.roads[b][a] = near[a] + near[b]
    return upward


@exercise("trace", "Two climbs", minutes=5, steps=4)
def climbs(chance: Chance) -> Puzzle | None:
    """The lowest junction that both ends reach is not the top of the best route."""
    world = random_map(chance, 4, 2, 11)
    others = [state for state in world.states if state not in (START, GOAL)]
    order = [START, GOAL, *chance.sample(others, len(others))]
    upward = Map({}, contracted(world, order))
    forward, backward = upward.distances(START), upward.distances(GOAL)
    totals = {
        top: forward[top] + backward[top] for top in order if top in forward and top in backward
    }
    least = min(totals.values())
    if sum(total == least for total in totals.values()) > 1 or len(forward) + len(backward) > 10:
        return None

    def work(ask: Asker, slip: str) -> None:
        for name, end, costs in (("forward", START, forward), ("backward", GOAL, backward)):
            above = {junction: costs[junction] for junction in sorted(costs) if junction != end}
            ask(name, above, f"These are the cheapest costs from {end}, by links that go up.")
        wrong = {"lowest": next(iter(totals)), "highest": order[-1]}
        sums = ", ".join(f"{junction} {total}" for junction, total in totals.items())
        top = wrong.get(slip) or min(totals, key=totals.__getitem__)
        top = ask("top", top, f"Where both ends have a cost, they add up to {sums}.", follow=totals)
        ask("cost", totals[top], f"It is {forward[top]} + {backward[top]}.")

    rows = [[a, b, str(km)] for a in order for b, km in upward.roads[a].items()]
    text = (
        "This is a contraction hierarchy, whose links all run both ways. From the lowest, its "
        f"junctions are {', '.join(order)}. Search upwards from S and from G, each until nothing "
        "is left, and find the cheapest route between them."
    )
    blanks = {
        "forward": Blank("The other junctions that S climbs to, with costs", "pairs", world.states),
        "backward": Blank("The same for G", "pairs", world.states),
        "top": Blank("The top of the cheapest route", words=world.states),
        "cost": Blank("Its cost"),
    }
    slips = {
        "lowest": "the lowest junction that both ends reach is taken for the top",
        "highest": "every route is taken to pass the highest junction",
    }
    return Puzzle(text, [Tabular([["lower", "higher", "cost"], *rows])], blanks, work, slips)


@exercise("break", "A witness that is missed", minutes=5, steps=1, shows="witness_search")
def break_witness_search(chance: Chance) -> Puzzle:
    """The costs are prescribed, so that one answer does not fit every paper."""
    true = chance.randint(3, 20)
    wanted = true + chance.randint(1, 15)
    fault = Fault(
        "contraction_hierarchies/wrong/witness_search/keeps_the_first_way",
        "where the first way that is found to a junction is not its cheapest",
        f"S G {wanted}, S B 1, B G {true - 1}",
    )

    def judge(fault: Fault, typed: str) -> str:
        arcs = read_arcs(typed, 5)
        if least_cost(arcs) != true:
            return f"On it, the cheapest way from S to G does not cost {true}."
        roads = SimpleNamespace(successors=lambda at: [(b, km) for a, b, km in arcs if a == at])
        found = fault.call(roads, START, None, 10**9)[GOAL]
        return "" if found == wanted else f"The function gives G the cost {found}, not {wanted}."

    text = (
        "This should return the cheapest cost of each junction. It is called with the source S, "
        f"nothing to avoid and a very high limit. Give a map on which G truly costs {true}, but "
        f"the function gives it {wanted}. Use at most 5 one-way roads, with whole costs above 0. "
        "Write `S B 3` for a road from S to B that costs 3."
    )
    return break_it(fault, text, "The roads", judge)


@oral("find_shortcuts")
def explain_find_shortcuts(chance: Chance) -> str:
    """Two ways through V, of which one has a witness."""
    a, b, c = (chance.randint(2, 6) for _ in range(3))
    arcs = [
        ("A", "V", a),
        ("V", "B", b),
        ("V", "C", c),
        ("A", "X", 1),
        ("X", chance.choice("BC"), 2),
    ]
    return (
        f"from road_maps import RoadMap\n\narcs = {arcs}\nfind_shortcuts(RoadMap('AVBCX', "
        "arcs), 'V')"
    )


@oral("witness_search")
def explain_witness_search(chance: Chance) -> str:
    """B is first seen by a dear road, and C lies beyond the limit."""
    a, b = chance.randint(1, 3), chance.randint(1, 3)
    arcs = [("S", "B", a + b + 1), ("S", "A", a), ("A", "B", b), ("B", "C", 4), ("S", "V", 1)]
    call = f"witness_search(RoadMap('SABCV', arcs), 'S', 'V', {a + b + chance.randint(1, 3)})"
    return f"from road_maps import RoadMap\n\narcs = {arcs}\n{call}"
