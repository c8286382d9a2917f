"""Answers in hours."""

import solution


def travel_time(a, b, speeds):
    return solution.straight_line(a, b) / max(speeds.values())
