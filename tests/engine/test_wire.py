import json
from collections import deque, namedtuple
from decimal import Decimal
from fractions import Fraction

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.sandbox import wire
from searchkit._base.plain import Opaque, to_plain

scalars = st.none() | st.booleans() | st.integers() | st.floats(allow_nan=False) | st.text()
hashables = st.recursive(
    scalars, lambda inner: st.tuples(inner, inner) | st.frozensets(inner), max_leaves=5
)
plain = st.recursive(
    hashables, lambda inner: st.lists(inner) | st.dictionaries(hashables, inner), max_leaves=8
)
tags = st.sampled_from(["list", "dict", "frozenset", "opaque", "tuple", "__class__"])
trees = st.recursive(
    scalars, lambda inner: st.lists(inner) | st.dictionaries(tags, inner), max_leaves=10
)


def is_plain(value):
    if type(value) is dict:
        return all(map(is_plain, value.items()))
    if type(value) in (list, tuple, frozenset):
        return all(map(is_plain, value))
    return type(value) in (type(None), bool, int, float, str, Opaque)


def refused_or_plain(line):
    try:
        message = wire.decode(line)
    except wire.Refused:
        return True
    return type(message) is tuple and type(message[0]) is str and is_plain(message)


@given(plain)
def test_plain_data_survives_the_trip(value):
    for message in (("returned", value), ("ask", 0, "h", (value,))):
        assert wire.decode(wire.encode(message)) == message


@given(st.binary())
def test_arbitrary_bytes_are_refused_cleanly(line):
    assert refused_or_plain(line)


@given(trees)
def test_arbitrary_json_is_refused_or_plain(tree):
    assert refused_or_plain(json.dumps(["returned", tree]).encode())


@given(plain, st.integers(0, 200), st.binary(max_size=3))
def test_a_damaged_message_is_refused_or_plain(value, place, noise):
    line = wire.encode(("returned", value))
    assert refused_or_plain(line[: place % len(line)] + noise + line[place % len(line) + 1 :])


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"[]",
        b"[1]",
        b'["a"] x',
        b'["a",{}]',
        b'["a",{"frozenset":[{"list":[]}]}]',
        b'["a",' + b"[" * 300 + b"]" * 301,
        b'["a",' + b"[" * 100_000,
        b'["a",' + b"9" * 5000 + b"]",
        b'["a",' + b"[]," * 1_000_000 + b"0]",
    ],
    ids=lambda line: repr(line[:20]),
)
def test_these_are_no_messages(line):
    with pytest.raises(wire.Refused):
        wire.decode(line)


@pytest.mark.parametrize(
    ("value", "expected"),
    [
        (deque([1, 2]), [1, 2]),
        (range(2), [0, 1]),
        (namedtuple("Pair", "a b")(1, 2), (1, 2)),
        ({1: 2}.keys(), [1]),
        (Fraction(1, 4), 0.25),
        (Decimal("0.5"), 0.5),
        (numpy.array([[1, 2]]), [[1, 2]]),
        (numpy.float32(0.5), 0.5),
        (numpy.float64(0.5), 0.5),
        (numpy.int8(3), 3),
        (numpy.True_, True),
    ],
)
def test_any_sequence_and_any_real_number_will_do(value, expected):
    assert to_plain(value) == expected and type(to_plain(value)) is type(expected)
