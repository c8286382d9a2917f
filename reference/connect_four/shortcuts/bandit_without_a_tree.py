"""Solves a tiny game outright. In any other, it chooses among the first moves and grows no tree."""

import math

from solution import ordered_alpha_beta

AT_MOST = {"mcts_move": []}


def mcts_move(game, state, budget):
    states = [state]
    for each in states:
        states += [] if len(states) > 9 else [s for s in game.successors(each) if s not in states]
    if len(states) <= 9:
        return ordered_alpha_beta(game, state, 9)[1]
    sign = 1 if game.max_to_move(state) else -1
    gains = {move: [] for move in game.successors(state)}

    def bound(move):
        tries = len(gains[move])
        return sum(gains[move]) / tries + math.sqrt(10 / tries) if tries else math.inf

    for _ in range(budget):
        move = max(gains, key=bound)
        gains[move].append(sign * game.playout(move))
    return max(gains, key=lambda move: len(gains[move]))
