"""Chooses for Max at every level."""

import solution

choose = solution.Node.most_promising
solution.Node.most_promising = lambda node, sign: choose(node, 1)
