import re
import subprocess
import sys
import threading
import time
import zipfile
from contextlib import closing

import pytest
from click.testing import CliRunner

from autograder.cli import main
from searchkit._marking import quality
from searchkit._marking.threaded import LocalSolution
from searchkit._runtime import watchdog
from searchkit._runtime.messages import StyleMeasured
from searchkit._views.terminal import status_words
from searchkit._views.wording import Wording
from searchkit.failure import Failure
from searchkit.solution import LoadNotes

NAME = "france_routes"
MODULE, TESTS = f"{NAME}.py", f"test_own_{NAME}.py"
ENDLESS = "def depth_first(problem):\n    while True:\n        pass\n"


def write(repository, source, name=MODULE):
    (repository / NAME / name).write_text(source, encoding="utf-8")


def scores(output):
    return {name: float(score) for name, score in re.findall(r"(?m)^  (\w+)  .* (\S+) of", output)}


def test_stubs_are_quietly_to_do(repository, student, run):
    checked, tested = student(repository, "check"), run(repository, "pytest")
    assert (checked.exit_code, tested.returncode) == (1, 1)
    for output in (checked.output, tested.stdout):
        assert "to do: depth_first, breadth_first" in output
        assert "Promise" not in output


@pytest.mark.parametrize(
    ("faults", "lost"),
    [
        pytest.param([], {}, marks=pytest.mark.slow),
        (
            ["a_star/never_reopens", "greedy/reopens", "safe_scale/rounds_down"],
            {"a_star": 3, "greedy": 1, "safe_scale": 0},
        ),
    ],
)
def test_pytest_check_and_the_judge_agree(repository, france, run, graded, faults, lost):
    source = "from solution import *\n" + "".join(map(france.wrong, faults))
    files = {MODULE: source, "solution.py": france.solution, TESTS: france.tests}
    for name, text in files.items():
        write(repository, text, name)
    judged = {q: r.score for q, r in graded({n: t.encode() for n, t in files.items()}).items()}
    functions = {q: france.assignment.points[q] for q in france.assignment.manifest.questions}
    assert {q: judged[q] for q in functions} == functions | lost
    # The judge's seed: a sample of cases decides whether a faulty function counts for style.
    checked = run(repository / NAME, "searchkit", "check", "--seed", "1")
    assert scores(checked.stdout) == judged
    assert checked.stdout.count("To see it, run:") == bool(faults)
    tested = run(repository, "pytest")
    assert f"{sum(judged[q] for q in functions):g} of 18 points" in tested.stdout
    assert tested.returncode == bool(faults)


def test_the_counterexample_runs(repository, france, student, run):
    write(repository, france.wrong("a_star/never_reopens"))
    output = student(repository, "check", "-q", "a_star", "--html").output
    assert scores(output) == {"a_star": 3}
    program = "\n".join(line[4:] for line in output.splitlines() if line.startswith("    "))
    write(repository, program, "mine.py")
    command = [sys.executable, "mine.py"]
    printed = subprocess.run(command, cwd=repository / NAME, capture_output=True, text=True).stdout
    assert f"It returned {printed.splitlines()[-1]}," in output
    assert "<svg" in (repository / NAME / "feedback.html").read_text()


def test_the_instructor_checks_any_file(course, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    arguments = ["check", "--course", course.root, "--solution", course.solution(NAME)]
    result = CliRunner().invoke(main, [*map(str, arguments), "-q", "safe_scale"])
    assert (result.exit_code, scores(result.output)) == (0, {"safe_scale": 2})


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["check", "france"], "Did you mean france_routes?"),
        (["check", "-q", "astar"], "Did you mean a_star?"),
        (["submit", "--out", f"{NAME}/{MODULE}"], "should end in .zip"),
    ],
)
def test_a_wrong_call_is_explained(repository, student, arguments, message):
    result = student(repository, *arguments)
    assert (result.exit_code, message in result.output) == (2, True)


def test_an_assignment_may_be_named_by_a_path(repository, student):
    for name in (f"./{NAME}/", f"{NAME}/{MODULE}"):
        assert "0 of 20" in student(repository, "check", name).output


def test_a_syntax_error_is_shown_once(repository, student):
    write(repository, "def depth_first(problem)\n    pass\n")
    output = student(repository, "check").output
    assert output.count("france_routes.py, line 1: def depth_first(problem)") == 1


def test_only_what_is_handed_in_can_be_used(repository, student):
    write(repository, "1", "data.txt")
    write(
        repository,
        "import france_routes_checks.cases\ndef safe_scale(*_):\n    return open('data.txt')\n",
    )
    output = student(repository / NAME, "check", "-q", "safe_scale").output
    assert "FileNotFoundError" in output
    assert "france_routes_checks.cases cannot be imported here" in output


def test_endless_code_is_cut_off_without_posix(repository, run, france):
    write(repository, ENDLESS)
    write(repository, f"import {NAME}\ndef test_it():\n    {NAME}.depth_first(0)\n", TESTS)
    record = repository / "release.json"
    record.write_text(record.read_text().replace('"time_scale": 1.0', '"time_scale": 0.1'))
    checked = run(repository, "searchkit", "check", "-q", "depth_first", "-q", "own_tests")
    tested = run(repository, "pytest", "-k", "finds_a_path and depth_first or test_it")
    in_the_loop = r".*\n(?:.*\n)?.*py, line [23], in depth_f"
    limits = (
        france.assignment.small_seconds("depth_first"),
        france.assignment.manifest.own_tests.seconds,
    )
    small, tests = (f"used up its {limit / 10:g} s of CPU time" for limit in limits)
    for output, of_tests in ((checked.stdout, "stopped early"), (tested.stdout, tests)):
        assert re.search(f"{small} for one small input{in_the_loop}", output)
        assert re.search(of_tests + in_the_loop, output)


def local(france, tmp_path, source, seconds=0.2):
    (tmp_path / MODULE).write_text(source)
    return closing(LocalSolution(france.assignment, tmp_path / MODULE, seconds, LoadNotes()))


@pytest.mark.parametrize(
    ("body", "problem"),
    [
        ("import time; time.sleep(30)", "slept or waited"),
        ("while True: print('x' * 10**6)", "printed more than|used up"),
        ("import sys; sys.stdin.read(); input()", "nobody is there"),
        ("raise SystemExit", "tried to exit"),
    ],
)
def test_unattended_code_ends(france, tmp_path, capsys, body, problem):
    with local(france, tmp_path, f"def f():\n    {body}\n") as solution:
        with pytest.raises(Failure, match=problem):
            solution.call("f")
        assert len(solution.output) < 5000
    assert capsys.readouterr().out == ""


def test_a_loop_that_swallows_everything_stops_running(france, tmp_path):
    source = """
turns = [0]
def f():
    while True:
        try:
            while True:
                turns[0] += 1
        except BaseException:
            pass
"""
    with local(france, tmp_path, source) as solution, pytest.raises(Failure, match="used up"):
        solution.call("f")
    turns = solution.runner.module.turns
    before = turns[0]
    time.sleep(0.2)
    assert turns[0] == before


def test_a_frozen_interpreter_is_reported(repository):
    write(repository, "import itertools\ndef greedy(*_):\n    return any(itertools.repeat(0))\n")
    program = "from searchkit import cli; from searchkit._marking import threaded\n"
    program += "threaded.FROZEN_SECONDS = 1; cli.main()"
    command = [sys.executable, "-c", program, "check", "-q", "greedy", "--time-scale", "0.2"]
    done = subprocess.run(command, cwd=repository, capture_output=True, text=True, timeout=300)
    assert (done.returncode, "line 3 in greedy" in done.stderr) == (1, True)


def test_a_starved_thread_is_not_taken_for_a_sleeping_one(monkeypatch):
    spent = [0.0]
    monkeypatch.setattr(watchdog, "_time_of_others", lambda: spent[0])
    clock = watchdog.Clock(2)
    for tick in range(4000):  # 200 s, with a sliver of a processor in every fifth tick
        spent[0] += 0.002 * (tick % 5 == 0)
        clock.read()
    assert clock.overrun() is None
    for _ in range(41):
        clock.read()
    assert clock.overrun() == "waiting"


def test_without_limits_the_code_runs_in_the_callers_thread(france, tmp_path):
    source = "import threading\ndef f():\n    return threading.get_ident()\n"
    with local(france, tmp_path, source) as solution:
        solution.time_scale = None
        assert solution.call("f") == threading.get_ident()


@pytest.mark.parametrize(
    ("line", "options", "stop"),
    [
        ("return 1 / 0", ["--pdb"], "(3)safe_scale()"),
        ("return -1", ["--pdb"], "(1)safe_scale()"),
        ("breakpoint(); return -1", [], "(3)safe_scale()"),
    ],
)
def test_the_debugger_stops_in_the_students_code(repository, run, line, options, stop):
    write(repository, f"def safe_scale(roads, longitude):\n    mine = 1\n    {line}\n")
    typed = "p 'cities', len(roads)\nq\n"
    output = run(repository, "pytest", "-k", "safe_scale", *options, typed=typed).stdout
    assert f"{MODULE}{stop}" in output
    assert "('cities', 2)" in output


def test_the_summary_keeps_text_as_text(repository, student, tmp_path):
    write(repository, "def safe_scale(*_):\n    raise ValueError('\\n```\\n<b>\\x1b[2J')\n")
    result = student(repository, "check", "-q", "safe_scale", "--summary", tmp_path / "job.md")
    summary = (tmp_path / "job.md").read_text()
    assert "| `safe_scale` | error | 0 of 2 |" in summary
    assert re.search(r"(?s)\n````text\n.*<b>.*\n````\n", summary)
    assert "\x1b" not in summary + result.output


def test_submit_packs_the_work_and_its_helpers(repository, student):
    write(repository, "import first, france_map\n")
    for name, source in (("first", "from second import *"), ("second", ""), ("scratch", "")):
        write(repository, source, f"{name}.py")
    result = student(repository / NAME, "submit")
    assert (result.exit_code, "0 of 20" in result.output) == (0, True)
    with zipfile.ZipFile(repository / NAME / f"{NAME}.zip") as archive:
        packed = (MODULE, TESTS, f"{NAME}_answers.md", "first.py", "second.py")
        assert archive.namelist() == [f"{NAME}/{name}" for name in packed]


def test_the_plugin_and_the_command_start_light():
    def heavy(module):
        program = f"import sys, {module}; print(*sys.modules)"
        loaded = subprocess.check_output([sys.executable, "-c", program], text=True).split()
        return {"hypothesis", "jinja2", "rich", "pylint", "coverage", "numpy"} & set(loaded)

    assert heavy("searchkit.plugin") == heavy("autograder.commands.check") == set()


def test_under_pytest_a_slip_in_their_tests_or_fixtures_stops_no_check(repository, france, run):
    write(repository, france.solution + "\n!pip install this\ndef broken(:\n")
    write(repository, "def test_it(:\n", TESTS)
    fixture = "import pytest\n@pytest.fixture(autouse=True)\ndef always():\n    pytest.skip()\n"
    write(repository, fixture, "conftest.py")
    output = run(repository, "pytest", "-k", "safe_scale").stdout
    assert "france_routes: 2 of 2 points" in output
    assert "def test_it(:" in output


@pytest.mark.parametrize(
    ("rating", "counted", "status", "words"),
    [(10, "ab", "passed", "passed"), (10, "a", "passed", "scaled down"),
     (10, "", "missing", "to do"), (5, "ab", "failed", "failed")],
)  # fmt: skip
def test_style_fails_only_for_its_own_faults(france, rating, counted, status, words):
    functions = quality.Functions(("a", "b"), tuple(counted))
    result = quality.style_result(
        france.assignment, functions, StyleMeasured(rating, ()), Wording()
    )
    assert (result.status, status_words(result)) == (status, words)
