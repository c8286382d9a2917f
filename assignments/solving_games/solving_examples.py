"""Things to solve: a route over bridges, a pile of pennies, and a chase."""

import itertools
from collections.abc import Collection
from random import Random

Cell = tuple[int, int]
ChasePosition = tuple[Cell, Cell, str]  # the cat, the mouse, and who moves: "cat" or "mouse"

# A river divides A, B and C from X, Y and Z. The towns F and G stand on its two bridges.
WEST, EAST, BRIDGES = "ABC", "XYZ", "FG"
ROADS = ("AB", "AC", "BC", "BF", "CG", "FX", "GY", "XY", "XZ", "YZ")


def route_graph(
    start: str, goal: str, closed: Collection[str] = ()
) -> dict[str, tuple[str, list[str]]]:
    """The AND/OR graph whose node "A to Z" is solved if one can drive from A to Z.

    `closed` names roads, as in `ROADS`, that cannot be used.
    """
    graph: dict[str, tuple[str, list[str]]] = {}

    def add(a: str, b: str) -> str:
        name = f"{a} to {b}"
        if name not in graph:
            ways: list[str] = []
            graph[name] = ("and" if a == b else "or", ways)
            if (a in WEST and b in EAST) or (a in EAST and b in WEST):
                for bridge in BRIDGES:
                    ways.append(f"{name} via {bridge}")
                    graph[ways[-1]] = ("and", [add(a, bridge), add(bridge, b)])
            elif a != b:
                for road in ROADS:
                    town = road.replace(a, "")
                    if a in road and town not in far_bank(a, b):
                        graph[f"road {road}"] = ("or" if road in closed else "and", [])
                        ways.append(f"road {road}" if town == b else f"{name} via {town}")
                        if town != b:
                            graph[ways[-1]] = ("and", [f"road {road}", add(town, b)])
        return name

    def far_bank(a: str, b: str) -> str:
        return EAST if a in WEST or b in WEST else WEST if a in EAST or b in EAST else ""

    add(start, goal)
    return graph


def pennies_game(pennies: int, most: int, seed: int | None = None) -> dict[int, list[int]]:
    """Last One Loses, for every pile up to this one. A seed lists the piles in a random order.

    Nobody takes the last penny by choice, so a pile of 1 is a position without a move.
    """
    piles = list(range(1, pennies + 1))
    if seed is not None:
        Random(seed).shuffle(piles)
    return {pile: list(range(max(1, pile - most), pile)) for pile in piles}


def chase_game(rows: int, cols: int) -> dict[ChasePosition, list[ChasePosition]]:
    """A cat and a mouse take turns to step north, south, east or west. A caught mouse has lost."""
    cells = list(itertools.product(range(rows), range(cols)))
    near = {a: [b for b in cells if abs(a[0] - b[0]) + abs(a[1] - b[1]) == 1] for a in cells}
    moves: dict[ChasePosition, list[ChasePosition]] = {(a, a, "mouse"): [] for a in cells}
    for cat, mouse in itertools.permutations(cells, 2):
        moves[cat, mouse, "cat"] = [(cell, mouse, "mouse") for cell in near[cat]]
        moves[cat, mouse, "mouse"] = [(cat, cell, "cat") for cell in near[mouse] if cell != cat]
    return moves
