"""The public checks. Each states a promise that your code must keep."""

import itertools

from dice_games import Pig
from hypothesis import strategies as st
from solving_examples import pennies_game, route_graph

from searchkit.answers import frozen, show
from searchkit.arguments import Given
from searchkit.checks import Cases, check, reuse, seeded, showcase
from searchkit.failure import charged_to, fail
from searchkit.games import cases
from solving_games_checks.and_or import (
    expect_tree,
    expect_trees,
    expect_verdict,
    expect_verdicts,
    ladder,
    random_graph,
    smaller_and_or,
)
from solving_games_checks.chances import (
    Node,
    expect_expectation,
    expect_minimax,
    expect_planted_value,
    leaf,
    planted_tree,
    smaller_chances,
)
from solving_games_checks.pictures import solution_picture
from solving_games_checks.positions import (
    expect_depths,
    expect_outcomes,
    expect_perfect_moves,
    expect_takes,
    planted_game,
    read_entry,
    smaller_solved,
    written_out,
)

NAMES = st.sampled_from(["letters", "numbers", "pairs"])
DONE, STUCK = ("and", []), ("or", [])


def both_ways(*graphs):
    """Each graph, and then the same with its children in the other order."""
    turned = [{n: (kind, cs[::-1]) for n, (kind, cs) in graph.items()} for graph in graphs]
    return [*graphs, *turned]


GRAPHS = Cases(
    seeded(random_graph, size=st.integers(6, 9), names=NAMES),
    20,
    fixed=both_ways(
        {"A": DONE},
        {"A": STUCK},
        {"A": ("or", ["B", "C"]), "B": STUCK, "C": DONE},
        {"A": ("and", ["B", "C"]), "B": DONE, "C": STUCK},
        {"A": ("or", ["B", "C"]), "B": DONE, "C": DONE},
        {"A": ("or", ["B"]), "B": ("and", ["A"])},
        {"A": ("or", ["B", "C"]), "B": ("and", ["A"]), "C": DONE},
        {"A": ("and", ["B", "C"]), "B": ("or", ["C"]), "C": DONE},
        {1: ("or", [0]), 0: DONE},
        {"A": ("or", ["B", "C"]), "B": ("or", ["A"]), "C": ("and", ["D"]), "D": DONE},
        # C fails while B is open, and is solved as soon as B is.
        {"A": ("and", ["B", "C"]), "B": ("or", ["C", "D"]), "C": ("or", ["B"]), "D": DONE},
    ),
    smaller=smaller_and_or,
)
ROUTES = Cases(fixed=[((), True), (("BF", "YZ"), True), (("BF", "GY"), False)])
LADDERS = Cases(fixed=[("and", "and"), ("or", "or"), ("or", "and"), ("and", "or")])
GAMES = Cases(
    seeded(planted_game, size=st.integers(7, 12), names=NAMES),
    20,
    fixed=map(
        written_out,
        [
            "A0:",
            "A1:B B0:",
            "A-:B B-:A",
            "A-:AB B1:C C0:",
            "A2:BB B1:C C0:",
            "A1:BC B1:AC C0:",
            "A1:BD B2:C C1:D D0:",
            "A1:DB B2:C C1:D D0:",
            "A4:BD B3:C C2:D D1:E E0:",
            "A4:DB B3:C C2:D D1:E E0:",
            "A-:BA B1:C C0:",
            # Seen from B, C seems to lead only back to where play began.
            "B1:CA C2:B A0:",
            "A3:BC B-:B C2:D D1:E E0:",
            # There are two endings, and whichever is followed first leads A to the slower win.
            "A1:BE B2:C C1:D D0: E0: F1:GD G2:H H1:E",
        ],
    ),
    smaller=smaller_solved,
)
GAMBLE = Node(2, 0, "chance", (leaf(8), leaf(0)), (0.25, 0.75))
CHANCES = Cases(
    seeded(planted_tree, depth=st.integers(2, 4), scale=st.sampled_from([1, 0.125, 1000])),
    20,
    fixed=[
        (GAMBLE, 1),
        (Node(2, 0, "max", (leaf(1), GAMBLE)), 2),
        (Node(2, 0, "min", (GAMBLE, leaf(3))), 2),
        (Node(5, 5, "chance", (leaf(8), leaf(0)), (0.25, 0.75)), 0),
        (Node(4, 0, "max", (Node(4, 0, "max", (leaf(1), leaf(4))),)), 2),
        (Node(4, 0, "chance", (Node(4, 0, "max", (leaf(1), leaf(4))),), (1,)), 2),
        (Node(3, 0, "chance", (Node(3, 3, "max", (leaf(4),)),), (1,)), 1),
        # After the first move is seen to be worth 3, both of Min's values are still needed exactly.
        (
            Node(
                3,
                0,
                "max",
                (
                    leaf(3),
                    Node(
                        -2,
                        0,
                        "chance",
                        (Node(-9, 0, "min", (leaf(2), leaf(-9))), leaf(5)),
                        (0.5, 0.5),
                    ),
                ),
            ),
            3,
        ),
    ],
    smaller=smaller_chances,
)


@check("is_solved", "answer", GRAPHS)
def test_is_solved(solution, graph):
    """is_solved says whether a node is solved, without reasoning in a circle."""
    expect_verdicts(solution, graph)


@check("is_solved", "answer", ROUTES)
def test_is_solved_over_bridges(solution, route):
    """is_solved says whether a route crosses the river."""
    closed, solved = route
    answer = solution.call("is_solved", graph=Given(route_graph, "A", "Z", closed), node="A to Z")
    expect_verdict(route_graph("A", "Z", closed), "A to Z", answer, solved)


@check("is_solved", "sharing", LADDERS)
def test_is_solved_shares_its_work(solution, kinds):
    """is_solved answers in time on 82 nodes, through which there are a trillion paths."""
    graph = ladder(40, *kinds)
    answer = solution.call("is_solved", graph=graph, node=0)
    with charged_to("answer"):
        expect_verdict(graph, 0, answer, kinds[1] == "and")


@check("solution_tree", "answer", GRAPHS)
def test_solution_tree(solution, graph):
    """solution_tree returns a solution tree of the node, or None if it is not solved."""
    expect_trees(solution, graph)


@check("solution_tree", "answer", ROUTES)
def test_solution_tree_over_bridges(solution, route):
    """solution_tree finds a route across the river, if there is one."""
    closed, solved = route
    tree = solution.call("solution_tree", graph=Given(route_graph, "A", "Z", closed), node="A to Z")
    expect_tree(route_graph("A", "Z", closed), "A to Z", tree, solved)


@check("retrograde", "answer", GAMES)
def test_retrograde_outcomes(solution, game):
    """retrograde calls each position won, lost or drawn, for the player to move."""
    expect_outcomes(solution, game)


@check("retrograde", "depths", GAMES)
def test_retrograde_depths(solution, game):
    """retrograde gives the plies left when the winner hurries and the loser delays."""
    expect_depths(solution, game)


@check("retrograde", "effort")
def test_retrograde_works_backwards(solution):
    """retrograde answers in time on 15,000 positions, up to 10,000 plies deep."""
    table = solution.call("retrograde", moves=Given(pennies_game, 15_000, 2, seed=0))
    with charged_to("answer"):
        for pile, outcome in zip(range(1, 15_001), itertools.cycle(["lost", "won", "won"])):
            if (found := read_entry(table, pile)[0]) != outcome:
                fail(f"It calls a pile of {pile} {show(found)}, but it is {outcome}.")


@check("perfect_move", "answer", GAMES)
def test_perfect_move(solution, game):
    """perfect_move wins soonest, keeps a draw or loses latest, and is None if there is no move."""
    expect_perfect_moves(solution, game)


# Each pile is a lost one, the pennies added to it, and the most that may be taken.
SMALL_PILES = [
    (lost, added, most)
    for most in (3, 1, 2, 5)
    for lost in range(1, 12, most + 1)
    for added in range(most + 1)
]


@check("last_one_loses", "answer", Cases(fixed=[SMALL_PILES]))
def test_last_one_loses(solution, piles):
    """last_one_loses returns how many pennies to take to win, or None if nothing wins."""
    expect_takes(solution, piles)


test_last_one_loses_with_a_fortune = reuse(
    test_last_one_loses,
    Cases(fixed=[[(10**17 + 1, added, 9) for added in (4, 0, 9)]]),
    part="pattern",
    promise="last_one_loses answers in time for piles of up to 10**18 pennies.",
)


@check("expectiminimax", "answer", CHANCES)
def test_expectiminimax(solution, game):
    """expectiminimax returns the expected value at the depth, with a move that achieves it."""
    expect_planted_value(solution, game)


@check("expectiminimax", "answer", cases.any_games(6, corners=True))
def test_expectiminimax_without_chance(solution, game):
    """Where chance never moves, expectiminimax agrees with minimax."""
    expect_minimax(solution, game)


@check("expectiminimax", "answer", Cases(fixed=[(10, 10 / 40, 70 / 240), (15, 15 / 40, 94 / 240)]))
def test_expectiminimax_plays_pig(solution, figures):
    """expectiminimax weighs rolling against holding in Pig."""
    pot, hold, roll = figures
    answer = solution.call("expectiminimax", game=Given(Pig, 20), state=(0, 0, pot, "max"), depth=1)
    expect_expectation(answer, hold, {(0, 0, pot, "max rolls"): hold, (pot, 0, 0, "min"): hold})
    state = (0, 0, pot, "max rolls")
    answer = solution.call("expectiminimax", game=Given(Pig, 20), state=state, depth=1)
    expect_expectation(answer, roll, {})


@showcase("solution_tree")
def show_the_route(solution):
    graph = route_graph("A", "Z")
    tree = solution.call("solution_tree", graph=graph, node="A to Z")
    expect_tree(graph, "A to Z", tree, True)
    return solution_picture(graph, frozen(tree))
