"""`autograder grade`"""

import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from autograder.commands.options import (
    Confine,
    confinement_options,
    course_option,
    jobs_option,
    time_scale_option,
)
from autograder.commands.results import derive_all
from autograder.course import Course
from autograder.gradebook import (
    Gradebook,
    course_timezone,
    enter_download,
    load_roster,
    tell_changes,
)
from autograder.intake import collect
from autograder.judge.batch import Pool, Tally, grade_class
from autograder.judge.cluster import ClusterPool
from autograder.judge.conditions import Conditions
from autograder.judge.pool import JudgePool
from autograder.papers.edition import Edition
from autograder.papers.grading import PaperGrader, register_paper
from autograder.reports import prepare_class_report
from autograder.store import Store, write_atomically
from searchkit._base.errors import UsageError
from searchkit._base.text import count, printable
from searchkit._views.tables import print_table

SHOWN_ROWS = 40


@click.command()
@click.argument("submissions", type=click.Path(path_type=Path))
@click.option(
    "--out",
    required=True,
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="Where the results go. Use the same folder for a regrade.",
)
@click.option("--assignment", "names", multiple=True, metavar="NAME", help="Grade only this one.")
@click.option(
    "--paper",
    metavar="DIR",
    type=click.Path(file_okay=False, path_type=Path),
    help="These are typed answers to the paper that was written here.",
)
@click.option("--seed", type=int, help="Draw the cases from this. By default, a kept secret.")
@click.option("--roster", type=click.Path(path_type=Path), metavar="FILE", help="The class list.")
@click.option("--as-latest", is_flag=True, help="Let this download outrank newer attempts.")
@click.option("--scheduler", metavar="ADDRESS", help="Grade on this Dask cluster.")
@jobs_option
@time_scale_option
@course_option
@confinement_options
def command(
    course: Course,
    submissions: Path,
    out: Path,
    names: tuple[str, ...],
    paper: Path | None,
    seed: int | None,
    roster: Path | None,
    as_latest: bool,
    scheduler: str | None,
    jobs: int,
    time_scale: float | None,
    confine: Confine,
) -> None:
    """Grade SUBMISSIONS: a folder or a zip, as an LMS gives it or with a folder per student."""
    store, edition = Store(out), Edition.read(paper) if paper else None
    if edition and names:
        raise UsageError("Give --paper or --assignment, not both.")
    assignments, timezone = course.select(names), course_timezone(course)
    if not submissions.exists():
        raise UsageError(f"There is no folder or zip called {submissions}.")
    if out.resolve() == submissions.resolve():
        raise UsageError("--out must be another folder than the submissions.")
    confinement, secrets = confine(), (out.resolve(), submissions.resolve())
    conditions = Conditions(confinement, time_scale or course.config.time_scale, secrets=secrets)
    confinement.require_out_of_reach([course.root / "reference", submissions])

    with store.locked():
        confinement.require_out_of_reach([out])
        known = load_roster(store, roster)
        if edition:
            register_paper(course, store, edition)
        whole = course.with_papers(store)
        assignments = whole.select([edition.name]) if edition else assignments
        with collect(
            submissions,
            assignments,
            known,
            every_assignment=course.select([]),
            timezone=timezone,
            exclude=[out],
            is_paper=bool(edition),
        ) as intake:
            entered = enter_download(
                whole, store, intake, assignments, printable(str(submissions)), as_latest=as_latest
            )

            def open_pool() -> AbstractContextManager[Pool]:
                prepare_class_report()
                if scheduler:
                    return ClusterPool(scheduler, course, assignments, conditions)
                return JudgePool(course, conditions, jobs)

            if edition:
                grader = PaperGrader(whole, edition, store, {s.key: s for s in intake.students})
                tally = grader.grade_all(entered.submissions)
                entered.notices += map(printable, grader.notices)
            else:
                with _progress(len(entered.submissions)) as advance:
                    work, drawn = entered.submissions, store.seed(seed)
                    tally = grade_class(course, work, store, drawn, conditions, open_pool, advance)
            gradebook = derive_all(whole, store)
            notices = [
                *(known.unread if known else []),
                *(str(p) for p in intake.problems if p.blocking or p.student in gradebook.students),
                *entered.notices,
            ]
            _close(tally, gradebook, list(dict.fromkeys(notices + gradebook.warnings)), store)


@contextmanager
def _progress(total: int) -> Iterator[Callable[[], None]]:
    console = Console(stderr=True)
    columns = (*Progress.get_default_columns(), MofNCompleteColumn())
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Grading", total=total)
        yield lambda: bar.advance(task)


def _close(tally: Tally, gradebook: Gradebook, problems: Sequence[str], store: Store) -> None:
    """Say what was done, what needs a person, and where the results are."""
    header, *rows = gradebook.table()
    if rows:
        print_table(header, rows[:SHOWN_ROWS])
    if len(rows) > SHOWN_ROWS:
        click.echo(f"... and {len(rows) - SHOWN_ROWS} more")
    tell_changes(store, gradebook, lambda text: click.echo(f"\n{text}"))
    lines: list[str] = []
    for heading, items in (
        ("Changed scores from the checks", sorted(tally.changes)),
        ("Look at these", problems),
    ):
        lines += ["", f"{heading}:", *(f"  {item}" for item in items)] if items else []
    lines += [
        "",
        f"Graded {count(tally.graded, 'submission')}; {tally.reused} unchanged.",
        f"Grades:   {store.root / 'grades.csv'}",
        f"Report:   {store.root / 'report.html'}",
        f"Feedback: {store.root / '<assignment>' / '<student>' / 'feedback.html'}",
    ]
    click.echo(printable("\n".join(lines)))
    log = store.private / "errors.log"
    log.unlink(missing_ok=True)
    if tally.errors:
        write_atomically(log, "\n\n".join(tally.errors).encode(errors="replace"))
        cause = printable(tally.errors[0].strip().splitlines()[-1])
        click.echo(
            f"Error: the grader itself failed {count(len(tally.errors), 'time')} ({cause}). "
            f"Those questions have no score, until the next run. Details: {log}",
            err=True,
        )
        sys.exit(1)
