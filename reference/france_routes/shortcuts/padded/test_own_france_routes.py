import france_routes

UNINFORMED = ("depth_first", "breadth_first", "iterative_deepening", "uniform_cost")


def test_nothing_is_found():
    for name in UNINFORMED:
        assert getattr(france_routes, name)(0) is None
    for name in ("greedy", "a_star", "safe_scale"):
        assert getattr(france_routes, name)(0, 0) is None
