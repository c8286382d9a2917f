"""The rules of `baroque_chess`: the reference and the referee share no code, and must agree."""

from collections import Counter
from random import Random

import pytest

NAME = "baroque_chess"


@pytest.mark.parametrize(
    ("plies", "lines"), [(1, 32), (2, 944), pytest.param(3, 42_738, marks=pytest.mark.slow)]
)
def test_both_count_the_same_lines_of_play(course, experiment, plies, lines):
    from baroque_referee import Position

    positions = [Position()]
    for _ in range(plies):
        positions = [child for each in positions for child in each.children().values()]
    assert Counter(each.board for each in positions) == experiment.lines_of_play(plies)[plies]
    assert len(positions) == lines
    assert f"{lines:,}" in course.assignments[NAME].handout.read_text()


@pytest.mark.parametrize("games", [4, pytest.param(300, marks=pytest.mark.slow)])
def test_both_agree_along_random_games(solution, games):
    from baroque_boards import Baroque, State
    from baroque_chess_checks.pictures import move_between
    from baroque_referee import Position

    game, captors = Baroque(solution), set()
    for rng in map(Random, range(games)):
        position = Position()
        while position.payoff is None:
            state, children = State(*position[:2]), list(position.children().values())
            assert game.successors(state) == sorted(child[:2] for child in children)
            assert game.value(state) == position.estimate
            captures = [child for child in children if child.lead != position.lead]
            position = rng.choice(rng.choice([captures or children, children]))
            if position in captures:
                captors.add(state.board[move_between(state.board, position.board)[0]].upper())
        assert game.value(State(*position[:2])) == position.payoff
    assert captors >= set("SCLBIK" if games > 100 else "CL")
