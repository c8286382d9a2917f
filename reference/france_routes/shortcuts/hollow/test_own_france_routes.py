import france_routes
from france_map import LONGITUDE, ROADS, trip

HOME = trip("Nice", "Nice")


def test_every_search_stays_at_home():
    assert france_routes.depth_first(HOME) == ["Nice"]
    assert france_routes.breadth_first(HOME) == ["Nice"]
    assert france_routes.iterative_deepening(HOME) == ["Nice"]
    assert france_routes.uniform_cost(HOME) == ["Nice"]
    assert france_routes.greedy(HOME, HOME.h) == ["Nice"]
    assert france_routes.a_star(HOME, HOME.h) == ["Nice"]


def test_the_scale():
    assert france_routes.safe_scale(ROADS, LONGITUDE) == 1
