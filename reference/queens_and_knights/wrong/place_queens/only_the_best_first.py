"""Tries the best column first, and the rest from left to right."""

import solution

LOSES = "ordering"


def place_queens(n, visit):
    def steps(queens):
        row, *below = solution.safe_columns(n, queens)
        left = {column: list(map(len, solution.without(below, column))) for column in row}
        alive = [column for column in row if all(left[column])]
        best = sorted(alive, key=lambda c: (-sum(left[c]), abs(2 * c + 1 - n), c))
        return best[:1] + sorted(best[1:])

    return next(solution.completions((), n, steps, visit), None)
