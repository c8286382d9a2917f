"""`autograder audit`"""

import sys

import click

from autograder.audit.run import audit
from autograder.audit.samples import load_samples
from autograder.commands.options import (
    confinement_options,
    course_option,
    jobs_option,
    time_scale_option,
)
from autograder.course import Course
from autograder.judge.terms import Conditions
from autograder.sandbox.confinement import Confinement
from searchkit.tables import print_table
from searchkit.text import printable

HEADER = (
    "assignment", "right", "wrong", "seeds", "false rejects", "false accepts", "caught in public",
    "most time used",
)  # fmt: skip


@click.command()
@click.argument("names", metavar="[ASSIGNMENT]...", nargs=-1)
@click.option("--seeds", type=click.IntRange(min=1), default=3, help="How many seeds to try.")
@click.option("--seed", "first_seed", type=int, default=1, help="The first seed.")
@click.option("--question", "questions", multiple=True, help="Audit only this question.")
@click.option("--show", is_flag=True, help="Print the feedback that each wrong solution gets.")
@jobs_option
@time_scale_option
@confinement_options
@course_option
def command(
    course: Course,
    names: tuple[str, ...],
    seeds: int,
    first_seed: int,
    questions: tuple[str, ...],
    show: bool,
    jobs: int,
    time_scale: float | None,
    confinement: Confinement,
) -> None:
    """Prove the checks: right solutions keep their points, and wrong ones lose them."""
    conditions = Conditions(confinement, time_scale or course.config.time_scale)
    samples = [load_samples(course, each, questions) for each in course.select(names)]
    rows, problems = [], []
    for report in audit(course, samples, range(first_seed, first_seed + seeds), conditions, jobs):
        for name, feedback in report.feedback.items() if show else ():
            click.echo(f"--- {report.assignment}: {name}\n{feedback}\n")
        problems += [f"{report.assignment}: {problem}" for problem in report.problems]
        rows.append(
            (
                report.assignment,
                report.right,
                report.wrong,
                seeds,
                report.false_rejects,
                report.false_accepts,
                f"{report.caught_in_public} of {report.wrong}",
                f"{report.most_time[0]:.0%} ({report.most_time[1]})",
            )
        )
    print_table(HEADER, rows)
    click.echo("\n".join(map(printable, problems)) or "The audit passed.")
    sys.exit(1 if problems else 0)
