"""Painted squares: backtracking, which gives up on a layout as soon as it goes wrong.

README.md explains each function and all that is graded. Add any helpers that you like.
"""

from collections.abc import Iterator, Sequence

from squares_puzzles import Layout, Piece, Placement

from searchkit import Problem, State

### BEGIN SOLUTION
NORTH, WEST, SOUTH, EAST = range(4)


class Tiling:
    """The tree of a puzzle's partial layouts."""

    start: Layout = ()

    def __init__(self, pieces: Sequence[Piece], rows: int, cols: int) -> None:
        self.pieces, self.rows, self.cols = pieces, rows, cols

    def is_goal(self, state: Layout) -> bool:
        """Whether every piece is on the board."""
        return len(state) == len(self.pieces)

    def successors(self, state: Layout) -> list[tuple[Layout, float]]:
        """The layouts with one more piece."""
        fitting = extensions(self.pieces, self.rows, self.cols, state)
        return [((*state, placement), 1) for placement in fitting]


### END SOLUTION
def rotate(piece: Piece, turns: int) -> Piece:
    """Return the piece after that many counter-clockwise quarter turns: north moves to west."""
    ### BEGIN SOLUTION
    north, west, south, east = piece
    for _ in range(turns % 4):
        north, west, south, east = east, north, west, south
    return north, west, south, east
    ### END SOLUTION


def extensions(pieces: Sequence[Piece], rows: int, cols: int, placed: Layout) -> list[Placement]:
    """Return every (piece index, turns) that fits the next vacancy."""
    ### BEGIN SOLUTION
    row, col = divmod(len(placed), cols)
    if row == rows:
        return []

    def paint(placement: Placement, side: int) -> str:
        index, turns = placement
        return rotate(pieces[index], turns)[side]

    above = paint(placed[-cols], SOUTH) if row else None
    left = paint(placed[-1], EAST) if col else None
    used = {index for index, _ in placed}
    return [
        (index, turns)
        for index in range(len(pieces))
        if index not in used
        for turns in range(4)
        if (above is None or paint((index, turns), NORTH) == above)
        and (left is None or paint((index, turns), WEST) == left)
    ]
    ### END SOLUTION


def backtrack(problem: Problem[State]) -> Iterator[State]:
    """Yield every goal state of a finite tree, depth-first, each as soon as it is reached."""
    ### BEGIN SOLUTION

    def goals_below(state: State) -> Iterator[State]:
        if problem.is_goal(state):
            yield state
        else:
            for child, _ in problem.successors(state):
                yield from goals_below(child)

    return goals_below(problem.start)
    ### END SOLUTION


def solve(pieces: Sequence[Piece], rows: int, cols: int) -> Layout | None:
    """Return a full layout, or None if there is none."""
    ### BEGIN SOLUTION
    return next(backtrack(Tiling(pieces, rows, cols)), None)
    ### END SOLUTION


def count_solutions(pieces: Sequence[Piece], rows: int, cols: int) -> int:
    """Return the number of full layouts."""
    ### BEGIN SOLUTION
    return sum(1 for _ in backtrack(Tiling(pieces, rows, cols)))
    ### END SOLUTION
