"""`autograder init`"""

import shutil
from pathlib import Path

import click

from autograder.commands.options import course_option
from autograder.course import COURSE_PARTS, Course
from autograder.hosted.workflow import ENGINE, add_workflow
from searchkit._base.errors import UsageError

LITTER = shutil.ignore_patterns("__pycache__", ".hypothesis", ".*_cache", ".nox", ".venv")
IGNORED = "__pycache__/\n.hypothesis/\n.venv/\nresults/\nsubmissions/\n"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option("--update", is_flag=True, help="Only renew the engine that CI uses in DIR.")
@course_option
def command(course: Course, folder: Path, update: bool) -> None:
    """Make your own copy of the course in DIR. It holds the solutions: keep it private."""
    if update:
        add_workflow(Course.load(folder).root)
        click.echo(f"{folder / ENGINE} has this engine now. Commit it.")
        return
    if taken := [part for part in COURSE_PARTS if (folder / part).exists()]:
        raise UsageError(f"{folder} already has {taken[0]}. Choose a new or empty folder.")
    if any(course.root / part in (folder / "x").resolve().parents for part in COURSE_PARTS):
        raise UsageError(f"{folder} is inside the course that it would be copied from.")
    folder.mkdir(parents=True, exist_ok=True)
    for part in COURSE_PARTS:
        if (course.root / part).is_dir():
            shutil.copytree(course.root / part, folder / part, ignore=LITTER)
        else:
            shutil.copyfile(course.root / part, folder / part)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text(IGNORED, encoding="utf-8")
    add_workflow(folder)
    click.echo(f"The course is in {folder}. It holds the solutions, so keep it private.")
    click.echo("Next: edit course.toml there, and run `autograder release --out DIR` inside it.")
