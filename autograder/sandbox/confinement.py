"""Which guards stand around a worker, and whether this system has them."""

import ctypes
import os
import shlex
import subprocess
import sys
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from searchkit._base.errors import UsageError


@dataclass(frozen=True)
class Confinement:
    """The guards that are on. docs/security.md says what each one stops."""

    landlock: bool = True
    seccomp: bool = True
    rlimits: bool = True
    user: str | None = None
    container: tuple[str, ...] = ()  # the program that runs one for each judge, and its image

    @classmethod
    def full(cls) -> "Confinement":
        """Landlock, seccomp and rlimits, or a refusal that says why not and what to do."""
        if reason := missing_landlock() or missing_seccomp():
            raise UsageError(
                f"Submissions cannot be confined here: {reason}. Add --container, to run them in "
                "Docker or Podman. Or use Linux 5.13 or later, with Landlock on and libseccomp "
                "installed. As root, --as-user nobody relies on file permissions instead. For "
                "code that you trust, --unconfined runs it with all your rights."
            )
        return cls()

    @classmethod
    def as_user(cls, user: str) -> "Confinement":
        """Another user's rights, with whichever other guards the system has."""
        import pwd

        if os.geteuid() != 0:
            raise UsageError("--as-user needs root, since only root can become another user.")
        try:
            if pwd.getpwnam(user).pw_uid == 0:
                raise UsageError(f"--as-user {user} would keep root's rights. Name another user.")
        except KeyError:
            raise UsageError(f"--as-user: there is no user called {user!r}.") from None
        return cls(landlock=not missing_landlock(), seccomp=not missing_seccomp(), user=user)

    @classmethod
    def none(cls) -> "Confinement":
        """Limits alone, which stop accidents and no cheating."""
        return cls(landlock=False, seccomp=False)

    def require_out_of_reach(self, paths: Iterable[Path]) -> None:
        """Where only file permissions guard these paths, refuse unless they do."""
        if self.landlock or self.container or not self.user:
            return
        import pwd

        user = pwd.getpwnam(self.user)
        for path in paths:
            probe = ["sh", "-c", 'test -r "$0" || test -x "$0"', path.resolve()]
            ids = {"user": user.pw_uid, "group": user.pw_gid, "extra_groups": []}
            if subprocess.call(probe, cwd="/", **ids) == 0:  # type: ignore[arg-type]
                raise UsageError(
                    f"The user {self.user} can read {path}, and so could a submission. "
                    f"Close it first: chmod go-rwx {shlex.quote(str(path))}"
                )

    @property
    def names(self) -> tuple[str, ...]:
        """What each result records."""
        return tuple(name for name, on in vars(self).items() if on)


def missing_landlock() -> str | None:
    """Why Landlock cannot be used, if it cannot."""
    if sys.platform != "linux":
        return f"Landlock is part of Linux, and this is {sys.platform}"
    import landlock

    ctypes.set_errno(0)  # the bindings take an old errno for a new failure
    try:
        landlock.landlock_abi_version()
    except (OSError, ValueError):  # the second is from parsing a kernel's name that ends in "+"
        return "the kernel or the container does not offer Landlock"
    return None


def missing_seccomp() -> str | None:
    """Why seccomp cannot be used, if it cannot."""
    if sys.platform != "linux":
        return f"seccomp is part of Linux, and this is {sys.platform}"
    try:
        import pyseccomp
    except (ImportError, RuntimeError, OSError):
        return "the library libseccomp is not installed"
    # Level 1 means that libseccomp found no seccomp system call to use.
    return None if pyseccomp.get_api() > 1 else "the kernel or the container does not offer seccomp"
