"""A solution and its checks, calling each other in one process with no sandbox between them."""

import pickle
import time
from functools import partial
from typing import Any

from autograder.course import Course
from autograder.judge.drawing import draw_cases, load_suite
from searchkit._marking.functions import mark
from searchkit._runtime.messages import Query, Reply, Request, Serve
from searchkit._runtime.runner import Runner
from searchkit.solution import LoadNotes, Solution, unexpected


class DirectSolution(Solution):
    """Code in this very thread, with no pipe, no guard and no limit."""

    _serve: Serve = staticmethod(unexpected)

    @property
    def output(self) -> str:
        """Nothing is captured."""
        return ""

    @property
    def time_used(self) -> float:
        """Nothing is timed."""
        return 0

    def _open(self) -> None:
        def serve(query: Query) -> Any:
            return self._serve(query)

        self._runner = Runner(serve)

    def _exchange(self, request: Request, serve: Serve) -> Reply:
        self._serve = serve
        return self._runner.handle(request)


def direct_cost(course: Course, name: str) -> float:
    """The CPU time to mark the reference's functions, with no `style` and no `own_tests`."""
    suite = load_suite(course, name)
    suite.activate()
    drawn, assignment = pickle.loads(draw_cases(course, name, 1)), suite.assignment
    cases_of = partial(suite.every_case, drawn=drawn)

    def fresh(_share: float = 1, /) -> Solution:
        return DirectSolution(assignment, course.solution(name), 0, LoadNotes())

    def once() -> float:
        began = time.process_time()
        for question in assignment.manifest.questions:
            if (result := mark(suite, question, cases_of, fresh).result).status != "passed":
                raise RuntimeError(f"The reference failed {question}: {result.message}")
        return time.process_time() - began

    return min(once() for _ in range(3))  # the first fills the caches that a warm judge has
