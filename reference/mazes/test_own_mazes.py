"""Tests of the kind that earn the `own_tests` points."""

import pytest
from maze_problem import HOOK, Maze
from mazes import a_star, breadth_first, depth_first, greedy, hill_climbing, moves, read_maze


def every_path(text):
    maze = Maze(read_maze(text), moves)
    informed = [search(maze, maze.h) for search in (hill_climbing, greedy, a_star)]
    return [depth_first(maze), breadth_first(maze), *informed]


def test_the_hook_takes_eleven_moves():
    assert [len(path) - 1 for path in every_path(HOOK)] == [11] * 5


def test_a_wall_across_the_maze_stops_every_search():
    assert every_path("4\n3\n# #\n\n###\n# #") == [None] * 5


def test_a_stripped_row_is_open_to_its_end():
    assert read_maze("2\n2\n#\n #") == ([[False, True], [True, False]], (0, 1), (1, 0))


@pytest.mark.parametrize("text", ["", "3\n2\n# \n# ", "2\n2\n# #\n# ", "2\n2\n##\n# "])
def test_what_is_no_maze_is_refused(text):
    with pytest.raises(ValueError, match="line"):
        read_maze(text)
