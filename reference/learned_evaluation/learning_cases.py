"""Inputs that are drawn by chance, with their answers worked out."""

import itertools
import math
import string
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

import learning_oracles as oracles
from feature_trees import Vector
from learned_evaluation_checks import slips
from learned_evaluation_checks.values import is_near, rounded

from searchkit.worked import Worked

MOST_NUMBERS_WITH_SLIPS = 800  # a larger case is reduced before its slips are needed


def work_out(question: str, **arguments: Any) -> Worked:
    """Answers are rounded, well within the tolerance, so that a case is short enough to store."""
    known = slips.OF[question]
    size = repr(arguments).count(",") * arguments.get("passes", 1)
    tried = known if size < MOST_NUMBERS_WITH_SLIPS else {}
    case = Worked.out(getattr(oracles, question), tried, **arguments)
    case = case._replace(slips={s: a for s, a in case.slips.items() if not is_near(a, case.right)})
    endless = [s for s, each in case.slips.items() if not math.isfinite(sum(_listed(each)))]
    return case.without([*endless, *known.keys() - tried.keys()]).changed(rounded)


def answer_only(question: str, **arguments: Any) -> Worked:
    """Many times quicker. A case that fails gets its slips as it is reduced."""
    case = Worked.out(getattr(oracles, question), {}, **arguments)
    return case.without(slips.OF[question]).changed(rounded)


def _listed(answer: Any) -> Vector:
    return answer if isinstance(answer, list) else [answer]


def _vector(rng: Random, size: int, numbers: float) -> Vector:
    most = {1: 3, 0.25: 8, 0.001: 2000}[numbers]
    whole = (rng.randint(-most, most) * (rng.random() > 0.1) for _ in range(size))
    return [round(each * numbers, 3) for each in whole]


def _target(rng: Random) -> float:
    return rng.choice([-1, 1, -1, 1, 0, 0.5, -2.5, 3])


def _with_repeats(rng: Random, items: list[Any]) -> list[Any]:
    return [rng.choice(items) if rng.random() < 0.15 else each for each in items]


def estimate(
    rng: Random, size: int, numbers: float, out: Callable[..., Worked] = work_out
) -> Worked:
    weights, features = (_vector(rng, size, numbers) for _ in "wf")
    return out("evaluate", weights=weights, features=features)


def nudge(
    rng: Random, size: int, numbers: float, step: float, out: Callable[..., Worked] = work_out
) -> Worked:
    weights, features = (_vector(rng, size, numbers) for _ in "wf")
    return out("nudge", weights=weights, features=features, target=_target(rng), step=step)


def fit(
    rng: Random,
    size: int,
    numbers: float,
    examples: int,
    passes: int,
    out: Callable[..., Worked] = work_out,
) -> Worked:
    examples = min(examples, 6) if size * passes > 200 else examples
    rows = _with_repeats(
        rng, [(_vector(rng, size, numbers), _target(rng)) for _ in range(examples)]
    )
    longest = max((sum(x * x for x in features) for features, _ in rows), default=0)
    step = 2.0 ** -math.ceil(math.log2(max(2, longest)))
    return out("fit", weights=_vector(rng, size, numbers), examples=rows, step=step, passes=passes)


def settling(rng: Random) -> Worked:
    """So many passes over so few examples that the weights all but stop."""
    return fit(rng, rng.randint(1, 2), 1, rng.randint(1, 2), rng.choice([25, 40, 60]))


def search(
    rng: Random,
    question: str,
    size: int,
    numbers: float,
    side: bool,
    plies: int,
    depth: int,
    out: Callable[..., Worked] = work_out,
) -> Worked:
    letters = string.ascii_uppercase
    names = (a + b for a, b in itertools.product(["", *letters], letters))
    levels, moves = [[next(names)]], {}
    for _ in range(plies):
        going = [state for n, state in enumerate(levels[-1]) if not n or rng.random() < 0.7]
        for state in going:
            moves[state] = [next(names) for _ in range(rng.choice([1, 2, 2, 3][: 4 - (plies > 3)]))]
        levels.append([child for state in going for child in moves[state]])
        rng.shuffle(levels[-1])
    states = sorted(state for level in levels for state in level)
    game = {
        "moves": moves,
        "features": {state: _vector(rng, size, numbers) for state in states},
        "payoffs": {state: _target(rng) for state in states if state not in moves},
        "max_starts": side,
    }
    extra = {"step": rng.choice([0.1, 0.5])} if question == "search_update" else {}
    weights = _vector(rng, size, numbers)
    return out(
        question, game=game, state="A", depth=max(0, plies + depth), weights=weights, **extra
    )


def targets(rng: Random, plies: int, decay: float, out: Callable[..., Worked] = work_out) -> Worked:
    estimates = _with_repeats(rng, _vector(rng, plies, 0.25))
    return out("td_targets", estimates=estimates, payoff=_target(rng), decay=decay)


def update(
    rng: Random,
    size: int,
    numbers: float,
    step: float,
    plies: int,
    decay: float,
    out: Callable[..., Worked] = work_out,
) -> Worked:
    positions = _with_repeats(rng, [_vector(rng, size, numbers) for _ in range(plies)])
    rest = {"payoff": _target(rng), "decay": decay, "step": step}
    return out("td_update", weights=_vector(rng, size, numbers), positions=positions, **rest)


def _shorter(items: list[Any]) -> Iterator[list[Any]]:
    if len(items) > 4:
        yield from (items[: len(items) // 2], items[len(items) // 2 :])
    yield from (items[:n] + items[n + 1 :] for n in range(min(len(items), 12)))


def _with_features(given: dict[str, Any], kept: list[int]) -> dict[str, Any]:
    def cut(vector: Vector) -> Vector:
        return [vector[n] for n in kept]

    changes: dict[str, Any] = {
        name: cut(given[name]) for name in ("weights", "features") if name in given
    }
    if "positions" in given:
        changes["positions"] = list(map(cut, given["positions"]))
    if "examples" in given:
        changes["examples"] = [(cut(features), target) for features, target in given["examples"]]
    if "game" in given:
        features = {state: cut(each) for state, each in given["game"]["features"].items()}
        changes["game"] = given["game"] | {"features": features}
    return changes


def _pruned(game: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for state, children in game["moves"].items():
        for fewer in filter(None, _shorter(children)):
            moves, kept = game["moves"] | {state: fewer}, ["A"]
            for each in kept:
                kept += moves.get(each, ())
            tables = {"moves": moves, "features": game["features"], "payoffs": game["payoffs"]}
            yield game | {n: {s: t[s] for s in t if s in kept} for n, t in tables.items()}


def _changes(given: dict[str, Any]) -> Iterator[dict[str, Any]]:
    for name in given.keys() & {"passes", "depth"}:
        counts = sorted({1, given[name] // 2, given[name] - 1})
        yield from ({name: n} for n in counts if 0 < n < given[name])
    for name in ("examples", "positions", "estimates"):
        yield from ({name: fewer} for fewer in _shorter(given.get(name, [])))
    for kept in filter(None, _shorter(list(range(len(given.get("weights", ())))))):
        yield _with_features(given, kept)
    if "game" in given:
        yield from ({"game": game} for game in _pruned(given["game"]))


def smaller(question: str) -> Callable[[Worked], Iterator[Worked]]:
    """A reducer."""
    return lambda case: (work_out(question, **case.arguments | c) for c in _changes(case.arguments))


def _halved(value: Any) -> Any:
    """Every number but a truth value, wherever it lies."""
    if isinstance(value, dict):
        return {name: _halved(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return type(value)(map(_halved, value))
    return value if isinstance(value, bool | str) else value / 2


def twins(question: str) -> Callable[[Random, Worked], Iterator[Worked]]:
    """The same call with one argument changed, for each that may take other values."""

    def of(rng: Random, case: Worked) -> Iterator[Worked]:
        given = case.arguments
        for name in (name for name in given if name not in ("state", "step", "decay")):
            other = given[name] // 2 if name in ("passes", "depth") else _halved(given[name])
            yield work_out(question, **given | {name: other})
        for name, value in (("step", 0.001), ("decay", rng.choice([0.25, 0.7]))):
            if name in given:
                yield work_out(question, **given | {name: value})

    return of
