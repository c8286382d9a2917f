"""Names and orders that say nothing about a case's answer."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Any, TypeVar

from searchkit.games import STATE_NAMES, letters

T = TypeVar("T")


def shuffled(rng: Random, items: Collection[T]) -> list[T]:
    """The items in any order."""
    return rng.sample(list(items), len(items))


def arranged(rng: Random, bottom_up: Sequence[T], order: str) -> list[T]:
    """The items in one of the domains' orders."""
    if order == "shuffled":
        return shuffled(rng, bottom_up)
    return list(bottom_up if order == "up" else reversed(bottom_up))


def drawn_names(rng: Random, size: int, kind: str) -> list[Any]:
    """So many names of one kind, in any order."""
    if kind == "numbers":  # -1 and -2 have one hash, and equal large numbers are different objects
        return shuffled(rng, [0, -1, -2, 1, 2, *range(1000, 1000 + size)][:size])
    return shuffled(rng, STATE_NAMES[kind](size))


def new_names(rng: Random, old: Collection[Any]) -> dict[Any, Any]:
    """For each old name, a new one of some kind."""
    return dict(zip(old, drawn_names(rng, len(old), rng.choice(list(STATE_NAMES)))))


def plain_names(old: Collection[Any]) -> dict[Any, Any]:
    """For each old name, a letter. It is empty if they are those letters already."""
    name = dict(zip(old, letters()))
    return {} if set(old) == set(name.values()) else name
