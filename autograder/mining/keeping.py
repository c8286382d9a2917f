"""Adds traps to their files. None that is there is ever taken away."""

import json
from collections.abc import Iterable
from pathlib import Path

from autograder.store import write_atomically
from searchkit.traps import TrapsFile

HEADING = "# Cases that expose faults, smallest first. `autograder mine` adds to them.\n"


def keep(traps: Iterable[tuple[Path, str, str]]) -> None:
    """Store each (file, set, case)."""
    files: dict[Path, TrapsFile] = {}
    for path, name, case in traps:
        files.setdefault(path, TrapsFile.read(path)).traps.setdefault(name, []).append(case)
    for path, contents in files.items():
        lines = [f"{HEADING}format = {contents.format}\n\n[traps]"]
        for name, cases in sorted(contents.traps.items()):
            in_order = sorted(set(cases), key=lambda case: (len(case), case))
            key = name if name.isidentifier() and name.isascii() else _quoted(name)
            lines += [f"{key} = [", *(f"    {_quoted(case)}," for case in in_order), "]"]
        write_atomically(path, ("\n".join(lines) + "\n").encode())


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)  # a JSON string is a TOML string
