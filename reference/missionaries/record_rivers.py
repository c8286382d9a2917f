"""Writes the sample of answered cases that the public checks read. From the course's root:

export PYTHONPATH=assignments/missionaries:reference/_shared
python reference/missionaries/record_rivers.py

Some of the smallest puzzles are left out, so that the sample is no table of the hidden answers.
"""

from collections.abc import Sequence
from typing import Any

import river_cases
from missionaries_checks.recorded import RECORDS
from missionaries_checks.rivers import Group, Rules, across
from recording import as_json
from river_cases import distances_of, every_puzzle
from river_oracle import every_bank, fault_of, judged, part_of_river, whole_river

SMALL = [
    *every_puzzle(4, [2, 3]),
    *(rules for rules in every_puzzle(4, [4, 7]) if sum(rules[:2]) in (2, 5, 8)),
    Rules(2, 2, 4),
]
MIDDLING = [
    *(Rules(5, c, seats, rows) for c in (2, 4, 5) for seats in (2, 3, 5) for rows in (False, True)),
    *(Rules(6, 6, seats, rows) for seats in (3, 4, 6) for rows in (False, True)),
    Rules(6, 4, 5), Rules(7, 6, 3), Rules(7, 6, 4, True), Rules(7, 7, 5), Rules(11, 11, 7),
    Rules(8, 6, 7), Rules(9, 9, 5), Rules(9, 3, 3, True),
    Rules(11, 10, 21), Rules(12, 13, 30), Rules(13, 13, 6), Rules(14, 0, 3),
    Rules(14, 14, 11, True),
]  # fmt: skip
CROWDS = [
    Rules(20, 20, 3),
    Rules(20, 20, 4, True),
    Rules(40, 1, 3),
    Rules(100, 100, 4),
    Rules(100, 99, 2),
]
WIDEST = [Rules(60, 45, 33, True), Rules(100, 50, 40), Rules(100, 100, 40)]
SMALL_BANKS = every_bank((4, 4))
SMALL_BOATS = [(seats, rows) for seats in (2, 3) for rows in (False, True)]


def _bad_loads(boat: tuple[int, bool], bank: Group) -> dict[str, list[Group]]:
    """The banks that this boat may not leave behind, by what is wrong with its load."""
    faults: dict[str, list[Group]] = {}
    for left in SMALL_BANKS:
        if fault := fault_of(across(bank, left), *boat):
            faults.setdefault(fault, []).append(left)
    return faults


def sample() -> dict[str, Sequence[Any]]:
    """Small cases, and one seed's cases at the edges of the domains."""
    totals = dict.fromkeys(rules[:2] for rules in every_puzzle(5, [2]))
    parts = sorted(river_cases.EXITS.sample("public", 0), key=lambda river: river.rules)
    return {
        "banks": [
            *(judged(each, every_bank(each)) for each in (*totals, (11, 11))),
            *sorted(river_cases.BANKS.sample("public", 0)),
        ],
        "small": [whole_river(rules) for rules in sorted(SMALL, key=lambda r: (r[0] + r[1], r))],
        "middling": [whole_river(rules) for rules in MIDDLING],
        "crowds": [whole_river(rules) for rules in CROWDS],
        "parts": [
            *(river._replace(exits=river.exits[::2]) for river in parts),
            *(part_of_river(rules, [rules.start, (0, 0, 0)]) for rules in WIDEST),
        ],
        "bad_loads": [
            (boat, bank, _bad_loads(boat, bank)) for boat in SMALL_BOATS for bank in SMALL_BANKS
        ],
        "distances": [
            *(distances_of(seats, every_bank((5, 5))) for seats in (2, 3, 4, 7)),
            *river_cases.DISTANCES.sample("public", 0),
        ],
    }


if __name__ == "__main__":
    RECORDS.write_text(as_json(sample()), encoding="utf-8")
