"""Updates an instructor's copy, one assignment at a time, and never into one that cannot run."""

import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course import SOLUTION_FILE, Course
from autograder.course.files import CONFLICT_SUFFIX, Files
from autograder.course.generated import generate, hand_edited
from autograder.course.handout import without_tables
from autograder.gradebook.policy import Policy
from autograder.release.rehearsal import rehearse
from autograder.store import write_atomically
from autograder.upstream.base import BASE_FILE, Base, course_files
from autograder.upstream.merging import Merged, merge
from searchkit._base.errors import UsageError
from searchkit._base.manifest import MANIFEST_FILE
from searchkit._base.text import decode

COMMON = ""  # stands for all the files that belong to no one assignment
_TOTAL = re.compile(r"(?m)^total *=.*\n")


@dataclass
class Update:
    """What an update did, by assignment."""

    updated: list[str] = field(default_factory=list)
    added: list[str] = field(default_factory=list)
    held_back: dict[str, str] = field(default_factory=dict)  # with what would stop it from running
    conflicts: dict[str, str] = field(default_factory=dict)  # by file
    notes: list[str] = field(default_factory=list)


def update(copy: Course, new: Base, base: Base, *, anyway: bool = False) -> Update:
    """Merge `new` into the copy. What is held back keeps its base, and so is tried again."""
    yours, done = course_files(copy.root), Update()
    names = {name for files in (base.files, yours, new.files) for name in _assignments(files)}

    def share(files: Files, unit: str) -> Files:
        return {path: data for path, data in files.items() if _unit(path, names) == unit}

    merges: dict[str, Merged] = {}
    for unit in (COMMON, *sorted(names)):
        before, own, other = (share(files, unit) for files in (base.files, yours, new.files))
        if before == other or (unit and before and unit not in copy.assignments):
            continue  # nothing is new, or the instructor has taken the assignment out
        if unit and not other:
            done.notes.append(f"{unit} is no longer in the course. Your copy keeps it.")
        elif unit and own and not before and own != other:
            done.held_back[unit] = "You have an assignment of your own by this name."
        else:
            merges[unit] = _merge_sources(copy, unit, before, own, other)
    with tempfile.TemporaryDirectory() as folder:
        for unit, merged in merges.items():
            trial = Path(folder, f"trial-{unit}")
            own = share(yours, unit)
            files = {path: data for path, data in yours.items() if path not in own} | merged.files
            obstacle = _try_out(trial, files, unit)
            if obstacle and not anyway:
                done.held_back[unit] = obstacle.replace(str(trial.resolve()), str(copy.root))
                continue
            result = share(course_files(trial), unit)  # with what has been generated
            proposals = {path + CONFLICT_SUFFIX: data for path, data in merged.proposals.items()}
            _write(copy.root, own, result | proposals)
            yours = {path: data for path, data in yours.items() if path not in own} | result
            done.conflicts |= merged.conflicts
            (done.updated if own else done.added).extend([unit] * (result != own))
    kept = {path: data for path, data in base.files.items() if _unit(path, names) in done.held_back}
    taken = {p: data for p, data in new.files.items() if _unit(p, names) not in done.held_back}
    Base(kept | taken, new.packaged).save(copy.root / BASE_FILE)
    return done


def _assignments(files: Files) -> Iterator[str]:
    for path in files:
        match path.split("/"):
            case ["assignments" | "reference", name, file] if file in (
                MANIFEST_FILE,
                SOLUTION_FILE,
            ):
                yield name


def _unit(path: str, assignments: set[str]) -> str:
    match path.split("/"):
        case ["assignments" | "reference", name, _, *_] if name in assignments:
            return name
    return COMMON


def _merge_sources(copy: Course, name: str, base: Files, yours: Files, new: Files) -> Merged:
    """Merge what people write. What is worked out from it would only conflict, and is made anew."""
    if name not in copy.assignments:
        return merge(base, yours, new)
    assignment, folder = copy.assignments[name], f"assignments/{name}/"
    generated = {assignment.solution_file, assignment.answers_file}
    generated -= {path.name for path in hand_edited(copy, assignment)}
    has_total = _TOTAL.search(decode(new.get(folder + MANIFEST_FILE, b"")))

    def sources(files: Files) -> Files:
        kept = {p: data for p, data in files.items() if p.removeprefix(folder) not in generated}
        if (path := folder + assignment.handout.name) in kept:
            kept[path] = without_tables(decode(kept[path])).encode()
        if (path := folder + MANIFEST_FILE) in kept and not has_total:
            kept[path] = _TOTAL.sub("", decode(kept[path])).encode()
        return kept

    return merge(sources(base), sources(yours), sources(new))


def _try_out(root: Path, files: Files, unit: str) -> str:
    """Write a course, generate the unit's files, and say what stops it from running."""
    _write(root, {}, files)
    try:
        course = Course.load(root)
        Policy.of(course)
        if unit == COMMON:
            return ""
        assignment = course.assignments[unit]
        generate(course, assignment, keep=hand_edited(course, assignment))
    except UsageError as error:
        return str(error)
    return rehearse(course, [assignment])[unit].obstacle


def _write(root: Path, before: Files, after: Files) -> None:
    for name, data in after.items():
        if before.get(name) != data:
            write_atomically(root / name, data)
    for name in before.keys() - after.keys():
        (root / name).unlink()
        with suppress(OSError):  # it is not empty
            (root / name).parent.rmdir()
