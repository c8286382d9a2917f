"""Grades one mixed class on france_routes with each contender, on one core each.

python -m benchmarks.speed [SIZE [SIZE FOR THE LESSER CONTENDERS]]
"""

import itertools
import json
import pickle
import runpy
import shutil
import sys
import tempfile
import time
from collections.abc import Callable, Mapping
from pathlib import Path

from autograder.course.files import Files, files_for_grading
from autograder.judge.drawing import draw_cases, load_suite
from autograder.release.nbgrader_course import write_nbgrader_course
from autograder.release.notebooks import submitted_notebook
from autograder.store import Store
from benchmarks.measuring import (
    CORES,
    COURSE,
    FRANCE,
    Cost,
    grade,
    measure,
    mixed_class,
    released,
    write_class,
)
from searchkit._runtime.runner import RECURSION_LIMIT
from searchkit._views.tables import print_table

Class = Mapping[str, Files]
Scores = dict[str, float]
SEED = 1

REPLAY = """
import pickle, searchkit.checks
drawn = pickle.loads(open({path!r}, "rb").read())
searchkit.checks.Cases.draw = lambda cases, seed, name: drawn[name]
"""
OTTER_TEST = """
from otter.test_files import test_case
OK_FORMAT = False
name = "{question}"

@test_case(points={points})
def test_{question}():
    from searchkit.jupyter import run_checks
    assert run_checks("france_routes", "{question}", hidden=True) == {points}
"""
OTTER_BATCH = """
import glob, json, os
from otter.execute import grade_notebook
tests, scores = sorted(glob.glob(os.path.abspath("tests/*.py"))), {}
for folder in sorted(glob.glob(os.path.abspath("work/*/france_routes"))):
    os.chdir(folder)
    graded = grade_notebook("france_routes.ipynb", tests_glob=tests, test_dir="tests", cwd=folder)
    scores[folder.split("/")[-2]] = graded.total
json.dump(scores, open("../../../scores.json", "w"))
"""
FRESH_TOOLS = """
home=assignments/france_routes
timeout 30 "$0" -m pytest -q --tb=short -p no:cacheprovider --case-seed 1 > pytest.txt
"$0" -m pylint --rcfile=assignments/pylintrc $home/france_routes.py > pylint.txt
true
"""


def ours(home: Path, students: Class) -> tuple[Cost, Scores]:
    """`autograder grade`, confined, with feedback pages and the class report."""
    cost = grade(write_class(home / "class", students), home / "out")
    return cost, _scores(home / "out")


def release_1_0_0(home: Path, students: Class, engine: Path | None = None) -> tuple[Cost, Scores]:
    """The same in version 1.0.0, whose checks are fewer and smaller."""
    old = released(home / "released")
    cost = grade(write_class(home / "class", students), home / "out", 1, engine or old, old)
    return cost, _scores(home / "out")


def ours_on_its_checks(home: Path, students: Class) -> tuple[Cost, Scores]:
    """Today's engine, on the course of version 1.0.0."""
    return release_1_0_0(home, students, COURSE.root)


def _scores(out: Path) -> Scores:
    return {r.student: r.score or 0 for r in Store(out).results(FRANCE.name)}


def as_notebook(files: Files) -> bytes:
    """The notebook with the same work in it."""
    code = files[FRANCE.solution_file].decode()
    if "solution.py" in files:  # a notebook has no helpers, so the faulty function follows the rest
        helper = files["solution.py"].decode()
        module = "import types\nsolution = types.SimpleNamespace(**globals())\n"
        faulty = [line for line in code.splitlines() if "import solution" not in line]
        code = helper + module + "\n".join(each for each in faulty if "from solution" not in each)
    return submitted_notebook(FRANCE, code, files.get(FRANCE.own_tests_file, b"").decode())


def _nbgrader_course(home: Path) -> None:
    write_nbgrader_course(COURSE, [FRANCE], home, SEED)
    measure([sys.executable, "-m", "nbgrader", "generate_assignment", FRANCE.name], cwd=home)


def nbgrader(
    home: Path, students: Class, env: Mapping[str, str] | None = None
) -> tuple[Cost, Scores]:
    """One `nbgrader autograde` for the whole class."""
    from nbgrader.api import Gradebook

    _nbgrader_course(home)
    notebooks = {
        f"{s}/{FRANCE.name}": {FRANCE.notebook_file: as_notebook(f)} for s, f in students.items()
    }
    write_class(home / "submitted", notebooks)
    cost = measure([sys.executable, "-m", "nbgrader", "autograde", FRANCE.name], cwd=home, env=env)
    with Gradebook(f"sqlite:///{home / 'gradebook.db'}") as book:
        return cost, {s: book.find_submission(FRANCE.name, s).code_score for s in students}


def nbgrader_replaying(home: Path, students: Class) -> tuple[Cost, Scores]:
    """The same, but each kernel is handed the cases instead of drawing them."""
    startup = home / "ipython/profile_default/startup"
    startup.mkdir(parents=True)
    (home / "cases").write_bytes(draw_cases(COURSE, FRANCE.name, SEED))
    (startup / "replay.py").write_text(REPLAY.format(path=str(home / "cases")))
    return nbgrader(home / "course", students, {"IPYTHONDIR": str(home / "ipython")})


def otter(home: Path, students: Class) -> tuple[Cost, Scores]:
    """otter-grader in one process and no container, with a test file for each question."""
    _nbgrader_course(home)
    (home / "tests").mkdir()
    for question, points in FRANCE.points.items():
        (home / f"tests/{question}.py").write_text(
            OTTER_TEST.format(question=question, points=points)
        )
    for student, files in students.items():
        folder = shutil.copytree(
            home / "release" / FRANCE.name, home / "work" / student / FRANCE.name
        )
        notebook = json.loads(as_notebook(files))
        notebook["cells"] = [
            c for c in notebook["cells"] if "run_checks" not in "".join(c["source"])
        ]
        (folder / FRANCE.notebook_file).write_text(json.dumps(notebook))
    cost = measure([sys.executable, "-c", OTTER_BATCH], cwd=home, env={"NBGRADER_EXECUTION": "1"})
    return cost, json.loads((home / "scores.json").read_text())


def fresh_tools(home: Path, students: Class) -> tuple[Cost, Scores]:
    """A new pytest, with no coverage, and a new pylint for each submission."""
    shared = files_for_grading(COURSE, FRANCE)
    costs, scores = [], {}
    for student, files in students.items():
        own = {f"assignments/{FRANCE.name}/{name}": data for name, data in files.items()}
        folder = write_class(home, {student: shared | own}) / student
        costs.append(measure(["sh", "-c", FRESH_TOOLS, sys.executable], cwd=folder))
        summary = (folder / "pytest.txt").read_text().splitlines()[-1]
        scores[student] = 20.0 * ("passed" in summary and "failed" not in summary)
    wall, cpu = sum(each.wall for each in costs), sum(each.cpu for each in costs)
    return Cost(wall, cpu, max(each.peak_mb for each in costs)), scores


def floor() -> float:
    """The mean time that the right solutions' own functions take on the same cases."""
    suite, drawn = (
        load_suite(COURSE, FRANCE.name),
        pickle.loads(draw_cases(COURSE, FRANCE.name, SEED)),
    )
    paths = [COURSE.solution(FRANCE.name), *COURSE.reference(FRANCE.name).glob("right/*.py")]
    solutions = [runpy.run_path(str(path), {"print": lambda *_: None}) for path in paths]
    sys.setrecursionlimit(RECURSION_LIMIT)
    began = time.process_time()
    for solution, (question, cases) in itertools.product(
        solutions, {(c.question, c.cases) for c in suite.checks}
    ):
        for case in suite.every_case(cases, drawn):
            arguments = case if isinstance(case, tuple) else (case, case.h)
            solution[question](*arguments[: solution[question].__code__.co_argcount])
    return (time.process_time() - began) / len(solutions)


def main(size: int = 100, lesser: int = 5) -> None:
    """Run every contender, and print the table."""
    contenders: list[tuple[Callable[[Path, Class], tuple[Cost, Scores]], int]] = [
        (ours, size),
        (release_1_0_0, size),
        (ours_on_its_checks, size),
        (nbgrader, size),
        (fresh_tools, lesser),
        (nbgrader_replaying, lesser),
        (otter, lesser),
    ]
    rows, base = [], 0.0
    for contender, count in contenders:
        with tempfile.TemporaryDirectory() as home:
            cost, scores = contender(Path(home), mixed_class(count))
        base = base or cost.wall / count
        each = (
            f"{cost.wall / count:.2f}",
            f"{cost.cpu / count:.2f}",
            f"{cost.wall / count / base:.1f}",
        )
        mean = f"{sum(scores.values()) / count:.2f}"
        rows.append((contender.__name__, count, *each, f"{cost.peak_mb:.0f}", mean))
        print(*rows[-1], file=sys.stderr)
    header = (
        "contender",
        "class",
        "wall s each",
        "CPU s each",
        "times ours",
        "peak MB",
        "mean score",
    )
    print_table(header, rows)
    print(f"The floor: {floor():.3f} s each. Every contender ran on core {CORES[-1]}.")


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
