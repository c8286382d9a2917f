"""`autograder init`"""

import sys
from pathlib import Path

import click

from autograder.course import COURSE_PARTS, Course, packaged_root
from autograder.course.files import CONFLICT_SUFFIX
from autograder.hosted.workflow import ENGINE, add_workflow
from autograder.store import write_atomically
from autograder.upstream.base import BASE_FILE, Base, course_files
from autograder.upstream.update import COMMON, Update, update
from searchkit._base.errors import UsageError
from searchkit._base.text import printable

IGNORED = "__pycache__/\n.hypothesis/\n.venv/\nresults/\nsubmissions/\n/*_feedback.html\n"


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(file_okay=False, path_type=Path))
@click.option(
    "--update",
    "updating",
    is_flag=True,
    help="Merge later fixes into DIR, keeping your edits, and renew its engine for CI.",
)
@click.option("--anyway", is_flag=True, help="With --update: even where the result cannot run.")
@click.option(
    "--course",
    type=click.Path(path_type=Path),
    metavar="DIR",
    help="The course to copy or update from. By default, the packaged one, or for a new copy the "
    "one around this folder.",
)
def command(course: Path | None, folder: Path, updating: bool, anyway: bool) -> None:
    """Make your own copy of the course in DIR. It holds the solutions: keep it private."""
    given = course or click.get_current_context().find_root().params.get("course")
    source = Path(given) if given else None
    if updating:
        _update(Course.load(folder), source, anyway)
    elif anyway:
        raise UsageError("--anyway goes with --update.")
    else:
        _copy(Course.find(source), folder)


def _as_base(course: Course) -> Base:
    return Base(course_files(course.root), packaged=course.root == packaged_root())


def _copy(course: Course, folder: Path) -> None:
    if taken := [part for part in COURSE_PARTS if (folder / part).exists()]:
        raise UsageError(f"{folder} already has {taken[0]}. Choose a new or empty folder.")
    if any(course.root / part in (folder / "x").resolve().parents for part in COURSE_PARTS):
        raise UsageError(f"{folder} is inside the course that it would be copied from.")
    base = _as_base(course)
    for name, data in base.files.items():
        write_atomically(folder / name, data)
    base.save(folder / BASE_FILE)
    if not (folder / ".gitignore").exists():
        (folder / ".gitignore").write_text(IGNORED, encoding="utf-8")
    add_workflow(folder)
    click.echo(f"The course is in {folder}. It holds the solutions, so keep it private.")
    click.echo("Next: edit course.toml there, and run `autograder release --out DIR` inside it.")


def _update(copy: Course, source: Path | None, anyway: bool) -> None:
    add_workflow(copy.root)
    click.echo(f"{copy.root / ENGINE} has this engine now.")
    origin = (source or packaged_root()).resolve()
    if origin == copy.root or not (origin / "assignments").is_dir():
        click.echo("There is no other course to merge from. Commit the engine.")
        return
    base = Base.of(copy.root)
    if not (source or base.packaged):
        click.echo("This is a copy of another course. To merge from that, name it with --course.")
        return
    if not base.files.keys() & course_files(copy.root).keys() & _solutions(base):
        click.echo("This course has none of our assignments, so there is nothing to merge.")
        return
    done = update(copy, _as_base(Course.load(origin)), base, anyway=anyway)
    waiting = [p for part in COURSE_PARTS for p in copy.root.glob(f"{part}*{CONFLICT_SUFFIX}")]
    waiting += [p for part in COURSE_PARTS for p in (copy.root / part).rglob(f"*{CONFLICT_SUFFIX}")]
    for path in sorted(waiting):
        name = path.relative_to(copy.root).as_posix().removesuffix(CONFLICT_SUFFIX)
        done.conflicts.setdefault(name, "still to settle, from an earlier update")
    click.echo(printable("\n".join(_account(done))))
    sys.exit(1 if done.conflicts or done.held_back else 0)


def _solutions(base: Base) -> set[str]:
    return {name for name in base.files if name.endswith("/solution.py")}


def _account(done: Update) -> list[str]:
    def named(unit: str) -> str:
        return "the common files" if unit == COMMON else unit

    lines = [
        f"{heading}: {', '.join(map(named, units))}."
        for heading, units in (("Updated", done.updated), ("Added", done.added))
        if units
    ] + done.notes
    if done.conflicts:
        lines += ["", "Conflicts. In each, your version stands:"]
        lines += [f"  {name}: {cause}" for name, cause in done.conflicts.items()]
        lines += [
            f"Take what you want from any <file>{CONFLICT_SUFFIX} beside it, and delete that."
        ]
    if done.held_back:
        lines += ["", "Left exactly as it was, since the merged version could not run:"]
        lines += [f"  {named(unit)}: {cause}" for unit, cause in done.held_back.items()]
        lines += ["To merge it and mend it by hand, add --anyway."]
    if done.updated or done.added:
        lines += ["", "Next: look at the changes, run `autograder audit`, and commit."]
    return lines or ["The course is up to date."]
