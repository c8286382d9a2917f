"""How grading scales: with jobs, on a second run, with the class's size, and under abuse.

python -m benchmarks.scaling [jobs] [size] [check] [abuse] [loops]
"""

import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import psutil

from autograder.audit.samples import reference_files
from benchmarks.measuring import (
    AUTOGRADER,
    COURSE,
    FRANCE,
    grade,
    measure,
    mixed_class,
    write_class,
)
from searchkit._views.tables import print_table

FLOODS = {
    "nothing": "",
    "1 GB of output": "def greedy(*_):\n    for _ in range(1024):\n        print('x' * 2**20)\n",
    "a 200 MB answer": "def greedy(*_):\n    return ['x' * 1000] * 200_000\n",
    "1 GB down the channel": "import os\ndef greedy(*_):\n    for n in range(64 * 1024):\n"
    "        try:\n            os.write(3 + n % 61, b'[' * 2**20)\n        except OSError:\n"
    "            pass\n",
}
RUNAWAYS = {"loops": "while True: pass", "sleeps": "__import__('time').sleep(999)"}


def jobs(home: Path) -> None:
    """One job against two, and an unchanged class against a new one."""
    students = write_class(home / "class", mixed_class(100))
    one, again, two = (grade(students, home / out, n) for out, n in (("a", 1), ("a", 1), ("b", 2)))
    print(f"100 submissions: one job {one.wall:.1f} s, two jobs {two.wall:.1f} s")
    print(f"Two jobs give {one.wall / two.wall:.2f} times the rate of one")
    print(f"Again, unchanged: {again.wall:.2f} s, {again.wall / one.wall:.1%} of the first run")


def size(home: Path) -> None:
    """200 submissions against 2,000. They are kept cheap, so that any growth stands out."""
    main, (*others, _) = FRANCE.solution_file, FRANCE.manifest.questions
    only_the_last = f"del {', '.join(others)}\n".encode()
    costs = {}
    for n in (200, 2000):
        students = {
            student: {name: data for name, data in files.items() if name != FRANCE.own_tests_file}
            | {main: files[main] + only_the_last}
            for student, files in mixed_class(n).items()
        }
        costs[n] = grade(write_class(home / f"class{n}", students), home / f"out{n}", 2)
    rows = [
        (n, f"{c.wall / n:.3f}", f"{c.cpu / n:.3f}", f"{c.peak_mb:.0f}") for n, c in costs.items()
    ]
    print_table(("submissions", "wall s each", "CPU s each", "peak MB"), rows)


def check(home: Path) -> None:
    """`check` on one question, against an empty pytest run."""
    release = home / "release"
    measure([*AUTOGRADER, "release", FRANCE.name, "--out", release])
    shutil.copyfile(COURSE.solution(FRANCE.name), release / FRANCE.name / FRANCE.solution_file)
    (home / "test_empty.py").write_text("import hypothesis\n")
    ours = [sys.executable, "-m", "searchkit", "check", FRANCE.name, "-q", "breadth_first"]
    theirs = [sys.executable, "-m", "pytest", "-q", "-p", "no:searchkit", "test_empty.py"]
    times = [
        (measure(ours, cwd=release).wall, measure(theirs, cwd=home, good_codes=[5]).wall)
        for _ in range(7)
    ]
    one, empty = map(statistics.median, zip(*times))
    print(f"check, to its end: {one:.2f} s; empty pytest: {empty:.2f} s ({one / empty:.2f})")


def abuse(home: Path) -> None:
    """The judge's own peak memory under floods."""
    reference = reference_files(COURSE, FRANCE)
    rows = []
    for number, (name, code) in enumerate(FLOODS.items()):
        files = {FRANCE.solution_file: reference[FRANCE.solution_file] + code.encode()}
        students = write_class(home / f"flood{number}", {"s": files})
        rows.append((name, f"{_judges_peak(students, home / f'out{number}'):.0f}"))
    print_table(("the submission sends", "the judge's peak MB"), rows)


def loops(home: Path) -> None:
    """A whole run on one submission that loops, or sleeps, in every function and in its tests."""
    rows = []
    for name, assignment in COURSE.assignments.items():
        seconds = []
        for kind, body in RUNAWAYS.items():
            source = "".join(
                f"def {q}(*_, **__):\n    {body}\n" for q in assignment.manifest.questions
            )
            files = reference_files(COURSE, assignment)
            files[assignment.solution_file] += source.encode()
            cost = grade(write_class(home / name / kind, {"s": files}), home / name / f"{kind}-out")
            seconds.append(f"{cost.wall:.0f}")
        rows.append((name, *seconds))
        print(*rows[-1], file=sys.stderr)
    print_table(("assignment", *(f"s if it {kind}" for kind in RUNAWAYS)), rows)


def _judges_peak(students: Path, out: Path) -> float:
    peak = 0
    command = [*AUTOGRADER, "grade", str(students), "--out", str(out), "--jobs", "1"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as run:
        while run.poll() is None:
            time.sleep(0.02)
            try:
                for child in psutil.Process(run.pid).children():
                    if "autograder.judge.serving" in child.cmdline():
                        status = Path(f"/proc/{child.pid}/status").read_text()
                        peak = max(peak, int(status.partition("VmHWM:")[2].split()[0]))
            except (psutil.Error, OSError, IndexError):
                continue
    return peak / 1024


def main() -> None:
    """Run the named parts, or all."""
    parts = {part.__name__: part for part in (jobs, size, check, abuse, loops)}
    for name in sys.argv[1:] or parts:
        with tempfile.TemporaryDirectory() as home:
            parts[name](Path(home))


if __name__ == "__main__":
    main()
