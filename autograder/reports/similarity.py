"""Pairs of submissions that share unusual code. The work grows linearly with the class."""

import hashlib
import heapq
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property

import msgspec
import numpy as np

from autograder.gradebook import Column
from autograder.reports import fingerprints
from autograder.reports.fingerprints import Hashes, Normalised, source_of
from autograder.store import Store, write_atomically
from searchkit._base.text import decode

PAIRS_SHOWN = 20
LEAST_SHARED = 20  # fingerprints: about eight lines
LEAST_SHARE = 0.6
# Code that more students than this have is the obvious way to write it. The bound is also what
# keeps the search linear.
MOST_HOLDERS = 20
CACHE_FORMAT = 1  # raise it when code is normalised differently


@dataclass(frozen=True)
class Side:
    """One student's code, with the shared lines marked."""

    student: str
    lines: list[tuple[str, bool]]


@dataclass(frozen=True)
class Pair:
    """Two submissions that look alike."""

    share: float  # of the smaller one's unusual code
    sides: tuple[Side, Side]
    equals: list[str]  # further students whose code is the same as one of these, names aside


@dataclass(frozen=True, order=True)
class _Likeness:
    share: float
    shared: int
    first: int  # a group of equal submissions
    second: int  # the same group again stands for its own members


class _Cache(msgspec.Struct):
    format: int
    method: str
    prints: dict[str, bytes]


class Comparison:
    """Compares the submissions to one assignment."""

    def __init__(self, store: Store, column: Column) -> None:
        self._store = store
        self._column = column
        self._assignment = assignment = column.assignment
        names = (assignment.solution_file, *assignment.manifest.given)
        paths = [assignment.folder / name for name in names if name.endswith(".py")]
        self._given = [decode(path.read_bytes()) for path in paths if path.is_file()]

    def pairs(self, digests: Mapping[str, str]) -> tuple[list[Pair], int]:
        """The most alike pairs, and how many there are in all."""
        groups: dict[bytes, list[str]] = {}
        for student, packed in self._prints(digests).items():
            if len(_unpack(packed)) >= LEAST_SHARED:
                groups.setdefault(packed, []).append(student)
        members = list(groups.values())
        best: list[_Likeness] = []
        found = 0
        for likeness in _alike([_unpack(packed) for packed in groups], list(map(len, members))):
            found += 1
            (heapq.heappush if len(best) < PAIRS_SHOWN else heapq.heappushpop)(best, likeness)
        return [self._pair(likeness, members) for likeness in sorted(best, reverse=True)], found

    def _pair(self, likeness: _Likeness, members: list[list[str]]) -> Pair:
        first, second = members[likeness.first], members[likeness.second]
        students = (first[0], second[1] if first is second else second[0])
        one, other = map(self._code, students)
        shared = np.setdiff1d(np.intersect1d(one.grams, other.grams), self._handed_out)
        sides = Side(students[0], one.lines(shared)), Side(students[1], other.lines(shared))
        equals = [each for each in dict.fromkeys(first + second) if each not in students]
        return Pair(likeness.share, sides, equals)

    def _code(self, student: str) -> Normalised:
        files = self._store.work(self._assignment.name, self._column.entries[student].folder)
        return Normalised.of(source_of(files, self._assignment))

    @cached_property
    def _handed_out(self) -> Hashes:
        grams = [Normalised.of(source).grams for source in self._given]
        return np.concatenate([np.array([], dtype=np.int64), *grams])

    def _prints(self, digests: Mapping[str, str]) -> dict[str, bytes]:
        """Each student's fingerprints. They are kept under the submission's digest."""
        path = self._store.private / "similarity" / f"{self._assignment.name}.msgpack"
        settings = repr((self._given, fingerprints.GRAM, fingerprints.WINDOW))
        method = hashlib.sha256(settings.encode()).hexdigest()
        known: dict[str, bytes] = {}
        with suppress(FileNotFoundError, msgspec.DecodeError):
            cache = msgspec.msgpack.decode(path.read_bytes(), type=_Cache)
            known = cache.prints if (cache.format, cache.method) == (CACHE_FORMAT, method) else {}
        current: dict[str, bytes] = {}
        prints = {}
        for student, digest in digests.items():
            packed = current.get(digest, known.get(digest))
            if packed is None:
                packed = self._code(student).fingerprints(self._handed_out).astype("<u4").tobytes()
            prints[student] = packed
            if digest:
                current[digest] = packed
        if current != known:
            write_atomically(path, msgspec.msgpack.encode(_Cache(CACHE_FORMAT, method, current)))
        return prints


def _unpack(packed: bytes) -> Hashes:
    return np.frombuffer(packed, dtype="<u4")


def _alike(prints: list[Hashes], sizes: list[int]) -> Iterator[_Likeness]:
    """Look each submission's unusual fingerprints up in an inverted index."""
    if not prints:
        return
    hashes = np.concatenate(prints)
    order = np.argsort(hashes, kind="stable")
    holders = np.repeat(np.arange(len(prints), dtype=np.int32), list(map(len, prints)))[order]
    hashes = hashes[order]
    most = min(MOST_HOLDERS, max(5, len(prints) // 4))
    unusual = np.zeros(len(prints), dtype=np.int64)
    for group, own in enumerate(prints):
        if sizes[group] > 1:
            yield _Likeness(1, len(own), group, group)
        starts, ends = np.searchsorted(hashes, own), np.searchsorted(hashes, own, side="right")
        rare = ends - starts <= most
        unusual[group] = rare.sum()
        places = starts[rare, None] + np.arange(most)
        others = holders[places[places < ends[rare, None]]]
        earlier, counts = np.unique(others[others < group], return_counts=True)
        shares = counts / np.minimum(unusual[earlier], unusual[group])
        for index in np.flatnonzero((counts >= LEAST_SHARED) & (shares >= LEAST_SHARE)):
            yield _Likeness(float(shares[index]), int(counts[index]), int(earlier[index]), group)
