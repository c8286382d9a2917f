"""A maze as a search problem. It is made of what your `read_maze` and `moves` return."""

from collections.abc import Callable, Iterable

Cell = tuple[int, int]  # (row, column), from (0, 0) at the top left
Grid = list[list[bool]]  # grid[row][column] is True where the maze is open

HOOK = """\
7
7
### ###
#     #
# ### #
# #   #
# #####
#     #
#### ##
"""


class Maze:
    """The way from the entry to the exit, where every move costs 1."""

    def __init__(
        self, maze: tuple[Grid, Cell, Cell], moves: Callable[[Grid, Cell], Iterable[Cell]]
    ) -> None:
        self.grid, entry, way_out = maze
        self.start: Cell = (entry[0], entry[1])
        self.exit: Cell = (way_out[0], way_out[1])
        self._moves = moves

    def is_goal(self, state: Cell) -> bool:
        """Whether the cell is the exit."""
        return state == self.exit

    def successors(self, state: Cell) -> list[tuple[Cell, float]]:
        """The cells that `moves` gives, in its order."""
        return [((row, column), 1) for row, column in self._moves(self.grid, state)]

    def h(self, state: Cell) -> float:
        """The Manhattan distance to the exit: the moves it would take if there were no walls."""
        return abs(state[0] - self.exit[0]) + abs(state[1] - self.exit[1])
