"""Tries a function on the cases of each part. A missed corner is noted, and then stepped round."""

import itertools
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import closing
from typing import Any, NamedTuple, Protocol

from searchkit._base.manifest import ANSWER, CORNERS
from searchkit._marking.reduction import try_case
from searchkit._marking.suite import Suite
from searchkit.causes import Corner
from searchkit.checks import Cases, Check
from searchkit.failure import Failure
from searchkit.solution import Solution

CasesOf = Callable[[Cases[Any]], Iterable[Any]]
Tried = tuple[Check, Any]
LEFT_OUT = object()
FIRST_FEW = 50
TIME_TO_RETRY = 0.5  # of the question's, for one case


class Fresh(Protocol):
    """Gives the submission, loaded anew."""

    def __call__(self, share: float = 1, /) -> Solution:
        """It gets this share of the question's time."""


class Broken(NamedTuple):
    """A check, a case on which it does not hold, and how."""

    check: Check
    case: object
    failure: Failure
    on_fixed_case: bool = False  # so it fails on every seed
    before: Sequence[Tried] = ()  # what the same loaded code had been tried on
    corner: Corner | None = None

    @property
    def part(self) -> str:
        """The part that it costs."""
        return self.failure.part or self.check.part


def eased(check: Check, case: object, corners: Sequence[Corner]) -> object:
    """The nearest case that is at none of these corners, or else `LEFT_OUT`."""
    own = [each for each in check.corners if each in corners]
    for corner in own:
        if corner.at(case) and (case := corner.eased(case)) is None:
            return LEFT_OUT
    return LEFT_OUT if any(each.at(case) for each in own) else case


def _is_about_effort(found: Broken) -> bool:
    """Whether the answer may be right, though a promise of some other part is broken."""
    failure = found.failure
    is_the_answer = (failure.charged or found.check.part) == ANSWER
    return not is_the_answer and (failure.status == "failed" or failure.exhausted)


class Assessment:
    """One pass over a function's checks. Close it when done."""

    def __init__(self, suite: Suite, question: str, cases_of: CasesOf, fresh: Fresh) -> None:
        self.suite, self.question, self.cases_of, self.fresh = suite, question, cases_of, fresh
        self.solution = fresh()
        self.held: list[Check] = []  # the checks that passed on all their cases
        self.broken: list[Broken] = []  # the first of each part
        self.missed: list[Corner] = []
        self.small_time_used = 0.0  # the most of its limit that one small case has used
        self._declared = suite.assignment.manifest.questions[question]
        self._passed: list[str] = []
        self._before: list[Tried] = []
        self._share = 1.0  # of the question's time, that `solution` was given
        corners_off = f"{question}.{CORNERS}" in suite.assignment.switched_off
        self._has_corners = corners_off or CORNERS in self._declared.points

    def close(self) -> None:
        """Let go of the student's code."""
        self.solution.close()

    @property
    def kept(self) -> list[str]:
        """The parts that are earned. The others count only where the answer is right."""
        lost = {each.part for each in self.broken}
        if ANSWER in lost or ANSWER not in self._passed:
            return []
        return [part for part in self._passed if part not in lost]

    def run(self) -> None:
        """Try every part, until the answer is lost or a limit is used up."""
        declared = self._declared

        def is_optional(part: str) -> bool:
            return part != ANSWER and (declared.is_bonus(part) or not declared.points[part])

        # Running out of time ends the question, so what adds nothing to the total goes last.
        for part in sorted(declared.points, key=is_optional):
            if (found := self._first_failure(part)) is None:
                self._passed.append(part)
                continue
            # If a corner stood in for this part, the fault was never the corner's alone.
            self.broken = [
                each
                for each in self.broken
                if not (each.corner and each.check.part == found.part and _is_about_effort(each))
            ]
            self._note(found)
            if found.part == ANSWER or found.failure.exhausted:
                break
        self.broken.sort(key=lambda each: (each.part != ANSWER, each.part == CORNERS))

    def cases(self, check: Check) -> Iterator[tuple[int, object]]:
        """A check's cases with their numbers, eased away from the corners that were missed."""
        for number, case in enumerate(self.cases_of(check.cases)):
            if (case := eased(check, case, self.missed) if self.missed else case) is not LEFT_OUT:
                yield number, case

    def _opening(self, check: Check) -> Iterator[tuple[int, object]]:
        """If the first small case is at a corner, one that is at none, to go before it.

        Telling a loop at a corner from a loop everywhere would take several times the limit.
        """
        if not check.seconds:
            return
        for number, case in enumerate(itertools.islice(self.cases_of(check.cases), FIRST_FEW)):
            if (ordinary := eased(check, case, check.corners)) is not LEFT_OUT:
                if number or ordinary is not case:
                    yield number, ordinary
                return

    def _first_failure(self, part: str) -> Broken | None:
        for check in self.suite.of(self.question, part):
            for number, case in itertools.chain(self._opening(check), self.cases(check)):
                used = self.solution.time_used
                failure = try_case(check, case, self.solution)
                if check.seconds:
                    self._note_a_small_case(check.seconds, self.solution.time_used - used)
                if not failure:
                    self._before.append((check, case))
                    continue
                is_fixed = number < len(check.cases.fixed) and not failure.exhausted
                found = Broken(check, case, failure, is_fixed, tuple(self._before))
                failure.time_before = used
                if failure.part not in self._declared.points:
                    failure.part = None
                found = self._at_a_corner(found) or found
                if found.part in (part, ANSWER) and not found.corner:
                    return found
                self._note(found)  # it costs another part, so this one is still open
                if failure.exhausted:
                    self._share *= 1 - used
                    self.solution = self.fresh(self._share)
            if not any(each.check is check for each in self.broken):
                self.held.append(check)
        return None

    def _note_a_small_case(self, limit: float, used: float) -> None:
        seconds = used * self._share * self.suite.assignment.seconds(self.question)
        self.small_time_used = max(self.small_time_used, seconds / limit)

    def _note(self, found: Broken) -> None:
        if found.part in self._declared.points and all(found.part != b.part for b in self.broken):
            self.broken.append(found)

    def _at_a_corner(self, found: Broken) -> Broken | None:
        """The same failure, charged to `corners`, if it goes when the case is eased."""
        check, case, failure = found[:3]
        if not self._has_corners or failure.status == "missing":
            return None
        suspects = [each for each in check.corners if each.at(case)]
        if _is_about_effort(found):
            suspects = [each for each in suspects if each.any_part and not failure.exhausted]
        if not suspects:
            return None
        self.solution.close()
        self._before.clear()

        def passes(corners: Sequence[Corner]) -> bool:
            if (easier := eased(check, case, [*corners, *self.missed])) is LEFT_OUT:
                return True
            with closing(self.fresh(TIME_TO_RETRY)) as solution:
                again = try_case(check, easier, solution)
            return not again or (again.part or check.part) not in (ANSWER, found.part)

        # What is kept from an earlier call, or slowness all round, is no corner.
        if not passes(suspects) or passes([]):
            return None
        # A corner that can be eased away says more than one whose cases must be left out.
        for corner in sorted(suspects, key=lambda each: each.eased(case) is not None):
            if len(suspects) > 1 and passes(rest := [s for s in suspects if s is not corner]):
                suspects = rest
        self.missed += suspects
        failure.part = CORNERS
        return found._replace(corner=suspects[0])
