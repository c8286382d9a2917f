"""Hunts for the cases that expose one function's faults, where its checks let them through."""

import os
import tempfile
import time
from collections.abc import Sequence
from contextlib import chdir, closing, redirect_stdout, suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from autograder.audit.samples import Sample
from autograder.mining.faults import Fault, faults_of
from autograder.mining.trying import Subject, TooSlow
from autograder.mining.worked_cases import cases_for_slips
from searchkit._base.errors import UsageError
from searchkit._marking.suite import Suite
from searchkit.checks import Check
from searchkit.traps import Traps

if TYPE_CHECKING:
    from autograder.judge.judge import Judge

SEEDS = (1, 2, 3)  # a fault is caught if it is caught on each of these
BATCH = 25
LONGEST_TRAP = 3000  # characters
MOST_MEMORY = 3 << 30

Trial = tuple[Check, Any]


@dataclass(frozen=True)
class Hunt:
    """What to mine."""

    assignment: str
    question: str
    samples: Sequence[Sample]
    seconds: float
    seed: int


@dataclass
class Catch:
    """What a hunt has found. The faults are named."""

    faults: int = 0
    tried: int = 0  # cases
    traps: list[tuple[Path, str, str]] = field(default_factory=list)  # file, set and case
    trapped: list[str] = field(default_factory=list)
    untrapped: list[str] = field(default_factory=list)  # each is wrong, and nothing keeps its case
    unexposed: list[str] = field(default_factory=list)  # each may be right
    problems: list[str] = field(default_factory=list)


def hunt(judge: "Judge", job: Hunt) -> Catch:
    """Carry out a hunt. It runs in a judge's process."""
    import resource  # not at the top, since `autograder --help` imports this on Windows too

    with suppress(ValueError):  # so that a runaway fault gets a MemoryError
        resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    suite = judge.suite(job.assignment)
    suite.activate()
    with (
        tempfile.TemporaryDirectory() as scratch,
        chdir(scratch),
        Path(os.devnull).open("w", encoding="utf-8") as nowhere,
        redirect_stdout(nowhere),
    ):
        return _Hunter(suite, job, Path(scratch), judge.course.root).run()


class _Hunter:
    def __init__(self, suite: Suite, job: Hunt, scratch: Path, course: Path) -> None:
        self._suite, self._job, self._scratch = suite, job, scratch
        self._checks = [each for each in suite.checks if each.question == job.question]
        # Where each check's traps go. A public set is preferred, and none outside the course.
        self._stores = {
            check.holds: check.cases
            for check in reversed(self._checks)
            if isinstance(check.cases, Traps) and check.cases.path.is_relative_to(course)
        }
        self._subjects: dict[int, Subject] = {}
        self._limits: dict[tuple[int, int, int], tuple[Any, float]] = {}
        self._exposed: dict[tuple[Traps[Any], str], set[Fault]] = {}
        self._catch = Catch()

    def run(self) -> Catch:
        job, catch = self._job, self._catch
        faults = list(faults_of(job.samples, self._suite.assignment.solution_file, job.question))
        catch.faults = len(faults)
        alive = self._search(self._survivors(faults))
        catch.unexposed = [each.name for each in alive]
        self._keep_a_cover()
        self._top_up()
        return catch

    def _subject(self, owner: Fault | Sample) -> Subject:
        if id(owner) not in self._subjects:
            folder = Path(tempfile.mkdtemp(dir=self._scratch), "work")
            self._subjects[id(owner)] = Subject(self._suite.assignment, owner.files, folder)
        return self._subjects[id(owner)]

    def _limit(self, origin: Sample, check: Check, case: object) -> float:
        """The time that a fault gets for a case, or 0 if the right solution fails on it."""
        key = (id(origin), id(check.holds), id(case))
        if key not in self._limits:
            subject, limit = self._subject(origin), 0.0
            try:
                failure = subject.failure(
                    check, case, self._suite.assignment.seconds(check.question)
                )
                problem = failure.problem if failure else ""
            except TooSlow:
                problem = "It uses all of the question's time."
            if problem:
                subject.forget()
                self._catch.problems.append(
                    f"{origin.name} fails {check.name} on {case!r:.600}: {problem:.400}"
                )
            else:
                limit = 0.03 + 5 * subject.seconds
            self._limits[key] = (case, limit)  # the case is held so that its id stays its own
        return self._limits[key][1]

    def _first_failure(self, fault: Fault, trials: Sequence[Trial]) -> Trial | None:
        for check, case in trials:
            limit = self._limit(fault.origin, check, case)
            if limit and self._subject(fault).failure(check, case, limit):
                return check, case
        return None

    def _survivors(self, faults: Sequence[Fault]) -> list[Fault]:
        """The faults that the public checks, with the traps so far, miss on some seed."""
        public = [c for c in self._checks if not c.hidden or isinstance(c.cases, Traps)]
        fixed = [(check, case) for check in public for case in check.cases.fixed]
        drawn = [
            [(c, case) for c in public for case in c.cases.draw(seed, self._suite.cases[c.cases])]
            for seed in SEEDS
        ]
        alive = []
        for fault in faults:
            subject = self._subject(fault)
            # One that is only slow is left to the time limit: a trap would not show it for sure.
            with suppress(TooSlow):
                if not self._first_failure(fault, fixed):
                    for trials in drawn:
                        subject.forget()
                        if not self._first_failure(fault, trials):
                            alive.append(fault)
                            break
            subject.forget()
        return alive

    def _search(self, alive: list[Fault]) -> list[Fault]:
        """Try new cases from every set in turn, giving each the same time. Return what is left."""
        hunted, deadline = list(alive), time.process_time() + self._job.seconds
        grounds = [each for each in self._checks if not isinstance(each.cases, Traps)]
        spent, rounds = dict.fromkeys(grounds, 0.0), dict.fromkeys(grounds, 0)
        while alive and spent:
            check = min(spent, key=lambda each: (bool(rounds[each]), spent[each]))
            began, first = time.process_time(), not rounds[check]
            if began > deadline and not first:
                break
            rounds[check] += 1
            key = f"mining {self._job.seed} {rounds[check]} {self._suite.cases[check.cases]}"
            cases = check.cases.sample(key, BATCH, varied=first or check.cases.strategy is None)
            cases = (check.cases.fixed if first and check.hidden else []) + cases
            self._catch.tried += len(cases)
            for fault in list(alive):
                if fault in alive:
                    with closing(self._subject(fault)):  # hundreds would not fit in memory
                        done = self._try(fault, check, cases, hunted)
                    alive = [each for each in alive if each not in done]
            self._limits.clear()
            spent[check] += time.process_time() - began
            if not check.cases.draws:
                del spent[check]
        return alive

    def _try(
        self, fault: Fault, check: Check, cases: Sequence[Any], hunted: Sequence[Fault]
    ) -> set[Fault]:
        """The faults that need no more hunting, once this one has met these cases."""
        subject = self._subject(fault)
        subject.forget()
        try:
            found = self._first_failure(fault, [(check, case) for case in cases])
        except TooSlow:
            return {fault}
        if not found:
            return set()
        case, store = found[1], self._stores.get(check.holds)
        subject.forget()
        try:
            failure = subject.failure(check, case, 4 * self._limit(fault.origin, check, case))
        except TooSlow:
            return {fault}
        written = repr(subject.smallest(check, case, failure) if failure and store else case)
        if not failure:
            reason = "it fails only after earlier calls, which public cases with `twins` make"
        elif not store:
            reason = f"{check.name} has no `Traps` in this course to keep {written:.300}"
        elif len(written) > LONGEST_TRAP:
            reason = f"its case is too large to keep. {failure.problem:.200}"
        elif fault in (exposed := self._exposed_by(check, store, written, hunted)):
            self._exposed[store, written] = exposed
            return exposed
        else:
            reason = f"its case does not expose it again: {written:.300}"
        self._catch.untrapped.append(f"{fault.name}: {reason}")
        return {fault}

    def _exposed_by(
        self, check: Check, store: Traps[Any], written: str, hunted: Sequence[Fault]
    ) -> set[Fault]:
        case = store.parse(written)
        if repr(case) != written and "{" not in written:  # a set may be printed in any order
            raise UsageError(f"A case of `{store.name}` is not what its repr gives: {written:.300}")
        right = [each for each in self._job.samples if each.kind in ("reference", "right")]
        if not all(self._limit(each, check, case) for each in right):
            return set()
        return {
            fault
            for fault in hunted
            if self._subject(fault).fails_alone(check, case, self._limit(fault.origin, check, case))
        }

    def _keep_a_cover(self) -> None:
        """Keep few traps that expose all the same faults: each time, the one that adds most."""
        left = set().union(*self._exposed.values())
        self._catch.trapped = sorted(each.name for each in left)
        while left:
            store, written = max(
                self._exposed, key=lambda trap: (len(self._exposed[trap] & left), -len(trap[1]))
            )
            self._catch.traps.append((store.path, store.name, written))
            left -= self._exposed[store, written]

    def _top_up(self) -> None:
        for holds, store in self._stores.items():
            have = {*map(repr, store.fixed)}
            have |= {
                case for *place, case in self._catch.traps if place == [store.path, store.name]
            }
            sets = (check.cases for check in self._checks if check.holds is holds)
            grounds = [each for each in sets if each.strategy is not None]
            for number in range(10 * store.at_least if grounds else 0):
                if len(have) >= store.at_least:
                    break
                key = f"ordinary {self._job.seed} {number}"
                written = repr(grounds[number % len(grounds)].sample(key, 3, varied=False)[-1])
                if written not in have and len(written) <= LONGEST_TRAP:
                    have.add(written)
                    self._catch.traps.append((store.path, store.name, written))
            for written in cases_for_slips(list(map(store.parse, have)), grounds, self._job.seed):
                if written not in have and len(written) <= LONGEST_TRAP:
                    self._catch.traps.append((store.path, store.name, written))
