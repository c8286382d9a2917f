"""Misses the lines across the top row."""

import solution

solution.LINES = [line for line in solution.LINES if line.stop > 7]
