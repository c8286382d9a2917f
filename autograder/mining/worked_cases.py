"""Worked cases on which each known slip shows, often enough for it to be named."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from searchkit.checks import Cases
from searchkit.worked import Worked

WANTED = 3  # cases for each slip
DRAWS = 400  # from each set


def cases_for_slips(have: Sequence[object], sets: Sequence[Cases[Any]], seed: int) -> Iterator[str]:
    """The reprs of small cases from the sets, for the slips that too few of `have` show."""
    if not (worked := [case for case in have if isinstance(case, Worked)]):
        return
    shown, known = Counter(slip for case in worked for slip in case.slips), set(map(repr, worked))
    for cases in sets:
        for drawn in cases.sample(f"slips {seed}", DRAWS):
            for slip in [slip for slip in drawn.slips if shown[slip] < WANTED][:1]:
                case = drawn
                while less := next((c for c in cases.smaller(case) if slip in c.slips), None):
                    case = less
                if (written := repr(case)) not in known:
                    known.add(written)
                    shown.update(case.slips.keys())
                    yield written
