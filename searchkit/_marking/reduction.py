"""Makes a failing case small enough to learn from. The verdict never depends on it."""

from collections.abc import Callable
from contextlib import closing

from searchkit._marking.earlier_calls import add_earlier_calls
from searchkit.arguments import Seeded
from searchkit.checks import Check
from searchkit.failure import Failure
from searchkit.solution import Solution

# Reduction is bounded by counts and not by a clock, so that every run shows the same case.
MAX_ATTEMPTS = 400
MAX_CANDIDATES = 4000  # tried or not, since making one has its cost
MAX_MESSAGES = 20_000

Fresh = Callable[[], Solution]  # gives the submission, loaded anew


def try_case(check: Check, case: object, solution: Solution) -> Failure | None:
    """How the solution fails on one case, if it does."""
    solution.question = check.question
    solution.begin_case(check.seconds)
    try:
        check.holds(solution, case)
    except Failure as failure:
        if f"{check.question}.{failure.part}" in solution.assignment.switched_off:
            return None
        failure.charged = failure.part
        failure.labels = tuple(solution.last_call.labels) if solution.last_call else ()
        arguments = solution.last_call.arguments.values() if solution.last_call else ()
        failure.is_seeded = any(isinstance(each, Seeded) for each in arguments)
        failure.call, failure.answer = solution.last_call, solution.last_answer
        if isinstance(caught := failure.__context__, Failure):  # the check has reworded it
            failure.stack = failure.stack or caught.stack
        return failure
    finally:
        if check.seconds:  # an experiment may go on to call it on anything
            solution.limit_case(None)
    return None


def reduce(
    check: Check,
    case: object,
    failure: Failure,
    fresh: Fresh,
    allowed: Callable[[object], object] = lambda _: True,
) -> tuple[object, Failure]:
    """The smallest `allowed` case that fails in the same way, and the calls that it takes to."""
    if failure.exhausted or failure.by_wall_clock or failure.status == "missing":
        return case, failure
    case, found = _smallest(check, case, failure, fresh, allowed)
    add_earlier_calls(found, fresh)
    found.part = failure.part
    return case, found


def _smallest(
    check: Check, case: object, failure: Failure, fresh: Fresh, allowed: Callable[[object], object]
) -> tuple[object, Failure]:
    with closing(fresh()) as solution:
        if (alone := try_case(check, case, solution)) is None:
            failure.passes_alone = True
            return case, failure
        if not _alike(alone, failure):
            return case, failure
        # This one has had no calls before it but its own case's.
        failure = alone
        smallest = _shrink(check, case, failure, solution, allowed)
    with closing(fresh()) as solution:
        solution.explaining = True
        if (again := try_case(check, smallest, solution)) and _alike(again, failure):
            return smallest, again
    return case, failure


def _shrink(
    check: Check,
    case: object,
    failure: Failure,
    solution: Solution,
    allowed: Callable[[object], object],
) -> object:
    attempts, listed, position, improved = 0, 0, 0, False
    while attempts < MAX_ATTEMPTS and solution.messages < MAX_MESSAGES:
        # Going on from the last success, instead of from the top, keeps a pass linear.
        for index, candidate in enumerate(check.cases.smaller(case)):
            if (listed := listed + 1) > MAX_CANDIDATES:
                return case
            if index < position or not allowed(candidate):
                continue
            attempts += 1
            found = try_case(check, candidate, solution)
            if found and _alike(found, failure):
                case, position, improved = candidate, index, True
                break
            if (found and found.exhausted) or attempts >= MAX_ATTEMPTS:
                return case
            if solution.messages >= MAX_MESSAGES:
                return case
        else:
            if not improved:
                break
            position, improved = 0, False
    return case


def _alike(found: Failure, original: Failure) -> bool:
    same_kind = (found.status, found.charged) == (original.status, original.charged)
    return same_kind and original.misconception in ("", found.misconception)
