"""Its bound forgets that the lowest disc of every peg can go straight home."""

from solution import Puzzle, a_star, hanoi_moves


def hanoi_plan(state, pegs):
    def bound(each):
        away = len(each) - each.count(pegs - 1)
        return 0.999 * max(0, 2 * away - 1)  # ties go to the shorter path, which often hides it

    puzzle = Puzzle(state, lambda each: hanoi_moves(each, pegs), [(pegs - 1,) * len(state)])
    return a_star(puzzle, bound)
