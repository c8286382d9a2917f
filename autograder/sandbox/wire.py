"""What a worker sends: one line of JSON for each message. The decoder trusts none of it.

A JSON array is a tuple. A list, set, dictionary or opaque object is an object with one key.
"""

import json
from functools import lru_cache
from typing import Any

from searchkit._base.plain import MAX_DEPTH, Opaque

MAX_BYTES = 8 << 20
MAX_VALUES = 800_000
_SCALARS = frozenset([int, str, float, bool, type(None)])
_write = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_read = json.JSONDecoder().raw_decode


class Refused(ValueError):
    """Bytes that are not a message."""


def encode(message: tuple[Any, ...]) -> bytes:
    """A message of plain data as a line."""
    if message[0] == "ask" and len(message[3]) == 1 and type(state := message[3][0]) in (int, str):
        return b'["ask",%d,"%s",[%s]]\n' % (
            message[1],
            message[2].encode(),
            (repr(state) if type(state) is int else _write(state)).encode(),
        )  # the commonest message, written by hand for speed
    return _write(_tag(message)).encode() + b"\n"


def too_large(line: bytes) -> bool:
    """Whether decoding the line could take much memory."""
    size = len(line)
    return size > MAX_BYTES or (
        size > MAX_VALUES and sum(map(line.count, (b",", b"[", b"{"))) > MAX_VALUES
    )


def decode(line: bytes) -> tuple[Any, ...]:
    """The message in a line. Anything else raises `Refused`."""
    # Most messages are short questions that recur, and one with no tag is all tuples, so shareable.
    return _decode_again(line) if len(line) < 60 and b"{" not in line else _decode(line)


def _decode(line: bytes) -> tuple[Any, ...]:
    if too_large(line):
        raise Refused("the message is too large")
    try:
        text = line.decode("ascii").removesuffix("\n")
        tree, end = _read(text)
        if end == len(text) and type(tree) is list and tree and type(tree[0]) is str:
            return _untag(tree, 0)  # type: ignore[no-any-return]
    except (ValueError, TypeError, RecursionError) as error:
        raise Refused("the message is malformed") from error
    raise Refused("the message is malformed")


_decode_again = lru_cache(maxsize=4096)(_decode)


def _tag(value: Any) -> Any:
    kind = type(value)
    if kind is Opaque:
        return {"opaque": value.kind}
    items = [
        x if type(x) in _SCALARS else _tag(x) for x in (value.items() if kind is dict else value)
    ]
    return items if kind is tuple else {kind.__name__: items}


def _untag(tree: Any, depth: int) -> Any:
    if depth > 2 * MAX_DEPTH + 10:
        raise ValueError("too deep")
    if type(tree) is list:
        return tuple([x if type(x) in _SCALARS else _untag(x, depth + 1) for x in tree])
    ((tag, body),) = tree.items()
    if tag == "opaque" and type(body) is str:
        return Opaque(body[:60])
    if tag in _CONTAINERS and type(body) is list:
        return _CONTAINERS[tag](_untag(body, depth))
    raise ValueError("unknown tag")


_CONTAINERS: dict[str, type] = {"list": list, "frozenset": frozenset, "dict": dict}
