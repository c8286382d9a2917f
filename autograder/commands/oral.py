"""`autograder oral`: five minutes with each student, on their own code."""

import random
from collections.abc import Iterator, Sequence
from pathlib import Path

import click

from autograder.commands.options import (
    Confine,
    confinement_options,
    course_option,
    jobs_option,
    time_scale_option,
)
from autograder.commands.results import conditions_to_run, graded_column, opened_to_run
from autograder.course import Course
from autograder.gradebook import Column
from autograder.judge.appeal import files_of
from autograder.judge.pool import JudgePool
from autograder.papers.catalogue import declared
from autograder.papers.printing import Printer, figure_data, prose
from autograder.papers.setting import print_all
from autograder.papers.viva import Viva, VivaJob, prepare_viva
from autograder.store import Store
from searchkit._base.errors import UsageError
from searchkit._base.text import count, printable
from searchkit.exercises import Chance, Oral
from searchkit.figures import Listing

_INPUTS_EACH = 2
_ON_A_SHEET = "This is your own code, and a call of it. Say aloud what it does, right or wrong."
_ON_A_KEY = (
    "These answers are what the student's code did when it was run, which need not be right. "
    "Accept the items of a heap or a set in any order, and whatever another order of a set gives."
)


@click.command("oral")
@click.argument("results", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--assignment", "name", required=True, metavar="NAME")
@click.option(
    "--out", required=True, metavar="DIR", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--seed", type=int, help="Draw the inputs from this. By default, the folder's own.")
@click.option("--page", type=click.Choice(["a4", "us-letter"]), default="a4", show_default=True)
@jobs_option
@time_scale_option
@course_option
@confinement_options
def command(
    course: Course,
    results: Path,
    name: str,
    out: Path,
    seed: int | None,
    page: str,
    jobs: int,
    time_scale: float | None,
    confine: Confine,
) -> None:
    """Write a sheet for each student in DIR, with questions on what their own code does next."""
    with opened_to_run(course, results) as (store, book):
        column = graded_column(course, book, name)
        secret = store.seed(None) if seed is None else seed
    if not (orals := declared(course, column.assignment).orals):
        raise UsageError(
            f"{name} declares no oral questions. `autograder init --update .` brings ours."
        )
    conditions = conditions_to_run(course, confine(), time_scale, results, out)
    with JudgePool(course, conditions, jobs) as pool:
        done = pool.run(prepare_viva, _jobs(store, column, orals, secret))
        outcomes = dict(sorted((job.student, outcome) for job, outcome in done))
    vivas = {key: each for key, each in outcomes.items() if isinstance(each, Viva)}
    for key in (each for each in column.entries if each not in vivas):
        click.echo(
            printable(f"{key} has no sheet: {outcomes.get(key, 'there is no graded work')}.")
        )
    if not vivas:
        raise UsageError(f"No student's work on {name} could be asked about.")
    printer, title = Printer(page), column.assignment.manifest.title
    for kind in ("sheets", "keys"):
        sheets = (
            (k, _sheet(title, str(book.students[k]), v, kind == "keys")) for k, v in vivas.items()
        )
        print_all(printer, out, kind, sheets)
    wrote = f"Wrote {count(len(vivas), 'sheet')}, each with its key."
    click.echo(printable(f"{wrote} To print: {out / 'sheets.pdf'} and {out / 'keys.pdf'}"))


def _jobs(store: Store, column: Column, orals: Sequence[Oral], seed: int) -> Iterator[VivaJob]:
    name = column.assignment.name
    for key, entry in column.entries.items():
        if result := entry.folder and store.load(name, entry.folder):
            own = f"{seed}/{name}/{key}"
            programs = [
                (each.function, each.make(Chance(f"{own}/{again}")))
                for again in range(_INPUTS_EACH)
                for each in random.Random(own).sample(orals, len(orals))
            ]
            yield VivaJob(key, name, files_of(store, result), programs, own)


def _sheet(title: str, who: str, viva: Viva, is_key: bool) -> dict[str, object]:
    asked = [f"{n}. {question}" for n, (question, _) in enumerate(viva.questions, 1)]
    code = {"title": f"Your {viva.function}", "terms": "", "text": [], "is_long": True}
    call = {"title": "The call", "terms": "", "text": [], "is_long": True}
    call["figures"] = figure_data([Listing(viva.program)])
    if is_key:
        answered = (
            f"{question}\n\nAnswer: `{answer}`"
            for question, (_, answer) in zip(asked, viva.questions)
        )
        call["after"] = prose("\n\n".join(answered))
    else:
        call["blanks"] = [{"prompt": prose(question), "lines": 1} for question in asked]
    title = f"{title}: {'key to the ' * is_key}oral"
    return {
        "title": printable(title),
        "terms": "5 minutes",
        "who": printable(who),
        "copy": "",
        "footer": printable(f"{title}, {who}"),
        "instructions": prose(_ON_A_KEY if is_key else _ON_A_SHEET),
        "parts": [code | {"figures": figure_data([Listing(viva.listing)])}, call],
    }
