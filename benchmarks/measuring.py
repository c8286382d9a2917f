"""What the benchmarks share: a mixed class, and the cost of a command with all its processes."""

import compileall
import io
import itertools
import os
import resource
import subprocess
import sys
import tempfile
import time
import zipfile
from collections.abc import Collection, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

import psutil

from autograder.audit.sample_class import sample_class
from autograder.course import Course
from autograder.course.files import Files, write_folder
from autograder.sandbox.syscalls import prctl

COURSE = Course.load(Path(__file__).parents[1])
FRANCE = COURSE.assignments["france_routes"]
CORES = sorted(os.sched_getaffinity(0))
AUTOGRADER = [sys.executable, "-m", "autograder", "--course", str(COURSE.root)]
RELEASE = "908d1c6"
PR_SET_CHILD_SUBREAPER = 36


@dataclass(frozen=True)
class Cost:
    """What a command and all that it started used."""

    wall: float
    cpu: float
    peak_mb: float  # the proportional set sizes of all its processes, sampled


def measure(
    command: Sequence[object],
    cores: Collection[int] = CORES[-1:],
    cwd: Path | None = None,
    env: Mapping[str, str] | None = None,
    good_codes: Collection[int] = (0,),
) -> Cost:
    """Run a command on these cores."""
    prctl(PR_SET_CHILD_SUBREAPER, 1)  # so that orphans are counted too
    before, began, peak = _children_cpu(), time.perf_counter(), 0
    with tempfile.TemporaryFile() as log:
        process = psutil.Popen(
            list(map(str, command)),
            cwd=cwd,
            env=os.environ | dict(env or {}),
            stdout=log,
            stderr=subprocess.STDOUT,
            preexec_fn=lambda: os.sched_setaffinity(0, cores),
        )
        for tick in itertools.count():
            with suppress(psutil.TimeoutExpired):
                code = process.wait(0.02)
                break
            if tick % 25 == 10:
                peak = max(peak, _memory(process))
        wall = time.perf_counter() - began
        if code not in good_codes:
            log.seek(0)
            raise RuntimeError(f"{command} failed:\n{log.read()[-3000:].decode(errors='replace')}")
    psutil.wait_procs(psutil.Process().children(), timeout=5)
    return Cost(wall, _children_cpu() - before, peak / 2**20)


def _children_cpu() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _memory(process: psutil.Process) -> int:
    total = 0
    with suppress(psutil.Error):
        for each in (process, *process.children(recursive=True)):
            with suppress(psutil.Error):
                total += each.memory_full_info().pss
    return total


def mixed_class(size: int) -> dict[str, Files]:
    """The same mix in every 100: 50 right, 44 with one fault, 3 broken and 3 untouched.

    No two files are equal, so nothing can be reused between students.
    """
    samples = dict(sample_class(COURSE, FRANCE))

    def take(count: int, *prefixes: str) -> list[Files]:
        kind = [files for name, files in samples.items() if name.startswith(prefixes)]
        return list(itertools.islice(itertools.cycle(kind), count))

    hundred = (
        take(50, "right", "reference") + take(44, "wrong") + take(3, "broken") + take(3, "stub")
    )
    main = FRANCE.solution_file
    return {
        f"s{n:04}": files | {main: files[main] + b"# Submission %d\n" % n}
        for n in range(size)
        for files in [hundred[n * 37 % 100]]  # so that any run of students is a fair mix
    }


def write_class(folder: Path, students: Mapping[str, Files]) -> Path:
    """One folder for each student."""
    for student, files in students.items():
        write_folder(folder / student, files)
    return folder


def grade(
    submissions: Path,
    out: Path,
    jobs: int = 1,
    engine: Path = COURSE.root,
    course: Path | None = None,
) -> Cost:
    """`autograder grade` of a checkout, on its own course unless another is given.

    There is one core for each job.
    """
    command = [sys.executable, "-m", "autograder", "--course", course or engine, "grade"]
    command += [submissions, "--out", out, "--seed", "1", "--jobs", str(jobs)]
    packages = f"{engine}{os.pathsep}{engine / 'autograder/student'}"  # where 1.0.0 has searchkit
    return measure(command, CORES[-jobs:], cwd=engine, env={"PYTHONPATH": packages})


def released(folder: Path) -> Path:
    """Version 1.0.0, from the history. It runs on the libraries that are installed here."""
    archive = subprocess.check_output(["git", "archive", "--format=zip", RELEASE], cwd=COURSE.root)
    with zipfile.ZipFile(io.BytesIO(archive)) as files:
        files.extractall(folder)
    compileall.compile_dir(folder, quiet=2)  # or its first run alone would pay for that
    return folder
