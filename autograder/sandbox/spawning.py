"""The judge's handle on templates, from which it gets workers."""

import dataclasses
import json
import math
import os
import socket
import subprocess
import sys
import sysconfig
import tempfile
from collections.abc import Collection, Sequence
from contextlib import suppress
from pathlib import Path

import searchkit
from autograder.sandbox.box import Box
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.supervision import Budget, SandboxError, Worker

# A worker inherits nothing of the instructor's environment.
ENVIRONMENT = {
    "PYTHONHASHSEED": "0",
    "PYTHONUTF8": "1",
    "PYTHONIOENCODING": "utf-8:backslashreplace",
    "PATH": "/usr/sbin:/usr/bin:/sbin:/bin",  # only to find libseccomp
    "MALLOC_ARENA_MAX": "1",
    "OPENBLAS_NUM_THREADS": "1",
    "OMP_NUM_THREADS": "1",
}
START = (
    "import json, sys; options = json.loads(sys.argv[2]); sys.path[:] = options['path'];"
    "from autograder.sandbox.template import main; main(int(sys.argv[1]), options)"
)


class Template:
    """One template process."""

    def __init__(self, options: dict[str, object]) -> None:
        self._socket, theirs = socket.socketpair()
        self._replies = self._socket.makefile("rb")
        self._log = tempfile.TemporaryFile()  # noqa: SIM115
        needed = {name: os.environ[name] for name in ("LD_LIBRARY_PATH",) if name in os.environ}
        with theirs:
            self._process = subprocess.Popen(
                [sys.executable, "-sPu", "-c", START, str(theirs.fileno()), json.dumps(options)],
                stdin=subprocess.DEVNULL,
                stdout=self._log,
                stderr=self._log,
                env=ENVIRONMENT | needed | {"HOME": f"{options['box']}/scratch"},
                pass_fds=[theirs.fileno()],
                start_new_session=True,
            )

    @property
    def alive(self) -> bool:
        """Whether it can still fork."""
        return self._process.poll() is None

    def fork(self, descriptors: Sequence[int], memory_bytes: int, cpu_seconds: int) -> int:
        """Start a worker on these descriptors, and return its process id."""
        with suppress(ConnectionError):
            limits = json.dumps([memory_bytes, cpu_seconds]).encode()
            socket.send_fds(self._socket, [limits], descriptors)
        return self._number()

    def reap(self) -> int:
        """Kill the worker, and return its exit code."""
        with suppress(ConnectionError):
            self._socket.sendall(b"x")
        return self._number()

    def close(self) -> None:
        """End the template."""
        self._replies.close()
        self._socket.close()
        self._process.wait()
        self._log.close()

    def _number(self) -> int:
        with suppress(ConnectionError, ValueError):
            return int(self._replies.readline())
        self._process.wait()
        self._log.seek(0)
        raise SandboxError(f"a template ended: {self._log.read()[-1500:].decode(errors='replace')}")


class Sandbox:
    """A box and the templates that serve it. It runs one worker at a time."""

    def __init__(self, confinement: Confinement, secrets: Collection[Path] = ()) -> None:
        self.confinement = confinement
        self.box = Box.create(confinement.user)
        self._secrets = [str(path) for path in secrets]
        self._templates: dict[tuple[object, ...], Template] = {}

    def start(
        self,
        service: str,
        budget: Budget,
        most_seconds: float,
        allowed: Sequence[str] = (),
        rcfile: Path | None = None,
    ) -> Worker:
        """A fresh, confined worker. The kernel ends it soon after `most_seconds` of CPU time."""
        key = (service, tuple(allowed), rcfile)
        self.box.empty(self.box.scratch)
        if key not in self._templates or not self._templates[key].alive:
            options = {"service": service, "allowed": allowed, "rcfile": str(rcfile)}
            self._templates[key] = Template(options | self._options())
        template = self._templates[key]

        def fork(descriptors: Sequence[int]) -> int:
            return template.fork(descriptors, budget.memory_mb << 20, math.ceil(most_seconds) + 2)

        return Worker(fork, template.reap, self.box, budget)

    def close(self) -> None:
        """End the templates, and delete the box."""
        while self._templates:
            self._templates.popitem()[1].close()
        self.box.remove()

    def _options(self) -> dict[str, object]:
        homes = [Path(searchkit.__file__).parents[1], Path(__file__).parents[2]]
        # Only Python's own folders and those of packages, and none that holds checks.
        path = [
            entry
            for entry in sys.path
            if entry.startswith(sysconfig.get_path("stdlib"))
            or Path(entry).name in ("lib-dynload", "site-packages", "dist-packages")
            if "-packages" + os.sep not in entry
        ]
        first = [str(home) for home in homes if str(home) not in path]
        return {
            "box": str(self.box.root),
            "path": first + path,
            "secrets": self._secrets,
            "confinement": dataclasses.asdict(self.confinement),
        }
