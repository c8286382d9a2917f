"""Makes a failing case small enough to learn from. The verdict never depends on it."""

from collections.abc import Callable
from contextlib import closing

from searchkit._marking.earlier_calls import add_earlier_calls
from searchkit.checks import Check
from searchkit.failure import Failure
from searchkit.solution import Solution

# Reduction is bounded by counts and not by a clock, so that every run shows the same case.
MAX_ATTEMPTS = 400
MAX_CANDIDATES = 4000  # tried or not, since making one has its cost
MAX_MESSAGES = 20_000

KEEPS_STATE = (
    "The code keeps state between calls, in a global variable or a default argument: "
    "this input fails after earlier calls, and passes in a fresh program."
)

Fresh = Callable[[], Solution]  # gives the submission, loaded anew


def try_case(check: Check, case: object, solution: Solution) -> Failure | None:
    """How the solution fails on one case, if it does."""
    solution.question = check.question
    solution.begin_case()
    try:
        check.holds(solution, case)
    except Failure as failure:
        if f"{check.question}.{failure.part}" in solution.assignment.switched_off:
            return None
        failure.call, failure.answer = solution.last_call, solution.last_answer
        if isinstance(caught := failure.__context__, Failure):  # the check has reworded it
            failure.stack = failure.stack or caught.stack
        return failure
    return None


def reduce(check: Check, case: object, failure: Failure, fresh: Fresh) -> tuple[object, Failure]:
    """The smallest case found that fails in the same way, and the calls that it takes to."""
    if failure.exhausted or failure.status == "missing":
        return case, failure
    case, failure = _smallest(check, case, failure, fresh)
    add_earlier_calls(failure, fresh)
    return case, failure


def _smallest(check: Check, case: object, failure: Failure, fresh: Fresh) -> tuple[object, Failure]:
    with closing(fresh()) as solution:
        if (alone := try_case(check, case, solution)) is None:
            failure.misconception = KEEPS_STATE
            return case, failure
        # This one has had no calls before it but its own case's.
        failure = alone if _alike(alone, failure) else failure
        smallest = _shrink(check, case, failure, solution)
    if smallest is not case:
        with closing(fresh()) as solution:
            if (again := try_case(check, smallest, solution)) and _alike(again, failure):
                return smallest, again
    return case, failure


def keeps_state(failure: Failure) -> bool:
    """Whether reducing has shown that the failure needs earlier calls."""
    return failure.misconception == KEEPS_STATE


def _shrink(check: Check, case: object, failure: Failure, solution: Solution) -> object:
    attempts, listed, position, improved = 0, 0, 0, False
    while attempts < MAX_ATTEMPTS and solution.messages < MAX_MESSAGES:
        # Going on from the last success, instead of from the top, keeps a pass linear.
        for index, candidate in enumerate(check.cases.smaller(case)):
            if (listed := listed + 1) > MAX_CANDIDATES:
                return case
            if index < position:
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
    same_kind = (found.status, found.part) == (original.status, original.part)
    return same_kind and original.misconception in ("", found.misconception)
