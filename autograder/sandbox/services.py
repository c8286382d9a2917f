"""What a worker can be for. Each service is loaded in its template, and used after the fork."""

import importlib
import signal
from collections.abc import Callable
from pathlib import Path
from typing import Any

from autograder.sandbox.box import Box
from searchkit._runtime.runner import Ask, Message, Runner

Note = Callable[[bytes], object]  # adds to what the judge reads when it stops the worker
Service = Callable[[Ask, Note], Callable[[Message], Message]]
Serve = Callable[[Service], None]

COMMON_MODULES = """
    bisect collections copy dataclasses enum fractions functools heapq itertools math operator
    queue random re statistics string time typing
"""


def host_service(name: str, box: Box, options: dict[str, Any], serve: Serve) -> None:
    """Import and warm up all that the named service needs, and then `serve` it."""
    for module in COMMON_MODULES.split():
        importlib.import_module(module)
    if name == "style":
        _style(box, Path(options["rcfile"]), serve)
    elif name == "own_tests":
        _own_tests(box, serve)
    else:
        serve(_solution)


def _solution(ask: Ask, note: Note) -> Callable[[Message], Message]:
    runner = Runner(ask)
    signal.signal(signal.SIGUSR2, lambda *_: note(b"Row %d\n" % len(runner.swept)))
    return runner.handle


def _style(box: Box, rcfile: Path, serve: Serve) -> None:
    from searchkit._runtime.style import Linter

    linter = Linter(rcfile, box.scratch, warm_up=True)
    serve(lambda *_: lambda request: ("measured", *linter.measure(box.work, request[1])))


def _own_tests(box: Box, serve: Serve) -> None:
    from searchkit._runtime import own_tests

    main, tests = box.scratch / "warm_up.py", box.scratch / "test_warm_up.py"
    main.write_text("def sign(x):\n    return 1 if x > 0 else 0\n")
    tests.write_text("from warm_up import sign\ndef test_sign():\n    assert sign(1) == 1\n")
    passed, problems, *_ = own_tests.measure(main, tests, (), (), ())
    if not passed:
        raise RuntimeError(f"pytest cannot run a trivial test: {problems}")
    box.empty(box.scratch)

    def use(bench: own_tests.Bench) -> None:
        serve(lambda *_: lambda request: ("measured", *bench.measure(*request[1:])))

    own_tests.with_bench(box.work, use)
