import functools
import runpy
import shutil
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import settings

from autograder.course import Course

ROOT = Path(__file__).resolve().parent.parent

settings.register_profile("seeded", derandomize=True, database=None, deadline=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def course():
    return Course.load(ROOT)


@pytest.fixture(scope="session")
def shared_data():
    """Other people's test data, which is not ours to copy into the project."""
    folder = ROOT.parent / "shared" / "data"
    if not folder.is_dir():
        pytest.skip("the outside test data (../shared/data) is absent")
    return folder


@pytest.fixture(scope="session")
def browser():
    """Headless Chromium, driven by Playwright."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    if not program:
        pytest.skip("Chromium is not on the PATH")
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=program)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def reference(course):
    """`reference(name)` is an assignment's solution as a module, with its given code importable."""
    from searchkit._marking.namespaces import make_importable

    def load(name):
        shared = course.root / "reference" / "_shared"
        make_importable(course.assignments[name].folder, course.reference(name), shared)
        return SimpleNamespace(**runpy.run_path(str(course.solution(name))))

    return functools.cache(load)


@pytest.fixture
def solved(course, tmp_path):
    """`solved(name)` is a copy of an assignment's folder, with the reference for the stub."""

    def copy(name):
        assignment = course.assignments[name]
        folder = shutil.copytree(assignment.folder, tmp_path / name)
        shutil.copyfile(course.solution(name), folder / assignment.solution_file)
        return folder

    return copy
