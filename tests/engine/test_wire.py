import json
from collections import deque, namedtuple
from decimal import Decimal
from fractions import Fraction

import msgspec
import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st

from autograder.sandbox import wire
from searchkit._base.plain import Opaque, to_plain
from searchkit._base.trouble import Place, Trouble
from searchkit._runtime.messages import Ask, Message, Raised, Returned, Swept

TROUBLE = Trouble("error", "Oh.", (Place("a.py", 1, "f", "x = 1"),), "KeyError")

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
    except wire.Malformed:
        return True
    return isinstance(message, Message) and is_plain(msgspec.structs.astuple(message))


@given(plain)
def test_plain_data_survives_the_trip(value):
    for message in (Returned(value), Ask(0, "h", (value,)), Swept([value], Raised(TROUBLE))):
        assert wire.decode(wire.encode(message)) == message


@given(st.binary())
def test_arbitrary_bytes_are_refused_cleanly(line):
    assert refused_or_plain(line)


@given(trees)
def test_arbitrary_json_is_refused_or_plain(tree):
    assert refused_or_plain(json.dumps(["returned", tree]).encode())


@given(plain, st.integers(0, 200), st.binary(max_size=3))
def test_a_damaged_message_is_refused_or_plain(value, place, noise):
    line = wire.encode(Returned(value))
    assert refused_or_plain(line[: place % len(line)] + noise + line[place % len(line) + 1 :])


@pytest.mark.parametrize(
    "line",
    [
        b"",
        b"[]",
        b"[1]",
        b'["load","a.py",[],[],[]]',
        b'["ask","0","h",[]]',
        b'["raised",["passed","Well done."]]',
        b'["testsmeasured",-1]',
        b'["returned"] x',
        b'["returned",{}]',
        b'["returned",{"frozenset":[{"list":[]}]}]',
        b'["returned",' + b"[" * 300 + b"]" * 301,
        b'["returned",' + b"[" * 100_000,
        b'["returned",' + b"9" * 5000 + b"]",
        b'["returned",' + b"[]," * 1_000_000 + b"0]",
    ],
    ids=lambda line: repr(line[:20]),
)
def test_these_are_no_messages(line):
    with pytest.raises(wire.Malformed):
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


@given(st.lists(scalars | st.floats(), max_size=4) | st.tuples(scalars, scalars) | scalars)
def test_a_flat_argument_keeps_its_types(value):
    for message in (Ask(0, "h", (value,)), Returned(value), Ask(0, "h", ("\ud800", value))):
        assert repr(wire.decode(wire.encode(message))) == repr(message)


@given(st.lists(trees, max_size=2), st.integers(0, 200), st.binary(max_size=3))
def test_a_forged_query_is_refused_or_plain(arguments, place, noise):
    line = json.dumps(["ask", 0, "h", arguments]).encode()
    assert refused_or_plain(line)
    assert refused_or_plain(line[: place % len(line)] + noise + line[place % len(line) + 1 :])
