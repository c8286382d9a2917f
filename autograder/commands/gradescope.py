"""`autograder gradescope`"""

import math
import secrets
from pathlib import Path
from typing import get_args

import click
import msgspec

from autograder.commands.options import course_option
from autograder.course import Course
from autograder.gradebook.policy import Policy
from autograder.hosted.gradescope.bundle import bundle, slowest_minutes
from autograder.hosted.gradescope.settings import GRADER_MB, Settings, Visibility
from autograder.store import write_atomically
from searchkit._base.errors import UsageError
from searchkit._base.text import count

SLOWER = 2  # Gradescope's processors are shared


@click.command()
@click.argument("name", metavar="ASSIGNMENT")
@click.option(
    "--out", required=True, metavar="FILE.zip", type=click.Path(dir_okay=False, path_type=Path)
)
@click.option(
    "--visibility",
    type=click.Choice(get_args(Visibility)),
    default="visible",
    show_default=True,
    help="When students see their scores and feedback.",
)
@click.option(
    "--grace-days", type=click.IntRange(min=0), help="Free late days on this one assignment."
)
@click.option(
    "--memory-mb",
    type=click.IntRange(min=GRADER_MB + 128),
    default=768,
    show_default=True,
    help="The container's memory, as set in Gradescope.",
)
@click.option(
    "--minutes",
    type=click.IntRange(1, 40),
    default=10,
    show_default=True,
    help="The timeout, as set in Gradescope.",
)
@click.option(
    "--time-scale",
    type=click.FloatRange(min=0, min_open=True, max=1000),
    help="Multiply every time limit by this. By default, twice what course.toml says.",
)
@course_option
def command(
    course: Course,
    name: str,
    out: Path,
    visibility: Visibility,
    grace_days: int | None,
    memory_mb: int,
    minutes: int,
    time_scale: float | None,
) -> None:
    """Make the zip that Gradescope takes as the autograder of ASSIGNMENT."""
    assignment, policy = course.select([name])[0], Policy.of(course)
    if out.suffix.lower() != ".zip":
        raise UsageError(f"--out {out} must end in .zip.")
    if policy.rules.grace_days and grace_days is None:
        raise UsageError(
            f"The course gives {count(policy.rules.grace_days, 'grace day')} for the whole term, "
            "but Gradescope grades each assignment alone. Say how many this one gets, with "
            "--grace-days N. With 0, you can grant them as extensions in Gradescope."
        )
    rules = msgspec.structs.replace(policy.rules, due={}, weights={}, grace_days=grace_days or 0)
    settings = Settings(
        assignment=assignment.name,
        secret=secrets.token_hex(16),
        visibility=visibility,
        memory_mb=memory_mb,
        minutes=minutes,
        time_scale=time_scale or SLOWER * course.config.time_scale,
        policy=msgspec.to_builtins(rules),
        due=policy.due.get(assignment.name),
    )
    write_atomically(out, bundle(course, settings))
    click.echo(f"Upload {out} under Configure Autograder. It holds hidden checks: keep it private.")
    click.echo(f"Set the autograder's points to {assignment.manifest.total:g}.")
    if (slowest := math.ceil(slowest_minutes(assignment, settings.time_scale))) > minutes:
        click.echo(
            f"A submission that uses all its time needs about {slowest} minutes on half a CPU. "
            "Raise Gradescope's timeout, and pass it as --minutes."
        )
