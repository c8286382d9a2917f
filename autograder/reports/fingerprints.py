"""Winnowed fingerprints of code, as in MOSS, which names, comments and layout do not change."""

import zlib
from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from autograder.reports.canonical import LineMap, canonical
from searchkit._base.manifest import Assignment
from searchkit._base.text import decode

GRAM = 25  # characters of normalised code: about two lines
WINDOW = 6
LONGEST_SOURCE = 60_000

Hashes = NDArray[np.int64]


def source_of(files: Mapping[str, bytes], assignment: Assignment) -> str:
    """A submission's code as one text: the module, then its helpers."""
    main = assignment.solution_file
    helpers = [n for n in files if n.endswith(".py") and n not in (main, assignment.own_tests_file)]
    parts = [decode(files.get(main, b"")), *(f"# {n}\n{decode(files[n])}" for n in helpers)]
    return "\n".join(parts)[:LONGEST_SOURCE].strip("\n")


@dataclass(frozen=True)
class Normalised:
    """Code with each name as one letter, and the hash of every stretch of it."""

    source: str
    plain: str
    origins: LineMap
    grams: Hashes
    offsets: NDArray[np.int64]  # copydetect's record of what it removed, and where

    @classmethod
    def of(cls, source: str) -> "Normalised":
        """Normalise Python source."""
        from copydetect.utils import filter_code

        plain, origins = canonical(source)
        text, offsets = filter_code(plain, "", language="python")
        data = text.encode("ascii", "replace")
        # copydetect's own hashes differ from one process to the next, so they could not be kept.
        grams = [zlib.crc32(data[start : start + GRAM]) for start in range(len(data) - GRAM + 1)]
        return cls(source, plain, origins, np.array(grams, dtype=np.int64), offsets)

    def fingerprints(self, handed_out: Hashes) -> Hashes:
        """A sample of the hashes, sorted, less those of code that everyone was given."""
        from copydetect.utils import winnow

        chosen = winnow(self.grams, WINDOW)[0] if len(self.grams) > WINDOW else self.grams
        return np.setdiff1d(chosen, handed_out)

    def lines(self, shared: Hashes) -> list[tuple[str, bool]]:
        """Each line of the source, and whether a shared stretch runs through it."""
        starts = np.flatnonzero(np.isin(self.grams, shared))
        covered = np.unique(starts[:, None] + np.arange(GRAM))
        removed = np.searchsorted(self.offsets[:, 0], covered).clip(0, len(self.offsets) - 1)
        starts = np.cumsum([0, *(len(line) + 1 for line in self.plain.split("\n"))])
        hit = np.searchsorted(starts, covered + self.offsets[removed, 1], side="right")
        marked = {old for new in set(hit.tolist()) for old in self.origins.get(new, ())}
        return [(line, n in marked) for n, line in enumerate(self.source.split("\n"), 1)]
