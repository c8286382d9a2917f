"""Your own tests. They earn points when they all pass and run your functions' branches.

Here is one to start from. Take away the `#` signs, and add more.
"""

import route_planning
from road_networks import Trip, network_trip

# def test_the_first_meeting_is_not_the_best():
#     trip = Trip("S", "G", [("S", "G", 5), ("S", "A", 2), ("A", "G", 2)])
#     assert route_planning.bidirectional_dijkstra(trip) == ["S", "A", "G"]
