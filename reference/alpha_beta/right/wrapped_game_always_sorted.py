"""Fails hard, sorts inside move_within too, and counts by wrapping the game."""

import math


class Spent(Exception):
    """No budget is left."""


class Wrapped:
    """A game with a budget."""

    def __init__(self, game, budget):
        self.game, self.budget, self.guessed = game, budget, False
        self.is_over, self.max_to_move = game.is_over, game.max_to_move

    def successors(self, state):
        """The same."""
        return self.game.successors(state)

    def value(self, state):
        """Counted."""
        if self.budget == 0:
            raise Spent
        self.budget -= 1
        self.guessed |= not self.is_over(state)
        return self.game.value(state)


def search(game, state, depth, window, lister):
    """Fail hard."""
    alpha, beta = window
    if depth == 0 or game.is_over(state):
        return game.value(state), None
    move = None
    for child in lister(state):
        value = search(game, child, depth - 1, (alpha, beta), lister)[0]
        if game.max_to_move(state):
            if value > alpha:
                alpha, move = value, child
        elif value < beta:
            beta, move = value, child
        if alpha >= beta:
            break
    return (alpha if game.max_to_move(state) else beta), move


def alpha_beta(game, state, depth):
    """Given order."""
    return search(game, state, depth, (-math.inf, math.inf), game.successors)


def order_moves(game, state):
    """Sorted."""
    return sorted(game.successors(state), key=game.value, reverse=game.max_to_move(state))


def ordered_alpha_beta(game, state, depth):
    """Sorted order."""
    return search(game, state, depth, (-math.inf, math.inf), lambda s: order_moves(game, s))


def minimal_leaves(branching, depth):
    """The formula."""
    return branching ** math.ceil(depth / 2) + branching ** math.floor(depth / 2) - 1


def move_within(game, state, budget):
    """Deepen."""
    move, wrapped = game.successors(state)[0], Wrapped(game, budget)
    try:
        for depth in range(1, 101):
            wrapped.guessed = False
            move = ordered_alpha_beta(wrapped, state, depth)[1]
            if not wrapped.guessed:
                break
    except Spent:
        pass
    return move
