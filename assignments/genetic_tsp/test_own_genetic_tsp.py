"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

from random import Random

import genetic_tsp
from tsp_maps import DISTANCE, Country, scatter

# def test_evolve_keeps_its_budget():
#     country = Country(scatter(8, Random(1)))
#     genetic_tsp.evolve(8, country.length, 500, Random(2))
#     assert country.calls <= 500
