"""Expands whole plies while the budget lasts, and then runs plain minimax once."""

AT_MOST = {"deepening_move": ["answer"], "mcts_move": []}


def deepening_move(game, state, budget):
    tree, rim = {}, {state}
    while 0 < len(rim) <= budget - len(tree):
        tree.update((each, game.successors(each)) for each in rim)
        reached = {child for each in rim for child in tree[each]}
        rim = {each for each in reached if each not in tree and not game.is_over(each)}

    def worth(each, depth):
        if depth == 0 or each not in tree:
            return game.value(each)
        return (max if game.max_to_move(each) else min)(worth(c, depth - 1) for c in tree[each])

    best = max if game.max_to_move(state) else min
    return best(tree[state], key=lambda move: worth(move, len(tree)))


mcts_move = deepening_move
