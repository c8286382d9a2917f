"""Takes an ending with a large payoff to be better than any unfinished state."""


def order_moves(game, state):
    sign = 1 if game.max_to_move(state) else -1

    def promise(move):
        value = sign * game.value(move)
        return game.is_over(move) and value >= 1000, value

    return sorted(game.successors(state), key=promise, reverse=True)
