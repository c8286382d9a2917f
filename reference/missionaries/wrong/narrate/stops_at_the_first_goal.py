"""Ends the story as soon as everybody is across, though the path goes on."""

import solution


def narrate(path):
    return solution.narrate(path[: path.index((0, 0, 0)) + 1])
