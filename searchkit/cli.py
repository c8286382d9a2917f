"""The student's `autograder` command. What is slow to import is imported when it is needed."""

import io
import sys
import zipfile
from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import Any

import click

from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment, pick
from searchkit._base.records import Result
from searchkit._base.text import count, printable, spell_out_the_unprintable
from searchkit._views.terminal import Progress, as_markdown, failures
from searchkit._work.prepared import Work
from searchkit._work.release_folder import RECORD_FILE, Workspace

FEEDBACK_FILE = "feedback.html"
CLOSE_CALL = 0.5  # of a time limit
FILE = click.Path(dir_okay=False, path_type=Path)
NAMES = click.Argument(["names"], metavar="[ASSIGNMENT]...", nargs=-1)
TIME_SCALE = click.Option(
    ["--time-scale"],
    type=click.FloatRange(min=0, min_open=True, max=1000),
    help="Multiply the time limits by this, on a slow computer. Grading keeps the course's.",
)
CHECK_PARAMETERS = (
    NAMES,
    click.Option(
        ["-q", "--question", "questions"],
        metavar="QUESTION",
        multiple=True,
        help="Check only this question. It may be given more than once.",
    ),
    click.Option(["--html"], is_flag=True, help="Write a page of feedback, with pictures."),
    click.Option(["--seed"], type=int, default=0, help="Draw other random cases."),
    click.Option(
        ["--solution"],
        type=click.Path(exists=True, dir_okay=False, path_type=Path),
        help="Check this file instead of the assignment's own.",
    ),
    click.Option(["--summary"], type=FILE, help="Add the results to this file, in Markdown."),
    TIME_SCALE,
)
SUBMIT_PARAMETERS = (
    NAMES,
    click.Option(["--out"], type=FILE, help="The zip to write. By default, <assignment>.zip."),
    TIME_SCALE,
)
PRACTICE_PARAMETERS = (
    NAMES,
    click.Option(
        ["-e", "--exercise", "exercises"],
        metavar="EXERCISE",
        multiple=True,
        help="Only this kind of exercise. It may be given more than once.",
    ),
    click.Option(["--seed"], type=int, help="Get the same exercises as before."),
    click.Option(["--count", "most"], type=click.IntRange(min=1), help="Stop after this many."),
)


def check(
    workspace: Workspace,
    names: Sequence[str],
    questions: Sequence[str],
    html: bool,
    seed: int,
    solution: Path | None,
    summary: Path | None,
    time_scale: float | None,
) -> None:
    """Run the public checks. The exit status is 1 while anything but a bonus is undone."""
    if solution and not names:
        names = [
            n for n in (solution.stem, *solution.resolve().parts) if n in workspace.assignments
        ]
    chosen = workspace.select(names)
    wanted = pick({q: q for each in chosen for q in each.points}, questions, "question")
    chosen = [each for each in chosen if set(wanted) & set(each.points)]
    if solution and len(chosen) > 1:
        raise UsageError(f"Say which assignment {solution} is for.")
    results: list[Result] = []
    for assignment in chosen:
        main = solution.resolve() if solution else workspace.main_file(assignment)
        results.append(
            _check_one(
                assignment,
                main,
                workspace.files(assignment, main),
                time_scale or workspace.record.time_scale,
                only=wanted if questions else (),
                seed=seed,
                page=_page(workspace, assignment) if html else None,
                explain=not any(map(failures, results)),
            )
        )
    if summary:
        with summary.open("a", encoding="utf-8") as file:
            file.write(as_markdown(results))
    if not all(each.complete for result in results for each in result.questions):
        sys.exit(1)
    but = "" if all(q.status == "passed" for r in results for q in r.questions) else ", bonus aside"
    click.echo(f"The public checks pass{but}. Grading tries the same promises on more cases.")


def _page(workspace: Workspace, assignment: Assignment) -> Path:
    """In the assignment's folder, unless that is the course's own."""
    if not workspace.is_course:
        return assignment.folder / FEEDBACK_FILE
    return Path.cwd() / f"{assignment.name}_{FEEDBACK_FILE}"


def _check_one(
    assignment: Assignment,
    main: Path,
    files: Mapping[str, bytes],
    time_scale: float,
    *,
    only: Sequence[str] = (),
    seed: int = 0,
    page: Path | None = None,
    explain: bool = True,
) -> Result:
    spell_out_the_unprintable()
    progress = Progress(assignment, printable(main.name))

    from searchkit._marking.local import staged
    from searchkit._marking.suite import Suite

    work, marked = Work.prepare(assignment, files).before_grading(), []
    with staged(Suite.load(assignment), work, seed, time_scale) as marker:
        for question in assignment.points:
            if not only or question in only:
                marked.append(marker.mark(question))
                progress.question(marked[-1].result)
    for question, error in marker.errors.items():
        click.echo(f"The checks of {question} are broken. Tell your instructor.\n{error}")
    close_calls = [
        f"{each.result.name} used {each.time_used:.0%} of a time limit here. Grading may try "
        "more cases in the same time, so make it faster."
        for each in marked
        if each.time_used > CLOSE_CALL and each.result.status == "passed"
    ]
    result = marker.result([each.result.name for each in marked], close_calls)
    progress.finish(result, whole=not only, explain=explain or bool(only))
    pictures = {each.result.name: each.pictures for each in marked}
    if page:
        from searchkit._views.pages import feedback_page

        page.write_text(feedback_page(assignment.manifest.title, result, pictures), "utf-8")
        click.echo(f"Open {page}")
    elif explain and any(pictures[each.name] for each in failures(result)):
        click.echo(f"For a picture of it: autograder check {assignment.name} --html")
    return result


def submit(
    workspace: Workspace, names: Sequence[str], out: Path | None, time_scale: float | None
) -> None:
    """Check your work, and pack it into a zip to hand in. Unfinished work is packed too."""
    if out and out.suffix.lower() != ".zip":
        raise UsageError(f"{out} should end in .zip.")
    chosen = workspace.select(names)
    if len(chosen) > 1 and not names:
        raise UsageError(f"Say which assignment to pack: {', '.join(workspace.assignments)}.")
    packed: dict[str, bytes] = {}
    for assignment in chosen:
        main = workspace.main_file(assignment)
        if not main.is_file():
            raise UsageError(f"There is nothing to hand in: {main} is missing.")
        files = workspace.files(assignment, main)
        _check_one(assignment, main, files, time_scale or workspace.record.time_scale)
        packed |= {f"{assignment.name}/{name}": data for name, data in files.items()}
    out = out or Path(f"{chosen[0].name if len(chosen) == 1 else 'submission'}.zip")
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, data in packed.items():
            archive.writestr(name, data)
    out.parent.mkdir(parents=True, exist_ok=True)
    out.write_bytes(contents.getvalue())
    click.echo(f"Packed {count(len(packed), 'file')}:")
    click.echo("".join(f"  {printable(name)}\n" for name in packed), nl=False)
    click.echo(f"Nothing has been sent yet. Hand in {out.resolve()}")


def practice(
    workspace: Workspace,
    names: Sequence[str],
    exercises: Sequence[str],
    seed: int | None,
    most: int | None,
) -> None:
    """Do exercises by hand, as in an exam, and see your first wrong step."""
    from searchkit._by_hand.practice import practise
    from searchkit._by_hand.recorded import PRACTICE_FILE, Drills

    spell_out_the_unprintable()
    paths = {each.name: each.checks_folder / PRACTICE_FILE for each in workspace.select(names)}
    drills = {
        f"{assignment}.{name}": drill
        for assignment, path in paths.items()
        if path.is_file()
        for name, drill in Drills.read(path).exercises.items()
    }
    practise(drills, exercises, seed, most)


def _in_release(
    action: Callable[..., None], parameters: Sequence[click.Parameter]
) -> click.Command:
    def run(**options: Any) -> None:
        try:
            workspace = Workspace.around(Path.cwd()) or Workspace.around(Path(__file__).parent)
            if not workspace:
                raise UsageError(f"Run this inside the course's folder, which has {RECORD_FILE}.")
            action(workspace, **options)
        except BrokenPipeError:
            raise
        except (UsageError, OSError) as error:
            click.echo(f"Error: {printable(str(error))}", err=True)
            sys.exit(2)

    return click.Command(action.__name__, callback=run, params=[*parameters], help=action.__doc__)


main = click.Group(
    "autograder",
    [
        _in_release(check, CHECK_PARAMETERS),
        _in_release(submit, SUBMIT_PARAMETERS),
        _in_release(practice, PRACTICE_PARAMETERS),
    ],
    help="Check your work, and pack it to hand in.",
    context_settings={"help_option_names": ["-h", "--help"]},
)
