"""Measures a submission's style with pylint. It reads the code, and never runs it."""

import re
from pathlib import Path

from pylint.lint import PyLinter, Run
from pylint.reporters import CollectingReporter

from searchkit._base.imports import used_files
from searchkit._base.trouble import Complaint, Place
from searchkit._runtime.messages import StyleMeasured

# Under its own name, a file called random.py could be imported, and so run, by pylint itself.
PREFIX = "submitted_"
SHOWN_MESSAGES = 25

WARM_UP = '''"""Names that solutions often use, so that pylint has them ready."""
from __future__ import annotations
import enum, fractions, re, statistics, string, sys, time
import bisect, copy, dataclasses, functools, heapq, itertools, math, operator, queue, random, typing
from collections import Counter, defaultdict, deque
from collections.abc import Callable, Iterator
from searchkit import Game, Heuristic, Problem, State
@dataclasses.dataclass(order=True)
class Node(typing.Generic[State]):
    cost: float = dataclasses.field(default=0)
def f(problem: Problem[State], g: Game[State], h: Heuristic[State], k: Callable) -> Iterator[int]:
    a, b, c, d = deque([1]), defaultdict(list), Counter(), queue.PriorityQueue()
    a.append(a.popleft()); heapq.heappush(b[0], heapq.heappop(b[1])); d.put(d.get()); c.update("")
    print(fractions.Fraction(1) / 2, queue.Queue().empty(), random.random(), sys.maxsize)
    for i in itertools.count(min(len(a), math.inf)):
        yield random.Random().choice(sorted(set(range(i)))), functools.cache(k), copy.copy(Node())
'''


class Linter:
    """pylint under one configuration. Warming it up pays only if it is forked for many uses."""

    def __init__(self, rcfile: Path, scratch: Path, *, warm_up: bool = False) -> None:
        self._scratch = scratch
        sample = scratch / "warm_up.py"
        sample.write_text(WARM_UP if warm_up else "", encoding="utf-8")
        options = [f"--rcfile={rcfile}", "--persistent=n", "--jobs=1", str(sample)]
        self._pylint: PyLinter = Run(options, reporter=CollectingReporter(), exit=False).linter
        sample.unlink()

    def measure(self, folder: Path, main: str, statements: int = 0) -> StyleMeasured:
        """The score out of 10 of the main file and the helpers that it uses, and the complaints."""
        copies = []
        for name in used_files(folder, main):
            # A submission may not switch messages off.
            source = re.sub(r"pylint(\s*):", r"pylint\1 ", (folder / name).read_text("utf-8"))
            copies.append(self._scratch / (PREFIX + name))
            copies[-1].write_text(source, encoding="utf-8", newline="\n")
        reporter = CollectingReporter()
        self._pylint.set_reporter(reporter)
        self._pylint.stats = type(self._pylint.stats)()
        self._pylint.check([str(copy) for copy in copies])
        self._pylint.stats.statement = statements or self._pylint.stats.statement
        self._pylint.generate_reports()
        found = sorted(reporter.messages, key=lambda m: (m.path, m.line, m.symbol, m.msg))
        complaints = [
            Complaint(
                f"{each.msg.replace(PREFIX, '')[:200]} ({each.symbol})",
                Place(Path(each.path).name.removeprefix(PREFIX), each.line),
            )
            for each in found[:SHOWN_MESSAGES]
        ]
        if len(found) > SHOWN_MESSAGES:
            complaints.append(Complaint(f"... and {len(found) - SHOWN_MESSAGES} more"))
        return StyleMeasured(max(0.0, float(self._pylint.stats.global_note)), tuple(complaints))
