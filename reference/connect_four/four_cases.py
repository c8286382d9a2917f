"""Cases that only an oracle can make. The public checks have records of some."""

from collections.abc import Iterator
from random import Random

from connect_four_checks.histories import Endgame, quiet_game
from connect_four_checks.players import ROUNDS
from connect_four_checks.referee import Position
from connect_four_checks.trees import TinyGame, in_range, is_playable, through_depth
from four_oracles import is_fair, outcome_of, size_of
from game_oracles import lattice, smaller_solved, solved

from searchkit import GameTree
from searchkit.games import GameCase, dressed, planted_game

MOST_POSITIONS = 300  # in a drawn endgame, so that chance never makes a right solution too slow


def endgame(rng: Random, empty: int) -> Endgame:
    """An endgame that is not won on the spot, unless it is the last move."""
    while True:
        history = quiet_game(rng, rng.choice([0.15, 0, -0.3]))[: 42 - empty]
        position = Position.after(history)
        is_calm = empty == 1 or not any(each.payoff for each in position.children().values())
        if len(history) == 42 - empty and is_calm and size_of(position) <= MOST_POSITIONS:
            return Endgame(history, outcome_of(position))


def next_endgames(ending: Endgame) -> Iterator[Endgame]:
    """The endgame after each move."""
    for column, child in Position.after(ending.history).children().items():
        yield Endgame(ending.history + str(column), outcome_of(child))


def decisive_game(rng: Random, height: int) -> GameCase:
    """A ragged game or a lattice, with wins and draws at any ply, and any budget."""
    if rng.random() < 0.5:
        shape = lattice(rng, height, rng.randint(2, 4), 50).game
    else:
        shape = dressed(rng, planted_game(rng, [3] * height, fewest_moves=1, leaves=8, shared=True))
    game = in_range(shape, "spread")
    endings = [state for state in game.states if game.is_over(state)]
    payoffs = {state: rng.choice([-1, 0, 1]) for state in endings if rng.random() < 0.4}
    game = solved(GameTree(game.start, game.moves, game.values | payoffs, game.max_starts))
    budget = through_depth(game, rng.choice([height, rng.randint(1, height)])).limit
    return GameCase(game, budget + rng.choice([0, rng.randrange(budget)]))


def smaller_decisive(case: GameCase) -> Iterator[GameCase]:
    """Simpler games, each solved anew."""
    return smaller_solved(case, is_playable)


def tiny_game(rng: Random, size: int) -> TinyGame:
    """A tree of this many states, in which no usual Monte Carlo search goes wrong."""
    while True:
        moves = {0: [1, 2]}
        for state in range(3, size):
            moves.setdefault(rng.choice([state - 1, rng.randrange(state)]), []).append(state)
        payoffs = {s: rng.choice([-1, -0.5, 0, 0.5, 1]) for s in range(size) if s not in moves}
        if is_fair(game := GameTree(0, moves, payoffs, rng.random() < 0.5), ROUNDS):
            return TinyGame(game, rng.randrange(10))
