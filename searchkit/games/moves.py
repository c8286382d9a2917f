"""Promises about a game search's answer. Any move that achieves the value will do."""

from typing import Any

from searchkit._base.game_tree import GameTree
from searchkit._base.text import count
from searchkit.answers import FORGOT_RETURN, as_number, as_sequence, frozen, show
from searchkit.games.facts import GameFacts
from searchkit.games.listing import is_small
from searchkit.games.runs import GameRun

VALUE_ALONE = "Only the value or the move is returned, where the pair (value, move) is asked for."
SWAPPED = "The pair is the wrong way round: the value comes first."
NO_ENDING = "A game that is over before the depth runs out is searched as if it had moves."
FOR_THE_MOVER = "The value is given for the side to move. It should always be for Max."
WRONG_SIDE = "The sides are mixed up. Ask game.max_to_move whose turn it is."
NO_OPPONENT = "The opponent is assumed to help: one side chooses at every ply."
TOO_DEEP = "The search looks further ahead than its depth."
TOO_SHALLOW = "The search stops a ply short of its depth."
SMALL_INFINITY = "A large number stands in for infinity, and values can be larger. Use math.inf."
STARTS_AT_ZERO = "The best value so far starts at 0, which every move may fall short of."
SHARED_STATE = "What was found for a state is used again at another depth, or under other bounds."
FALSY_STATE = "A state such as 0 or '' is taken for no move. Test `is None`, not truth."
DEEPER_MOVE = "The move is handed up from further down the tree, instead of being the first step."
BOUND_AS_VALUE = (
    "A move whose search was cut off has only a bound, and that can equal the best value. "
    "Change the best move only for a strictly better value."
)
NO_FALLBACK = "There is no move to fall back on when not even the first pass can finish."
STOPS_EARLY = "The search stops deepening while much of its budget is left."
UNFINISHED_PASS = "The move comes from a pass that the budget cut short. Discard such a pass."


def expect_value_and_move(run: GameRun) -> None:
    """The answer is the start's value at the depth, with a move that achieves it."""
    game, depth, facts = run.game, run.limit, run.facts
    true_value, best = facts.value_at(game.start, depth), facts.best_moves(depth)
    right = (true_value, best[0] if best else None)
    returned = f"At depth {depth} it returned {show(run.answer)}"
    if not isinstance(run.answer, list | tuple) or len(run.answer) != 2:
        why = FORGOT_RETURN if run.answer is None else VALUE_ALONE
        run.fail(f"{returned}, but the answer is a pair, such as {show(right)}.", why)
    value, move = as_sequence(run.answer)
    if value != true_value:
        why = SWAPPED if move == true_value and value in (*best, None) else _why_value(run, value)
        run.fail(f"{returned}, but the value is {show(true_value)}, as in {show(right)}.", why)
    if not best:
        if move is not None:
            reason = "at depth 0" if depth == 0 else "when the game is over"
            run.fail(f"{returned}, but {reason} the move is None.")
    elif move not in game.successors(game.start):
        why = DEEPER_MOVE if facts.ply.get(move, 0) > 1 else "" if best[0] else FALSY_STATE
        run.fail(f"{returned}, but {_no_move(run, move)} The best is {show(best[0])}.", why)
    elif move not in best:
        # It may have ruled the move out on the strength of a reply that equals the value.
        replies = [facts.value_at(reply, depth - 2) for reply in game.successors(move) if depth > 1]
        run.fail(
            f"{returned}. The value is right, but {show(move)} is worth "
            f"{show(facts.value_at(move, depth - 1))}. "
            f"The move that achieves it is {show(best[0])}.",
            FALSY_STATE if not best[0] else BOUND_AS_VALUE if true_value in replies else "",
        )


def expect_deep_enough_move(run: GameRun) -> None:
    """The answer is a move, best at a depth no less than a quarter of the budget would reach."""
    game, facts, move = run.game, run.facts, frozen(run.answer)
    depth = facts.affordable_depth(run.limit / 4)
    returned = f"With a budget of {run.limit:,} it returned {show(run.answer)}"
    if move not in (moves := game.successors(game.start)):
        why = NO_FALLBACK if move is None and run.limit <= len(moves) else ""
        if isinstance(move, tuple) and len(move) == 2 and move[1] in moves:
            why = "The pair (value, move) is returned, where only the move is asked for."
        run.fail(f"{returned}, but {_no_move(run, move)}", why, depth=max(depth, 1))
    if depth and all(move not in facts.best_moves(d) for d in range(depth, facts.height + 1)):
        best_at = [d for d in range(1, depth) if move in facts.best_moves(d)]
        calls = count(sum(facts.leaves(d) for d in range(1, depth + 1)), "call")
        spent, spared = len(run.valued) >= run.limit, 0 < len(run.valued) < run.limit / 2
        run.fail(
            f"{returned}. Plain minimax gets through depth {depth} in {calls} of value, within a "
            f"quarter of the budget. At that depth the best move is "
            f"{show(facts.best_moves(depth)[0])}, and {show(move)} is not best there or at any "
            "greater depth.",
            (STOPS_EARLY if spared else "") if best_at else UNFINISHED_PASS if spent else "",
            depth=depth,
        )


def _no_move(run: GameRun, move: Any) -> str:
    return f"{show(move)} is not among the moves, {show(run.game.successors(run.game.start))}."


def _why_value(run: GameRun, value: Any) -> str:
    game, depth, facts = run.game, run.limit, run.facts
    start, true_value = game.start, facts.value_at(game.start, depth)
    ends_early = any(game.is_over(state) and ply < depth for state, ply in facts.ply.items())
    if value in (float("inf"), float("-inf")):
        return NO_ENDING if ends_early else ""
    value = as_number(value, "The value")
    if value not in facts.row(0).values():
        if value == -true_value:
            return "" if game.max_starts else FOR_THE_MOVER
        if value == 0:
            return STARTS_AT_ZERO
        return SMALL_INFINITY if 99 <= abs(value) < max(map(abs, facts.row(0).values())) else ""
    if facts.paths > len(facts.ply):  # a table can give any value, which may fit a reading by luck
        return SHARED_STATE if len({*run.expanded}) == len(run.expanded) > 0 else ""
    other_side = GameTree(start, game.moves, game.values, not game.max_starts)
    # A fault that needs many moves to show is none of these, however well one of them fits.
    if not is_small(other_side) or any(len(moves) > 3 for moves in game.moves.values()):
        return ""
    last_ply = [game.value(state) for state in facts.levels[min(depth, facts.height)]]
    readings = {
        TOO_DEEP: facts.value_at(start, depth + 1),
        TOO_SHALLOW: facts.value_at(start, max(depth - 1, 0)),
        WRONG_SIDE: GameFacts(other_side).value_at(start, depth),
        NO_OPPONENT: max(last_ply) if game.max_starts else min(last_ply),
    }
    if game.max_starts and depth > 1:  # sides that are mixed up here show at depth 1 already
        del readings[WRONG_SIDE]
    matches = [why for why, reading in readings.items() if reading == value]
    # On a small game several faults can give one value, and so can overlooking a falsy move.
    return matches[0] if len(matches) == 1 and all(facts.best_moves(depth)) else ""
