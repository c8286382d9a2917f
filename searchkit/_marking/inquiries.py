"""Looks for a failure's cause. None is named until an experiment has singled it out."""

import itertools
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import partial

from searchkit._base.manifest import ANSWER
from searchkit._marking.parts import LEFT_OUT, Assessment, Broken, eased
from searchkit._marking.reduction import try_case
from searchkit.causes import Inquiry
from searchkit.failure import Failure

KEEPS_STATE = (
    "The code keeps state between calls, in a global variable or a default argument, "
    "and an earlier call spoils a later one."
)
TIME_FOR_EXPERIMENTS = 0.25  # of the question's, or of a second if a small case has timed out
FEWEST_FITS, ENOUGH_FITS, MOST_CASES = 3, 8, 200

Proof = tuple[str, str]  # a cause, and the evidence


def kept_state(assessment: Assessment, broken: Broken) -> Proof | None:
    """A case that passes alone must fail again after the same calls."""
    with closing(assessment.fresh()) as solution:
        if any(try_case(*each, solution) for each in broken.before):
            return None
        again = try_case(broken.check, broken.case, solution)
    if again and not again.exhausted and not again.by_wall_clock:
        return KEEPS_STATE, "This input fails after earlier calls, and passes in a fresh program."
    return None


def declared_cause(assessment: Assessment, broken: Broken) -> Proof | None:
    """The first of the check's own causes whose experiment succeeds."""
    share = TIME_FOR_EXPERIMENTS
    if broken.check.seconds and broken.failure.status == "timeout":
        share /= max(1, assessment.suite.assignment.seconds(assessment.question))
    with closing(assessment.fresh(share)) as solution:
        solution.question = assessment.question
        fails = partial(try_case, broken.check, solution=solution)
        for cause in broken.check.causes:
            with suppress(Failure):
                seen = cause.experiment(Inquiry(solution, broken.case, broken.failure, fails))
                if seen and not solution.is_spent:
                    return cause.sentence, seen
            if solution.is_spent:  # from now on it would fail on anything
                break
    return None


def suspicion_borne_out(assessment: Assessment, broken: Broken) -> Proof | None:
    """The check's suspicion must fit several other failures, and no failure may be against it."""
    suspicion, tried = broken.failure.misconception, {""}
    while suspicion not in tried and not broken.failure.exhausted:
        if proof := _borne_out(assessment, broken, suspicion):
            return proof
        # Those cases may have ruled a slip out, and left the check with another suspicion.
        tried.add(suspicion)
        with closing(assessment.fresh()) as solution:
            again = try_case(broken.check, broken.case, solution)
        suspicion = again.misconception if again else ""
    return None


def _borne_out(assessment: Assessment, broken: Broken, suspicion: str) -> Proof | None:
    fits = 0
    with closing(assessment.fresh()) as solution:
        for case in itertools.islice(_cases_like(assessment, broken), MOST_CASES):
            if (failure := try_case(broken.check, case, solution)) and not failure.abstains:
                if failure.misconception != suspicion:
                    return None
                if (fits := fits + 1) == ENOUGH_FITS:
                    break
    if fits < FEWEST_FITS:
        return None
    return suspicion, f"We tried it until it had failed {fits} times, and this fits every failure."


def _cases_like(assessment: Assessment, broken: Broken) -> Iterator[object]:
    """The check's cases from all of its sets in turn: at the same corner, or else at none."""
    check, corner = broken.check, broken.corner
    others = [each for each in check.corners if each is not corner]
    same = [
        each
        for each in assessment.suite.of(check.question, check.part)
        if each.holds is check.holds
    ]
    sets = [assessment.cases_of(each.cases) for each in same]
    for case in itertools.chain(*itertools.zip_longest(*sets, fillvalue=LEFT_OUT)):
        case = case if case is LEFT_OUT else eased(check, case, others)
        if case is not LEFT_OUT and (not corner or corner.at(case)):
            yield case


def corner_alone(assessment: Assessment, broken: Broken) -> Proof | None:
    """The function is right on all that is not at this corner."""
    corner = broken.corner
    is_alone = ANSWER in assessment.kept and len(assessment.broken) == 1
    if not corner or not corner.cause or not is_alone:
        return None
    if len(assessment.missed) > 1:
        return corner.cause, "It keeps this promise on every case that is at no corner."
    return corner.cause, f"It keeps this promise on every case but those where {corner.words}."
