"""What a judge does in a tournament: admit an agent, and referee two of them."""

import importlib
from collections.abc import Sequence
from contextlib import ExitStack, closing
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from autograder.course import Course
from autograder.judge.confined import ConfinedBackend, RemoteSolution
from autograder.sandbox.spawning import Sandbox
from searchkit._base.errors import UsageError
from searchkit._base.text import shorten
from searchkit._marking.namespaces import switch_to
from searchkit._marking.suite import import_folders
from searchkit._work.prepared import Work
from searchkit.failure import Failure
from searchkit.matches import Contest, Forfeit, Player, referee
from searchkit.solution import LoadNotes

if TYPE_CHECKING:
    from autograder.judge.judge import Judge

CONTEST_MODULE = "contest"
_MOST_OPENINGS = 1000  # that are drawn, to find one after which the game goes on
# The page has these words and none of a student's own, which might be meant for the class.
_FORFEITS = {"timeout": "ran out of time", "memory": "ran out of memory", "error": "crashed"}


@dataclass(frozen=True)
class Discipline:
    """Which function of which assignment plays."""

    assignment: str
    function: str


@dataclass(frozen=True)
class Applicant:
    """A submission as it was graded."""

    event: Discipline
    key: str
    files: dict[str, bytes]


@dataclass(frozen=True)
class Agent:
    """A submission that can play. Its notes spare each game a statement that hangs."""

    key: str
    code: dict[str, bytes]
    notes: LoadNotes


@dataclass(frozen=True)
class Meeting:
    """Two agents, who play both sides of one opening."""

    event: Discipline
    agents: tuple[Agent, Agent]
    round: int
    seed: str


@dataclass(frozen=True)
class PlayedGame:
    """One game, as the referee saw it."""

    players: tuple[str, str]  # Max, then Min
    round: int
    moves: tuple[Any, ...]
    opening: int  # how many of them were drawn by lot
    points: float  # Max's, from 0 to 1
    forfeit: str = ""  # what the loser did, in our own words
    detail: str = ""  # for the instructor: it may quote the student's code
    by_wall_clock: bool = False

    def points_of(self, key: str) -> float:
        """One player's."""
        return self.points if key == self.players[0] else 1 - self.points


def contest_of(course: Course, name: str) -> Contest:
    """The contest that an assignment declares, among its public checks or its hidden ones."""
    assignment = course.assignments[name]
    public, hidden = assignment.checks_folder, course.reference(name)
    modules = {
        public / f"{CONTEST_MODULE}.py": f"{public.name}.{CONTEST_MODULE}",
        hidden / f"{CONTEST_MODULE}.py": CONTEST_MODULE,
    }
    if not (path := next(filter(Path.is_file, modules), None)):
        paths = " or ".join(map(str, modules))
        raise UsageError(f"{name} declares no player for a tournament: no {paths}.")
    switch_to(*import_folders(assignment.folder, hidden))
    try:
        contest = importlib.import_module(modules[path]).CONTEST
    except Exception as error:
        raise UsageError(f"{path} is broken. {type(error).__name__}: {error}") from None
    if not isinstance(contest, Contest):
        raise UsageError(f"{path} is broken. Its CONTEST is not a Contest.")
    return contest


def admit(judge: "Judge", applicant: Applicant) -> Agent | str:
    """Load a submission, confined. Returns why it cannot play, if so."""
    event = applicant.event
    code = Work.prepare(judge.course.assignments[event.assignment], applicant.files).code
    agent = Agent(applicant.key, code, LoadNotes())
    with closing(_seated(judge, judge.sandbox, event, agent)) as solution:
        try:
            if not solution.has(event.function):
                return f"{event.function} is not written"
        except Failure as failure:
            return f"the file does not load. {shorten(failure.problem, 200).rstrip('.')}"
        return replace(agent, notes=solution.notes)


def meet(judge: "Judge", meeting: Meeting) -> list[PlayedGame]:
    """Both games. Each agent has a fresh worker for each, and a box of its own."""
    contest = contest_of(judge.course, meeting.event.assignment)
    opening = _opening(contest, Random(meeting.seed))
    first, second = meeting.agents
    return [
        _play(judge, contest, meeting, pair, opening) for pair in ((first, second), (second, first))
    ]


def _opening(contest: Contest, rng: Random) -> list[Any]:
    for _ in range(_MOST_OPENINGS):
        position, moves = contest.start, list[Any]()
        while position.payoff is None:
            if len(moves) == contest.opening:
                return moves
            moves.append(rng.choice(list(children := position.children())))
            position = children[moves[-1]]
    raise UsageError(f"The game is always over after an opening of {contest.opening} plies.")


def _play(
    judge: "Judge",
    contest: Contest,
    meeting: Meeting,
    agents: tuple[Agent, Agent],
    opening: Sequence[Any],
) -> PlayedGame:
    with ExitStack() as stack:
        players = []
        for agent, sandbox in zip(agents, (judge.sandbox, judge.second_sandbox())):
            solution = stack.enter_context(closing(_seated(judge, sandbox, meeting.event, agent)))
            players.append(_by_turns(solution, contest.players[meeting.event.function](solution)))
        moves, payoff, failure = referee(contest.start, players, Random(meeting.seed), opening)
    keys = (agents[0].key, agents[1].key)
    game = PlayedGame(keys, meeting.round, moves, len(opening), (1 + payoff) / 2)
    if not failure:
        return game
    broken = "broke a rule or its budget" if isinstance(failure, Forfeit) else "gave no fit answer"
    return replace(
        game,
        forfeit=_FORFEITS.get(failure.status, broken),
        detail=shorten(failure.problem, 300),
        by_wall_clock=failure.by_wall_clock,
    )


def _seated(judge: "Judge", sandbox: Sandbox, event: Discipline, agent: Agent) -> RemoteSolution:
    assignment = judge.course.assignments[event.assignment]
    backend = ConfinedBackend.holding(agent.code, assignment, sandbox, judge.conditions)
    notes = replace(agent.notes, skipped=dict(agent.notes.skipped))
    solution = backend.solution(contest_of(judge.course, event.assignment).seconds, notes)
    solution.question = event.function
    return solution


def _by_turns(solution: RemoteSolution, player: Player) -> Player:
    """Nothing watches a worker while the other thinks, so it does not run then."""

    def move(moves: Sequence[Any], rng: Random) -> Any:
        solution.hold(False)
        chosen = player(moves, rng)
        solution.hold(True)
        return chosen

    return move
