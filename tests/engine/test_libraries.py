"""The libraries: those that decide a grade are locked, and the rest work at their lowest."""

import tomllib
from importlib import metadata

from autograder.course.versions import LOCKED
from autograder.release.contents import requirements
from searchkit.experiments import show_plot


def test_we_and_our_students_have_the_very_same_versions(course):
    stated = tomllib.loads((course.root / "pyproject.toml").read_text())["project"]["dependencies"]
    locked = {f"{name}=={metadata.version(name)}" for name in LOCKED}
    assert locked <= set(stated)
    assert locked <= set(requirements(course.assignments.values())) <= set(stated)


def test_every_library_has_a_lowest_version(course):
    stated = tomllib.loads((course.root / "pyproject.toml").read_text())["project"]["dependencies"]
    assert [each for each in stated if "=" not in each.partition(";")[0]] == []


def test_a_plot_is_drawn(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    show_plot("growth", "Growth", {"fast": [(1, 1), (2, 100)]}, "x", "y", log_y=True)
    assert (tmp_path / "growth.png").read_bytes().startswith(b"\x89PNG")


def test_copies_are_found_in_the_class_report(course, france_source, tmp_path, write, autograder):
    write(tmp_path, {f"class/{name}/france_routes.py": france_source for name in ("ann", "bob")})
    autograder("grade", tmp_path / "class", "--out", tmp_path / "out", "--course", course.root)
    assert "<mark" in (tmp_path / "out/report.html").read_text()
