"""Options that several commands share."""

import functools
import os
from collections.abc import Callable
from pathlib import Path
from typing import Any

import click

from autograder.course import Course
from autograder.judge.container import contained
from autograder.sandbox.confinement import Confinement
from autograder.store import Store
from searchkit._base.errors import UsageError

Confine = Callable[[], Confinement]


def course_option(function: Callable[..., None]) -> Callable[..., None]:
    """Add `--course`, which may also stand before the subcommand, and pass the loaded course."""

    @click.option(
        "--course",
        type=click.Path(path_type=Path),
        metavar="DIR",
        help="The course. By default, the one around this folder, else the packaged one.",
    )
    @functools.wraps(function)
    def with_course(course: Path | None, **options: Any) -> None:
        outer = click.get_current_context().find_root().params.get("course")
        found = Course.find(course or (Path(outer) if outer else None))
        if results := options.get("results"):
            found = found.with_papers(Store(results))
        function(course=found, **options)

    return with_course


def confinement_options(function: Callable[..., None]) -> Callable[..., None]:
    """Add the other ways to confine, and pass `confine`. Put it below `course_option`.

    Call `confine` once the other arguments are checked, since it may take minutes over an image.
    """

    @click.option("--container", is_flag=True, help="Run submissions in Docker or Podman.")
    @click.option("--as-user", metavar="USER", help="As root: run submissions as this user.")
    @click.option("--unconfined", is_flag=True, help="Run submissions with all your rights.")
    @functools.wraps(function)
    def with_confinement(
        container: bool, as_user: str | None, unconfined: bool, **options: Any
    ) -> None:
        if as_user and unconfined:
            raise UsageError("Give --as-user or --unconfined, not both.")
        if container and (as_user or unconfined or options.get("scheduler")):
            raise UsageError("--container does not go with --as-user, --unconfined or --scheduler.")

        def confine() -> Confinement:
            if options.get("paper"):  # typed answers are data, and nothing of a student's is run
                return Confinement.none()
            if container:
                return contained(options["course"], functools.partial(click.echo, err=True))
            if os.name != "posix":
                raise UsageError(
                    "On Windows, add --container: submissions run in Docker or Podman."
                )
            if unconfined:
                return Confinement.none()
            return Confinement.as_user(as_user) if as_user else Confinement.full()

        function(confine=confine, **options)

    return with_confinement


def usable_cores() -> int:
    """How many processors this process may use."""
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


jobs_option = click.option(
    "--jobs",
    type=click.IntRange(min=1),
    default=usable_cores,
    help="How many to grade at once. By default, one for each processor.",
)
time_scale_option = click.option(
    "--time-scale",
    type=click.FloatRange(min=0, min_open=True, max=1000),
    help="Multiply every time limit by this. By default, as course.toml says.",
)
