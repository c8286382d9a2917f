"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more. Write your mazes here as strings:
other files are not handed in.
"""

import mazes
from maze_problem import HOOK, Maze

from searchkit import Graph

# def test_the_hook_takes_eleven_moves():
#     maze = Maze(mazes.read_maze(HOOK), mazes.moves)
#     assert len(mazes.breadth_first(maze)) == 12
