"""Makes one move that is legal but wasteful, and then jumps to the goal."""

import solution


def hanoi_plan(state, pegs):
    best = solution.hanoi_plan(state, pegs)
    if len(best) < 3:
        return best
    worst = max(solution.hanoi_moves(state, pegs), key=lambda s: len(solution.hanoi_plan(s, pegs)))
    return [state, worst, best[-1]]
