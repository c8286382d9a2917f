"""What a worker sends: one line of JSON for each message. The decoder trusts none of it.

A JSON array is a tuple, or the fields of a message. A list, set, dictionary or opaque object is
an object with one key.
"""

import json
from functools import lru_cache
from typing import Any, Literal

import msgspec

from searchkit._base.plain import MAX_DEPTH, Opaque
from searchkit._runtime.messages import Ask, Query, Reply, Returned, parse

MAX_BYTES = 8 << 20
MAX_VALUES = 800_000
SHORT = 4000  # bytes, which can hold nothing too large
_SCALARS = frozenset([int, str, float, bool, type(None)])
_are_scalars = _SCALARS.issuperset
_write_quickly = msgspec.json.Encoder().encode
_write = json.JSONEncoder(separators=(",", ":"), check_circular=False).encode
_read = json.JSONDecoder().raw_decode


class Malformed(ValueError):
    """Bytes that are not a message."""


class _FlatList(msgspec.Struct, forbid_unknown_fields=True):
    items: list[int | float | str] = msgspec.field(name="list")


# Nearly every message is a query whose one argument is flat. msgspec reads that in one step.
_read_query = msgspec.json.Decoder(
    tuple[Literal["ask"], int, str, tuple[int | str | tuple[int | str, ...] | _FlatList]]
).decode


def encode(message: Query | Reply) -> bytes:
    """A message as a line."""
    tree: Any
    if type(message) is Ask:
        tree = ("ask", message.host, message.method, _tag(message.arguments))
    elif type(message) is Returned and message.changed is None:
        tree = ("returned", *_tag((message.answer,)))
    else:
        tree = _tag(message)
    try:
        line = _write_quickly(tree)
    except UnicodeEncodeError:
        line = b"null"
    if b"null" in line or not line.isascii():  # msgspec writes null for an infinity too
        line = _write(tree).encode()
    return line + b"\n"


def too_large(line: bytes) -> bool:
    """Whether decoding the line could take much memory."""
    size = len(line)
    return size > MAX_BYTES or (
        size > MAX_VALUES and sum(map(line.count, (b",", b"[", b"{"))) > MAX_VALUES
    )


def decode(line: bytes) -> Query | Reply:
    """The message in a line. Anything else raises `Malformed`."""
    # Most messages are short queries that recur. One with no list in it can safely be shared.
    return _decode_again(line) if len(line) < 60 and b"{" not in line else _decode(line)


def _decode(line: bytes) -> Query | Reply:
    if len(line) < SHORT and line.startswith(b'["ask"'):
        try:
            query: Any = _read_query(line)
        except (ValueError, msgspec.DecodeError):
            pass
        else:
            _, host, method, (argument,) = query
            is_list = type(argument) is _FlatList
            return Ask(host, method, (argument.items if is_list else argument,))
    if too_large(line):
        raise Malformed("the message is too large")
    try:
        text = line.decode("ascii").removesuffix("\n")
        tree, end = _read(text)
        if end == len(text) and type(tree) is list and tree and type(tree[0]) is str:
            return parse(_untag(tree, 0))
    except (ValueError, TypeError, RecursionError) as error:
        raise Malformed("the message is malformed") from error
    raise Malformed("the message is malformed")


_decode_again = lru_cache(maxsize=4096)(_decode)


def _tag(value: Any) -> Any:
    kind = type(value)
    if kind is tuple or kind is list:
        if not _are_scalars(map(type, value)):
            value = [x if type(x) in _SCALARS else _tag(x) for x in value]
        return value if kind is tuple else {"list": value}
    if kind is Opaque:
        return {"opaque": value.kind}
    if isinstance(value, msgspec.Struct):
        name, fields = value.__struct_config__.tag, msgspec.structs.astuple(value)
        return _tag((name, *fields) if name else fields)
    items = [
        x if type(x) in _SCALARS else _tag(x) for x in (value.items() if kind is dict else value)
    ]
    return {kind.__name__: items}


def _untag(tree: Any, depth: int) -> Any:
    if depth > 2 * MAX_DEPTH + 10:
        raise ValueError("too deep")
    if type(tree) is list:
        if _are_scalars(map(type, tree)):
            return tuple(tree)
        return tuple([x if type(x) in _SCALARS else _untag(x, depth + 1) for x in tree])
    ((tag, body),) = tree.items()
    if tag == "opaque" and type(body) is str:
        return Opaque(body[:60])
    if tag in _CONTAINERS and type(body) is list:
        return _CONTAINERS[tag](_untag(body, depth))
    raise ValueError("unknown tag")


_CONTAINERS: dict[str, type] = {"list": list, "frozenset": frozenset, "dict": dict}
