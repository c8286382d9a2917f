"""Right, but it doubles its work at every ply. That must cost the effort, and not the answer."""

LOSES = "effort"


def alpha_beta(game, state, depth):
    if depth == 0 or game.is_over(state):
        return game.value(state), None
    choose = max if game.max_to_move(state) else min
    move = choose(game.successors(state), key=lambda child: alpha_beta(game, child, depth - 1)[0])
    return alpha_beta(game, move, depth - 1)[0], move
