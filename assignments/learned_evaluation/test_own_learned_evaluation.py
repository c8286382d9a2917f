"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import learned_evaluation
from breakthrough import Breakthrough
from feature_trees import FeatureTree

# def test_a_right_estimate_is_left_alone():
#     assert learned_evaluation.nudge([1, 2], [3, 1], 5, 0.1) == [1, 2]
