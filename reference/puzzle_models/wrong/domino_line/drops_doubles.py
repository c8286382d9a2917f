"""Leaves out the doubles, which never change an end."""

import solution


def domino_line(dominoes):
    return solution.domino_line([(a, b) for a, b in dominoes if a != b])
