"""The promises about the coins and the towers. An answer is held to what its case has recorded."""

from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any, NoReturn

from puzzle_models_checks.pictures import replay, side_by_side
from puzzle_models_checks.positions import BestPlans, Distance, Exits, Known
from searchkit.answers import as_collection, as_number, as_sequence, count, show
from searchkit.failure import fail
from searchkit.solution import Solution

UNTRIMMED = "Empty places are left at an end of the row. Trim them, so that a row has one name."
OVERESTIMATES = "The bound charges for something that one move can do along with something else."
NOT_AT_GOAL = "The bound is not 0 at a goal."


def _answers(solution: Solution, batch: Sequence[Known]) -> Iterator[tuple[Known, Any]]:
    labels = " ".join(batch[0].position._fields)
    answers = solution.sweep(solution.question, labels, (tuple(case.position) for case in batch))
    return ((case, answer) for case, (_, answer) in zip(batch, answers))


def _refuse_move(opening: str, before: Any, after: Any, legal: Sequence[Any]) -> NoReturn:
    others = f"The moves lead to {show(sorted(legal))}." if legal else "There is no move."
    fail(
        f"{opening} {show(after)}, but no move makes that from {show(before)}. {others}",
        misconception=UNTRIMMED if str(after).strip(".") in legal else "",
    )


def expect_moves(solution: Solution, batch: Sequence[Exits]) -> None:
    """The answers are the states one move away, in any order and perhaps more than once."""
    for (position, legal), answer in _answers(solution, batch):
        start, got = position[0], as_collection(answer)
        if illegal := [state for state in got if state not in legal]:
            _refuse_move("It offers", start, illegal[0], legal)
        if missing := [state for state in legal if state not in got]:
            fail(
                f"One move turns {show(start)} into {show(missing[0])}, "
                f"which is missing from your {show(list(got))}.",
                picture=partial(side_by_side, "The missing move", position.draw, start, missing[0]),
            )


def expect_admissible(solution: Solution, batch: Sequence[Distance]) -> None:
    """No bound is negative, or more than the moves of a real plan."""
    for (position, _, moves, plan), answer in _answers(solution, batch):
        if as_number(answer) < 0:
            fail(f"It returned {answer} for {show(position[0])}, but a bound is never negative.")
        if answer > moves + 1e-9:
            drawn = partial(replay, "A plan that beats the bound", position.draw, plan)
            fail(
                f"It returned {answer} for {show(position[0])}, but "
                f"{show(list(plan)) if plan else 'a plan'} reaches the goal in "
                f"{count(moves, 'move')}.",
                misconception=OVERESTIMATES if moves else NOT_AT_GOAL,
                picture=drawn if plan else None,
            )


def expect_strong(solution: Solution, batch: Sequence[Distance]) -> None:
    """Every bound is at least the moves that the relaxed puzzle needs."""
    for (position, relaxed, _, _), answer in _answers(solution, batch):
        if as_number(answer) < relaxed - 1e-9:
            fail(
                f"It returned {answer} for {show(position[0])}, "
                f"but even the relaxed puzzle needs {count(relaxed, 'move')}.",
                picture=partial(side_by_side, "The position", position.draw, position[0]),
            )


def expect_best_plan(solution: Solution, case: BestPlans) -> tuple[Any, ...]:
    """The answer is a path from the start to a goal, and none has fewer moves."""
    position, stages = case
    plan = as_sequence(solution.call(solution.question, **position._asdict()))
    if plan[:1] != (position[0],):
        fail(f"It returned {show(list(plan))}, but a plan begins with {show(position[0])}.")
    followed = _moves_on_a_best_plan(plan, case)
    yours = partial(replay, "Your plan", position.draw, plan[: followed + 1])
    if plan[-1] not in position.goals:
        fail(f"Your plan ends at {show(plan[-1])}, which is not a goal.", picture=yours)
    if len(plan) > len(stages):
        best = case.example()
        fail(
            f"Your plan, {show(list(plan))}, takes {count(len(plan) - 1, 'move')}, "
            f"but {show(best)} takes only {len(best) - 1}.",
            picture=partial(replay, "A shorter plan", position.draw, best),
        )
    if (left := len(plan) - 1 - followed) > 0:
        fail(
            f"It returned {show(list(plan))}. Some move after {show(plan[followed + 1])} is "
            f"illegal, since no goal is within {count(left - 1, 'move')} of that.",
            picture=yours,
        )
    return plan


def _moves_on_a_best_plan(plan: Sequence[Any], case: BestPlans) -> int:
    """How long a plan keeps to the stages. The move by which it leaves them must be legal too."""
    moves = 0
    for stage, following, after in zip(case.stages, (*case.stages[1:], {}), plan[1:]):
        if after not in (legal := stage[plan[moves]]):
            _refuse_move(f"Move {moves + 1} of your plan goes to", plan[moves], after, legal)
        if after not in following:
            break
        moves += 1
    return moves
