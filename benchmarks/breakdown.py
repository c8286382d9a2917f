"""Where a warm judge's time goes, on the mixed class: python -m benchmarks.breakdown [SIZE]"""

import gc
import os
import sys
import time
from collections import Counter
from contextlib import closing
from typing import Any

from autograder.judge.conditions import Conditions
from autograder.judge.drawing import draw_cases
from autograder.judge.judge import Judge
from autograder.judge.serving import RARE_COLLECTIONS
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.spawning import Sandbox
from autograder.sandbox.supervision import Worker
from benchmarks.measuring import CORES, COURSE, FRANCE, mixed_class
from searchkit._marking.marker import Marker
from searchkit._views.tables import print_table
from searchkit._work.prepared import Work
from searchkit.solution import Solution

STAGES = [
    (Solution, "_call", "calls: the student's code, and a message for each expansion"),
    (Marker, "_noticed", "own tests again, against spoiled answers"),
    (Marker, "_style", "pylint"),
    (Marker, "_own_tests", "own tests and coverage"),
    (Sandbox, "start", "forking, confining and ending workers"),
    (Worker, "close", "forking, confining and ending workers"),
    (Solution, "_load", "loading the submission in each worker"),
    (Judge, "judge", "verifying, reducing and drawing"),
]
spent: Counter[str] = Counter()


def time_calls(owner: type, method: str, stage: str) -> None:
    """Charge a method's time to a stage, less that of any timed method that it calls."""
    original = getattr(owner, method)

    def timed(*args: Any, **kwargs: Any) -> Any:
        began, charged = time.perf_counter_ns(), spent.total()
        try:
            return original(*args, **kwargs)
        finally:
            inner = spent.total() - charged
            spent[stage] += time.perf_counter_ns() - began - inner

    setattr(owner, method, timed)


def main(size: int = 100) -> None:
    """Grade on one core, and print each stage's share."""
    os.sched_setaffinity(0, CORES[-1:])
    gc.set_threshold(*RARE_COLLECTIONS)
    for stage in STAGES:
        time_calls(*stage)
    cases = draw_cases(COURSE, FRANCE.name, 1)
    works = [Work.prepare(FRANCE, files) for files in mixed_class(size).values()]
    with closing(Judge(COURSE, Conditions(Confinement.full()))) as judge:
        judge.judge(judge.suite(FRANCE.name), works[0], cases)
        spent.clear()
        for work in works:
            judge.judge(judge.suite(FRANCE.name), work, cases)
    rows = [
        (stage, f"{ns / size / 1e6:.0f}", f"{ns / spent.total():.0%}")
        for stage, ns in spent.most_common()
    ]
    print_table(("stage", "ms a submission", "share"), rows)


if __name__ == "__main__":
    main(*map(int, sys.argv[1:]))
