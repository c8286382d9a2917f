"""Looks along only one of the two diagonals."""

import solution

solution.LINES = [line for line in solution.LINES if line.step != 6]
