"""Games that carry what their states are worth, and two ways to grow one from the root down."""

import math
from collections.abc import Iterable, Mapping, Sequence
from random import Random
from typing import Any

from searchkit._base.game_tree import GameTree
from searchkit._base.protocols import State

Worths = tuple[float, ...]  # at one depth after another. The last holds at all greater depths.


class PlantedGame(GameTree[State]):
    """A game with the `worths` of each unfinished state: its minimax values at depths 1, 2, ...

    The last of them holds at all greater depths. A student's function gets only the game.
    """

    def __init__(
        self,
        start: State,
        moves: Mapping[State, Iterable[State]],
        values: Mapping[State, float],
        max_starts: bool = True,
        *,
        worths: Mapping[State, Sequence[float]],
    ) -> None:
        super().__init__(start, moves, values, max_starts)
        self.worths = {s: tuple(worths[s]) for s in self.states if not self.is_over(s)}

    def worth(self, state: State, depth: int) -> float:
        """The state's minimax value at this depth, as it is stated."""
        stated = self.worths.get(state, ())[:depth]
        return stated[-1] if stated else self.value(state)

    def is_borne_out(self) -> bool:
        """Whether each worth is that of a move, and no move is better. Then all are true."""
        for state, stated in self.worths.items():
            moves = [(self.value(c), *self.worths.get(c, ())) for c in self.moves[state]]
            pairs = [_side_by_side(stated, move) for move in moves]
            sign = 1 if self.max_to_move(state) else -1
            if any(sign * its > sign * own for each in pairs for own, its in each):
                return False
            for depth in range(max(map(len, pairs))):
                if all(_at(stated, depth) != _at(move, depth) for move in moves):
                    return False
        return True

    def __repr__(self) -> str:
        return (
            f"PlantedGame{super().__repr__().removeprefix('GameTree')[:-1]}, worths={self.worths})"
        )


def planted_game(
    rng: Random,
    widths: Sequence[int],
    *,
    fewest_moves: int | None = None,
    leaves: float = math.inf,
    shared: bool = False,
) -> PlantedGame[int]:
    """A game that Max starts, with `widths[ply]` moves in each state and values that all differ.

    Its worths are chosen first, and then moves that bear them out. With `fewest_moves`, states have
    from that many moves up to the width, and some lines end early. Once a ply has `leaves` states,
    it gets as few more as it can. `shared` adds moves to states that play can reach another way.
    """
    ragged, height = fewest_moves is not None, len(widths)
    settles = rng.randint(1, height) if ragged and height and rng.random() < 0.2 else height
    worths: list[Worths] = [tuple(rng.gauss(0, 1) for _ in range(settles + 1))]  # from depth 0
    moves: dict[int, list[int]] = {}
    levels = [[0]]
    for ply, width in enumerate(widths):
        first = len(worths)
        for state in rng.sample(levels[ply], len(levels[ply])):
            if not (wanted := worths[state][1:]):
                continue
            fewest, is_full = fewest_moves or width, len(worths) - first >= leaves
            others = (fewest if is_full else max(rng.randint(fewest, width) for _ in "ab")) - 1
            ends = [is_full or (ragged and rng.random() < 0.12) for _ in range(others)]
            lengths = [1 if ends_here else height - ply for ends_here in ends]
            children = _bearing_out(rng, wanted, lengths, (-1) ** ply)
            moves[state] = list(range(len(worths), len(worths) + len(children)))
            worths += children
        levels.append(list(range(first, len(worths))))
    if shared:
        _share_states(rng, moves, worths, levels)
    in_order = sorted(each[0] for each in worths)
    rank = {value: place - len(worths) // 2 for place, value in enumerate(in_order)}
    values = {state: rank[each[0]] for state, each in enumerate(worths)}
    stated = {state: [rank[worth] for worth in worths[state][1:]] for state in moves}
    return PlantedGame(0, moves, values, worths=stated)


def _bearing_out(rng: Random, wanted: Worths, lengths: Sequence[int], sign: int) -> list[Worths]:
    """The worths of a state's moves. At each depth one is as wanted, and the others are worse."""

    def worse(length: int) -> list[float]:
        bounds = [sign * _at(wanted, depth) for depth in range(length)]
        bounds[-1] = min(bounds[-1:] + [sign * worth for worth in wanted[length:]])
        return [sign * (bound - rng.expovariate(1)) for bound in bounds]

    children = [worse(length) for length in (len(wanted), *lengths)]
    children[0][-1] = wanted[-1]
    for depth, worth in enumerate(wanted[:-1]):
        rng.choice([each for each in children if len(each) > depth + 1])[depth] = worth
    return [tuple(each) for each in rng.sample(children, len(children))]


def _share_states(
    rng: Random, moves: dict[int, list[int]], worths: Sequence[Worths], levels: Sequence[list[int]]
) -> None:
    """Add moves that change no worth, to states that are one or three plies further down."""
    for ply, level in enumerate(levels):
        sign = (-1) ** ply
        below = [state for each in levels[ply + 1 : ply + 4 : 2] for state in each]
        for state in (each for each in level if each in moves):
            harmless = [
                other
                for other in rng.sample(below, min(len(below), 12))
                if other not in moves[state]
                and all(
                    sign * its <= sign * own
                    for own, its in _side_by_side(worths[state][1:], worths[other])
                )
            ]
            if harmless:
                other = max(harmless, key=lambda each: len(worths[each]))
                moves[state].insert(rng.randint(0, len(moves[state])), other)


def _at(worths: Worths, place: int) -> float:
    return worths[min(place, len(worths) - 1)]


def _side_by_side(a: Worths, b: Worths) -> list[tuple[float, float]]:
    return list(zip(a + a[-1:] * (len(b) - len(a)), b + b[-1:] * (len(a) - len(b))))


def planted_values(rng: Random, tree: GameTree[Any]) -> dict[Any, float]:
    """Values for a tree that are all different, and rank its moves perfectly at every depth.

    They are planted from the top: one move keeps its parent's value, and the others are worse for
    the mover. Then each is blurred, by less than the gap between two moves.
    """
    states = tree.states
    planted = {tree.start: rng.randint(-5, 5)}
    for state in states:
        children = tree.successors(state)
        losses = [0, *rng.sample(range(1, 3 * len(children) + 1), len(children))]
        for child, loss in zip(rng.sample(children, len(children)), losses):
            planted[child] = planted[state] + (-loss if tree.max_to_move(state) else loss)
    in_order = sorted(rng.sample(states, len(states)), key=planted.__getitem__)
    return {state: rank - len(states) // 2 for rank, state in enumerate(in_order)}


def ranked_game(rng: Random, tree: GameTree[Any], first: str = "any") -> PlantedGame[Any]:
    """The tree with `planted_values`. The move that comes `first` is "best", "worst" or "any"."""
    values = planted_values(rng, tree)
    moves = dict(tree.moves)
    worths: dict[Any, Worths] = {}
    for state in reversed(tree.states):
        if rising := tuple(sorted(tree.successors(state), key=values.__getitem__)):
            ranked = rising[::-1] if tree.max_to_move(state) else rising
            worths[state] = (values[ranked[0]], *worths.get(ranked[0], ()))
            moves[state] = {"best": ranked, "worst": ranked[::-1], "any": moves[state]}[first]
    return PlantedGame(tree.start, moves, values, tree.max_starts, worths=worths)
