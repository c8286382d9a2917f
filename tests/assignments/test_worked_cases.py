"""A stored case carries answers. They must be those that the hidden oracles give today."""

import importlib

import pytest

from searchkit.checks import checks_of
from searchkit.traps import Traps
from searchkit.worked import Worked

ORACLES = {
    "baroque_chess": "baroque_cases",
    "learned_evaluation": "learning_cases",
    "genetic_art": "art_cases",
}


@pytest.mark.parametrize("name", ORACLES)
def test_stored_answers_are_up_to_date(reference, name):
    reference(name)
    work_out, stored = importlib.import_module(ORACLES[name]).work_out, 0
    public = importlib.import_module(f"{name}_checks.test_{name}")
    for check in (check for value in vars(public).values() for check in checks_of(value)):
        for case in check.cases.fixed if isinstance(check.cases, Traps) else ():
            if isinstance(case, Worked):
                stored += 1
                assert case == work_out(check.question, **case.arguments)
    assert stored >= 50
