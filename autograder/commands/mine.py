"""`autograder mine`"""

import os
import sys

import click

from autograder.audit.samples import load_samples
from autograder.commands.options import course_option, jobs_option
from autograder.course import Course
from autograder.judge.conditions import Conditions
from autograder.judge.pool import JudgePool
from autograder.mining.hunt import Catch, Hunt, hunt
from autograder.mining.keeping import keep
from autograder.sandbox.confinement import Confinement
from searchkit._base.errors import UsageError
from searchkit._base.manifest import pick
from searchkit._base.text import count, printable
from searchkit._views.tables import print_table

HEADER = (
    "question",
    "faults",
    "got through",
    "cases tried",
    "now trapped",
    "by traps",
    "unexposed",
)
SHOWN_PROBLEMS = 3


@click.command()
@click.argument("name", metavar="ASSIGNMENT")
@click.option("--question", "questions", multiple=True, help="Mine only this question.")
@click.option(
    "--seconds",
    type=click.FloatRange(min=0),
    default=20,
    help="The CPU time to search for, in each question.",
)
@click.option("--seed", type=int, default=1, help="Search among other cases.")
@click.option("--show", is_flag=True, help="List the faults that no case has exposed.")
@jobs_option
@course_option
def command(
    course: Course,
    name: str,
    questions: tuple[str, ...],
    seconds: float,
    seed: int,
    show: bool,
    jobs: int,
) -> None:
    """Put slips into the right solutions, and keep cases for those that the checks miss.

    It runs the course's own solutions unconfined.
    """
    if os.name != "posix":
        raise UsageError("Mining needs Linux or macOS. On Windows, use WSL 2.")
    (assignment,) = course.select([name])
    samples = load_samples(course, assignment).samples
    chosen = pick({each: each for each in assignment.manifest.questions}, questions, "question")
    hunts = [Hunt(assignment.name, each, samples, seconds, seed) for each in chosen]
    catches: dict[str, Catch] = {}
    with JudgePool(course, Conditions(Confinement.none()), jobs) as pool:
        for job, catch in pool.run(hunt, hunts):
            if isinstance(catch, Exception):
                raise UsageError(f"The checks of {job.question} are broken. {catch}")
            keep(catch.traps)
            catches[job.question] = catch
    print_table(HEADER, [(question, *_figures(catches[question])) for question in chosen])
    for question, catch in sorted(catches.items()):
        lines = [f"unexposed: {fault}" for fault in catch.unexposed if show]
        lines += [f"wrong, but not trapped: {fault}" for fault in catch.untrapped]
        lines += [f"a right solution is rejected: {p}" for p in catch.problems[:SHOWN_PROBLEMS]]
        click.echo("".join(f"{question}: {printable(line)}\n" for line in lines), nl=False)
    for path in sorted({path for catch in catches.values() for path, _, _ in catch.traps}):
        added = {trap for catch in catches.values() for trap in catch.traps if trap[0] == path}
        click.echo(f"Added {count(len(added), 'case')} to {path}")
    sys.exit(1 if any(catch.problems for catch in catches.values()) else 0)


def _figures(catch: Catch) -> tuple[int, ...]:
    through = len(catch.trapped) + len(catch.untrapped) + len(catch.unexposed)
    return (
        catch.faults, through, catch.tried, len(catch.trapped), len(catch.traps),
        len(catch.unexposed),
    )  # fmt: skip
