"""The hidden checks: the same promises, on larger graphs, long roads and rarer corners."""

import hidden_searches as shared
from france_routes_checks import test_france_routes as public
from france_routes_checks.cases import road_maps, smaller_maps

from searchkit import Graph
from searchkit.checks import Cases, reuse
from searchkit.search import graphs, smaller_graphs

FEW_PATHS = Cases(graphs((10, 14), most_paths=80), 10, smaller=smaller_graphs)
MAPS = Cases(road_maps(8), 20, smaller=smaller_maps)

DEEP = Cases(fixed=[Graph(0, [105], [(s, s + 1, 1) for s in range(105)])], smaller=smaller_graphs)


MORE_CASES = [
    *shared.DEPTH_FIRST,
    *shared.BREADTH_FIRST,
    *shared.GREEDY,
    *shared.A_STAR_REOPENING,
    reuse(public.test_iterative_deepening_takes_fewest_steps, FEW_PATHS, DEEP),
    reuse(public.test_uniform_cost_is_cheapest, shared.LARGER, shared.EXTREMES),
    reuse(public.test_iterative_deepening_makes_passes, shared.TREES),
    reuse(public.test_uniform_cost_wastes_nothing, shared.LARGER),
    reuse(public.test_safe_scale_is_admissible_and_largest, MAPS),
]
