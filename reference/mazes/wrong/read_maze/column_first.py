"""Gives cells as (x, y)."""

import solution


def read_maze(text):
    grid, entry, way_out = solution.read_maze(text)
    return grid, entry[::-1], way_out[::-1]
