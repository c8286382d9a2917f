"""The life of a worker, from the fork to the end."""

import faulthandler
import os
import pickle
import signal
import sys
from collections.abc import Callable, Sequence
from typing import Any, NoReturn

from autograder.sandbox import wire
from autograder.sandbox.services import Service
from searchkit._base.trouble import Trouble
from searchkit._runtime.messages import Query, Raised
from searchkit._runtime.tracebacks import describe

OUT_OF_MEMORY = 77
TOO_LARGE = wire.encode(Raised(Trouble("failed", "The answer is too large to look at.")))
READY = b"ready\n"  # a worker's first line, unless it has to say why it could not be confined


def live(service: Service, descriptors: Sequence[int], confine: Callable[[], None]) -> NoReturn:
    """Give up all rights, say so, and then answer requests until killed."""
    requests, replies, output, stack = descriptors
    write, leave, load, status = os.write, os._exit, pickle.load, 1
    try:
        incoming = os.fdopen(requests, "rb")

        def send(line: bytes) -> None:
            while line:
                line = line[write(replies, line) :]

        def ask(query: Query) -> Any:
            send(wire.encode(query))
            return load(incoming)

        def leave_a_trace(code: int) -> None:
            faulthandler.dump_traceback(stack)
            leave(code)

        try:
            os.dup2(output, 1)
            os.dup2(output, 2)
            # These write the stack from C, so they work in a crash and in a loop that is deaf.
            faulthandler.enable(stack)
            faulthandler.register(signal.SIGUSR1, stack)
            confine()
            _close_all_but(2, *descriptors)
            signal.signal(signal.SIGUSR2, signal.SIG_IGN)
            handle = service(ask, lambda line: write(stack, line))
            os._exit = leave_a_trace  # type: ignore[assignment]
        except Exception as error:
            send(f"{type(error).__name__}: {error}".encode(errors="replace"))
            raise
        send(READY)
        streams = sys.stdout, sys.stderr
        while True:
            request = load(incoming)
            sys.stdout, sys.stderr = streams
            try:
                line = wire.encode(handle(request))
            except Exception as error:
                line = wire.encode(Raised(describe(error, ())))
            send(TOO_LARGE if wire.too_large(line) else line)
    except MemoryError:
        status = OUT_OF_MEMORY
    finally:
        leave(status)


def _close_all_but(*kept: int) -> None:
    ordered = sorted(kept)
    for low, high in zip(ordered, [*ordered[1:], 1024]):
        os.closerange(low + 1, high)
