"""A sample of cases with their answers, smallest first. Grading adds others."""

import functools
import json
from pathlib import Path
from typing import Any

from puzzle_models_checks.positions import BestPlans, Coins, Distance, Exits, Position, Towers

RECORDS = Path(__file__).with_name("recorded.json")


@functools.cache
def _records() -> dict[str, Any]:
    records: dict[str, Any] = json.loads(RECORDS.read_text(encoding="utf-8"))
    return records


def _state(word: str, pegs: int | None) -> Any:
    """Towers are written as their digits. Coins have no pegs."""
    return tuple(map(int, word)) if pegs else word


def _states(words: str, pegs: int | None) -> tuple[Any, ...]:
    return tuple(_state(word, pegs) for word in words.split())


def _position(word: str, pegs: int | None) -> Position:
    return Towers(_state(word, pegs), pegs) if pegs else Coins(word)


def exits(question: str) -> tuple[Exits, ...]:
    """The cases of `coin_moves` or `hanoi_moves`."""
    return tuple(
        Exits(_position(start, pegs), _states(states, pegs))
        for start, pegs, states in _records()[question]
    )


def distances(question: str) -> tuple[Distance, ...]:
    """The cases of `coin_bound` or `hanoi_bound`."""
    return tuple(
        Distance(_position(start, pegs), relaxed, moves, _states(plan, pegs))
        for start, pegs, relaxed, moves, plan in _records()[question]
    )


@functools.cache
def best_plans(question: str) -> list[BestPlans]:
    """The cases of `coin_plan` or `hanoi_plan`."""
    return [
        BestPlans(
            _position(start, pegs),
            tuple({_state(a, pegs): _states(b, pegs) for a, b in each.items()} for each in stages),
        )
        for start, pegs, stages in _records()[question]
    ]
