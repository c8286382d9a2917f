"""The running engine as a wheel, for machines that have no other way to install it."""

import base64
import hashlib
import io
import re
import stat
import zipfile
from collections.abc import Iterator, Mapping
from importlib import metadata
from pathlib import Path

import autograder
import searchkit

# Their versions decide scores and cases, so the other machine gets the very same ones.
PINNED = ("astroid", "coverage", "hypothesis", "pylint", "pytest")
WHEEL = "Wheel-Version: 1.0\nGenerator: autograder\nRoot-Is-Purelib: true\nTag: py3-none-any\n"
_LEFT_OUT = re.compile(r"packaged_course/|(.*/)?(__pycache__|\.)")


def engine_wheel() -> tuple[str, bytes]:
    """The wheel's file name and contents. It holds no course, and so no solution."""
    installed = metadata.distribution("search-course")
    stem = f"search_course-{installed.version}"
    files = dict(_sources())
    described = [
        "Metadata-Version: 2.1",
        "Name: search-course",
        f"Version: {installed.version}",
        "Classifier: Private :: Do Not Upload",
        f"Requires-Python: {installed.metadata['Requires-Python']}",
        *(f"Requires-Dist: {each}" for each in installed.requires or () if "extra ==" not in each),
        *(f"Requires-Dist: {name}=={metadata.version(name)}" for name in PINNED),
    ]
    for name, text in {
        "METADATA": "\n".join(dict.fromkeys(described)) + "\n",
        "WHEEL": WHEEL,
        "entry_points.txt": installed.read_text("entry_points.txt") or "",
    }.items():
        files[f"{stem}.dist-info/{name}"] = text.encode()
    record = f"{stem}.dist-info/RECORD"
    rows = [f"{name},sha256={_hash(data)},{len(data)}\n" for name, data in files.items()]
    files[record] = "".join([*rows, f"{record},,\n"]).encode()
    return f"{stem}-py3-none-any.whl", zipped(files)


def zipped(files: Mapping[str, bytes]) -> bytes:
    """A zip that depends on its contents alone. Scripts in it are executable."""
    with zipfile.ZipFile(buffer := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            member = zipfile.ZipInfo(name)
            member.create_system = 3  # Unix, or the mode is ignored
            mode = 0o755 if data.startswith(b"#!") else 0o644
            member.external_attr = (stat.S_IFREG | mode) << 16
            archive.writestr(member, data, zipfile.ZIP_DEFLATED)
    return buffer.getvalue()


def _sources() -> Iterator[tuple[str, bytes]]:
    for package in (autograder, searchkit):
        folder = Path(package.__path__[0])
        for path in sorted(folder.rglob("*")):
            inside = path.relative_to(folder).as_posix()
            if path.is_file() and not _LEFT_OUT.match(inside):
                yield f"{package.__name__}/{inside}", path.read_bytes()


def _hash(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
