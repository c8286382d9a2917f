"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

from random import Random

import genetic_art
from formulas import size

# def test_dividing_by_zero_gives_zero():
#     assert genetic_art.evaluate(("div", 1, "x"), 0, 0.5, 1) == 0
