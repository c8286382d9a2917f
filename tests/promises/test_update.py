"""`init --update` brings later fixes into a copy, and loses none of its owner's edits."""

import shutil

import pytest

from autograder.upstream.base import FIRST_BASE, Base, course_files
from autograder.upstream.merging import merge

NAME = "france_routes"
TEXT = b"".join(b"line %d\n" % number for number in range(10))


def edited(*lines, mark=b"new"):
    return b"".join(b"%s %d\n" % (mark if n in lines else b"line", n) for n in range(10))


MINE = edited(1, mark=b"mine")
BOTH = MINE.replace(b"line 8", b"new 8")


@pytest.mark.parametrize(
    ("yours", "new", "merged", "conflicts"),
    [
        ({"a": TEXT}, {"a": edited(8)}, {"a": edited(8)}, []),
        ({"a": MINE}, {"a": TEXT}, {"a": MINE}, []),
        ({"a": MINE}, {"a": edited(8)}, {"a": BOTH}, []),
        (
            {"a": MINE.replace(b"\n", b"\r\n")},
            {"a": edited(8)},
            {"a": BOTH.replace(b"\n", b"\r\n")},
            [],
        ),
        ({"a": MINE.decode().encode("utf-16")}, {"a": edited(8)}, {"a": BOTH}, []),
        ({"a": MINE}, {"in/b": edited(8)}, {"in/b": BOTH}, []),
        ({"a": TEXT, "own": b"1"}, {"z": b"2"}, {"own": b"1", "z": b"2"}, []),
        ({}, {"a": TEXT}, {}, []),
        ({"a": MINE}, {"a": edited(1, 8)}, {"a": MINE}, ["a"]),
        ({"a": MINE}, {}, {"a": MINE}, ["a"]),
        ({}, {"a": edited(8)}, {}, ["a"]),
        ({"a": TEXT, "b": b"1"}, {"a": TEXT, "b": b"2"}, {"a": TEXT, "b": b"1"}, ["b"]),
    ],
)
def test_a_merge(yours, new, merged, conflicts):
    done = merge({"a": TEXT}, yours, new)
    assert (done.files, list(done.conflicts)) == (merged, conflicts)


def test_the_base_for_the_oldest_copies_is_the_released_course(course, released, tmp_path):
    assert (course.root / FIRST_BASE).is_file()
    assert Base.of(tmp_path).files == course_files(released)


def replace(path, old, new):
    assert old in path.read_text()
    path.write_text(path.read_text().replace(old, new, 1))


@pytest.fixture
def copy(old_course, tmp_path):
    """A released copy, whose owner has kept two assignments."""
    others = {path.name for path in old_course.glob("reference/*")} - {NAME, "mazes"}
    return shutil.copytree(old_course, tmp_path / "copy", ignore=shutil.ignore_patterns(*others))


def test_a_released_copy_gets_the_fixes_and_keeps_the_edits(today, course, copy):
    folder = copy / "assignments" / NAME
    replace(copy / "course.toml", "Search in AI", "My course")
    replace(folder / "assignment.toml", "total = 20", "total = 21")
    replace(folder / "assignment.toml", "[style]\npoints = 1", "[style]\npoints = 2")
    replace(folder / "README.md", "### Hints\n", "### Hints\n\nCome to office hours.\n")
    replace(folder / "france_pictures.py", "def replay", "# Mine.\ndef replay")
    today(copy, "generate")
    assert f"Updated: the common files, {NAME}, mazes." in today(copy, "init", ".", "--update")

    now, ours = course_files(copy), course_files(course.root)
    assert {path.name for path in copy.glob("assignments/*/")} >= {NAME, "mazes"}
    assert not list(copy.glob("*/genetic_tsp"))
    moved = f"assignments/{NAME}/{NAME}_checks/pictures.py"
    kept = {
        "course.toml",
        moved,
        f"assignments/{NAME}/assignment.toml",
        f"assignments/{NAME}/README.md",
    }
    assert {name for name in now if now[name] != ours.get(name)} == kept
    assert b"# Mine." in now[moved]
    handout = (folder / "README.md").read_text()
    assert all(words in handout for words in ("office hours", "## The files", "**21**"))
    assert "up to date" in today(copy, "init", ".", "--update")
    assert course_files(copy) == now


@pytest.mark.slow
def test_conflicts_are_listed_and_the_course_still_runs(today, copy, tmp_path):
    handout = copy / f"assignments/{NAME}/README.md"
    replace(handout, "Write tests in", "Please write tests in")
    (copy / "reference/mazes/test_mine.py").write_text("import maze_cases\n")
    mazes = {name: data for name, data in course_files(copy).items() if "/mazes/" in name}

    said = today(copy, "init", ".", "--update", code=1)
    assert f"assignments/{NAME}/README.md: you and the course changed the same lines" in said
    assert "Please write tests in" in handout.read_text()
    assert "<<<<<<< yours" in handout.with_suffix(".md.conflict").read_text()
    assert "mazes: " in said and "No module named 'maze_cases'" in said
    assert {name: data for name, data in course_files(copy).items() if "/mazes/" in name} == mazes
    today(copy, "release", "--out", tmp_path / "out")
    assert not list((tmp_path / "out").rglob("*.conflict"))

    assert "still to settle" in today(copy, "init", ".", "--update", "--anyway", code=1)
    assert (copy / "assignments/mazes/mazes_checks/cases.py").is_file()
    handout.with_suffix(".md.conflict").unlink()
    assert "up to date" in today(copy, "init", ".", "--update")


def test_a_copy_of_a_colleagues_course_is_updated_only_from_that(today, copy, tmp_path):
    today(tmp_path, "init", mine := tmp_path / "mine", "--course", copy)
    replace(copy / "course.toml", "Search in AI", "Our course")
    assert "name it with --course" in today(mine, "init", ".", "--update")
    today(mine, "init", ".", "--update", "--course", copy)
    assert course_files(mine) == course_files(copy)
