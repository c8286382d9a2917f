"""A judge as a program: it takes pickled jobs from the run that started it."""

import os
import pickle
import queue
import sys
import threading
import traceback
from typing import Any, BinaryIO

from autograder.course import Course
from autograder.judge.judge import Judge


def _listen(incoming: BinaryIO, jobs: "queue.SimpleQueue[Any]") -> None:
    """End the judge as soon as the run ends, however it ends. Its templates then clean up."""
    try:
        while True:
            jobs.put(pickle.load(incoming))
    finally:
        os._exit(0)


def main() -> None:
    """Answer each (task, job) with `task(judge, job)`."""
    outgoing = os.fdopen(os.dup(1), "wb")
    os.dup2(2, 1)  # a print in a check must not end up in the answers
    jobs: queue.SimpleQueue[Any] = queue.SimpleQueue()
    threading.Thread(target=_listen, args=(sys.stdin.buffer, jobs), daemon=True).start()
    root, conditions = jobs.get()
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
