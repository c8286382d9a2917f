"""A stack of frames instead of recursion, NumPy, and one plain pass whose cost is counted first."""

from dataclasses import dataclass

import numpy as np


@dataclass
class Frame:
    state: object
    window: list
    waiting: list
    move: object = None


def run(game, root, depth, moves):
    def ends(state, ply):
        return ply == depth or game.is_over(state)

    if ends(root, 0):
        return game.value(root), None
    stack = [Frame(root, [-np.inf, np.inf], moves(root))]
    while True:
        frame = stack[-1]
        if frame.waiting and frame.window[0] < frame.window[1]:
            child = frame.waiting.pop(0)
            if not ends(child, len(stack)):
                stack.append(Frame(child, frame.window[:], moves(child)))
                continue
            value = game.value(child)
        else:
            child = stack.pop().state
            value = frame.window[0 if game.max_to_move(child) else 1]
            if not stack:
                return np.float64(value), frame.move
        parent = stack[-1]
        if game.max_to_move(parent.state):
            if value > parent.window[0]:
                parent.window[0], parent.move = value, child
        elif value < parent.window[1]:
            parent.window[1], parent.move = value, child


def alpha_beta(game, state, depth):
    return run(game, state, depth, game.successors)


def order_moves(game, state):
    children = game.successors(state)
    ranks = np.argsort([float(game.value(child)) for child in children])
    return [children[i] for i in (ranks[::-1] if game.max_to_move(state) else ranks)]


def ordered_alpha_beta(game, state, depth):
    return run(game, state, depth, lambda each: order_moves(game, each))


def minimal_leaves(branching, depth):
    return np.sum(np.int64(branching) ** np.array([depth // 2, depth - depth // 2])) - 1


def plain(game, state, depth):
    if depth == 0 or game.is_over(state):
        return game.value(state), state
    choose = max if game.max_to_move(state) else min
    return choose((plain(game, child, depth - 1)[0], child) for child in game.successors(state))


def move_within(game, state, budget):
    depth, leaves = 0, [state]
    while not all(map(game.is_over, leaves)):
        leaves = [child for leaf in leaves for child in game.successors(leaf) or [leaf]]
        if 4 * len(leaves) > budget:  # no more than the promise needs
            break
        depth += 1
    return plain(game, state, depth)[1] if depth else min(game.successors(state))
