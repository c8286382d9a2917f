"""The hidden checks: the same promises, on trees that are drawn afresh, and on a long search."""

from functools import partial

import art_cases as draw
from genetic_art_checks import domains, searches
from genetic_art_checks import test_genetic_art as public

from searchkit.checks import Cases, reuse, seeded
from searchkit.domains import Kinds, Span


def jobs(domain, build, count):
    return domain.cases(build, count, smaller=draw.smaller_job)


LONG = domains.SEARCHES.cases(
    searches.search,
    0,
    within={"budget": Span(3000, 3000), "most": Span(40, 40), "distance": Kinds({"": "noise"})},
    smaller=searches.smaller,
)
MORE_CASES = [
    reuse(
        public.test_evaluate,
        domains.POINTS.cases(draw.point, 60, twins=draw.twin_points, smaller=draw.smaller_point),
    ),
    reuse(public.test_evaluate, Cases(seeded(draw.extreme), 80, smaller=draw.smaller_point)),
    reuse(public.test_evaluate, Cases(varied=draw.ladders, smaller=draw.smaller_point)),
    reuse(public.test_subtrees, jobs(domains.SURGERY, draw.one_tree, 60)),
    reuse(public.test_graft, jobs(domains.SURGERY, draw.graft, 100)),
    reuse(public.test_mutate, jobs(domains.BREEDING, partial(draw.breeding, parents=1), 10)),
    reuse(public.test_crossover, jobs(domains.BREEDING, partial(draw.breeding, parents=2), 10)),
    reuse(public.test_evolve_keeps_to_the_budget, LONG),
]
