"""The running engine as a wheel, for machines that have no other way to install it."""

import base64
import hashlib
import re
from collections.abc import Iterator
from importlib import metadata
from pathlib import Path

import autograder
import searchkit
from autograder.course.files import zipped
from autograder.course.versions import DISTRIBUTION, requirements

WHEEL = "Wheel-Version: 1.0\nGenerator: autograder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_LEFT_OUT = re.compile(r"packaged_course/|(.*/)?(__pycache__|\.)")


def engine_wheel() -> tuple[str, bytes]:
    """The wheel's file name and contents. It holds no course, and so no solution."""
    installed = metadata.distribution(DISTRIBUTION)
    stem = f"search_course-{installed.version}"
    files = dict(_sources())
    described = [
        "Metadata-Version: 2.1",
        "Name: search-course",
        f"Version: {installed.version}",
        "Classifier: Private :: Do Not Upload",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        *(f"Requires-Dist: {each}" for each in requirements().values()),
    ]
    for name, text in {
        "METADATA": "\n".join(described) + "\n",
        "WHEEL": WHEEL,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }.items():
        files[f"{stem}.dist-info/{name}"] = text.encode()
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    return f"{stem}-py3-none-any.whl", zipped(files)


def _sources() -> Iterator[tuple[str, bytes]]:
    for package in (autograder, searchkit):
        folder = Path(package.__path__[0])
        for path in sorted(folder.rglob("*")):
            inside = path.relative_to(folder).as_posix()
            if path.is_file() and not _LEFT_OUT.match(inside):
                yield f"{package.__name__}/{inside}", path.read_bytes()


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
