"""Grades every mechanical mutant, and holds the survivors against their recorded explanations."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

import msgspec

from autograder.audit.mutants import Mutant, mutants
from autograder.course import Course
from autograder.course.files import SURVIVORS_FILE
from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases
from autograder.judge.pool import JudgePool
from searchkit._base.manifest import Assignment, pick, read_toml
from searchkit._base.text import decode

if TYPE_CHECKING:
    from autograder.judge.judge import Judge


class Survivors(msgspec.Struct, forbid_unknown_fields=True):
    """For each mutant that keeps the contract, the reason why it does."""

    format: Literal[1]
    survivors: dict[str, str]


@dataclass(frozen=True)
class MutationReport:
    """What became of one assignment's mutants."""

    assignment: str
    total: int
    killed: int
    explained: list[tuple[str, str]]
    problems: list[str]


def audit_mutants(
    course: Course,
    assignments: Sequence[Assignment],
    only: Sequence[str],
    seed: int,
    conditions: Conditions,
    jobs: int,
) -> Iterator[MutationReport]:
    """A report for each assignment. With `only`, just those questions' own reach is mutated."""
    with JudgePool(course, conditions, jobs) as pool:
        for assignment in assignments:
            name, questions = assignment.name, assignment.manifest.questions
            path = course.reference(name) / SURVIVORS_FILE
            reasons = read_toml(path, Survivors).survivors if path.is_file() else {}
            chosen = set(pick({each: each for each in questions}, only, "question"))
            found = mutants(decode(course.solution(name).read_bytes()), questions)
            cases = draw_cases(course, name, seed)
            trials = [(name, each, cases) for each in found if chosen.intersection(each.questions)]
            alive, problems = [], []
            for (_, mutant, _), survived in pool.run(survives, trials):
                if isinstance(survived, Exception):
                    problems.append(f"{mutant.name!r} broke a check: {survived}")
                elif survived:
                    alive.append(mutant.name)
            killed = len(trials) - len(alive) - len(problems)
            problems += [
                f"{each!r} survives. Kill it with a check, or explain it in {SURVIVORS_FILE}."
                for each in sorted(alive)
                if each not in reasons
            ]
            problems += [
                f"{SURVIVORS_FILE} says that {each!r} keeps the contract, but it is gone or killed."
                for each in reasons
                if each not in alive and not only and not assignment.switched_off
            ]
            explained = [(each, reasons[each]) for each in sorted(alive) if each in reasons]
            yield MutationReport(name, len(trials), killed, explained, problems)


def survives(judge: "Judge", trial: tuple[str, Mutant, bytes]) -> bool:
    """Whether a mutant keeps all its points. It runs in a judge's process."""
    from searchkit._work.prepared import Work

    name, mutant, cases = trial
    suite = judge.suite(name)
    work = Work.prepare(suite.assignment, {suite.assignment.solution_file: mutant.source.encode()})
    for question in sorted(mutant.questions, key=suite.assignment.seconds):
        verdict = judge.judge(suite, work, cases, only=[question], explain=False)
        if verdict.errors:
            raise RuntimeError(verdict.errors[0])
        if verdict.questions[0].status != "passed":
            return False
    return True
