"""The hidden checks' cases, their searches on real boards, and the trial of strong_heuristic."""

import itertools
from collections.abc import Iterator
from functools import partial
from random import Random
from typing import Any

from eight_puzzle_checks.boards import BENCHMARK, Measured
from eight_puzzle_checks.effort import (
    WITH_MANHATTAN,
    estimates_for,
    expect_few_expansions,
    known_estimates,
)
from eight_puzzle_checks.pictures import replay
from eight_puzzle_checks.promises import (
    Pair,
    estimates_of,
    expect_admissible,
    with_two_tiles_swapped,
)
from sliding_puzzle import Board
from sliding_truth import city_blocks, expansions, layers, slides

from searchkit import Graph
from searchkit.answers import as_sequence, show
from searchkit.failure import Failure, charged_to, fail
from searchkit.search import WatchedGraph
from searchkit.solution import Solution

RUNAWAY = 20_000  # several times what IDA* needs on these boards with no check for cycles

Journey = tuple[Board, Board, int]  # a start, a goal, and the fewest moves between them


def shuffled(rng: Random, n: int) -> Board:
    """Any board."""
    return tuple(rng.sample(range(n * n), n * n))


def measure(board: Board, goal: Board) -> Measured:
    """A board and a goal, with their figures."""
    out_of_place = sum(board.index(tile) != goal.index(tile) for tile in range(1, len(board)))
    only_blanks = [tuple(int(tile == 0) for tile in each) for each in (board, goal)]
    return Measured(board, goal, out_of_place, city_blocks(board, goal), city_blocks(*only_blanks))


def random_measured(rng: Random, n: int) -> Measured:
    """Any board and any goal."""
    return measure(shuffled(rng, n), shuffled(rng, n))


def random_pair(rng: Random, n: int) -> Pair:
    """A goal, and the end of a long walk from it. Half the time, two tiles are then swapped."""
    board = goal = shuffled(rng, n)
    for _ in range(rng.randint(200, 300)):
        board = rng.choice(slides(board))
    solvable = rng.random() < 0.5
    return Pair(board if solvable else with_two_tiles_swapped(board), goal, solvable)


def _tidier(board: Board, goal: Board) -> Iterator[Board]:
    """Boards with more tiles in place. Three change places, which keeps a board solvable or not."""
    astray = [square for square, tile in enumerate(board) if tile not in (0, goal[square])]
    for a, b, c in itertools.permutations(astray, 3):
        if board[b] == goal[a]:
            tiles = list(board)
            tiles[a], tiles[b], tiles[c] = board[b], board[c], board[a]
            yield tuple(tiles)


def smaller_pairs(pair: Pair) -> Iterator[Pair]:
    """The same goal and answer, with a tidier board."""
    return (pair._replace(board=board) for board in _tidier(pair.board, pair.goal))


def smaller_measured(case: Measured) -> Iterator[Measured]:
    """The same goal, with a tidier board."""
    return (measure(board, case.goal) for board in _tidier(case.board, case.goal))


def random_journey(rng: Random, n: int, most_moves: int) -> Journey:
    """A walk on which Manhattan distance rises with every slide, so that none is shorter."""
    board = goal = shuffled(rng, n)
    for made in range(most_moves):
        if not (away := [other for other in slides(board) if city_blocks(other, goal) > made]):
            break
        board = rng.choice(away)
    return board, goal, city_blocks(board, goal)


def shorter_journeys(journey: Journey) -> Iterator[Journey]:
    """The same goal from one slide nearer, where Manhattan distance proves that it is."""
    start, goal, fewest = journey
    nearer = [board for board in slides(start) if city_blocks(board, goal) == fewest - 1]
    for board in nearer:
        if fewest == 1 or _goes_straight(board, goal):
            yield board, goal, fewest - 1


def _goes_straight(board: Board, goal: Board) -> bool:
    left = city_blocks(board, goal)
    onward = (other for other in slides(board) if city_blocks(other, goal) < left)
    return not left or any(_goes_straight(other, goal) for other in onward)


class _Puzzle(Graph[Board]):
    def successors(self, state: Board) -> list[tuple[Board, float]]:
        return [(board, 1) for board in slides(state)]

    def h(self, state: Board) -> float:
        return city_blocks(state, self.goals[0])


def expect_fewest_moves(solution: Solution, function: str, journey: Journey) -> None:
    """The search solves a real puzzle, whose moves and heuristic are the grader's."""
    start, goal, _ = journey
    problem = WatchedGraph(_Puzzle(start, [goal], []), informed=True, runaway=RUNAWAY)
    try:
        answer = solution.call(function, problem=problem, h=problem.method("h"))
        with charged_to("answer"):
            _expect_solution(answer, journey)
    except Failure as failure:
        if len(problem.expanded) > RUNAWAY:
            failure.picture = None  # it would be of a graph's arcs, and this has no list of them
            failure.problem = f"The search was stopped after {RUNAWAY:,} expansions."
        failure.counterexample = (
            f"from eight_puzzle import {function}, manhattan, moves\n"
            "from sliding_puzzle import SlidingPuzzle\n\n"
            f"goal = {goal}\nproblem = SlidingPuzzle({start}, goal, moves)\n"
            f"print({function}(problem, lambda board: manhattan(board, goal)))"
        )
        raise


def _expect_solution(answer: Any, journey: Journey) -> None:
    (start, goal, fewest), path = journey, as_sequence(answer)
    if path[:1] != (start,) or path[-1] != goal:
        fail(f"It returned {show(answer)}, which does not lead from the start to the goal.")
    boards = [start]
    for board in path[1:]:
        if board not in (legal := slides(boards[-1])):
            fail(f"Its path goes from {boards[-1]} to {show(board)}, which is not one slide.")
        boards.append(legal[legal.index(board)])
    if len(path) - 1 > fewest:
        fail(
            f"Its path takes {len(path) - 1} moves, but {fewest} are enough.",
            picture=partial(replay, "Your solution", boards[:80]),
        )


def expect_admissible_layer(solution: Solution, fewest_moves: int) -> None:
    """No board that needs this many moves has too high an estimate."""
    table = known_estimates(solution)
    for board, estimate in estimates_of(solution, layers()[fewest_moves]):
        expect_admissible(board, estimate, fewest_moves)
        table[board] = estimate


def expect_strength(solution: Solution) -> None:
    """With the swept estimates, the grader's A* expands few enough states."""
    table = estimates_for(solution, list(itertools.chain(*layers())))
    most, made = 2 * WITH_MANHATTAN, 0
    for known in BENCHMARK:
        made += expansions(known.board, table.__getitem__, most=most - made)
    expect_few_expansions(made, "at least " if made > most else "")
