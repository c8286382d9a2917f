"""The hidden checks: cases that only an oracle can judge, and many piles of pennies."""

import itertools

from hypothesis import strategies as st
from solving_games_checks import domains
from solving_games_checks import test_solving_games as public
from solving_games_checks.and_or import smaller_graphs
from solving_games_checks.chances import smaller_gambles
from solving_games_checks.naming import shuffled
from solving_games_checks.piles import one_by_one
from solving_games_checks.positions import planted_game, smaller_solved
from solving_oracles import knotted_gamble, knotted_graph, pig_search, pile

from searchkit.checks import Cases, reuse, seeded


def small_piles(rng):
    """Every pile. Where a plain search is slow, only some values of `most` are tried."""
    every = itertools.product(range(1, 17), [*range(1, 14), 100])
    piles = [pile(n, most) for n, most in every if n <= 12 or most <= 4]
    piles += [pile(n, most) for n in range(13, 17) for most in (n - 2, n - 1, rng.randint(5, 20))]
    return [tuple(shuffled(rng, piles))]


def fortunes(rng, pennies, most):
    """The pile; the lost one below it and its neighbours; one of any size; and another `most`."""
    lost = pennies - (pile(pennies, most).take or 0)
    sizes = [pennies, lost, max(lost - 1, 1), rng.randint(17, 10 ** rng.randint(2, 18))]
    return (*(pile(size, most) for size in dict.fromkeys(sizes)), pile(pennies, rng.randint(1, 9)))


def pig_twins(rng, search):
    goal, state, depth, *_ = search
    return [pig_search(goal + rng.randint(1, 30), state, depth), pig_search(goal, state, depth - 1)]


GRAPHS = Cases(seeded(knotted_graph, size=st.integers(6, 10)), 30, smaller=smaller_graphs)
LONGER = seeded(
    planted_game,
    size=st.integers(14, 24),
    drawn=st.sampled_from([0, 0.15]),
    length=st.sampled_from([0.3, 0.5]),
    widest=st.just(5),
    names=st.just("letters"),
    order=st.just("shuffled"),
)
GAMES = Cases(LONGER, 10, smaller=smaller_solved)
KNOTS = seeded(knotted_gamble, size=st.integers(5, 8), depth=st.integers(3, 6))
SCORES = st.integers(0, 19)
PIG_STATES = st.tuples(SCORES, SCORES, SCORES, st.sampled_from(["max", "min", "max rolls"]))
PIG = st.builds(pig_search, st.just(20), PIG_STATES, st.integers(2, 4))

MORE_CASES = [
    reuse(public.test_is_solved, GRAPHS),
    reuse(public.test_solution_tree, GRAPHS),
    reuse(public.test_retrograde_outcomes, GAMES),
    reuse(public.test_retrograde_depths, GAMES),
    reuse(public.test_perfect_move, GAMES),
    reuse(public.test_last_one_loses, Cases(varied=small_piles, smaller=one_by_one)),
    reuse(
        public.test_last_one_loses_with_a_fortune,
        domains.PILES.cases(fortunes, 6, smaller=one_by_one),
    ),
    reuse(public.test_expectiminimax, Cases(KNOTS, 30, smaller=smaller_gambles)),
    reuse(public.test_expectiminimax_plays_pig, Cases(PIG, 2, twins=pig_twins)),
]
