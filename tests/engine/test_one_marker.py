"""`grade`, `check` and pytest give the same marks, however the checks are written."""

import os
import pickle
import re
import shutil
import subprocess
import sys

import pytest

HALF = "def half(n):\n    return n // 2\n"
RIGHT = f"def double(n):\n    return 2 * n\n{HALF}"
IMPORTS = """
from hypothesis import strategies as st
from searchkit.checks import Cases, check, reuse
from searchkit.failure import fail
"""


def append(path, text):
    path.write_text(path.read_text() + text)


@pytest.fixture
def grade(toy, tmp_path, write, autograder, results):
    """`grade(files)` is each question's result for one student, and what the command said."""

    def grade(files, code=0):
        folder = write(tmp_path / "class/ann", files).parent
        options = ("--out", tmp_path / "out", "--seed", 0, "--jobs", 1, "--course", toy)
        said = autograder("grade", folder, *options, code=code).stdout
        return {each["name"]: each for each in results(tmp_path / "out")["ann"]["questions"]}, said

    return grade


@pytest.fixture
def everywhere(toy, tmp_path, grade):
    """`everywhere(source)` is the toy's score, on which all three must agree."""

    def run(*command):
        options = {"cwd": toy, "capture_output": True, "text": True}
        solution = ("--solution", tmp_path / "class/ann/toy.py")
        return subprocess.run([sys.executable, "-m", *command, *solution], **options).stdout

    def score(source):
        graded = sum(each["score"] for each in grade({"toy.py": source})[0].values())
        checked, tested = run("autograder", "check", "toy"), run("pytest", "assignments/toy")
        assert f"Points so far: {graded:g} of" in checked
        assert f"toy: {graded:g} of" in tested
        return graded

    return score


def test_a_questions_checks_share_its_time(toy, everywhere):
    more = "\nMORE = [reuse(test_double, Cases(fixed=[n])) for n in range(8)]\n"
    append(toy / "assignments/toy/test_toy.py", IMPORTS + more)
    # Only the eight added checks are slow, and each takes a quarter of the question's time.
    slow = """
import time
def double(n):
    until = time.thread_time() + 0.125 * (n < 1000)
    while time.thread_time() < until:
        pass
    return 2 * n
"""
    assert everywhere(slow + HALF) == 2


@pytest.mark.parametrize(
    ("body", "status"),
    [
        ("return 2 * n\n    raise NotImplementedError", "passed"),
        ("if n < 0:\n        raise NotImplementedError\n    return n + n", "passed"),
        ("while n:\n        return n + n\n    raise NotImplementedError", "passed"),
        ("return n\n    raise NotImplementedError", "failed"),
        ("'Doubles.'\n    raise NotImplementedError('soon')", "missing"),
        ("m = n\n    raise NotImplementedError", "missing"),
    ],
)
def test_a_function_is_written_if_it_has_a_way_round_the_stubs_line(grade, body, status):
    assert grade({"toy.py": f"def double(n):\n    {body}\n"})[0]["double"]["status"] == status


FACTORY = '''
def on(low):
    @check("half", "answer", Cases(st.integers(low, low + 9), 5))
    def test(solution, n):
        """half halves."""
        if solution.call("half", n=n) != n // 2:
            fail("Wrong.")
    return test
'''


@pytest.mark.parametrize(
    "made",
    [
        "test_a, test_b = on(10**6), on(1)",
        pytest.param("test_a, test_b = on(1), on(10**6)", marks=pytest.mark.slow),
        pytest.param("ALL = [on(10**6), on(1)]", marks=pytest.mark.slow),
    ],
)
def test_checks_from_one_factory_each_keep_their_cases(toy, everywhere, made):
    append(toy / "assignments/toy/test_toy.py", FACTORY + made)
    assert everywhere(RIGHT.replace("n // 2", "min(n // 2, 1000)")) == 1


def test_the_audit_reports_a_check_that_would_never_run(toy, autograder):
    append(toy / "assignments/toy/test_toy.py", f"{FACTORY}test_a = on(1)\ntest_a = on(2)\n")
    said = autograder("audit", "--seeds", 1, "--course", toy, code=1).stdout
    lines = (toy / "assignments/toy/test_toy.py").read_text().split("\n")
    assert re.findall(r"line (\d+) makes a check that never runs", said) == [
        str(lines.index("test_a = on(1)") + 1)
    ]


NAMESAKE = '''
from {module} import Case, make
@check("double", "answer", Cases(st.integers(1, 99).map(Case), 5))
def test_double(solution, case):
    """double multiplies as the helper says."""
    from {module} import FACTOR
    if solution.call("double", n=case.n) != FACTOR * case.n or type(case) is not type(make()):
        fail("Wrong.")
@check("half", "answer")
def test_half(solution):
    """half finds the given code of its own assignment."""
    from {module} import FACTOR
    if solution.call("half", n=0) != FACTOR:
        fail("Wrong.")
'''
HELPER = "import typing\nclass Case(typing.NamedTuple):\n    n: int\nmake = lambda: Case(0)\n"


@pytest.mark.parametrize("module", ["cases", pytest.param("helpers.cases", marks=pytest.mark.slow)])
def test_two_assignments_may_each_have_a_module_of_one_name(
    toy, tmp_path, write, autograder, results, module
):
    for part in ("assignments", "reference"):
        shutil.copytree(toy / part / "toy", toy / part / "twin")
    (toy / "assignments/twin/test_toy.py").unlink()
    for name, factor in (("toy", 2), ("twin", 3)):
        work = f"from rule import K\ndef double(n):\n    return {factor} * n\nhalf = lambda n: K\n"
        folder = toy / "assignments" / name
        manifest = 'given = ["rule.py"]\n' + (folder / "assignment.toml").read_text()
        files = {f"test_{name}.py": IMPORTS + NAMESAKE.format(module=module), f"{name}.py": work}
        files |= {f"{module.replace('.', '/')}.py": f"{HELPER}FACTOR = {factor}\n"}
        write(folder, files | {"rule.py": f"K = {factor}\n", "assignment.toml": manifest})
        write(tmp_path / "class", {f"{who}/{name}.py": work for who in ("ann", "bob")})
    autograder("grade", tmp_path / "class", "--out", tmp_path / "out", "--jobs", 1, "--course", toy)
    grades = (tmp_path / "out/grades.csv").read_text("utf-8-sig").splitlines()
    assert grades[1:] == ["ann,3,3", "bob,3,3"]
    assert autograder("check", cwd=toy).stdout.count("Points so far: 3 of 3") == 2
    for mode in ("prepend", "append", "importlib"):
        command = [sys.executable, "-m", "pytest", "assignments", f"--import-mode={mode}"]
        tested = subprocess.run(command, cwd=toy, capture_output=True, text=True).stdout
        assert tested.count(": 3 of 3 points") == 2, tested


def test_a_hidden_helper_is_not_silently_replaced_by_a_public_one(toy, tmp_path, write, autograder):
    files = {"assignments/toy/cases.py": "N = 1", "reference/toy/cases.py": "N = 2"}
    write(toy, files | {"reference/toy/test_more.py": "import cases"})
    said = autograder("audit", "--course", toy, code=2).stderr
    assert "reference/toy/cases.py can never be imported" in said


@pytest.mark.parametrize(
    ("helper", "module"),
    [
        ("assignments/toy/deep/down/limit.py", "deep.down.limit"),
        pytest.param("reference/toy/deep/limit.py", "deep.limit", marks=pytest.mark.slow),
        ("reference/_shared/limit.py", "limit"),
        pytest.param("assignments/toy/experiment.py", "experiment", marks=pytest.mark.slow),
        pytest.param("reference/toy/solution.py", "solution", marks=pytest.mark.slow),
    ],
)
def test_a_change_to_any_helper_of_a_check_causes_a_regrade(toy, write, grade, helper, module):
    hidden = f'''{IMPORTS}
from {module} import MOST
@check("half", "answer")
def test_limit(solution):
    """half stays low."""
    if solution.call("half", n=10) > MOST:
        fail("Too high.")
'''
    write(toy, {"reference/toy/test_more.py": hidden, helper: "MOST = 100\n"})
    assert grade({"toy.py": RIGHT})[0]["half"]["score"] == 2
    write(toy, {"assignments/toy/README.md": "New words.", "reference/toy/wrong/half/new.py": ""})
    assert "1 unchanged" in grade({})[1]
    write(toy, {helper: "MOST = 1\n"})
    assert "3 -> 1 (half), since the checks changed" in grade({})[1]


class Trap:
    def __init__(self, path):
        self.path = str(path)

    def __reduce__(self):
        return os.mkdir, (self.path,)


def test_results_hold_no_pickle_and_an_old_one_is_never_loaded(tmp_path, write, grade):
    grade({"toy.py": RIGHT})
    stored = [path for path in (tmp_path / "out").rglob("*") if path.is_file()]
    assert [path for path in stored if b"\x80\x04\x95" in path.read_bytes()] == []
    old = b'{"format": 1}\n' + pickle.dumps(Trap(tmp_path / "sprung"))
    write(tmp_path / "out", {".private/toy.cases": old})
    assert grade({"toy.py": f"{RIGHT}# changed\n"})[0]["double"]["score"] == 1
    assert not (tmp_path / "sprung").exists()


def test_the_cases_do_not_depend_on_what_is_imported(tmp_path, write):
    write(tmp_path, {"constants.py": f"NUMBERS = {list(range(5000, 9000, 7))}\n"})
    draw = f"{IMPORTS}print(Cases(st.integers(1000, 10**6), 300).draw(1))"
    plain, beside_constants = (
        subprocess.check_output([sys.executable, "-c", program], cwd=tmp_path)
        for program in (draw, f"import constants{draw}")
    )
    assert plain == beside_constants


def test_a_broken_check_gives_no_score_anywhere(toy, tmp_path, autograder, grade):
    checks = toy / "assignments/toy/test_toy.py"
    checks.write_text(checks.read_text().replace("!= 2 * n", "!= 2 * undefined"))
    assert grade({"toy.py": RIGHT}, code=1)[0]["double"]["score"] is None
    solution = ("--solution", tmp_path / "class/ann/toy.py")
    checked = autograder("check", *solution, cwd=toy, code=1)
    assert re.search(r"double +not graded", checked.stdout)
    assert "NameError" in checked.stdout
