"""A template: a clean process that has never held a secret or a submission, and forks workers."""

import gc
import json
import os
import signal
import socket
import sys
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import Any

from autograder.sandbox import readable, worker
from autograder.sandbox.box import Box
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.guards import Guards
from autograder.sandbox.services import Service, host_service


def main(descriptor: int, options: dict[str, Any]) -> None:
    """Be a template until the judge is gone."""
    judge, box = socket.socket(fileno=descriptor), Box(Path(options["box"]))
    os.chdir(box.scratch)
    gc.set_threshold(50_000)  # warming up makes little garbage, and a worker's life is short
    try:
        host_service(options["service"], box, options, partial(_serve, judge, box, options))
    finally:
        if _is_gone(judge):  # one that is still there needs its box
            box.remove()


def _is_gone(judge: socket.socket) -> bool:
    try:
        return not judge.recv(256, socket.MSG_DONTWAIT)
    except BlockingIOError:
        return False
    except ConnectionError:
        return True


def _serve(judge: socket.socket, box: Box, options: dict[str, Any], service: Service) -> None:
    """Fork a worker whenever the judge asks."""
    packages = readable.locate([*readable.loaded_packages(), *options["allowed"]])
    secrets = [Path(each) for each in options["secrets"]]
    guards = Guards(Confinement(**options["confinement"]), box, packages, secrets)
    sys.path[:] = map(str, [*readable.standard_library(), _link(box, packages), box.given])
    sys.path_importer_cache.clear()
    os.environ["TMPDIR"] = tempfile.tempdir = str(box.scratch)
    os.environ.pop("PATH", None)
    sys.orig_argv[:] = sys.argv[:] = ["worker"]
    sys.dont_write_bytecode = True
    gc.collect()
    gc.freeze()  # or each worker's first collection would copy every page
    pid = 0
    try:
        while True:
            request, descriptors, _, _ = socket.recv_fds(judge, 256, 4)
            if not request:
                break
            if (pid := os.fork()) == 0:
                worker.live(service, descriptors, partial(guards.apply, *json.loads(request)))
            for each in descriptors:
                os.close(each)
            judge.sendall(b"%d\n" % pid)
            # The worker is not reaped until the judge says so, so its id cannot be reused.
            judge.recv(1)
            ended, pid = _end(pid), 0
            judge.sendall(b"%d\n" % ended)
    except ConnectionError:
        pass
    finally:
        if pid:
            _end(pid)


def _end(pid: int) -> int:
    for kill in (os.kill, os.killpg):
        with suppress(ProcessLookupError, PermissionError):
            kill(pid, signal.SIGKILL)
    return os.waitstatus_to_exitcode(os.waitpid(pid, 0)[1])


def _link(box: Box, packages: list[Path]) -> Path:
    """A folder of links to the packages, since a worker may not list the folder they are in."""
    folder = Path(tempfile.mkdtemp(prefix="lib", dir=box.root))
    folder.chmod(0o755)
    for package in packages:
        with suppress(FileExistsError):
            (folder / package.name).symlink_to(package)
    return folder
