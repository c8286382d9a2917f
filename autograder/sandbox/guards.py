"""Puts a newly forked worker under its guards."""

import ctypes
import os
import pwd
import resource
import signal
import sys
from collections.abc import Collection
from contextlib import suppress
from pathlib import Path

from autograder.sandbox import readable
from autograder.sandbox.box import FILE_BYTES, Box
from autograder.sandbox.confinement import Confinement
from autograder.sandbox.syscalls import LIBC, SyscallFilter, prctl

OPEN_FILES = 64
PR_SET_PDEATHSIG, PR_SET_NO_NEW_PRIVS = 1, 38
CAPABILITIES_VERSION = 0x20080522


class Guards:
    """Prepared once in a template, so that confining each worker takes a few system calls."""

    def __init__(
        self,
        confinement: Confinement,
        box: Box,
        packages: Collection[Path],
        secrets: Collection[Path],
    ) -> None:
        self._confinement = confinement
        self._user = pwd.getpwnam(confinement.user) if confinement.user else None
        self._group = box.group
        self._filter = SyscallFilter() if confinement.seccomp else None
        self._ruleset = None
        self._size = 0
        if confinement.landlock:
            from landlock import FSAccess, Ruleset

            ctypes.set_errno(0)  # the bindings take an old errno for a new failure
            self._ruleset = Ruleset()
            for path in (*readable.python_itself(secrets), *packages, box.root):
                listing = FSAccess.READ_DIR if path.is_dir() else 0
                self._ruleset.allow(path, rules=FSAccess.READ_FILE | listing)
            self._ruleset.allow(*readable.standard_library(), rules=FSAccess.READ_DIR)
            self._ruleset.allow(os.devnull, rules=FSAccess.READ_FILE | FSAccess.WRITE_FILE)
            special = FSAccess.MAKE_CHAR | FSAccess.MAKE_BLOCK | FSAccess.MAKE_SOCK
            self._ruleset.allow(box.scratch, rules=FSAccess.all() & ~(special | FSAccess.EXECUTE))
        if sys.platform == "linux":
            pages = int(Path("/proc/self/statm").read_text().split()[0])
            self._size = pages * resource.getpagesize()

    def apply(self, memory_bytes: int, cpu_seconds: int) -> None:
        """Confine this process. There is no way back."""
        os.setsid()
        _limit(resource.RLIMIT_CORE, 0)
        if self._confinement.rlimits:
            _limit(resource.RLIMIT_CPU, cpu_seconds, grace=1)  # so that its signal says why
            _limit(resource.RLIMIT_FSIZE, FILE_BYTES)
            _limit(resource.RLIMIT_NOFILE, OPEN_FILES)
            if self._size:  # macOS does not enforce this one
                _limit(resource.RLIMIT_AS, self._size + memory_bytes)
        if self._user:
            os.setgroups([self._user.pw_gid])
            os.setgid(self._group)
            os.setuid(self._user.pw_uid)
            # Without seccomp, only this stops a child that outlives the worker and its limits.
            _limit(resource.RLIMIT_NPROC, 256 if self._filter else 1)
        if sys.platform != "linux":
            return
        # Without its capabilities, not even root can raise a limit again.
        header = (ctypes.c_uint32 * 2)(CAPABILITIES_VERSION, 0)
        if self._confinement.seccomp and LIBC.capset(header, (ctypes.c_uint32 * 6)()):
            raise OSError(ctypes.get_errno(), "capset failed")
        prctl(PR_SET_PDEATHSIG, signal.SIGKILL)
        prctl(PR_SET_NO_NEW_PRIVS, 1)
        if self._ruleset:
            ctypes.set_errno(0)
            self._ruleset.apply()
        if self._filter:
            self._filter.load()


def _limit(which: int, most: int, grace: int = 0) -> None:
    with suppress(ValueError):  # the limit is already lower
        resource.setrlimit(which, (most, most + grace))
