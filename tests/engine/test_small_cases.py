"""The limit on a function's first, small cases: in grading, and on the student's own machine."""

from contextlib import closing

import pytest

from autograder.course import Course
from autograder.course.handout import points_table
from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases, load_suite
from autograder.judge.judge import Judge
from autograder.sandbox.confinement import Confinement
from searchkit._marking.local import staged
from searchkit._work.prepared import Work

MANIFEST = """
format = 2
title = "Toy"
order = 1
[limits]
seconds = 60
small_seconds = 0.2
[questions.double]
points = { answer = 1, corners = 1 }
[own_tests]
points = 1
seconds = 60
"""
CHECKS = """
from searchkit.causes import Corner
from searchkit.checks import Cases, check
from searchkit.failure import fail

ZERO = Corner("n is 0", lambda n: n == 0, lambda n: 1)

@check("double", "answer", Cases(fixed=[0, 2, 3, 4]), Cases(fixed=[1000]), corners=[ZERO])
def test_double(solution, n):
    "double doubles."
    if solution.call("double", n=n) != 2 * n:
        fail("Wrong.")
"""
BUSY = """
import time
def work(seconds):
    end = time.thread_time() + seconds
    while time.thread_time() < end:
        pass
"""
TESTS = "from toy import double, work\ndef test_it():\n    {}\n"


@pytest.fixture(params=["graded", "checked"])
def marks(request, toy, write):
    write(toy, {"assignments/toy/assignment.toml": MANIFEST, "assignments/toy/test_toy.py": CHECKS})
    course = Course.load(toy)

    def marks(body, test=None):
        files = {"toy.py": f"{BUSY}def double(n):\n    {body}\n    return 2 * n\n".encode()}
        files |= {"test_own_toy.py": TESTS.format(test).encode()} if test else {}
        suite = load_suite(course, "toy")
        work = Work.prepare(suite.assignment, files)
        if request.param == "checked":
            with staged(suite, work, last_words=None) as marker:
                return marker.result(["double", "own_tests"]).questions
        with closing(Judge(course, Conditions(Confinement.full()))) as judge:
            return judge.judge(judge.suite("toy"), work, draw_cases(course, "toy", 1)).questions

    return marks


def test_a_loop_is_ended_by_the_small_limit_and_so_are_tests_in_it(marks):
    double, tests = marks("while True: pass", "assert double(1) == 2")
    assert (double.status, double.score) == ("timeout", 0)
    assert "its 0.2 s of CPU time for one small input" in double.message
    assert "n = 2" in double.message or "n = 1" in double.message  # and not the corner
    assert tests.status == "timeout" and "stopped early" in tests.message


def test_so_is_a_sleep(marks):
    double, _ = marks("time.sleep(999)")
    assert "waited for longer than its limit of 0.2 s for one small input" in double.message


def test_the_limit_is_for_each_small_case_and_for_no_other(marks):
    double, _ = marks("work(0.5 if n == 1000 else 0.08)")
    assert double.score == 2


def test_a_loop_at_a_corner_costs_the_corner_and_slow_tests_still_run(marks):
    double, tests = marks("work(999 if n == 0 else 3 * (n == 7))", "assert double(7) == 14")
    assert double.score == 1 and "1 test passed" in tests.message


def test_slow_tests_that_are_elsewhere_still_run(marks):
    _, tests = marks("while True: pass", "work(3)")
    assert "1 test passed" in tests.message


def test_every_handout_states_the_limits(course):
    for assignment in course.assignments.values():
        assert "Small inputs come first" in points_table(assignment)
        assert all(map(assignment.small_seconds, assignment.manifest.questions))
    assert "`best_move` has 12 s" in points_table(course.assignments["tic_tac_toe"])


def test_what_was_printed_before_a_loop_is_shown(marks):
    double, _ = marks("print('so far', end=''); work(999)")
    assert double.output.startswith("so far")
