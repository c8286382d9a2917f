"""What a handout or an experiment leans on, and students will not have."""

import re
from collections.abc import Collection, Iterator

from autograder.course import SOLUTION_FILE, Course, packaged_root
from autograder.course.files import EXPERIMENT_FILE
from autograder.course.handout import for_students
from searchkit._base.manifest import Assignment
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
    experiment = assignment.folder / EXPERIMENT_FILE
    code = decode(experiment.read_bytes()) if experiment.is_file() else ""
    if used := [n for n in assignment.switched_off if re.search(rf"\.{re.escape(n)}\b", code)]:
        yield (
            f"{assignment.name}: its experiment uses {', '.join(used)}, which is switched off. "
            "Run it, and see that your written questions can still be answered."
        )
