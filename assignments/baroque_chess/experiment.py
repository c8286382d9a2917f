"""Counts lines of play and shared keys, measures your table, and replays a game against Greedy."""

import argparse
import itertools
import math
from collections import Counter
from random import Random

import baroque_chess as yours
from baroque_boards import START, Baroque, State, board_with, random_numbers
from baroque_chess_checks.pictures import move_between, replay

from searchkit.experiments import optional_part, run_experiment, show_pictures, show_table

ENDGAME = State(board_with("Ka1 Sb2 kh8"))
BUDGET = 150


class Counted(Baroque):
    """The game, with a count of expansions. If it `forgets`, no two states share a key."""

    def __init__(self, forgets: bool) -> None:
        super().__init__(yours)
        self.expansions, self._forgets, self._serial = 0, forgets, itertools.count()

    def successors(self, state: State) -> list[State]:
        """As in `Game`."""
        self.expansions += 1
        return super().successors(state)

    def key(self, state: State) -> int:
        """The position's key, or a new one."""
        return next(self._serial) if self._forgets else super().key(state)


class Shuffled(Baroque):
    """As in a match, the order of the moves says nothing. So ties do not all go one way."""

    def successors(self, state: State) -> list[State]:
        """As in `Game`."""
        Random(repr(state)).shuffle(moves := super().successors(state))
        return moves


def lines_of_play(plies: int) -> list[Counter[str]]:
    """For each ply from 0, in how many ways play reaches each board."""
    levels = [Counter([START])]
    for ply in range(plies):
        levels.append(Counter())
        for board, ways in levels[ply].items():
            for after in yours.successors(board, ply % 2 == 0):
                levels[-1][after] += ways
    return levels


def shared_keys(boards: list[str], seed: int) -> dict[int, float]:
    """For each length of key, the pairs of boards that share one: the mean of eight stretches."""
    pairs = dict.fromkeys((16, 20, 24, 28, 32), 0.0)
    for draw in range(4):
        numbers = random_numbers(4 * seed + draw)
        keys = [yours.zobrist_key(board, False, numbers) for board in boards]
        for bits, shift in itertools.product(pairs, (0, 32)):
            sharing = Counter((key >> shift) % 2**bits for key in keys)
            pairs[bits] += sum(math.comb(n, 2) for n in sharing.values()) / 8
    return pairs


def expansions(depth: int, forgets: bool) -> int:
    """Of your search, in the endgame."""
    yours.table_search(game := Counted(forgets), ENDGAME, depth)
    return game.expansions


def against_greedy(rng: Random) -> list[State]:
    """One game, in which you are White."""
    game, states = Shuffled(yours), [State()]
    while not game.is_over(state := states[-1]):
        if game.max_to_move(state):
            states.append(yours.choose_move(game, state, BUDGET))
        else:
            states.append(min(game.successors(state), key=lambda s: (game.value(s), rng.random())))
    return states


def keeps_its_key(states: list[State]) -> bool:
    """Whether `next_key` and `zobrist_key` agree all through a game."""
    numbers = random_numbers()
    keys = [yours.zobrist_key(board, plies % 2 == 0, numbers) for board, plies in states]
    for (board, _), (after, _), key, wanted in zip(states, states[1:], keys, keys[1:]):
        if move := move_between(board, after):
            gone = [n for n in range(64) if board[n] not in (".", after[n]) and n != move[0]]
            if yours.next_key(key, board, move[0], move[1], gone, numbers) != wanted:
                return False
    return True


def main() -> None:
    """Run the four parts."""
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seed", type=int, default=0, help="picks the keys and Greedy's ties")
    seed = parser.parse_args().seed
    levels = lines_of_play(3)
    counts = [(ply, f"{each.total():,}", f"{len(each):,}") for ply, each in enumerate(levels)]
    show_table("From the start", ("plies", "lines of play", "positions"), counts[1:])
    with optional_part():
        title = f"Pairs of those {len(levels[3]):,} positions that share a key (mean of 8 draws)"
        show_table(title, ("bits", "pairs"), shared_keys(list(levels[3]), seed).items())
        rows = [
            (d, *(f"{expansions(d, forgets):,}" for forgets in (True, False))) for d in (2, 3, 4, 5)
        ]
        show_table("Expansions in an endgame", ("depth", "no key met twice", "true keys"), rows)
    with optional_part():
        states = against_greedy(Random(seed))
        ending = ("It is a draw.", "You win.", "Greedy wins.")[int(yours.outcome(*states[-1]) or 0)]
        print(f"Against Greedy, after {len(states) - 1} plies: {ending}")
        show_pictures("game", replay([state.board for state in states], f"You are White. {ending}"))
        print(f"next_key {'agrees' if keeps_its_key(states) else 'disagrees'} with zobrist_key.")


if __name__ == "__main__":
    run_experiment(main)
