"""Writes the sample of answered cases that the public checks read. From the course's root:

export PYTHONPATH=assignments/puzzle_models:reference/_shared
python reference/puzzle_models/record_spaces.py

Most of the larger positions are left out, so that the sample is no table of the hidden answers.
"""

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import Any

import space_cases
from puzzle_models_checks.positions import Coins, Position, Towers, size
from puzzle_models_checks.recorded import RECORDS
from recording import as_json
from space_cases import every_row, rows_that_take, sortable_rows, unlike_towers
from space_oracle import best_plans, distance, exits

# From these, a search goes astray if it caps its work or a row's length, merges unlike states,
# inflates its bound, uses one that is only now and then too high, or closes a state on first sight.
TRICKY_ROWS = (
    "12121 12211 121212 122121 122212 1212.21 1222.12 121.22.2 12..2..12 111...12.1 "
    "111..22..1 12...2..12 12..2.22.1 1222....12 "
    "12....1122 11...11.22 11..122..2 22...21.12 21....11.1 11..12..12"
)
TRICKY_TOWERS = {
    3: "0120 2011 000000",
    4: "0000 0132 01000 01110 01210 01310 03010 30102 000000",
    5: "0000 0120 4001 4440 01000",
}
# No bound is recorded for a row whose runs of one kind have these lengths. Some such rows are
# sorted and some are far from it, so no one guess fills the holes in a table of the records.
RUNS_KEPT_BACK = [(2, 4), (1, 2, 3), (1, 1, 1, 1, 1)]


def runs(row: str) -> tuple[int, ...]:
    """The lengths of a row's runs of one kind of coin, shortest first."""
    return tuple(sorted(map(len, re.findall("1+|2+", row))))


def _word(state: Any) -> str:
    return "".join(map(str, state))


def _words(states: Iterable[Any]) -> str:
    return " ".join(map(_word, states))


def _record(question: str, position: Position) -> list[Any]:
    start = [_word(position[0]), position.pegs if isinstance(position, Towers) else None]
    if question.endswith("moves"):
        return [*start, _words(exits(position).states)]
    if question.endswith("bound"):
        _, relaxed, moves, plan = distance(position)
        return [*start, relaxed, moves, _words(plan)]
    stages = best_plans(position).stages
    return [*start, [{_word(a): _words(b) for a, b in stage.items()} for stage in stages]]


def _towers(*discs: int) -> list[Towers]:
    return [each for n in discs for pegs in (3, 4, 5) for each in unlike_towers(n, pegs)]


def _positions() -> dict[str, Sequence[Position]]:
    sortable = [each for coins in range(2, 7) for each in sortable_rows(coins)]
    bounded = [*(e for e in sortable if len(e.row) <= 6), *sortable[::11], *sortable_rows(3)]
    at_the_edges = [batch[0].position for batch in space_cases.ROWS.sample("public", 0)]
    towers = [*_towers(1, 2, 3), *_towers(4)[::2], *_towers(5, 6)[::11]]
    by_moves = itertools.product(range(3, 7), range(6))
    return {
        "coin_moves": [*every_row(5), *every_row(8)[::29], *at_the_edges],
        "coin_bound": [each for each in bounded if runs(each.row) not in RUNS_KEPT_BACK],
        "coin_plan": [
            *(each for each in sortable if len(each.row) <= 4),
            *(row for each in by_moves for row in rows_that_take(*each)[::150]),
            *map(Coins, TRICKY_ROWS.split()),
        ],
        "hanoi_moves": towers,
        "hanoi_bound": towers,
        "hanoi_plan": [
            *_towers(1, 2),
            *_towers(3)[::2],
            *(
                Towers(tuple(map(int, word)), pegs)
                for pegs, words in TRICKY_TOWERS.items()
                for word in words.split()
            ),
        ],
    }


def sample() -> dict[str, Sequence[Any]]:
    """For each question, its cases as `recorded.py` reads them."""
    return {
        question: [_record(question, each) for each in sorted(set(positions), key=size)]
        for question, positions in _positions().items()
    }


if __name__ == "__main__":
    RECORDS.write_text(as_json(sample()), encoding="utf-8")
