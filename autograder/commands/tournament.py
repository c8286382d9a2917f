"""`autograder tournament`: the class's agents play each other."""

from collections.abc import Iterator, Mapping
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
from autograder.course.files import digest
from autograder.gradebook import Column, Gradebook
from autograder.judge.appeal import files_of
from autograder.judge.cluster import ClusterPool
from autograder.judge.pool import JudgePool
from autograder.store import Store, write_atomically
from autograder.tournament.games import Agent, Applicant, Discipline, contest_of
from autograder.tournament.pairing import Draw
from autograder.tournament.playing import admit_all, play_rounds
from autograder.tournament.standings import page, pseudonyms, standings, table
from searchkit._base.errors import UsageError
from searchkit._base.text import count, printable
from searchkit._views.tables import print_table

PAGE, TABLE = "tournament.html", "standings.csv"
SHOWN_ROWS = 10


@click.command("tournament")
@click.argument("results", metavar="DIR", type=click.Path(path_type=Path))
@click.option("--assignment", "name", required=True, metavar="NAME")
@click.option(
    "--out", required=True, metavar="DIR", type=click.Path(file_okay=False, path_type=Path)
)
@click.option("--player", metavar="FUNCTION", help="Which of the assignment's players competes.")
@click.option("--names", "by_name", is_flag=True, help="Show students' names, not pseudonyms.")
@click.option("--openings", type=click.IntRange(1, 1000), help="How many each pair plays, twice.")
@click.option("--seed", type=int, help="Draw the event from this. By default, the folder's own.")
@click.option("--scheduler", metavar="ADDRESS", help="Play on this Dask cluster.")
@jobs_option
@time_scale_option
@course_option
@confinement_options
def command(
    course: Course,
    results: Path,
    name: str,
    out: Path,
    player: str | None,
    by_name: bool,
    openings: int | None,
    seed: int | None,
    scheduler: str | None,
    jobs: int,
    time_scale: float | None,
    confine: Confine,
) -> None:
    """Play the agents that were graded into DIR against each other. No grade changes."""
    with opened_to_run(course, results) as (store, book):
        column = graded_column(course, book, name)
        secret = digest({column.assignment.name: b"tournament %d" % store.seed(None)})
    assignment = column.assignment
    contest = contest_of(course, assignment.name)
    functions = [each for each in contest.players if each not in assignment.switched_off]
    if (function := player or next(iter(functions), "")) not in functions:
        raise UsageError(f"The players of {name} are: {', '.join(functions) or 'none'}.")
    event, owners = Discipline(assignment.name, function), _owners(book, column)
    drawn = f"games {secret}" if seed is None else str(seed)
    conditions = conditions_to_run(course, confine(), time_scale, results, out)
    with (
        ClusterPool(scheduler, course, [assignment], conditions)
        if scheduler
        else JudgePool(course, conditions, jobs)
    ) as pool:
        agents = _fit_to_play(column, admit_all(pool, _applicants(store, event, owners)))
        draw = Draw(list(agents), drawn)
        draw.openings = openings or draw.openings

        def tell(number: int) -> None:
            click.echo(f"Round {number} of {draw.rounds} is played.", err=True)

        games = play_rounds(pool, event, agents, draw, drawn, tell)
    shown = owners if by_name else pseudonyms(list(owners), secret)
    lines = standings(games, shown)
    system = "a round robin" if draw.is_round_robin else f"{draw.rounds} Swiss rounds"
    terms = f"{len(agents):,} agents played {len(games):,} games with {function}, in {system}."
    title = f"{assignment.manifest.title}: the tournament"
    write_atomically(out / PAGE, page(title, terms, contest, lines, games, shown).encode())
    write_atomically(out / TABLE, table(lines, shown, owners))
    print_table(
        ("rank", "student", "shown as", "rating"),
        (
            (each.rank, each.key, shown[each.key], "{:.0f} ± {:.0f}".format(*each.rating))
            for each in lines[:SHOWN_ROWS]
        ),
    )
    click.echo(f"\n{terms}")
    if timed := sum(game.by_wall_clock for game in games):
        click.echo(f"A busy machine may have decided {count(timed, 'game')}. Run it again to see.")
    click.echo(printable(f"For the class: {out / PAGE}\nFor you alone: {out / TABLE}"))


def _owners(book: Gradebook, column: Column) -> dict[str, str]:
    """The names behind each stored submission. A group has one."""
    names: dict[str, list[str]] = {}
    for key, entry in column.entries.items():
        if entry.folder:
            names.setdefault(entry.folder, []).append(book.students[key].name or key)
    return {folder: " & ".join(each) for folder, each in names.items()}


def _applicants(store: Store, event: Discipline, owners: Mapping[str, str]) -> Iterator[Applicant]:
    for key in owners:
        if result := store.load(event.assignment, key):
            yield Applicant(event, key, files_of(store, result))


def _fit_to_play(column: Column, outcomes: Mapping[str, Agent | str]) -> dict[str, Agent]:
    agents = {key: each for key, each in outcomes.items() if isinstance(each, Agent)}
    for key, entry in column.entries.items():
        if entry.folder not in agents:
            why = outcomes.get(entry.folder, "there is no graded work")
            click.echo(printable(f"{key} does not play: {why}."))
    if len(agents) < 2:
        raise UsageError(f"A tournament needs two agents, and there are {len(agents)}.")
    return agents
