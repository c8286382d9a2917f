"""Turns what a student's function returns into plain data, with none of their methods left."""

import numbers
import sys
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

MAX_ITEMS = 200_000
MAX_DEPTH = 100
MAX_TEXT = 100_000
MAX_BITS = 4096
_SMALL = 1 << 62


@dataclass(frozen=True, eq=False)
class Opaque:
    """Stands for an object that is not plain data. It equals nothing."""

    kind: str

    def __repr__(self) -> str:
        return f"<{self.kind} object>"


class Oversized(BaseException):
    """An answer that is too large or too deep to look at. The message says which."""


def to_plain(value: Any) -> Any:
    """A copy made of None, bool, int, float, str, tuple, list, frozenset, dict and `Opaque`.

    Every other sequence or iterable becomes a list, and every other real number an int or a float.
    """
    kind = type(value)
    if value is None or kind is float or kind is bool or (kind is int and -_SMALL < value < _SMALL):
        return value
    return _copy(value, 0, [MAX_ITEMS])


def _copy(value: Any, depth: int, room: list[int]) -> Any:
    room[0] -= 1
    if room[0] < 0:
        raise Oversized(f"is endless, or has more than {MAX_ITEMS:,} items")
    kind = type(value)
    if kind is int:
        if value.bit_length() > MAX_BITS:
            raise Oversized(f"holds a number of more than {MAX_BITS:,} bits")
        return value
    if kind is str:
        room[0] -= len(value) // 16
        if len(value) > MAX_TEXT:
            raise Oversized(f"holds a string of more than {MAX_TEXT:,} characters")
        return value
    if value is None or kind is float or kind is bool:
        return value
    if depth > MAX_DEPTH:
        raise Oversized(f"is nested more than {MAX_DEPTH} deep, or contains itself")
    depth += 1
    if (kind is tuple or kind is list) and _is_flat(value):
        room[0] -= len(value)
        return value[:]
    if issubclass(kind, tuple):
        return tuple([_copy(item, depth, room) for item in tuple.__iter__(value)])
    if kind is list:
        return [_copy(item, depth, room) for item in value]
    return _convert(value, depth, room)


def _is_flat(items: Any) -> bool:
    """Whether the items are few and small, and so need no copying one by one."""
    if len(items) > 1000:
        return False
    for item in items:
        kind = type(item)
        if not ((kind is int and -_SMALL < item < _SMALL) or (kind is str and len(item) < 16)):
            return False
    return True


def _convert(value: Any, depth: int, room: list[int]) -> Any:
    kind = type(value)
    for base, exact in ((int, int.__int__), (float, float.__float__), (str, str.__str__)):
        if issubclass(kind, base):
            return _copy(exact(value), depth, room)
    numpy = sys.modules.get("numpy")
    if numpy and issubclass(kind, (numpy.ndarray, numpy.generic)):
        return _copy(value.tolist(), depth, room)
    if issubclass(kind, numbers.Number) and not issubclass(kind, complex):
        return _copy(
            int(value) if issubclass(kind, numbers.Integral) else float(value), depth, room
        )
    if issubclass(kind, Mapping):
        return {_key(_copy(k, depth, room)): _copy(v, depth, room) for k, v in value.items()}
    if issubclass(kind, (set, frozenset)):
        return frozenset([_key(_copy(item, depth, room)) for item in value])
    if hasattr(kind, "__iter__") and not issubclass(kind, (bytes, bytearray)):
        return [_copy(item, depth, room) for item in value]
    return Opaque(str(kind.__name__)[:60])


def _key(value: object) -> object:
    return value if is_hashable(value) else Opaque(type(value).__name__)


def is_hashable(value: object) -> bool:
    """Whether the value can be looked up in a set or a dictionary."""
    try:
        hash(value)
    except TypeError:
        return False
    return True
