"""What a handout, an experiment or a first test leans on, and students will not have."""

import re
from collections.abc import Collection, Iterator

from autograder.course import SOLUTION_FILE, Course, packaged_root
from autograder.course.files import EXPERIMENT_FILE
from autograder.course.handout import for_students, unknown_conditions
from searchkit._base.manifest import MANIFEST_FILE, Assignment
from searchkit._base.text import decode


def leanings(course: Course, assignment: Assignment, released: Collection[str]) -> Iterator[str]:
    """A warning for each. `released` names the assignments that students have with this one."""
    roots = (course.root, packaged_root())
    known = {
        path.parent.name for root in roots for path in root.glob(f"reference/*/{SOLUTION_FILE}")
    }
    known -= {*released, *assignment.manifest.questions, *assignment.switched_off}
    handout = for_students(assignment)
    for name in sorted(known):
        if mention := re.search(rf"`{name}(\.py|/)?`|\.\./{name}\b", handout):
            line = handout.count("\n", 0, mention.start()) + 1
            where = "this release" if name in course.assignments else "the course"
            yield (
                f"{assignment.name}: line {line} of its handout refers to {name}, "
                f"which is not in {where}."
            )
    newer = [
        n for n in released if n in course.assignments and course.assignments[n].manifest.format > 1
    ]
    if assignment.manifest.format == 1 and newer:
        yield (
            f"{assignment.name}: its {MANIFEST_FILE} has format 1, so this release holds oracles "
            f"that may help to solve {newer[0]} too. The manual's Formats page says how to move on."
        )
    for name in unknown_conditions(assignment):
        yield (
            f"{assignment.name}: its handout has text under `<!-- if {name} -->`, and "
            f"{MANIFEST_FILE} has no {name}. That counts as switched off."
        )
    if used := _switched_off_in(assignment, EXPERIMENT_FILE):
        yield (
            f"{assignment.name}: its experiment uses {used}, which is switched off. "
            "Run it, and see that your written questions can still be answered."
        )
    if assignment.manifest.own_tests and (
        used := _switched_off_in(assignment, assignment.own_tests_file)
    ):
        yield (
            f"{assignment.name}: {assignment.own_tests_file}, which students start from, uses "
            f"{used}, which is switched off. Change it, or their tests will fail."
        )


def _switched_off_in(assignment: Assignment, file: str) -> str:
    """The functions that are off, and that a file takes from the student's module."""
    path = assignment.folder / file
    code = decode(path.read_bytes()) if path.is_file() else ""
    before = rf"\.|from {assignment.name} import (?:\([^)]*|.*)\b"
    return ", ".join(
        name
        for name in assignment.switched_off
        if re.search(rf"(?:{before}){re.escape(name)}\b", code)
    )
