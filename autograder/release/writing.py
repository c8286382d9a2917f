"""Writes a release into a folder or a zip. A file that somebody has edited is never replaced."""

import io
import itertools
import zipfile
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path

from autograder.course import COURSE_PARTS, Course
from autograder.store import as_json, write_atomically
from searchkit._base.errors import UsageError
from searchkit._work.release_folder import RECORD_FILE, ReleaseRecord, file_digest

NBGRADER_CONFIG = "nbgrader_config.py"


@dataclass
class Changes:
    """What a release did."""

    written: list[str] = field(default_factory=list)
    removed: list[str] = field(default_factory=list)
    kept: dict[str, str] = field(default_factory=dict)  # an edited file, and its new version


def refuse_destination(course: Course, out: Path) -> None:
    """A release must neither hold the course nor lie among its sources."""
    place = out.resolve()
    if course.root.is_relative_to(place):
        raise UsageError(f"{out} holds the course, solutions and all. Choose another folder.")
    if any(place.is_relative_to(course.root / part) for part in COURSE_PARTS):
        raise UsageError(f"{out} is among the course's own files. Choose another folder.")
    if next(place.glob("reference/*/solution.py"), None):
        raise UsageError(f"{out} holds solutions, in reference/. Choose another folder.")


def record_of(course: Course, files: Mapping[str, bytes]) -> ReleaseRecord:
    """The record of a first release."""
    digests = {name: file_digest(data) for name, data in sorted(files.items())}
    return ReleaseRecord(time_scale=course.config.time_scale, files=digests)


def write_zip(course: Course, files: Mapping[str, bytes], out: Path) -> Changes:
    """Write the same bytes for the same files. Only an untouched release is replaced."""
    if out.exists() and not _is_untouched_release(out):
        raise UsageError(f"{out} is there already, and is not an untouched release. Move it away.")
    contents = io.BytesIO()
    with zipfile.ZipFile(contents, "w") as archive:
        for name, data in sorted({**files, RECORD_FILE: as_json(record_of(course, files))}.items()):
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
    write_atomically(out, contents.getvalue())
    return Changes(written=list(files))


def _is_untouched_release(path: Path) -> bool:
    try:
        with zipfile.ZipFile(path) as archive:
            found = {name: file_digest(archive.read(name)) for name in archive.namelist()}
            record = ReleaseRecord.parse(archive.read(RECORD_FILE), path)
    except (zipfile.BadZipFile, KeyError, OSError):
        return False
    del found[RECORD_FILE]
    return found == record.files


def write_folder(
    course: Course, files: Mapping[str, bytes], out: Path, superseded: Callable[[str], bool]
) -> Changes:
    """Bring a folder up to date. Files that are `superseded` and untouched are removed."""
    if out.exists() and not out.is_dir():
        raise UsageError(f"{out} is a file. Give a folder, or a name that ends in .zip.")
    before, changes = ReleaseRecord.read(out).files, Changes()
    stale = [name for name in before if name not in files and superseded(name)]
    for name in (*files, *stale):
        if not (out / name).resolve().is_relative_to(out.resolve()):
            raise UsageError(f"Nothing was released: {out / name} leads outside {out}.")
    digests = {name: digest for name, digest in before.items() if name not in stale}
    for name, data in files.items():
        found, digests[name] = _digest_at(out / name), file_digest(data)
        if found is None or found == before.get(name) != digests[name]:
            write_atomically(out / name, data)
            changes.written.append(name)
        elif digests[name] not in (found, before.get(name)):
            changes.kept[name] = _write_beside(out, name, data)
    for name in stale:
        if _digest_at(out / name) == before[name]:
            (out / name).unlink()
            changes.removed.append(name)
    record = ReleaseRecord(time_scale=course.config.time_scale, files=dict(sorted(digests.items())))
    write_atomically(out / RECORD_FILE, as_json(record))
    return changes


def _digest_at(path: Path) -> str | None:
    if path.is_file():
        return file_digest(path.read_bytes())
    return "not a file" if path.exists() else None


def _write_beside(out: Path, name: str, data: bytes) -> str:
    names = (f"{name}.new{number if number > 1 else ''}" for number in itertools.count(1))
    beside = next(each for each in names if _digest_at(out / each) in (None, file_digest(data)))
    write_atomically(out / beside, data)
    return beside
