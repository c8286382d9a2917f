"""Promises about which states a game search looks at. Each bound comes from theory."""

import itertools

from searchkit._base.text import count
from searchkit.answers import show
from searchkit.games.runs import GameRun

PAST_THE_HORIZON = "The search looks at the successors of a state where its depth has run out."
NO_DEEP_CUT = "Each state hears only of its parent's bound. Hand both alpha and beta down."
FAILS_HARD = "If a cut-off returns the bound itself, the test must be >= and not >."
MISSED_CUT = (
    f"A loop over moves goes on when alpha >= beta, or a bound is never tightened. {FAILS_HARD}"
)
MISSED_AT_ROOT = (
    "The root does not hand on the best value so far as a bound, "
    f"or the loop below it goes on when alpha >= beta. {FAILS_HARD}"
)
PEEKS = "Every successor is valued, to sort them perhaps, before any is searched."
REORDERS = "The successors are not taken in the order given."
NOT_ORDERED = "Somewhere in the tree the moves are not tried best first, or a cut-off is missed."
OVERSPENDS = "Some calls of value are not counted, or the count is tested after the call."


def expect_within_depth(run: GameRun) -> None:
    """No state beyond the depth is expanded or valued."""
    ply = run.facts.ply
    if culprits := [state for state in run.touched if ply[state] > run.limit]:
        state = culprits[0]
        run.fail(
            f"At depth {run.limit} it called {_call(run, state)}, but {show(state)} is "
            f"{count(ply[state], 'ply', 'plies')} from the root.",
            PAST_THE_HORIZON,
            culprits=culprits,
        )


def expect_textbook_pruning(run: GameRun) -> None:
    """On a tree of distinct values, it looks only at states that textbook alpha-beta visits."""
    facts, depth = run.facts, run.limit
    assert facts.is_distinct
    expect_within_depth(run)
    cuts = {state: cut for state in run.touched if (cut := facts.cut(state, depth))}
    if not cuts:
        return
    state, (for_max, for_min) = next(iter(cuts.items()))
    plies = (facts.ply[for_max], facts.ply[for_min])
    if any(0 < facts.ply[each] < depth and not run.game.is_over(each) for each in run.valued):
        why = PEEKS
    elif run.valued and not _is_leftmost(run, run.valued[0]):
        why = REORDERS
    elif abs(plies[0] - plies[1]) > 1:
        why = NO_DEEP_CUT
    else:
        why = MISSED_AT_ROOT if min(plies) == 1 else MISSED_CUT
    run.fail(
        f"At depth {depth} it called {_call(run, state)}, which alpha-beta prunes. By then Max can "
        f"get {show(facts.worth(for_max, depth))} by moving to {show(for_max)}, and Min can hold "
        f"Max to {show(facts.worth(for_min, depth))} by moving to {show(for_min)}. So alpha >= "
        f"beta, and nothing at {show(state)} can change the result.",
        why,
        culprits=cuts,
    )


def expect_minimal_tree(run: GameRun) -> None:
    """On a ranked tree, every state that is expanded above the depth is in the minimal tree."""
    facts, expanded = run.facts, set(run.expanded)
    assert facts.is_ranked
    above = [state for state in run.touched if state in expanded and facts.ply[state] < run.limit]
    if culprits := [state for state in above if not facts.in_minimal_tree(state)]:
        line = ", ".join(map(show, facts.line_to(culprits[0])))
        run.fail(
            f"At depth {run.limit} it expanded {show(culprits[0])}, which is outside the minimal "
            f"tree: on the way there ({line}) both sides pass over their best move. The static "
            "values rank this game's moves perfectly, so that state can be pruned.",
            NOT_ORDERED,
            culprits=culprits,
        )


def expect_within_budget(run: GameRun) -> None:
    """`value` is called no more often than the budget allows, repeats included."""
    if len(run.valued) > run.limit:
        run.fail(
            f"It called value {len(run.valued):,} times on a budget of {run.limit:,}.",
            OVERSPENDS,
            depth=run.facts.height,
        )


def _is_leftmost(run: GameRun, state: object) -> bool:
    line = run.facts.line_to(state)
    return all(run.game.successors(a)[0] == b for a, b in itertools.pairwise(line))


def _call(run: GameRun, state: object) -> str:
    return f"{'successors' if state in run.expanded else 'value'}({show(state)})"
