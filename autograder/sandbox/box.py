"""The one folder that a worker sees: its submission, the given code, and scratch space."""

import itertools
import os
import shutil
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

FILE_BYTES = 4 << 20
SCRATCH_BYTES = 16 << 20
SCRATCH_ENTRIES = 500
_BOXES_MADE = itertools.count()


@dataclass(frozen=True)
class Box:
    """Its folders are emptied and never replaced, since Landlock's rules name them by inode."""

    root: Path

    @classmethod
    def create(cls, user: str | None) -> "Box":
        """A new box, which `user` can use if one is named, as a member of its own `group`."""
        box = cls(Path(tempfile.mkdtemp(prefix="autograder-")).resolve())
        for folder in (box.work, box.given, box.scratch):
            folder.mkdir()
        if user:
            for folder in (box.work, box.given):
                folder.chmod(0o755)
            shutil.chown(box.scratch, user)
            box._give_a_group()
        return box

    def _give_a_group(self) -> None:
        """All workers are one user, so without Landlock only this keeps them out of each other."""
        number = os.getpid() * 16 + next(_BOXES_MADE) % 16
        try:
            os.chown(self.root, -1, 1_000_000_000 + number)
        except OSError:  # a rootless container has only 65,536 of them
            os.chown(self.root, -1, 32_768 + number % 32_000)
        self.root.chmod(0o750)

    @property
    def group(self) -> int:
        """The group that may enter it."""
        return self.root.stat().st_gid

    @property
    def work(self) -> Path:
        """The submission."""
        return self.root / "work"

    @property
    def given(self) -> Path:
        """The assignment's given code and data."""
        return self.root / "given"

    @property
    def scratch(self) -> Path:
        """The worker's current folder, and the only one that it can write to."""
        return self.root / "scratch"

    def fill(self, folder: Path, files: Mapping[str, bytes]) -> None:
        """Make these files the folder's only contents."""
        self.empty(folder)
        for name, data in files.items():
            for package in reversed(Path(name).parents[:-1]):
                (folder / package).mkdir(exist_ok=True)
                (folder / package).chmod(0o755)
            (folder / name).write_bytes(data)
            (folder / name).chmod(0o644)

    def empty(self, folder: Path) -> None:
        """Remove all that is in a folder, however deep or oddly protected a worker has made it."""
        moved = 0
        while entries := list(os.scandir(folder)):
            for entry in entries:
                path = Path(entry.path)
                if not entry.is_dir(follow_symlinks=False):
                    path.unlink()
                    continue
                path.chmod(0o700)
                for child in path.iterdir():  # lifted to the top, so that nothing recurses
                    if not child.is_symlink() and child.is_dir():
                        child.chmod(0o700)
                    while os.path.lexists(lifted := folder / f".{moved}"):
                        moved += 1
                    child.rename(lifted)
                path.rmdir()

    def scratch_is_overfull(self) -> bool:
        """Whether the worker has written more than its share, or hidden what it wrote."""
        folders, entries, size = [str(self.scratch)], 0, 0
        for folder in folders:
            try:
                for entry in os.scandir(folder):
                    entries += 1
                    size += entry.stat(follow_symlinks=False).st_size
                    if entries > SCRATCH_ENTRIES or size > SCRATCH_BYTES:
                        return True
                    if entry.is_dir(follow_symlinks=False):
                        folders.append(entry.path)
            except (FileNotFoundError, NotADirectoryError):
                continue
            except OSError:
                return True
        return False

    def remove(self) -> None:
        """Delete the box."""
        shutil.rmtree(self.root, ignore_errors=True)
