"""A judge's side of its container. As a program, it says which engine and guards are there."""

import dataclasses
import json
import stat
import tempfile
from contextlib import suppress
from pathlib import Path

from autograder.course.files import Files, write_folder
from autograder.judge.fingerprint import engine_digest
from autograder.sandbox.confinement import Confinement

WORKERS_USER = "nobody"
# Where, without Landlock, one submission could leave something for the next.
OPEN_TO_ALL = ("/tmp", "/var/tmp", "/run", "/run/lock", "/dev/shm", "/dev/mqueue")


def settle_in(course: Files) -> Path:
    """Close the folders that anyone may write to, and unpack the course where only root reads."""
    for folder in map(Path, OPEN_TO_ALL):
        with suppress(OSError):  # it is absent, or read-only already
            folder.chmod(stat.S_IRWXU | stat.S_IXGRP | stat.S_IXOTH)
    root = Path(tempfile.mkdtemp(prefix="course-"))
    write_folder(root, course)
    return root


if __name__ == "__main__":
    print(json.dumps([engine_digest(), dataclasses.asdict(Confinement.as_user(WORKERS_USER))]))
