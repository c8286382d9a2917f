"""Self-play on a game that counts, and the matches that judge what was learned."""

from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any, NamedTuple

from breakthrough import FEATURES, START, Breakthrough, Position
from feature_trees import Vector

from learned_evaluation_checks.matches import COUNTER, NOVICE, play, wins
from learned_evaluation_checks.pictures import replay
from searchkit.answers import as_number, as_sequence, count, show
from searchkit.arguments import Given, Hosted, Seeded
from searchkit.causes import Corner, Inquiry, cause
from searchkit.failure import charged_to, fail
from searchkit.solution import Solution

GAMES, CALLS_A_GAME, RUNS, LEAD = 150, 100, 8, 10
AGAINST_START, AGAINST_COUNTER = (3, 4), (12, 20)  # to win, and to play, in a run

ONE_TOO_MANY = "One game too many is played."
OTHER_CHANCE = (
    "Something other than the arguments, such as the `random` module, affects the result."
)


class Training(NamedTuple):
    seed: int
    games: int = GAMES
    weights: tuple[float, ...] = tuple(NOVICE)
    start: Position = START


# Two lone pawns face each other on the edge, so the mover has one move. Many games are played,
# since a fault may show only when a move is made at random.
FORCED = [Training(1, start=Position(1 << 12, 1 << 18, is_white)) for is_white in (True, False)]
ONE_MOVE = Corner(
    "the start is an ending with only one move",
    lambda case: len(case.start.children()) == 1,
    lambda case: case._replace(start=START),
)


def training(rng: Random, games: int, start: float) -> Training:
    weights = tuple(round(start * rng.uniform(-1, 1), 3) + 0.0 for _ in FEATURES)
    return Training(rng.randrange(10**9), games, weights)


class Counted(Hosted):
    """States are numbers, so that the secret of the features stays here."""

    kind = "Game"
    methods = ("new_game", "max_to_move", "is_over", "successors", "features", "payoff")

    def __init__(self, case: Training) -> None:
        super().__init__()
        self.case, self.game = case, Breakthrough(case.seed, case.start)
        self.games = self.expansions = 0
        self.positions, self._states = list[Position](), dict[Position, int]()
        self.line: list[int] = []  # the states that were expanded
        self.choices: list[list[int]] = []  # and their successors

    def source(self) -> Given:
        start = [] if self.case.start == START else [tuple(self.case.start)]
        return Given(Breakthrough, self.case.seed, *start)

    def new_game(self) -> int:
        self.games += 1
        if self.games > 2 * self.case.games:
            fail(f"It was stopped at game {self.games}, with a budget of {self.case.games}.")
        return self._state(self.game.new_game())

    def max_to_move(self, state: Any) -> bool:
        return self._position(state).max_to_move

    def is_over(self, state: Any) -> bool:
        return self._position(state).payoff is not None

    def features(self, state: Any) -> Vector:
        return self.game.features(self._position(state))

    def payoff(self, state: Any) -> float | None:
        if not self.is_over(state):
            fail("Your code asked for the payoff of a game that is not over.")
        return self._position(state).payoff

    def successors(self, state: Any) -> list[int]:
        self.expansions += 1
        if self.expansions > 2 * (most := CALLS_A_GAME * self.case.games):
            fail(f"It was stopped at expansion {self.expansions:,}, with a budget of {most:,}.")
        children = [self._state(each) for each in self._position(state).children().values()]
        self.line.append(state)
        self.choices.append(children)
        return list(children)

    def _state(self, position: Position) -> int:
        if (state := self._states.get(position)) is None:
            state = self._states[position] = len(self.positions)
            self.positions.append(position)
            self.send_ahead("is_over", state, (payoff := position.payoff) is not None)
            self.send_ahead("max_to_move", state, position.max_to_move)
            self.send_ahead("features", state, self.game.features(position))
            if payoff is not None:
                self.send_ahead("payoff", state, payoff)
        return state

    def _position(self, state: Any) -> Position:
        if not isinstance(state, int) or not 0 <= state < len(self.positions):
            fail(f"Your code asked the game about {show(state)}, which is not a state.")
        return self.positions[state]


def train(solution: Solution, case: Training) -> tuple[Counted, Vector]:
    """The game with its counts, and the weights of the plain features."""
    game = Counted(case)
    arguments = {"weights": list(case.weights), "games": case.games, "rng": Seeded(case.seed // 7)}
    answer = as_sequence(solution.call("self_play", game=game, **arguments), length=len(FEATURES))
    return game, game.game.undisguised([as_number(each, "Each weight") for each in answer])


def expect_within_budget(game: Counted) -> None:
    if game.games > (games := game.case.games):
        problem = f"It began {count(game.games, 'game')}, with a budget of {games}."
        fail(problem, misconception=ONE_TOO_MANY * (game.games == games + 1))
    if game.expansions > (most := CALLS_A_GAME * games):
        fail(f"It made {game.expansions:,} calls of successors, with a budget of {most:,}.")


def expect_strength(solution: Solution, seed: int) -> None:
    rng, over_start, over_counter = Random(seed), 0, 0
    for run in range(1, RUNS + 1):
        with charged_to("answer"):
            _, weights = train(solution, Training(rng.randrange(10**9)))
        over_start += wins(weights, NOVICE, AGAINST_START[1], rng)
        over_counter += wins(weights, COUNTER, AGAINST_COUNTER[1], rng)
        pace = min(AGAINST_COUNTER[0] * run + LEAD, AGAINST_COUNTER[0] * RUNS)
        if over_start >= AGAINST_START[0] * run and over_counter >= pace:
            return
        if over_counter + AGAINST_COUNTER[1] * (RUNS - run) < AGAINST_COUNTER[0] * RUNS:
            break
    learned = ", ".join(f"{name} {weight:.2g}" for name, weight in zip(FEATURES, weights))
    game = min((play(weights, COUNTER, rng) for _ in range(8)), key=lambda each: each.payoff)
    fail(
        f"After {count(run, 'run')}, your weights had won {over_start} of {AGAINST_START[1] * run} "
        f"games against the starting weights, and {over_counter} of {AGAINST_COUNTER[1] * run} "
        f"against Counter. In {RUNS} runs they need {AGAINST_START[0] * RUNS} and "
        f"{AGAINST_COUNTER[0] * RUNS}. With the secret undone, the last run's were: {learned}.",
        picture=lambda: replay(game, "Your last weights are White, against Counter."),
    )


def _probe(
    inquiry: Inquiry, games: int, weights: Sequence[float] = tuple(NOVICE), seed: int = 1
) -> tuple[Counted, Vector]:
    return train(inquiry.solution, Training(seed, games, tuple(weights)))


@cause
def learns_nothing(inquiry: Inquiry) -> str | None:
    """What is learned is lost: the weights come back as they were given."""
    game, weights = _probe(inquiry, 5, given := (0.125, -0.125) * 4)
    if game.games and weights == game.game.undisguised(given):
        return (
            f"After {count(game.games, 'game')}, it returned the very weights that it began with."
        )
    return None


@cause
def plays_too_little(inquiry: Inquiry) -> str | None:
    """Most of the games that are allowed are never played."""
    game, _ = _probe(inquiry, 40)
    if game.games < 3 and game.expansions < 100:
        return f"With 40 allowed, it began {game.games}, and made {game.expansions} expansions."
    return None


def _standings(inquiry: Inquiry) -> list[float] | None:
    """For Min and for Max, how highly the starting weights rank the moves that it made, 0 to 1."""
    ranks: list[list[float]] = [[], []]
    for seed in range(12):
        given = training(Random(seed), 1, 0.1).weights
        game, _ = _probe(inquiry, 1, given, seed)
        for state, children, chosen in zip(game.line, game.choices, game.line[1:]):
            if chosen not in children:
                return None  # it searches, so its moves cannot be told from its look-ahead
            values = [sum(w * x for w, x in zip(given, game.features(each))) for each in children]
            value = values[children.index(chosen)]
            below = sum((each < value) + (each <= value) for each in values) / 2
            ranks[game.max_to_move(state)].append(below / len(values))
    return [fmean(each) for each in ranks] if min(map(len, ranks)) > 30 else None


def _seen(standings: Sequence[float]) -> str:
    low, high = standings
    return f"By its weights, Max's moves beat {high:.0%} of the others, and Min's {low:.0%}."


@cause
def min_helps_max(inquiry: Inquiry) -> str | None:
    """Min chooses as Max does, and takes the successor of highest value."""
    return _seen(ranks) if (ranks := _standings(inquiry)) and min(ranks) > 0.7 else None


@cause
def plays_to_lose(inquiry: Inquiry) -> str | None:
    """Max takes the successor of lowest value."""
    return _seen(ranks) if (ranks := _standings(inquiry)) and ranks[1] < 0.3 else None


@cause
def plays_at_random(inquiry: Inquiry) -> str | None:
    """Most moves take no notice of the weights, so the games are little better than random."""
    ranks = _standings(inquiry)
    return _seen(ranks) if ranks and abs(ranks[1] - ranks[0]) < 0.2 and ranks[0] < 0.62 else None


@cause
def learns_to_lose(inquiry: Inquiry) -> str | None:
    """The weights move the wrong way, as when the payoff or the error has the wrong sign."""
    runs = [_probe(inquiry, 10, seed=seed)[1] for seed in range(4)]
    if all(weights[FEATURES.index("about to win")] < 0 for weights in runs):
        return "In four short runs, being about to win always got a weight below 0."
    return None


CAUSES = [
    plays_too_little,
    learns_nothing,
    min_helps_max,
    plays_to_lose,
    plays_at_random,
    learns_to_lose,
]
