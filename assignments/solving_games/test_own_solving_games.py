"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import solving_games
from dice_games import ChanceTree, Pig
from solving_examples import chase_game, pennies_game, route_graph

# def test_a_circle_solves_nothing():
#     assert not solving_games.is_solved({"A": ("or", ["B"]), "B": ("and", ["A"])}, "A")
