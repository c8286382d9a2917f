"""`autograder audit`"""

import sys
from collections.abc import Sequence

import click

from autograder.audit.mutation import MutationReport, audit_mutants
from autograder.audit.run import AuditReport, audit
from autograder.audit.samples import load_samples
from autograder.commands.options import (
    Confine,
    confinement_options,
    course_option,
    jobs_option,
    time_scale_option,
)
from autograder.course import Course
from autograder.judge.conditions import Conditions
from searchkit._base.text import printable
from searchkit._views.tables import print_table

HEADER = (
    "assignment", "right", "wrong", "shortcuts", "seeds", "false rejects", "false accepts",
    "caught in public", "given a cause", "most time used",
)  # fmt: skip


@click.command()
@click.argument("names", metavar="[ASSIGNMENT]...", nargs=-1)
@click.option("--seeds", type=click.IntRange(min=1), default=3, help="How many seeds to try.")
@click.option("--seed", "first_seed", type=int, default=1, help="The first seed.")
@click.option("--wait-once", is_flag=True, help="Try a wrong solution that times out on one seed.")
@click.option("--question", "questions", multiple=True, help="Audit only this question.")
@click.option("--show", is_flag=True, help="Print the feedback that each wrong solution gets.")
@click.option("--mutants", is_flag=True, help="Mutate the reference instead, and list survivors.")
@jobs_option
@time_scale_option
@course_option
@confinement_options
def command(
    course: Course,
    names: tuple[str, ...],
    seeds: int,
    first_seed: int,
    wait_once: bool,
    questions: tuple[str, ...],
    show: bool,
    mutants: bool,
    jobs: int,
    time_scale: float | None,
    confine: Confine,
) -> None:
    """Prove the checks: right solutions keep their points, and wrong ones lose them."""
    assignments, seed_range = course.select(names), range(first_seed, first_seed + seeds)
    conditions = Conditions(confine(), time_scale or course.config.time_scale)
    if mutants:
        found = audit_mutants(course, assignments, questions, first_seed, conditions, jobs)
        problems = _show_mutants(list(found), show)
    else:
        samples = [load_samples(course, each, questions) for each in assignments]
        reports = audit(course, samples, seed_range, conditions, jobs, wait_once=wait_once)
        problems = _show(list(reports), seeds, show)
    click.echo("\n".join(map(printable, problems)) or "The audit passed.")
    sys.exit(1 if problems else 0)


def _show(reports: Sequence[AuditReport], seeds: int, with_feedback: bool) -> list[str]:
    rows = []
    for each in reports:
        for name, feedback in each.feedback.items() if with_feedback else ():
            click.echo(f"--- {each.assignment}: {name}\n{feedback}\n")
        counts = (
            each.right,
            each.wrong,
            each.shortcuts,
            seeds,
            each.false_rejects,
            each.false_accepts,
        )
        most_time = f"{each.most_time[0]:.0%} ({each.most_time[1]})"
        shares = (f"{n} of {each.wrong}" for n in (each.caught_in_public, each.with_a_cause))
        rows.append((each.assignment, *counts, *shares, most_time))
    print_table(HEADER, rows)
    return [f"{each.assignment}: {problem}" for each in reports for problem in each.problems]


def _show_mutants(reports: Sequence[MutationReport], with_reasons: bool) -> list[str]:
    for each in reports:
        for name, reason in each.explained:
            click.echo(f"{each.assignment}: {name}" + (f"\n    {reason}" if with_reasons else ""))
    rows = [(each.assignment, each.total, each.killed, len(each.explained)) for each in reports]
    print_table(("assignment", "mutants", "killed", "keep the contract"), rows)
    return [f"{each.assignment}: {problem}" for each in reports for problem in each.problems]
