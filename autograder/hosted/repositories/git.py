"""Reads a repository that is not trusted. Nothing is checked out, so nothing in it takes effect."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from autograder.intake.picking import MAX_SUBMISSION_BYTES
from autograder.intake.tree import MAX_FILE_BYTES, MB, Refused

TOKEN_VARIABLE = "AUTOGRADER_TOKEN"
MOST_SECONDS = 180
MOST_MEMORY = 2048 * MB
MOST_HISTORY = 20 * MB
# Git asks this for the token, which is so on no command line and in no file.
_HELPER = f'!f() {{ echo username=x-access-token; echo "password=${TOKEN_VARIABLE}"; }}; f'
_LOG = (
    *("log", "--first-parent", "-m", "--root", "--reverse", "--format=%H %ct"),
    *("--raw", "--no-abbrev", "--no-renames", "-z", "HEAD", "--"),
    *(f":(icase)*.{suffix}" for suffix in ("py", "ipynb", "md")),
)


@dataclass(frozen=True)
class Access:
    """Which server may be given the token, and how much may be fetched."""

    server: str
    most_mb: int


@dataclass(frozen=True)
class Commit:
    """A commit that changes code or answers."""

    id: str
    claimed: int  # its own word for when it was made, in seconds
    changes: dict[str, str | None]  # each path's blob; None if it is gone, or a link or submodule


@contextmanager
def cloned(url: str, access: Access) -> Iterator["Clone"]:
    """The default branch of a repository. `Refused` says why it cannot be had."""
    with tempfile.TemporaryDirectory(prefix="autograder-") as folder:
        clone = Clone(Path(folder), access)
        clone.fetch(url)
        yield clone


class Clone:
    """A bare copy, in a folder whose size is watched."""

    def __init__(self, folder: Path, access: Access) -> None:
        self._folder, self._access = folder, access
        self._git = folder / "repository.git"

    def fetch(self, url: str) -> None:
        """Make the copy. Without a token, the instructor's own git settings say how to log in."""
        settings = [f"core.hooksPath={os.devnull}"]
        if os.environ.get(TOKEN_VARIABLE):
            key = f"credential.{self._access.server}.helper"
            settings += [f"{key}=", f"{key}={_HELPER}"]  # the first drops helpers that store it
        command = [word for setting in settings for word in ("-c", setting)]
        command += ["clone", "--bare", "--no-local", "--single-branch", "--no-tags", "--quiet"]
        environment = {"GIT_ALLOW_PROTOCOL": "https:http:ssh:file", "GIT_TERMINAL_PROMPT": "0"}
        self._run([*command, "--template=", "--", url, str(self._git)], environment)

    def history(self) -> list[Commit]:
        """The commits along the branch, oldest first."""
        if not self._read(["for-each-ref", "--count=1"]):
            raise Empty("it is empty: its default branch has no commit")
        commits: list[Commit] = []
        fields = iter(self._read(_LOG, most=MOST_HISTORY).decode(errors="replace").split("\0"))
        for field in fields:
            if change := re.fullmatch(r"\n?:\d+ (\d+) \w+ (\w+) \w+", field):
                commits[-1].changes[next(fields)] = change[2] if change[1][:3] == "100" else None
            elif header := re.fullmatch(r"\n?(\w+) (\d{0,20}).*", field):
                commits.append(Commit(header[1], int(header[2] or 0), {}))
        return commits

    def contents(self, blobs: Mapping[str, str]) -> dict[str, bytes]:
        """The named blobs as they are stored, with no filter applied."""
        request = "".join(f"{blob}\n" for blob in blobs.values()).encode()
        answer = self._read(["cat-file", "--batch-check=%(objectsize)"], request)
        sizes = dict(zip(blobs, map(int, answer.split())))
        for name, size in sizes.items():
            if size > MAX_FILE_BYTES:
                raise Refused(f"{name} is larger than {MAX_FILE_BYTES // MB} MB")
        if sum(sizes.values()) > MAX_SUBMISSION_BYTES:
            raise Refused(f"its files come to more than {MAX_SUBMISSION_BYTES // MB} MB")
        rest, files = self._read(["cat-file", "--batch"], request), {}
        for name, size in sizes.items():
            start = rest.index(b"\n") + 1
            files[name], rest = rest[start : start + size], rest[start + size + 1 :]
        return files

    def _read(self, command: Sequence[str], given: bytes = b"", most: int | None = None) -> bytes:
        plain = {"GIT_CONFIG_GLOBAL": os.devnull, "GIT_CONFIG_NOSYSTEM": "1", TOKEN_VARIABLE: ""}
        output = self._run([f"--git-dir={self._git}", *command], plain, given)
        if most and output.stat().st_size > most:
            raise Refused("it is too large: its history changes too many files")
        return output.read_bytes()

    def _run(self, command: list[str], environment: dict[str, str], given: bytes = b"") -> Path:
        files = [self._folder / name for name in ("input", "output", "errors")]
        files[0].write_bytes(given)
        with files[0].open("rb") as stdin, files[1].open("wb") as out, files[2].open("wb") as err:
            process = subprocess.Popen(
                ["git", *command],
                stdin=stdin,
                stdout=out,
                stderr=err,
                env=os.environ | environment | {"LC_ALL": "C"},
                start_new_session=True,
            )
        try:
            self._watch(process)
        finally:
            if process.poll() is None:
                if sys.platform == "win32":
                    process.kill()
                else:
                    os.killpg(process.pid, signal.SIGKILL)
                process.wait()
        if process.returncode:
            raise Refused(_cause(files[2].read_bytes()[-2000:].decode(errors="replace")))
        return files[1]

    def _watch(self, process: subprocess.Popen[bytes]) -> None:
        if sys.platform == "linux":
            import resource

            with suppress(OSError):  # a few bytes of git can describe a billion files
                resource.prlimit(process.pid, resource.RLIMIT_DATA, (MOST_MEMORY, MOST_MEMORY))
        deadline = time.monotonic() + MOST_SECONDS
        while process.returncode is None:
            with suppress(subprocess.TimeoutExpired):
                process.wait(0.1)
            if _size(self._folder) > self._access.most_mb * MB:
                raise Refused(f"it is larger than {self._access.most_mb} MB (see --max-mb)")
            if time.monotonic() > deadline:
                raise Refused(f"git was not done with it after {MOST_SECONDS} s")


class Empty(Refused):
    """A repository that was reached, and has no commit."""


def _size(folder: Path) -> int:
    size = 0
    for parent, _, names in os.walk(folder):
        for name in names:
            with suppress(OSError):  # git renames its files as it goes
                size += Path(parent, name).stat().st_size
    return size


def _cause(errors: str) -> str:
    said = re.findall(r"(?m)^fatal: (.*)", errors) or [errors.strip() or "nothing"]
    if re.search(r"not found|not exist|not appear to be|Authentication|Username|40[13]", errors):
        return f"it does not exist, or may not be read with this login (git: {said[0]})"
    return f"git failed on it ({said[0]})"
