"""What one more right submission costs, in each assignment, today and in version 1.0.0.

python -m benchmarks.references [COPIES [ASSIGNMENT]...]
"""

import gc
import sys
import tempfile
from pathlib import Path

from autograder.audit.samples import reference_files
from autograder.course import Course
from autograder.judge.serving import RARE_COLLECTIONS
from benchmarks.direct import direct_cost
from benchmarks.measuring import COURSE, grade, released, write_class
from searchkit._views.tables import print_table

FEWEST_COPIES = 10


def further_cost(home: Path, engine: Path, course: Course, name: str, copies: int) -> float:
    """The CPU time for each copy of the reference, but for the first, which pays for the start.

    The copies differ in a comment, or they would be graded once.
    """
    assignment, costs = course.assignments[name], []
    files, main = reference_files(course, assignment), assignment.solution_file
    for size in (1, 1 + copies):
        students = {f"s{n}": files | {main: files[main] + b"# %d\n" % n} for n in range(size)}
        with tempfile.TemporaryDirectory(dir=home) as folder:
            handed_in = write_class(Path(folder, "class"), students)
            costs.append(grade(handed_in, Path(folder, "out"), 1, engine, course.root).cpu)
    return (costs[1] - costs[0]) / copies


def main(copies: int, names: list[str]) -> None:
    """Print a row for each assignment, and the totals over those that version 1.0.0 has."""
    if copies < FEWEST_COPIES:
        sys.exit(f"Give at least {FEWEST_COPIES} copies, or the start's noise hides their cost.")
    gc.set_threshold(*RARE_COLLECTIONS)  # as in a judge
    with tempfile.TemporaryDirectory() as folder:
        home = Path(folder)
        old = Course.load(released(home / "released"))
        setups = {
            "today": (COURSE.root, COURSE),
            "1.0.0": (old.root, old),
            "today's engine, 1.0.0's checks": (COURSE.root, old),
        }
        table: dict[str, list[float]] = {}
        for name in names or COURSE.assignments:
            table[name] = [direct_cost(COURSE, name)] + [
                further_cost(home, engine, course, name, copies)
                for engine, course in setups.values()
                if name in course.assignments
            ]
            print(name, *(f"{each:.2f}" for each in table[name]), file=sys.stderr)
    columns = ("no sandbox, style or tests", *setups)
    in_both = [costs for costs in table.values() if len(costs) == len(columns)]
    table["those of 1.0.0, in all"] = [sum(column) for column in zip(*in_both)]
    rows = [
        (name, *[*(f"{each:.2f}" for each in costs), "", "", ""][: len(columns)])
        for name, costs in table.items()
    ]
    print_table(("CPU s a copy", *columns), rows)


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else FEWEST_COPIES, sys.argv[2:])
