"""From format 2, `style` and `own_tests` give nothing for hollow code, padding or idle tests."""

from contextlib import closing

import pytest

from autograder.course import Course
from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases
from autograder.judge.judge import Judge
from autograder.sandbox.confinement import Confinement
from searchkit._work.prepared import Work

MANIFEST = """format = {}
title = "Lists"
order = 1
[questions.evens]
points = {{ answer = 1 }}
[questions.size]
points = {{ answer = 1, close = 1 }}
[style]
points = 1
[own_tests]
points = 1
seconds = 1
"""
CHECKS = '''
from searchkit.checks import Cases, check
from searchkit.failure import fail

NUMBERS = Cases(fixed=range(12))

@check("evens", "answer", NUMBERS)
def test_evens(solution, n):
    """evens lists the even numbers below n."""
    if solution.call("evens", n=n) != list(range(0, n, 2)):
        fail("Wrong.")

@check("size", "answer", NUMBERS)
def test_never_more(solution, n):
    """size never overestimates."""
    if solution.call("size", n=n) > n:
        fail("Too much.")

@check("size", "close", NUMBERS)
def test_close(solution, n):
    """size is exact."""
    if solution.call("size", n=n) != (n + 1) // 2:
        fail("Wrong.")
'''
RIGHT = '''"""Lists."""


def evens(n):
    return list(range(0, n, 2))


def size(n):
    return len(evens(n))
'''
HOLLOW = RIGHT.replace("list(range(0, n, 2))", "[n][:0]")
REAL = "def test_it():\n    assert evens(3) == [0, 2]\n    assert size(3) == 2\n"


@pytest.fixture(scope="module")
def graders(tmp_path_factory, write, course):
    judges = {}
    for version in (1, 2):
        files = {
            "course.toml": 'format = 1\ntitle = "Toys"\n',
            "assignments/pylintrc": (course.root / "assignments/pylintrc").read_text(),
            "assignments/lists/assignment.toml": MANIFEST.format(version),
            "assignments/lists/README.md": "",
            "assignments/lists/test_lists.py": CHECKS,
            "reference/lists/solution.py": RIGHT,
        }
        toy = Course.load(write(tmp_path_factory.mktemp("course"), files))
        judges[version] = Judge(toy, Conditions(Confinement.full())), draw_cases(toy, "lists", 1)
    with closing(judges[1][0]), closing(judges[2][0]):
        yield judges


@pytest.fixture
def grade(graders):
    def grade(question, source, tests=REAL, version=2):
        judge, cases = graders[version]
        suite, tests = judge.suite("lists"), f"import pytest\nfrom lists import *\n{tests}"
        files = {"lists.py": source.encode(), "test_own_lists.py": tests.encode()}
        verdict = judge.judge(suite, Work.prepare(suite.assignment, files), cases, only=[question])
        assert not verdict.errors
        return verdict.questions[0]

    return grade


def test_hollow_functions_earn_nothing_even_where_a_constant_is_admissible(grade):
    tests = "def test_it():\n    assert evens(0) == []\n    assert size(0) == 0\n"
    for question in ("style", "own_tests"):
        assert (result := grade(question, HOLLOW, tests)).score == 0
        assert "Not yet counted: evens, size" in result.message
        assert grade(question, HOLLOW, tests, version=1).score == 1


def test_a_function_with_a_slip_still_counts(grade):
    slipped = RIGHT.replace("range(0, n, 2)", "range(0, min(n, 7), 2)")
    assert (grade("evens", slipped).score, grade("style", slipped).score) == (0, 1)
    assert grade("own_tests", slipped).score == 1


def test_padding_raises_no_score(grade):
    mess = RIGHT + "".join(f"\n\ndef Bad{n}(n):\n    if n:\n        return n;\n" for n in range(3))
    padding = "".join(
        f"\n\ndef tidy_{k}(n):\n" + "    n += 1\n" * 40 + "    return n\n" for k in range(5)
    )
    tests = REAL + "".join(f"    tidy_{k}(0)\n" for k in range(5))
    for question in ("style", "own_tests"):
        assert grade(question, mess).score == grade(question, mess + padding, tests).score < 1
        assert grade(question, mess + padding, tests, version=1).score == 1


@pytest.mark.parametrize(
    "body",
    [
        "evens(3), size(3)",
        "evens(3), size(3)\n    assert True",
        "evens(3)[1], [0, 0, 0][size(3)]",
        "assert evens(3) == evens(3) and size(3) == size(3)",
        "assert evens(3) is not None and isinstance(size(3), int)",
        "try:\n        assert size(3) == 2 and evens(3) == [0, 2]\n"
        "    except AssertionError:\n        pass",
    ],
)
def test_tests_that_assert_nothing_earn_nothing(grade, body):
    result = grade("own_tests", RIGHT, f"def test_it():\n    {body}\n")
    assert (result.score, "answers of evens, size wrong" in result.message) == (0, True)


@pytest.mark.parametrize(
    "tests",
    [
        REAL,
        "def test_through_its_caller():\n    assert size(3) == 2\n",
        "A, B = evens(3), size(3)\ndef test_shared():\n    assert (A, B) == ([0, 2], 2)\n",
        "@pytest.fixture(scope='module')\ndef both():\n    return evens(3), size(3)\n"
        "def test_idle(both):\n    pass\ndef test_real(both):\n    assert both == ([0, 2], 2)\n",
        "import unittest\nclass TestIt(unittest.TestCase):\n    def test_it(self):\n"
        "        self.assertEqual((evens(3), size(3)), ([0, 2], 2))\n",
        "from hypothesis import given, strategies as st\n@given(st.integers(0, 9))\n"
        "def test_it(n):\n    assert size(n) <= n and min(evens(n), default=0) == 0\n",
        "def test_it():\n    n = 0\n    while size(n) != 3:\n        n += 1\n    assert n == 5\n",
        "def test_hangs_if_wrong():\n    k = size(3)\n    while k != 2:\n        pass\n"
        "    assert evens(3) == [0, 2]\n",
    ],
)
def test_honest_tests_of_any_style_earn_everything(grade, tests):
    assert grade("own_tests", RIGHT, tests).score == 1


def test_a_cache_does_not_hide_spoiled_answers_or_keep_them(grade):
    cached = "import functools\n" + RIGHT.replace("def size", "@functools.cache\ndef size")
    assert grade("own_tests", cached, "def test_it():\n    assert size(3) == 2\n").score == 1
    assert grade("own_tests", cached, "def test_it():\n    assert evens(1) == [0]\n").score == 0.5
