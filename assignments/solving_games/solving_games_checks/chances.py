"""Games of chance whose values are planted from the top, and the promises about them."""

import math
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, replace
from random import Random
from typing import Any

from dice_games import ChanceTree

from searchkit.answers import as_number, as_sequence, show
from searchkit.arguments import Given
from searchkit.failure import fail
from searchkit.games import GameCase, GameRun, expect_value_and_move, letters
from searchkit.pictures import Colour, Picture
from searchkit.solution import Solution
from solving_games_checks.pictures import Branch, tree_picture

UNWEIGHTED = "Outcomes are averaged without their probabilities."
CHANCE_CHOOSES = "Chance is treated as a player, who picks the best or the worst outcome."
COLOURS: dict[str, Colour] = {"max": "yours", "min": "bad", "chance": "mark"}


@dataclass(frozen=True)
class Node:
    """A state with its planted worth, its static value, and what lies below it."""

    worth: float
    static: float
    mover: str = ""
    below: tuple["Node", ...] = ()
    odds: tuple[float, ...] = ()


ChanceCase = tuple[Node, int]


def leaf(value: float) -> Node:
    """The end of a game."""
    return Node(value, value)


def planted_tree(rng: Random, depth: int, scale: float) -> ChanceCase:
    """A game whose moves are chosen to bear out a worth. It goes on a ply beyond the depth."""

    def plant(worth: int, left: int) -> Node:
        if left < 0 or (left < depth and rng.random() < 0.15):
            return leaf(worth * scale)
        mover, size = rng.choice(["max", "min", "chance"]), rng.randint(1, 3) if left else 1
        weights = [1, *rng.choices(range(1, 5), k=size - 1)]
        gaps = rng.choices(range(-6, 7), k=size - 1)
        if mover == "chance":
            gaps.insert(0, -sum(weight * gap for weight, gap in zip(weights[1:], gaps)))
        else:
            gaps = [0, *(abs(gap) if mover == "min" else -abs(gap) for gap in gaps)]
        order, noise = rng.sample(range(size), size), rng.choice([-7, -3, 2, 5])
        below = tuple(plant(worth + (gaps[i] if left else noise), left - 1) for i in order)
        odds = tuple(weights[i] / sum(weights) for i in order) if mover == "chance" else ()
        return Node(worth * scale, (worth + noise * (left > 0)) * scale, mover, below, odds)

    return plant(rng.randint(-9, 9), depth), depth


def smaller_chances(case: ChanceCase) -> Iterator[ChanceCase]:
    """A part of the game, or the game with a part cut down to its worth."""

    def cut_down(node: Node) -> Iterator[Node]:
        for i, child in enumerate(node.below):
            for simpler in [leaf(child.worth), *cut_down(child)] if child.below else ():
                yield replace(node, below=(*node.below[:i], simpler, *node.below[i + 1 :]))

    root, depth = case
    yield from ((child, depth - 1) for child in root.below if depth)
    yield from ((simpler, depth) for simpler in cut_down(root))


def expect_planted_value(solution: Solution, case: ChanceCase) -> None:
    """The answer is the planted worth, with a move that achieves it."""
    root, depth = case
    names = letters()
    nodes = [(next(names), root)]
    moves: dict[str, dict[str, list[Any]]] = {"max": {}, "min": {}, "chance": {}}
    for name, node in nodes:
        children = [next(names) for _ in node.below]
        nodes += zip(children, node.below)
        if children:
            moves[node.mover][name] = list(zip(children, node.odds)) if node.odds else children
    game = Given(
        ChanceTree,
        max_moves=moves["max"],
        min_moves=moves["min"],
        chances=moves["chance"],
        values={name: node.static for name, node in nodes},
    )
    answer = solution.call("expectiminimax", game=game, state="A", depth=depth)
    worths = {name: node.worth for name, node in nodes[1 : 1 + len(root.below)] if depth}
    readings = {}
    if root.odds and depth:
        readings = dict.fromkeys(worths.values(), CHANCE_CHOOSES)
        readings[sum(worths.values()) / len(worths)] = UNWEIGHTED
    branch = _branch(root, depth, {id(node): name for name, node in nodes})
    caption = (
        "True values. Max moves at blue states, Min at orange ones, and chance at yellow ones."
    )
    picture = tree_picture("The counterexample", branch, caption)
    expect_expectation(answer, root.worth, {} if root.odds else worths, readings, picture)


def _branch(node: Node, depth: int, names: Mapping[int, str], odds: str = "") -> Branch:
    labels = [f"{p:.2g}" for p in node.odds] or [""] * len(node.below)
    below = [_branch(c, depth - 1, names, p) for c, p in zip(node.below, labels) if depth]
    colour = COLOURS[node.mover] if below else "plain"
    return Branch(f"{names[id(node)]}: {node.worth:g}", colour, below, odds)


def expect_expectation(
    answer: Any,
    worth: float,
    moves: Mapping[Any, float],
    readings: Mapping[float, str] | None = None,
    picture: Picture | None = None,
) -> None:
    """The answer is the worth and a best of the moves, or None if there is nothing to choose."""
    value, move = as_sequence(answer, "The answer, (value, move),", 2)
    if not _close(as_number(value, "The value"), worth):
        fail(
            f"It returned {show(answer)}, but the value is {worth:.10g}.",
            misconception=next((w for v, w in (readings or {}).items() if _close(v, value)), ""),
            picture=lambda: picture,
        )
    best = [each for each in moves if _close(moves[each], worth)] or [None]
    if move not in best:
        truth = f"{show(best[0])} achieves it" if moves else "nobody chooses, so the move is None"
        fail(
            f"It returned {show(answer)}. The value is right, but {truth}.", picture=lambda: picture
        )


def _close(a: float, b: float) -> bool:
    return math.isclose(a, b, rel_tol=1e-9, abs_tol=1e-6)


def expect_minimax(solution: Solution, case: GameCase) -> None:
    """Where chance never moves, the answer is that of minimax."""
    tree, depth = case
    sides: dict[bool, dict[Any, list[Any]]] = {True: {}, False: {}}
    for state in tree.states:
        if not tree.is_over(state):
            sides[tree.max_to_move(state)][state] = tree.successors(state)
    values = tree.fields()["values"]
    game = Given(
        ChanceTree, max_moves=sides[True], min_moves=sides[False], chances={}, values=values
    )
    answer = solution.call("expectiminimax", game=game, state=tree.start, depth=depth)
    expect_value_and_move(GameRun(tree, depth, answer))
