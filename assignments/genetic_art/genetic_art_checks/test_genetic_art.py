"""The public checks. Each states a promise that your code must keep."""

import itertools
from functools import partial

from formulas import LIMIT, size

from genetic_art_checks import domains, searches, surgery, values, variety
from genetic_art_checks.canvas import target_of
from genetic_art_checks.pictures import progress
from genetic_art_checks.surgery import LEAF, ROOT, TIGHT, ZERO, Job, draw_job
from searchkit.checks import Cases, check, reuse, showcase
from searchkit.domains import Span
from searchkit.traps import Traps
from searchkit.worked import Worked


def jobs(name):
    return Traps(__file__, name, Job, vary=surgery.disguised, at_least=20)


def cramped(parents):
    """The smallest trees and the largest numbers, with little room or none."""
    trees = ("x", 0, ("sin", 0.0), ("if", "c", 0, "y"), ("add", LIMIT, -LIMIT))
    pairs = itertools.product(itertools.product(trees, repeat=parents), (0, 1, 2))
    return Cases(fixed=[Job(each, max(map(size, each)) + room) for each, room in pairs])


POINTS = Traps(__file__, "points", Worked, vary=values.disguised, at_least=50)
SIZES = domains.SIZES.cases(lambda rng, most: Job((), most, (), rng.randrange(1000)), 10)
SEARCHES = domains.SEARCHES.cases(
    searches.search,
    4,
    within={"budget": Span(1, 400, usual=(10, 400), also=(37, 251))},
    smaller=searches.smaller,
)
SEEDLINGS = Cases(varied=variety.jobs((), 15))
MUTANTS = Cases(varied=variety.jobs([variety.MUTATED], variety.ROOMY))
PARENTS = Cases(varied=variety.jobs([variety.MOTHER, variety.FATHER], variety.ROOMY))
BREEDING = {"corners": [TIGHT, LEAF, ZERO], "causes": [surgery.ignores_most], "draw": draw_job}
search_check = partial(check, "evolve", corners=[TIGHT, searches.SHORT])


@check("evaluate", "answer", POINTS, corners=values.CORNERS, draw=values.draw_case)
def test_evaluate(solution, case):
    """evaluate gives every tree its value, with the guards and the clamp."""
    values.expect_value(solution, case, values.ask(solution, case))


@check("subtrees", "answer", jobs("trees"), corners=[LEAF, ZERO], draw=draw_job)
def test_subtrees(solution, job):
    """subtrees has every path of the tree, with the subtree that is there."""
    surgery.expect_subtrees(job.trees[0], solution.call("subtrees", tree=job.trees[0]))


@check(
    "graft",
    "answer",
    jobs("grafts"),
    Cases(fixed=surgery.every_small_graft),
    corners=[ROOT, ZERO],
    draw=draw_job,
)
def test_graft(solution, job):
    """graft puts the branch at the path, and changes nothing else."""
    tree, branch = job.trees
    surgery.expect_graft(job, solution.call("graft", tree=tree, path=job.path, branch=branch))


@check("random_tree", "answer", SIZES, corners=[TIGHT], causes=[surgery.ignores_most])
def test_random_tree(solution, job):
    """{question} makes a tree of at most `most` nodes, and the same one for the same seed."""
    surgery.expect_repeatable(solution, job)


@check("random_tree", "answer", SEEDLINGS)
def test_seeds_matter(solution, job):
    """{question} does not give the same answer for every seed."""
    variety.expect_some_chance(solution, job)


test_seeds_matter_to_mutate = reuse(test_seeds_matter, MUTANTS, question="mutate")
test_seeds_matter_to_crossover = reuse(test_seeds_matter, PARENTS, question="crossover")


@check("random_tree", "variety", SEEDLINGS, causes=variety.CAUSES)
def test_random_trees_vary(solution, job):
    """random_tree makes many different trees, large ones among them, out of all the parts."""
    variety.expect_varied_trees(solution, job)


@check("mutate", "answer", jobs("mutations"), cramped(1), **BREEDING)
def test_mutate(solution, job):
    """mutate makes a tree of at most `most` nodes, and the same one for the same seed."""
    surgery.expect_repeatable(solution, job)
    list(surgery.draws(solution, job._replace(seed=job.seed + 100), 60))


@check("mutate", "variety", MUTANTS, causes=variety.CAUSES)
def test_mutants_vary(solution, job):
    """mutate mostly makes a local change, which may be anywhere and may grow or shrink the tree."""
    variety.expect_varied_mutants(solution, job)


@check("crossover", "answer", jobs("couples"), cramped(2), **BREEDING)
def test_crossover(solution, job):
    """crossover grafts a subtree of one parent on to the other, within `most` and by the seed."""
    for child in surgery.draws(solution, job, 30):
        surgery.expect_child(job, child)
    surgery.expect_repeatable(solution, job)


@check("crossover", "variety", PARENTS, causes=variety.CAUSES)
def test_children_vary(solution, job):
    """crossover mostly makes a new tree, and may graft any subtree on at any place."""
    variety.expect_varied_children(solution, job)


@search_check("answer", SEARCHES, causes=[searches.compares_trees])
def test_evolve_returns_the_nearest(solution, case):
    """evolve keeps within `most`, and returns the nearest tree that it measured, by the seed."""
    gauge, tree = solution.remember(case, lambda: searches.run(solution, case))
    searches.expect_nearest(gauge, tree)
    searches.expect_repeatable(solution, case, tree)


@search_check("budget", SEARCHES)
def test_evolve_keeps_to_the_budget(solution, case):
    """evolve calls distance no more often than its budget allows."""
    searches.expect_within_budget(solution.remember(case, lambda: searches.run(solution, case))[0])


@check(
    "evolve", "quality", Cases(varied=lambda rng: [rng.randrange(10**9)]), causes=searches.CAUSES
)
def test_evolve_gets_near(solution, seed):
    """evolve gets within a mean distance of 0.4 of twelve targets."""
    searches.expect_quality(solution, seed)


@showcase("evolve")
def evolution(solution):
    gauge, _ = searches.run(solution, searches.Search(0))
    return progress(0, gauge.log)
