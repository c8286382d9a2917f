"""Which files a submission uses, found by reading it."""

import ast
from pathlib import Path


def imported_names(source: bytes) -> list[str]:
    """The modules that a file imports."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return []
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    return names + [n.module or n.names[0].name for n in nodes if isinstance(n, ast.ImportFrom)]


def used_files(folder: Path, main: str) -> list[str]:
    """The main file, and the files beside it that it imports, directly or not."""
    files = [main]
    others = {path.name for path in folder.glob("*.py") if not path.name.startswith("test_")}
    for name in files:
        if others - set(files):
            imported = (f"{each}.py" for each in imported_names((folder / name).read_bytes()))
            files += sorted(others.intersection(imported) - set(files))
    return files
