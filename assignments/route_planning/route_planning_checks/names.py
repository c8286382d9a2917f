"""Names for states, and numbers that print well."""

import itertools
from random import Random
from typing import Any

KINDS = ("numbers", "strings", "tuples")


def names(rng: Random, kind: str, count: int) -> list[Any]:
    """So many states of a kind, in order. One is falsy, and others are easily confused."""
    if kind == "numbers":
        pool: list[Any] = [0, -1, -2, *range(1, count + 2)]
    else:
        parts: Any = "aAb1" if kind == "strings" else (0, -1, -2, 1)
        words = (w for size in itertools.count() for w in itertools.product(parts, repeat=size))
        pool = ["".join(w) if kind == "strings" else w for w in itertools.islice(words, count + 4)]
    return sorted([pool[0], *rng.sample(pool[1:], count - 1)])


def tidy(number: float) -> float:
    """The number in the type that prints best."""
    return int(number) if abs(number) < 1e15 and number == int(number) else float(number)
