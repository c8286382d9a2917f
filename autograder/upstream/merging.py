"""A three-way merge of files: the instructor's, the new ones, and the base that both began from."""

import difflib
import subprocess
import tempfile
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

from autograder.course.files import Files
from searchkit._base.errors import UsageError
from searchkit._base.text import decode

LEAST_ALIKE = 0.5  # of their lines, for a new file to be an old one that has moved


@dataclass
class Merged:
    """The files after a merge. Where it met a conflict, the instructor's version stands."""

    files: Files = field(default_factory=dict)
    conflicts: dict[str, str] = field(default_factory=dict)  # each file, and what happened
    proposals: Files = field(default_factory=dict)  # the other version, or both with git's marks


def merge(base: Files, yours: Files, new: Files) -> Merged:
    """Bring the changes from `base` to `new` into `yours`. An edit follows a file that moves."""
    base, yours, merged = dict(base), dict(yours), Merged()
    for old, moved in _moves(base, new).items():
        if moved not in yours:
            base[moved] = base.pop(old)
            yours |= {moved: yours.pop(old)} if old in yours else {}
    for name in sorted({*base, *yours, *new}):
        before, own, other = (_text(files.get(name)) for files in (base, yours, new))
        data = yours.get(name)
        if own == before:
            data = data if other == own else new.get(name)
        elif other in (before, own):
            pass
        elif own is None:
            merged.conflicts[name] = "you deleted it, and it has changed since"
            merged.proposals[name] = new[name]
        elif other is None:
            merged.conflicts[name] = "you edited it, and the course no longer has it"
        elif before is None or b"\0" in own + other:
            merged.conflicts[name] = "you and the course each have a different file of this name"
            merged.proposals[name] = new[name]
        else:
            clean, text = _merge_lines(own, before, other)
            if clean:
                data = text.replace(b"\n", b"\r\n") if b"\r\n" in yours[name] else text
            else:
                merged.conflicts[name] = "you and the course changed the same lines"
                merged.proposals[name] = text
        merged.files |= {} if data is None else {name: data}
    return merged


def _text(data: bytes | None) -> bytes | None:
    """Contents in which an editor's encoding and line ends make no difference."""
    if data is None or (b"\0" in data and not data.startswith((b"\xff\xfe", b"\xfe\xff"))):
        return data
    return decode(data).encode(errors="replace")


def _moves(base: Files, new: Files) -> dict[str, str]:
    """For each file that is gone, the added one that has its name or most of its lines."""
    gone, added = sorted(base.keys() - new.keys()), sorted(new.keys() - base.keys())

    def likeness(old: str, other: str) -> float:
        lines = (base[old].splitlines(), new[other].splitlines())
        same_name = PurePosixPath(old).name == PurePosixPath(other).name
        return same_name + difflib.SequenceMatcher(None, *lines).ratio()

    moves: dict[str, str] = {}
    for alike, old, other in sorted((likeness(a, b), a, b) for a in gone for b in added)[::-1]:
        if alike >= LEAST_ALIKE and old not in moves and other not in moves.values():
            moves[old] = other
    return moves


def _merge_lines(yours: bytes, base: bytes, new: bytes) -> tuple[bool, bytes]:
    """Whether git could merge them, and the result, with any conflicts marked."""
    with tempfile.TemporaryDirectory() as folder:
        versions = {"yours": yours, "base": base, "new": new}
        for name, data in versions.items():
            Path(folder, name).write_bytes(data)
        command = ["git", "merge-file", "--stdout", "--diff3", *versions]
        try:
            done = subprocess.run(command, cwd=folder, capture_output=True, check=False)
        except FileNotFoundError:
            raise UsageError("Merging your edits needs git, which is not on the PATH.") from None
    if not 0 <= done.returncode < 128:  # below that, it is the number of conflicts
        raise UsageError(f"git could not merge: {done.stderr.decode(errors='replace').strip()}")
    return not done.returncode, done.stdout
