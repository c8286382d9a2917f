"""Cases that carry their answers, probes for causes, and images."""

import base64
import io
import re
from contextlib import closing
from types import SimpleNamespace

import pytest
from hypothesis import strategies as st
from PIL import Image

from autograder.course import Course
from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases
from autograder.judge.judge import Judge
from autograder.mining.worked_cases import cases_for_slips
from autograder.sandbox.confinement import Confinement
from searchkit._work.prepared import Work
from searchkit.arguments import call_source
from searchkit.causes import telltale
from searchkit.checks import Cases
from searchkit.pictures import Layer
from searchkit.worked import Worked

MANIFEST = """
format = 2
title = "Double"
order = 1
[questions.double]
points = { answer = 1, corners = 1 }
[questions.spoil]
points = { answer = 1 }
"""
CHECKS = '''
from searchkit.arguments import Hosted
from searchkit.causes import Corner
from searchkit.checks import Cases, check
from searchkit.failure import fail
from searchkit.worked import Worked

SLIPS = {"square": "It squares.", "size": "It drops the sign.", "six": "It adds 6."}

def oracle(slip, n):
    return {"square": n * n, "size": 2 * abs(n), "six": n + 6}.get(slip, 2 * n)

def worked(n):
    return Worked.out(oracle, SLIPS, n=n)

CASES = Cases(fixed=[worked(3), worked(9).without(SLIPS), *map(worked, (4, 5, 7, -1, -2, -4))])
NEGATIVE = Corner("n is negative", lambda case: case.arguments["n"] < 0)

@check("double", "answer", CASES, corners=[NEGATIVE])
def test_double(solution, case):
    """double doubles."""
    answer = solution.call("double", **case.arguments)
    slip = case.misconception(solution, SLIPS, lambda each: each == answer)
    if answer != case.right:
        fail("Wrong.", misconception=slip)

class Shelf(Hosted):
    methods = ("items",)

@check("spoil", "answer")
def test_spoil(solution):
    """A list that was sent ahead is fresh each time."""
    (shelf := Shelf()).send_ahead("items", 0, [1])
    if solution.call("spoil", shelf=shelf) != [1]:
        fail("Spoilt.", counterexample="")
'''
SPOIL = "def spoil(shelf):\n    shelf.items(0).clear()\n    return shelf.items(0)\n"


@pytest.fixture(scope="module")
def grade(tmp_path_factory, write):
    files = {
        "course.toml": 'format = 1\ntitle = "Toys"\n',
        "assignments/toy/assignment.toml": MANIFEST,
        "assignments/toy/README.md": "<!-- points -->\n<!-- /points -->\n",
        "assignments/toy/test_toy.py": CHECKS,
        "reference/toy/solution.py": "def double(n):\n    ### BEGIN SOLUTION\n    return 2 * n\n"
        "    ### END SOLUTION\n\n\ndef spoil(shelf):\n    ### BEGIN SOLUTION\n    return [1]\n"
        "    ### END SOLUTION\n",
    }
    course = Course.load(write(tmp_path_factory.mktemp("course"), files))
    with closing(Judge(course, Conditions(Confinement.full()))) as judge:
        suite, cases = judge.suite("toy"), draw_cases(course, "toy", 1)

        def grade(expression):
            source = f"def double(n):\n    return {expression}\n\n\n{SPOIL}".encode()
            work = Work.prepare(suite.assignment, {"toy.py": source})
            return judge.judge(suite, work, cases).questions

        yield grade


@pytest.mark.parametrize(
    ("expression", "cause"),
    [
        pytest.param("n * n", "It squares.", id="a case that cannot tell is no veto"),
        pytest.param("n + 6", "It adds 6.", id="the first guess is ruled out"),
        pytest.param("2 * abs(n)", "It drops the sign.", id="at a corner"),
    ],
)
def test_a_slip_is_named(grade, expression, cause):
    assert grade(expression)[0].findings[0].misconception == cause


def test_a_slip_that_a_right_answer_contradicts_is_not_named(grade):
    (finding,) = grade("(2 * n, n * n)[n < 0]")[0].findings
    assert finding.part == "corners"
    assert finding.misconception != "It squares."


def test_a_list_that_was_sent_ahead_cannot_be_spoilt(grade):
    assert grade("2 * n")[1].status == "passed"


def test_mining_keeps_three_small_cases_of_each_slip():
    def worked(n):
        return Worked({"n": n}, n, {"rare": 0} if n % 10 > 6 else {})

    def smaller(case):
        return [worked(n - 10)] if (n := case.arguments["n"]) >= 10 else []

    cases = Cases(st.integers(0, 999).map(worked), smaller=smaller)
    assert sorted(cases_for_slips([worked(7)], [cases], 0)) == [repr(worked(n)) for n in (8, 9)]
    assert list(cases_for_slips([7], [cases], 0)) == []


def test_a_telltale_needs_every_probe():
    cause = telltale("It squares.", "Seen.", lambda function, n: function(n), [(3, 9), (2, 4)])
    seen = [cause.experiment(SimpleNamespace(solution=f)) for f in (lambda n: n * n, (6).__add__)]
    assert seen == ["Seen.", None]


def test_an_image_keeps_its_pixels():
    (layer := Layer()).image((0, 0), (20, 10), [[(1, 0, 0), (0, 0, 1)]])
    data = base64.b64decode(re.search(r'base64,(.*?)"', layer.markup())[1])
    with Image.open(io.BytesIO(data)) as image:
        assert image.convert("RGB").tobytes() == bytes([255, 0, 0, 0, 0, 255])


def test_a_counterexample_with_infinity_runs(capsys):
    exec(call_source("builtins", "max", {"numbers": [1, float("inf")]}, False, False), {})
    assert capsys.readouterr().out == "inf\n"
