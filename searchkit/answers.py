"""Reading an answer of the shape that a question asks for, and failing kindly on any other."""

import math
import reprlib
from collections import Counter
from collections.abc import Iterable, Set, ValuesView
from typing import Any

from searchkit._base.plain import is_hashable
from searchkit._base.text import count, shorten

__all__ = [
    "FORGOT_RETURN",
    "as_bool",
    "as_collection",
    "as_int",
    "as_mapping",
    "as_number",
    "as_sequence",
    "count",
    "expect_same_items",
    "frozen",
    "is_hashable",
    "show",
]
from searchkit.failure import fail

FORGOT_RETURN = "The function ends without returning its result."


class _Repr(reprlib.Repr):
    def repr_frozenset(self, x: frozenset[Any], level: int) -> str:
        """A student's set arrives as a frozenset."""
        return self.repr_set(set(x), level)


_REPR = _Repr()
_REPR.maxlist = _REPR.maxtuple = _REPR.maxset = _REPR.maxdict = 30
_REPR.maxstring = _REPR.maxother = 120
_REPR.maxlevel = 3


def show(value: object) -> str:
    """A value as a student would write it, cut to a readable length."""
    return shorten(_REPR.repr(value), 400)


def _refuse(value: object, what: str, wanted: str) -> Any:
    forgot = FORGOT_RETURN if value is None and what == "The answer" else ""
    fail(f"{what} should be {wanted}, but it is {show(value)}.", misconception=forgot)


def as_number(value: Any, what: str = "The answer") -> float:
    """A finite real number."""
    if isinstance(value, int | float) and abs(value) < 1.7e308 and not math.isnan(value):
        return value
    return float(_refuse(value, what, "a finite number"))


def as_int(value: Any, what: str = "The answer") -> int:
    """A whole number; `3.0` counts."""
    if isinstance(value, int) or (isinstance(value, float) and value.is_integer()):
        return int(value)
    return int(_refuse(value, what, "a whole number"))


def as_bool(value: Any, what: str = "The answer") -> bool:
    """True or False; 1 and 0 count."""
    if isinstance(value, int | float) and value in (0, 1):
        return bool(value)
    return bool(_refuse(value, what, "True or False"))


def as_sequence(value: Any, what: str = "The answer", length: int | None = None) -> tuple[Any, ...]:
    """The items of a sequence, with every list inside it turned into a tuple."""
    if isinstance(value, list | tuple) and length in (None, len(value)):
        return items if is_hashable(items := tuple(value)) else tuple(map(frozen, items))
    wanted = "a list or a tuple" + ("" if length is None else f" of {length} items")
    return tuple(_refuse(value, what, wanted))


def as_collection(value: Any, what: str = "The answer") -> tuple[Any, ...]:
    """The items of any iterable, where their order does not matter."""
    if isinstance(value, Set | ValuesView | dict):
        value = sorted(value, key=repr)
    return as_sequence(value, what)


def as_mapping(value: Any, what: str = "The answer") -> dict[Any, Any]:
    """A dictionary, or any other mapping, with every list among its values turned into a tuple."""
    if isinstance(value, dict):
        return {key: frozen(item) for key, item in value.items()}
    return dict(_refuse(value, what, "a dictionary"))


def frozen(value: Any) -> Any:
    """Plain data with tuples for its lists and for its dictionaries, so that it can be hashed."""
    if type(value) in (int, str) or (type(value) is not list and is_hashable(value)):
        return value
    return tuple(map(frozen, value.items() if isinstance(value, dict) else value))


def expect_same_items(answer: Any, expected: Iterable[object], noun: str = "item") -> None:
    """Fail unless the answer holds exactly the expected items, once each, in any order."""
    got = Counter(as_collection(answer))
    wanted = dict.fromkeys(expected)
    for item, times in got.items():
        if item not in wanted:
            fail(f"The answer holds the {noun} {show(item)}, which does not belong there.")
        if times > 1:
            fail(f"The answer holds the {noun} {show(item)} {times} times instead of once.")
    for item in wanted:
        if item not in got:
            fail(f"The {noun} {show(item)} is missing from the answer, {show(answer)}.")
