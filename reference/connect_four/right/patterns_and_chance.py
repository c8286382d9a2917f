"""Regular expressions, the given adapter, cached expansions, random ties and little exploring."""

import functools
import math
import random
import re

from four_games import ConnectFour

GAPS = (0, 6, 7, 8)
FOUR = re.compile("|".join(f"([XO])(?:.{{{gap}}}\\{i}){{3}}" for i, gap in enumerate(GAPS, 1)))


def padded(board):
    return " ".join(re.findall(".{7}", board))


def winner(board):
    found = FOUR.search(padded(board))
    return found and found[0][0]


def moves(board):
    return {m.start() for m in re.finditer(r"\.", board[:7]) if not winner(board)}


def play(board, column):
    cell = max(i for i in range(column, 42, 7) if board[i] == ".")
    return board[:cell] + min("XO", key=board.count) + board[cell + 1 :]


def evaluate(board):
    """Only lines with two or three discs count, and the middle column."""
    text = padded(board)
    score = 3 * (board[3::7].count("X") - board[3::7].count("O"))
    for gap in GAPS:
        for start in range(len(text) - 3 * gap - 3):
            line = text[start :: gap + 1][:4]
            for disc, sign in (("X", 1), ("O", -1)):
                if line.count(disc) + line.count(".") == 4:
                    score += sign * (0, 0, 2, 5)[line.count(disc)]
    return math.tanh(score / 100)


def outcome(board):
    return ordered_alpha_beta(ConnectFour(moves, play, winner), board, 42)[0]


def search(game, expand, state, depth, alpha=-math.inf, beta=math.inf):
    if not depth or game.is_over(state):
        return game.value(state), None
    maxs, children = game.max_to_move(state), expand(state)
    best = (-math.inf if maxs else math.inf, None)
    for child in sorted(random.sample(children, len(children)), key=game.value, reverse=maxs):
        value, _ = search(game, expand, child, depth - 1, alpha, beta)
        best = (max if maxs else min)(best, (value, child), key=lambda pair: pair[0])
        alpha, beta = (max(alpha, value), beta) if maxs else (alpha, min(beta, value))
        if alpha >= beta:
            break
    return best


def ordered_alpha_beta(game, state, depth):
    return search(game, game.successors, state, depth)


def deepening_move(game, state, budget):
    @functools.cache
    def expand(each):
        if expand.cache_info().currsize == budget:
            raise TimeoutError
        return game.successors(each)

    for depth in range(1, 43):
        try:
            before = expand.cache_info().currsize
            move = search(game, expand, state, depth)[1]
            if depth > 8 and before == expand.cache_info().currsize:
                break
        except TimeoutError:
            break
    return move


class Node:
    def __init__(self, game, state):
        self.state, self.untried = state, game.successors(state)
        self.children, self.visits, self.reward = [], 0, 0
        random.shuffle(self.untried)

    def run(self, game):
        """One round. It returns the payoff for Max."""
        if game.is_over(self.state):
            return game.value(self.state)
        if self.untried:
            self.children.append(child := Node(game, self.untried.pop()))
            payoff = game.playout(child.state)
        else:
            log = math.log(sum(each.visits for each in self.children))
            child = max(self.children, key=lambda c: c.reward / c.visits + (log / c.visits) ** 0.5)
            payoff = child.run(game)
        child.visits += 1
        child.reward += payoff if game.max_to_move(self.state) else -payoff
        return payoff


def mcts_move(game, state, budget):
    root = Node(game, state)
    for _ in range(budget):
        root.run(game)
    return max(root.children, key=lambda child: child.reward / child.visits).state
