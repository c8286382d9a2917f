"""Minimax on as many plies as fit, with the playouts shared evenly among its leaves."""

AT_MOST = {"mcts_move": []}


def mcts_move(game, state, budget):
    def worth(each, share):
        if game.is_over(each):
            return game.value(each)
        if share < 2 or len(children := game.successors(each)) > share:
            return game.playout(each) if share else 0
        best = max if game.max_to_move(each) else min
        return best(worth(child, min(share - 1, share // len(children))) for child in children)

    moves, best = game.successors(state), max if game.max_to_move(state) else min
    return best(moves, key=lambda move: worth(move, budget // len(moves)))
