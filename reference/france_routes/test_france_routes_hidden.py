"""The hidden checks: the same promises, on more graphs and maps."""

import hidden_searches as shared
from france_routes_checks import domains
from france_routes_checks import test_france_routes as public
from france_routes_checks.cases import planted, smaller_maps

from searchkit.checks import Cases, reuse
from searchkit.domains import Span
from searchkit.search import graphs, smaller_graphs

FEW_PATHS = Cases(graphs((7, 10), most_paths=40), 2, smaller=smaller_graphs)
MAPS = domains.MAPS.cases(planted, 3, within={"size": Span(4, 10)}, smaller=smaller_maps)

MORE_CASES = [
    *shared.DEPTH_FIRST,
    *shared.BREADTH_FIRST,
    *shared.GREEDY,
    *shared.A_STAR_REOPENING,
    reuse(public.test_iterative_deepening_takes_fewest_steps, FEW_PATHS),
    reuse(public.test_uniform_cost_is_cheapest, shared.LARGER),
    reuse(public.test_iterative_deepening_makes_passes, shared.TREES),
    reuse(public.test_uniform_cost_wastes_nothing, shared.LARGER),
    reuse(public.test_safe_scale_is_admissible_and_largest, MAPS),
]
