"""The course as it was when a copy was made or last updated: the base of the next merge."""

import zipfile
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

import msgspec

from autograder.course import COURSE_PARTS, packaged_root
from autograder.course.files import Files, read_folder, zipped
from autograder.store import as_json, write_atomically
from searchkit._base.errors import UsageError

BASE_FILE = ".upstream.zip"
FIRST_BASE = "upstream-1.0.0.zip"  # beside the packaged course: copies made by 1.0.0 keep no base
_ABOUT = "about.json"


class _About(msgspec.Struct):
    format: Literal[1]
    packaged: bool


@dataclass(frozen=True)
class Base:
    """The files, and whether they came from the packaged course or from somebody's own."""

    files: Files
    packaged: bool = True

    @classmethod
    def of(cls, root: Path) -> "Base":
        """The base of the copy in a folder."""
        path = root / BASE_FILE if (root / BASE_FILE).exists() else packaged_root() / FIRST_BASE
        try:
            with zipfile.ZipFile(path) as archive:
                files = {name: archive.read(name) for name in archive.namelist()}
            return cls(files, msgspec.json.decode(files.pop(_ABOUT), type=_About).packaged)
        except (zipfile.BadZipFile, KeyError, msgspec.DecodeError) as error:
            raise UsageError(
                f"{path} is damaged, or from a newer autograder ({error}). Restore your copy of it."
            ) from None

    def save(self, path: Path) -> None:
        """Write the same bytes for the same files."""
        about = {_ABOUT: as_json(_About(1, self.packaged))}
        write_atomically(path, zipped(about | dict(sorted(self.files.items()))))


def course_files(root: Path) -> Files:
    """All that makes up the course in a folder."""
    files: Files = {}
    for part in COURSE_PARTS:
        if (root / part).is_dir():
            files |= read_folder(root / part, f"{part}/")
        elif (root / part).is_file():
            files[part] = (root / part).read_bytes()
    return files
