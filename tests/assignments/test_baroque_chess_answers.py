"""The model answers of `baroque_chess`, worked out again."""

import math

import pytest

NAME = "baroque_chess"


def test_bounds(solution, model_answer):
    from baroque_chess_checks.tables import keyed_game

    moves, values = {"R": "AB", "A": "LX", "B": "X", "X": "MN"}, {"L": 3, "M": 4, "N": 9}
    table = {}

    def careless(state, alpha, beta, is_max):
        if state not in table and state in moves:
            for child in moves[state]:
                found = careless(child, alpha, beta, not is_max)
                table[state] = (max if is_max else min)(found, table.get(state, found))
                alpha, beta = (max(alpha, found), beta) if is_max else (alpha, min(beta, found))
                if alpha >= beta:
                    break
        return (table | values)[state]

    true, _ = solution.table_search(keyed_game(start="R", moves=moves, values=values), 0, 3)
    wrong = careless("R", -math.inf, math.inf, True)
    assert f"the root gets {wrong}. But X is worth {true}," in model_answer(NAME, "bounds")


@pytest.mark.slow
def test_collisions(experiment, model_answer):
    said, boards = model_answer(NAME, "collisions"), list(experiment.lines_of_play(3)[3])
    pairs = experiment.shared_keys(boards, 0)
    assert f"{pairs[16]:,.0f} at 16 bits, {pairs[20]:.0f} at 20 and {pairs[24]:.0f} at 24" in said
    assert f"{len(boards):,} positions" in said
    assert f"about {math.comb(len(boards), 2) / 2**24:.0f} are to be expected" in said
    assert f"about {math.sqrt(2**65) / 1e9:.0f} thousand million" in said


def test_saving(experiment, model_answer):
    said = model_answer(NAME, "saving")
    assert experiment.expansions(3, False) == experiment.expansions(3, True)
    assert (
        f"{experiment.expansions(4, False)} expansions in place of {experiment.expansions(4, True)}"
        in said
    )
    assert f"are {len(experiment.lines_of_play(2)[2])} different positions" in said
