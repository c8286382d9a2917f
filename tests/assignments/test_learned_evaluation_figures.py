"""The figures in the handout of `learned_evaluation`, and its game against a plain statement."""

from random import Random

import pytest

NAME = "learned_evaluation"


def plain_successors(text, mover):
    cells = {(r, c): p for r, row in enumerate(text.split("\n")) for c, p in enumerate(row.split())}
    for row, column in (cell for cell in cells if cells[cell] == mover):
        for side in (-1, 0, 1):
            end = row + (-1 if mover == "W" else 1), column + side
            if cells.get(end) == "." or (side and cells.get(end, mover) != mover):
                after = cells | {(row, column): ".", end: mover}
                yield "\n".join(" ".join(after[r, c] for c in range(5)) for r in range(6))


def test_the_bitboards_keep_the_handout_s_rules(solution):
    from breakthrough import Breakthrough

    game, rng = Breakthrough(), Random(0)
    for _ in range(5):
        state = game.new_game()
        while not game.is_over(state):
            moves, mover = game.successors(state), "W" if game.max_to_move(state) else "B"
            assert sorted(map(str, moves)) == sorted(plain_successors(str(state), mover))
            state = rng.choice(moves)
        assert game.payoff(state) == (1 if "W" in str(state)[:9] else -1)


def test_a_disguise_is_undone(solution):
    from breakthrough import Breakthrough

    plain, secret, weights = Breakthrough(), Breakthrough(3), list(range(1, 9))
    state = plain.new_game()
    for _ in range(9):
        state = plain.successors(state)[-1]
    assert secret.features(state) != plain.features(state)
    undone = solution.evaluate(secret.undisguised(weights), plain.features(state))
    assert undone == pytest.approx(solution.evaluate(weights, secret.features(state)))


def test_the_learned_player_beats_its_start_and_counter(solution):
    from breakthrough import Breakthrough
    from learned_evaluation_checks.matches import COUNTER, NOVICE, wins

    game, rng = Breakthrough(0), Random(0)
    weights = game.undisguised(solution.self_play(game, NOVICE, 150, rng))
    assert wins(weights, NOVICE, 40, rng) >= 30
    assert wins(weights, COUNTER, 40, rng) >= 32
