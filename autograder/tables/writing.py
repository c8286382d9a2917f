"""Write CSV that a spreadsheet opens as text and numbers, and never runs."""

import csv
import io
from collections.abc import Iterable, Sequence
from pathlib import Path

from autograder.store import write_atomically


def as_csv(rows: Iterable[Sequence[str]], *, for_editing: bool = False) -> bytes:
    """UTF-8 CSV. A sheet that people save again starts with the mark that Excel needs."""
    lines = []
    for row in rows:
        # With the default line end, the writer quotes a cell that has either half of it.
        csv.writer(line := io.StringIO()).writerow(map(_defused, row))
        lines.append(line.getvalue().removesuffix("\r\n") + "\n")
    return "".join(lines).encode("utf-8-sig" if for_editing else "utf-8", "replace")


def write_if_changed(path: Path, data: bytes) -> None:
    """Write a file, unless it already says this."""
    if not path.is_file() or path.read_bytes() != data:
        write_atomically(path, data)


def _defused(cell: str) -> str:
    return f"'{cell}" if cell.lstrip().startswith(("=", "+", "-", "@")) else cell
