"""The form in which answered cases are kept for public checks to read."""

import json
from collections.abc import Mapping, Sequence
from typing import Any


def as_json(records: Mapping[str, Sequence[Any]]) -> str:
    """Named lists of cases, with one case to a line."""
    lines = {
        name: ",\n".join(json.dumps(case, separators=(",", ":")) for case in cases)
        for name, cases in records.items()
    }
    return "{\n" + ",\n".join(f'"{name}": [\n{text}\n]' for name, text in lines.items()) + "\n}\n"
