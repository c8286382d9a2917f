"""Says only whether there is a layout."""

import solution


def count_solutions(pieces, rows, cols):
    return int(solution.solve(pieces, rows, cols) is not None)
