"""The tournament's page, for the class; and its table, for the instructor."""

import itertools
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from autograder.tables.writing import as_csv
from autograder.tournament.games import PlayedGame
from autograder.tournament.ratings import Rating, rate
from searchkit._views.pages import page_from
from searchkit.matches import Contest

_COLOURS = "Amber Azure Coral Golden Indigo Ivory Jade Olive Ruby Silver Teal Violet"
_BIRDS = "Crane Falcon Finch Heron Ibis Kite Lark Magpie Osprey Owl Puffin Raven Swift Tern Wren"


@dataclass(frozen=True)
class Placing:
    """One agent's line."""

    rank: int
    key: str
    rating: Rating
    games: list[PlayedGame]

    @property
    def tally(self) -> list[int]:
        """Its wins, draws and losses."""
        points = [game.points_of(self.key) for game in self.games]
        return [sum(p > 0.5 for p in points), points.count(0.5), sum(p < 0.5 for p in points)]

    @property
    def forfeits(self) -> list[PlayedGame]:
        """The games in which it failed to move."""
        return [game for game in self.games if game.forfeit and not game.points_of(self.key)]


def standings(games: Sequence[PlayedGame], shown: Mapping[str, str]) -> list[Placing]:
    """The strongest first. Equals share a rank, and go by the names that are `shown`."""
    played: dict[str, list[PlayedGame]] = defaultdict(list)
    for game in games:
        for key in game.players:
            played[key].append(game)
    ratings = rate(sorted(played), games)
    lines: list[Placing] = []
    for place, key in enumerate(sorted(played, key=lambda k: (-ratings[k].value, shown[k])), 1):
        is_tied = lines and lines[-1].rating.value == ratings[key].value
        lines.append(Placing(lines[-1].rank if is_tied else place, key, ratings[key], played[key]))
    return lines


def pseudonyms(keys: Sequence[str], secret: str) -> dict[str, str]:
    """A name for each agent, which says nothing without the secret."""
    birds = list(map(" ".join, itertools.product(_COLOURS.split(), _BIRDS.split())))
    names = [
        f"{bird} {n + 1}" if n else bird
        for n in range(1 + len(keys) // len(birds))
        for bird in birds
    ]
    return dict(zip(sorted(keys), Random(secret).sample(names, len(keys))))


def table(lines: Sequence[Placing], shown: Mapping[str, str], owners: Mapping[str, str]) -> bytes:
    """Whose each agent is, and why it first forfeited."""
    header = "rank,student,name,shown as,rating,margin,won,drawn,lost,forfeited,first forfeit"
    rows = [
        (
            *(each.rank, each.key, owners[each.key], shown[each.key], *map(round, each.rating)),
            *(*each.tally, len(each.forfeits), each.forfeits[0].detail if each.forfeits else ""),
        )
        for each in lines
    ]
    return as_csv([header.split(","), *(list(map(str, row)) for row in rows)])


def page(
    title: str,
    terms: str,
    contest: Contest,
    lines: Sequence[Placing],
    games: Sequence[PlayedGame],
    shown: Mapping[str, str],
) -> str:
    """Ratings, and a replay of every game. It names an agent only as it is `shown`."""
    place = {each.key: number for number, each in enumerate(lines)}
    rows = contest.board(())
    replays = {
        "names": [shown[each.key] for each in lines],
        "sides": contest.sides,
        "sideNames": contest.names,
        "columns": len(rows[0]),
        "start": "".join(rows),
        "games": [
            [
                *map(place.get, g.players),
                g.round,
                g.opening,
                g.points,
                g.forfeit,
                [*_plies(contest, g)],
            ]
            for g in games
        ],
    }
    return page_from(
        Path(__file__).with_name("templates") / "tournament.html",
        title=title,
        terms=terms,
        lines=lines,
        least=min(each.rating.value - each.rating.margin for each in lines),
        most=max(each.rating.value + each.rating.margin for each in lines),
        replays=replays,
    )


def _plies(contest: Contest, game: PlayedGame) -> Iterator[list[object]]:
    """Each ply as the cells that it changes: a place, then what stands there, and so on."""
    boards = ("".join(contest.board(game.moves[:ply])) for ply in range(len(game.moves) + 1))
    for before, after in itertools.pairwise(boards):
        yield [part for at, new in enumerate(after) if new != before[at] for part in (at, new)]
