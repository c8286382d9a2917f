"""Sorts for Max on Min's turn too."""


def order_moves(game, state):
    return sorted(game.successors(state), key=game.value, reverse=True)
