"""A judge as a program: it takes pickled jobs from the run that started it."""

import gc
import os
import pickle
import queue
import sys
import threading
import traceback
from pathlib import Path
from typing import Any, BinaryIO

from autograder.course import Course
from autograder.judge.inside import settle_in
from autograder.judge.judge import Judge

# The cases and what is known of them are millions of objects, which a full collection walks.
RARE_COLLECTIONS = (100_000, 20, 20)


def _listen(incoming: BinaryIO, jobs: "queue.SimpleQueue[Any]") -> None:
    """End the judge as soon as the run ends, however it ends. Its templates then clean up."""
    try:
        while True:
            jobs.put(pickle.load(incoming))
    finally:
        os._exit(0)


def _take_a_core(number: int, judges: int) -> None:
    """A judge and its worker take turns, and their messages are cheapest on one core.

    They are pinned only when the run has a judge for every core, so that none is left idle.
    """
    if hasattr(os, "sched_getaffinity") and len(cores := os.sched_getaffinity(0)) == judges:
        os.sched_setaffinity(0, {sorted(cores)[number]})


def main() -> None:
    """Answer each (task, job) with `task(judge, job)`."""
    outgoing = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a print in a check must not end up in the answers
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, jobs), daemon=True).start()
    course, conditions, seat = jobs.get()
    root = course if isinstance(course, Path) else settle_in(course)
    _take_a_core(*seat)
    gc.set_threshold(*RARE_COLLECTIONS)
    judge = None
    while True:
        task, job = jobs.get()
        try:
            judge = judge or Judge(Course.load(root), conditions)
            outcome = task(judge, job)
        except Exception:
            outcome = RuntimeError(traceback.format_exc())
        pickle.dump(outcome, outgoing)
        outgoing.flush()


if __name__ == "__main__":
    main()
