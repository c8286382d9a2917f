"""A sample of cases with their answers, smallest first. Grading adds others."""

import functools
import json
from pathlib import Path
from typing import Any

from missionaries_checks.rivers import Banks, Distance, Distances, River, RiverState, Rules

RECORDS = Path(__file__).with_name("recorded.json")


def _as_tuples(value: Any) -> Any:
    return tuple(map(_as_tuples, value)) if isinstance(value, list) else value


@functools.cache
def _records() -> dict[str, Any]:
    records: dict[str, Any] = json.loads(RECORDS.read_text(encoding="utf-8"))
    return records


def banks() -> list[Banks]:
    """The cases of `is_safe`."""
    return [Banks(*each) for each in _as_tuples(_records()["banks"])]


@functools.cache
def rivers(name: str) -> list[River]:
    """The "small" or "middling" puzzles, the "crowds", or "parts" of large puzzles."""
    return [River(Rules(*rules), *rest) for rules, *rest in _as_tuples(_records()[name])]


def bad_load(rules: Rules, before: RiverState, after: RiverState) -> str | None:
    """What is wrong with a step's load, if that is recorded. It is for small banks and boats."""
    here, gone = (before, after) if before[2] else (after, before)
    for boat, bank, faults in _records()["bad_loads"]:
        if (*boat, *bank) == (*rules[2:], *here[:2]):
            return next((fault for fault in faults if list(gone[:2]) in faults[fault]), None)
    return None


def distances() -> list[Distances]:
    """The cases of `lower_bound`."""
    return [
        Distances(capacity, tuple(Distance(*each) for each in states))
        for capacity, states in _as_tuples(_records()["distances"])
    ]
