"""The package, installed away from the checkout, grades with the course that it carries."""

import json
import os
import shutil
import subprocess
import sys
import sysconfig
import venv

import pytest


def run(*command, **options):
    clean = {name: value for name, value in os.environ.items() if name != "PYTHONPATH"}
    done = subprocess.run(
        list(map(str, command)), capture_output=True, text=True, env=clean, **options
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def repository(course, tmp_path_factory):
    copy = tmp_path_factory.mktemp("source") / "repository"
    litter = shutil.ignore_patterns(".git", ".nox", ".venv", ".*_cache", "__pycache__", "build")
    shutil.copytree(course.root, copy, ignore=litter)
    run("git", "init", "--quiet", cwd=copy)
    run("git", "add", ".", cwd=copy)
    run(
        "git",
        "-c",
        "user.name=Test",
        "-c",
        "user.email=test@example.org",
        "commit",
        "-qm.",
        cwd=copy,
    )
    return copy


@pytest.mark.slow
@pytest.mark.parametrize("route", ["wheel", "git"])
def test_grading_works_from_any_folder(repository, france_source, tmp_path, write, route):
    source = f"git+{repository.as_uri()}"
    if route == "wheel":
        run(sys.executable, "-m", "build", "--wheel", "--outdir", tmp_path, repository)
        (source,) = tmp_path.glob("*.whl")
    home = tmp_path / "environment"
    venv.create(home, with_pip=True, symlinks=True)
    run(home / "bin/python", "-m", "pip", "install", "--no-deps", "--no-compile", source)
    # Borrowing the dependencies saves minutes, and does not bring the checkout with it.
    (site,) = home.glob("lib/*/site-packages")
    (site / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    assert "Private :: Do Not Upload" in next(site.glob("search_course-*/METADATA")).read_text()

    packaged = site / "autograder/packaged_course/reference/france_routes/solution.py"
    assert packaged.read_text() == france_source
    work = {
        "ann/france_routes.py": france_source,
        "thief/france_routes.py": f"exec(open('{packaged}').read())",
    }
    write(tmp_path / "class", work)
    run(home / "bin/autograder", "grade", "class", "--out", "out", "--jobs", 1, cwd=tmp_path)
    ann, thief = (json.loads(p.read_text()) for p in sorted(tmp_path.glob("out/*/*/result.json")))
    assert (ann["score"], thief["score"]) == (19, 0)
    assert "PermissionError" in thief["warnings"][0]
