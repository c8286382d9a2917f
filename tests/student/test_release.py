import ast
import json
import os
import py_compile
import re
import shutil
import subprocess
import sys
import textwrap
import tomllib
import zipfile

import pytest
from click.testing import CliRunner

from autograder.cli import main
from autograder.course import Course
from autograder.course.generated import generate
from autograder.release import release, submitted_notebook, write_nbgrader_course
from autograder.release.notebooks import source_notebook
from searchkit._base.errors import UsageError
from searchkit._work.prepared import Work

NAME = "france_routes"
STUB = f"{NAME}/{NAME}.py"


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def release_all(course, out, **options):
    course = Course.load(course.root)
    return release(course, course.select([]), out, **options)


def append(path, text):
    path.write_text(path.read_text() + text)


def test_a_release_stands_alone_in_a_clean_environment(pristine, france, tmp_path):
    uv = shutil.which("uv")
    repository, venv = shutil.copytree(pristine, tmp_path / "work"), tmp_path / "venv"
    env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "PYTEST", "VIRTUAL"))}

    def call(*command):
        return subprocess.run(command, cwd=repository, env=env, capture_output=True, text=True)

    if uv:
        assert call(uv, "venv", "--python", sys.executable, venv).returncode == 0
        installed = call(uv, "pip", "install", "--python", venv, "-e", ".")
    else:
        assert call(sys.executable, "-m", "venv", "--without-pip", venv).returncode == 0
        pip = (sys.executable, "-m", "pip", "--python", venv)
        installed = call(*pip, "install", "--no-compile", "-e", ".")
    if re.search("Failed to fetch|connection broken|No module named pip", installed.stderr):
        pytest.skip("no package index is in reach")
    assert installed.returncode == 0, installed.stderr
    programs = venv / "bin"
    for absent in ("autograder", "nbgrader", "matplotlib"):
        assert "ModuleNotFoundError" in call(programs / "python", "-c", f"import {absent}").stderr

    stubs = call(programs / "autograder", "check")
    assert (stubs.returncode, "Points so far: 0 of 20" in stubs.stdout) == (1, True)
    assert call(programs / "pytest").returncode == 1
    (repository / STUB).write_text(france.solution)
    (repository / NAME / f"test_own_{NAME}.py").write_text(france.tests)
    solved = call(programs / "autograder", "check", "--html")
    assert (solved.returncode, "Points so far: 20 of 20" in solved.stdout) == (0, True)
    assert "<svg" in (repository / NAME / "feedback.html").read_text()
    tested = call(programs / "pytest")
    assert (tested.returncode, "18 of 18 points" in tested.stdout) == (0, True)


def test_a_release_holds_nothing_of_the_reference(own_course, france, tmp_path):
    folder = own_course.assignments[NAME].folder
    for compiled in (folder / "__pycache__" / "solution.pyc", folder / "solution.pyc"):
        py_compile.compile(own_course.solution(NAME), compiled)
    release_all(own_course, tmp_path / "out")
    files = contents(tmp_path / "out")
    assert {STUB, "pylintrc", "searchkit/cli.py", ".github/workflows/check.yml"} <= set(files)
    assert not [name for name in files if re.search(rf"\.pyc$|hidden|{NAME}/solution", name)]
    hidden = (own_course.root / "reference/_shared/hidden_searches.py").read_text()
    telling = [line.strip() for line in france.solution.splitlines() if "frontier +=" in line]
    telling += [
        "best_first(",
        "path_to(state, parents)",
        *re.findall(r"\n(ADMISSIBLE_H) =", hidden),
    ]
    assert len(telling) == 5
    assert not [(name, t) for name, data in files.items() for t in telling if t.encode() in data]


def body(france, function):
    node = next(n for n in ast.parse(france.solution).body if getattr(n, "name", "") == function)
    return ast.unparse(node)


HIDDEN_CHECK = '''
@check("safe_scale", "answer")
def test_a_secret(solution):
    """It keeps a secret promise."""
'''
LEAKS = {
    "over the stub": (f"{NAME}.py", lambda f, _: f.solution),
    "a backup": ("old.py.bak", lambda f, _: f.solution.replace("###", "#")),
    "one line": ("experiment.py", lambda f, _: body(f, "uniform_cost")),
    "a helper": ("france_map.py", lambda f, _: body(f, "best_first")),
    "renamed": ("notes.txt", lambda f, _: body(f, "depth_first").replace("depth_first", "go")),
    "commented": ("README.md", lambda f, _: textwrap.indent(body(f, "breadth_first"), "# ")),
    "another answer": ("sample.py", lambda f, _: f.right("beginner_lists")),
    "a notebook": ("x.ipynb", lambda f, _: submitted_notebook(f.assignment, f.solution).decode()),
    "hidden checks": ("test_more.py", lambda _, hidden: hidden),
    "a hidden check": (f"{NAME}_checks/test_{NAME}.py", lambda *_: HIDDEN_CHECK),
    "shared hidden cases": ("more.py", lambda f, _: f.shared),
    "an archive": ("old.zip", lambda *_: "PK\x03\x04"),
}


@pytest.mark.parametrize("leak", LEAKS)
def test_a_leak_stops_the_release(own_course, france, tmp_path, leak):
    name, text = LEAKS[leak]
    append(path := own_course.reference(NAME) / f"test_{NAME}_hidden.py", HIDDEN_CHECK)
    hidden = path.read_text()
    with (own_course.assignments[NAME].folder / name).open("a") as file:
        file.write(text(france, hidden))
    for build in (release, write_nbgrader_course):
        with pytest.raises(UsageError, match=f"Nothing was released: .*{name}"):
            build(own_course, own_course.select([]), tmp_path / "out")
    assert not (tmp_path / "out").exists()


def test_a_shared_idiom_is_no_leak(own_course, tmp_path):
    idiom = "path = [state]\nwhile path[-1] in parents:\n    path.append(parents[path[-1]])\n"
    (own_course.assignments[NAME].folder / "notes.txt").write_text(idiom)
    assert f"{NAME}/notes.txt" in release_all(own_course, tmp_path / "out").written


def test_an_update_keeps_the_students_work(own_course, tmp_path):
    out, folder = tmp_path / "out", own_course.assignments[NAME].folder
    (folder / "gone.txt").write_text("old")
    (folder / "edited.txt").write_text("old")
    release_all(own_course, out)
    append(out / STUB, "# mine\n")
    (out / NAME / "edited.txt").write_text("mine")
    (out / NAME / "helper.py").write_text("mine")
    handout = out / NAME / "README.md"
    handout.write_bytes(handout.read_bytes().replace(b"\n", b"\r\n"))  # as Git does on Windows
    assert release_all(own_course, out).written == []

    for path in (own_course.solution(NAME), folder / f"{NAME}.py"):
        path.write_text(path.read_text().replace("six ways", "6 ways"))
    append(folder / "README.md", "A correction.\n")
    (folder / "helper.py").write_text("theirs")
    (folder / "gone.txt").unlink()
    (folder / "edited.txt").unlink()
    changes = release_all(own_course, out)
    assert (changes.written, changes.removed) == ([f"{NAME}/README.md"], [f"{NAME}/gone.txt"])
    assert changes.kept == {name: f"{name}.new" for name in (STUB, f"{NAME}/helper.py")}
    assert "6 ways" in (out / f"{STUB}.new").read_text()
    before = contents(out)
    assert before[STUB].endswith(b"# mine\n")
    assert before[f"{NAME}/edited.txt"] == before[f"{NAME}/helper.py"] == b"mine"
    release_all(own_course, out)
    assert contents(out) == before


def test_a_later_assignment_joins_the_earlier(own_course, tmp_path, run, france):
    for part in ("assignments", "reference"):
        twin = shutil.copytree(own_course.root / part / NAME, own_course.root / part / "later")
        for path in [*twin.glob("*/*.py"), *twin.glob("*.*")]:
            path.write_text(path.read_text().replace(NAME, "later"))
        for path in [*twin.glob(f"*/*{NAME}*"), *twin.glob(f"*{NAME}*")]:
            path.rename(path.with_name(path.name.replace(NAME, "later")))
    course, out = Course.load(own_course.root), tmp_path / "out"
    generate(course, course.assignments["later"])
    for name in (NAME, "later"):
        release(course, course.select([name]), out)
        (out / name / "helper.py").write_text(f"NAME = {name!r}\n")
        (out / name / f"{name}.py").write_text("from helper import NAME\n")
        test = f"import {name}, helper\ndef test_it():\n    assert {name}.NAME == helper.NAME"
        (out / name / f"test_own_{name}.py").write_text(f"{test} == {name!r}\n")
    assert re.findall(r"\| `(\w+)` \|", (out / "README.md").read_text()) == [NAME, "later"]
    for mode in ("append", "importlib"):
        assert " 2 passed, 30 skipped" in run(out, "pytest", f"--import-mode={mode}").stdout


def test_a_zip_is_the_same_release(own_course, tmp_path):
    out = tmp_path / "course.zip"
    release_all(own_course, tmp_path / "folder")
    for _ in range(2):
        release_all(own_course, out)
    with zipfile.ZipFile(out, "a") as archive:
        assert {n: archive.read(n) for n in archive.namelist()} == contents(tmp_path / "folder")
        archive.writestr("mine.py", "work")
    with pytest.raises(UsageError, match="not an untouched release"):
        release_all(own_course, out)


@pytest.mark.parametrize("place", [".", "..", "assignments/out", "course.toml"])
def test_a_release_never_goes_into_the_course(own_course, place):
    arguments = ["release", "--course", own_course.root, "--out", own_course.root / place]
    result = CliRunner().invoke(main, list(map(str, arguments)))
    assert (result.exit_code, "Choose another folder" in result.output) == (2, True)


def test_an_update_stays_inside_its_folder(own_course, tmp_path):
    out, outside = tmp_path / "out", tmp_path / "outside"
    outside.mkdir()
    out.mkdir()
    (out / NAME).symlink_to(outside)
    with pytest.raises(UsageError, match="leads outside"):
        release_all(own_course, out)
    (out / "release.json").write_text('{"format": 2}')
    with pytest.raises(UsageError, match="newer version"):
        release_all(own_course, out)
    assert not list(outside.iterdir())


def test_a_release_carries_the_time_scale(own_course, tmp_path):
    config = own_course.root / "course.toml"
    config.write_text(re.sub(r"time_scale = \S+", "time_scale = 2.5", config.read_text()))
    release_all(own_course, tmp_path / "out")
    assert json.loads((tmp_path / "out" / "release.json").read_text())["time_scale"] == 2.5


def test_git_ignores_nothing_that_is_released(repository):
    if not shutil.which("git"):
        pytest.skip("Git is not on the PATH")
    released = set(contents(repository))
    (repository / NAME / "feedback.html").touch()
    subprocess.run(["git", "init", "-q"], cwd=repository, check=True)
    listing = ["git", "ls-files", "--others", "--exclude-standard"]
    assert set(subprocess.check_output(listing, cwd=repository, text=True).split()) == released


def test_the_workflow_passes_actionlint(pristine):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on the PATH")
    workflow = pristine / ".github" / "workflows" / "check.yml"
    done = subprocess.run(["actionlint", workflow], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_nox_sessions_run_the_students_commands(repository):
    if not shutil.which("nox"):
        pytest.skip("nox is not on the PATH")
    nox = ["nox", "--no-venv", "--no-install", "-s", "check", "submit", "--", NAME]
    done = subprocess.run(nox, cwd=repository, capture_output=True, text=True)
    assert "Points so far: 0 of 20" in done.stdout
    assert done.returncode == 1
    assert (repository / f"{NAME}.zip").is_file()


def definitions(source):
    return sorted(ast.dump(n) for n in ast.parse(source).body if hasattr(n, "name"))


def test_every_assignment_survives_release_and_its_notebook(course, tmp_path):
    release_all(course, tmp_path / "modules")
    release_all(course, tmp_path / "notebooks", notebooks=True)
    project = tomllib.loads((tmp_path / "modules" / "pyproject.toml").read_text())["project"]
    assert not [each for each in project["dependencies"] if "nbgrader" in each]
    assert not [name for name in contents(tmp_path / "modules") if "oracle" in name]
    for name, assignment in course.assignments.items():
        solution, tests = course.solution(name).read_text(), assignment.own_tests_file
        own_tests = (course.reference(name) / tests).read_text()
        notebooks = {
            (tmp_path / "modules" / name / f"{name}.py").read_text(): [
                (tmp_path / "notebooks" / name / f"{name}.ipynb").read_bytes()
            ],
            solution: [
                source_notebook(course, assignment),
                submitted_notebook(assignment, solution, own_tests),
            ],
        }
        for source, twins in notebooks.items():
            for notebook in twins:
                work = Work.prepare(assignment, {assignment.notebook_file: notebook})
                assert work.warnings == (), name
                assert definitions(work.code[f"{name}.py"]) == definitions(source), name
        assert definitions(work.code[tests]) == definitions(own_tests), name


def test_every_command_of_the_instructors_loads_without_posix(run, tmp_path):
    listed = run(tmp_path, "autograder", "--help")
    assert listed.returncode == 0 and "tournament" in listed.stdout, listed.stdout
