"""Looks for a second gap in the line as it was saved, and misses one that an editor stripped."""

LOSES = "errors"


def read_maze(text):
    rows, columns, *lines = text.rstrip().splitlines()
    rows, columns = int(rows), int(columns)
    if min(rows, columns) < 2 or len(lines) != rows:
        raise ValueError("the sizes are wrong")
    if any(line[columns:].strip() for line in lines):
        raise ValueError("a row is too wide")
    for line in (lines[0], lines[-1]):
        if line[:columns].count(" ") > 1 or len(line) < columns - 1:
            raise ValueError("too many gaps")
    grid = [[mark == " " for mark in line[:columns].ljust(columns)] for line in lines]
    return grid, (0, grid[0].index(True)), (rows - 1, grid[-1].index(True))
