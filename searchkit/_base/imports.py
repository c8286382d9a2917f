"""Which modules a file uses, found by reading it and never by running it."""

import ast
import re
from pathlib import Path
from typing import NamedTuple

from searchkit._base.text import decode

_START = r"(?m)(?:^|[;:])[ \t]{0,200}"
_IMPORT = re.compile(_START + r"import[ \t]+([\w \t,.]{1,2000})")
_FROM = re.compile(_START + r"from[ \t.]+(\w{1,200})[\w.]{0,200}[ \t]+import\b")
_FROM_HERE = re.compile(_START + r"from[ \t]*\.+[ \t]*import\b[ \t]*(\([^)]{1,2000}|.{1,2000})")
_QUOTED = re.compile(r"""["'/](\w{1,200})(?:\.py)?(?=["'])""")
_COMPUTED = re.compile(r"""\b(?:__import__\(\s*(?!["']\w+["'][,)])|exec\(|runpy\b|importlib\b)""")


class Mentions(NamedTuple):
    """The top-level modules that some code may need."""

    imported: list[str]
    quoted: list[str]  # names in strings, which `__import__` or `open` could be given
    computed: bool = False  # it may load a file whose name it works out as it runs


def mentioned_modules(source: bytes | str) -> Mentions:
    """What a file seems to import, going by its text alone.

    It misses nothing in a file that has a syntax error or is for a newer Python, and it is safe
    on a hostile one. It may also find an example in a docstring.
    """
    text = (source if isinstance(source, str) else decode(source)).replace("\\\n", " ")
    lists = [re.sub("#.*", "", each) for each in _IMPORT.findall(text) + _FROM_HERE.findall(text)]
    items = (re.search(r"\w+", item) for each in lists for item in each.split(","))
    imported = [item[0] for item in items if item] + _FROM.findall(text)
    quoted, computed = _QUOTED.findall(text), bool(_COMPUTED.search(text))
    return Mentions(list(dict.fromkeys(imported)), list(dict.fromkeys(quoted)), computed)


def imported_names(source: bytes) -> list[str]:
    """Exactly the modules that a file's import statements name, or none if it cannot be parsed."""
    try:
        nodes = list(ast.walk(ast.parse(source)))
    except (SyntaxError, ValueError, RecursionError):
        return []
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            names += [node.module] if node.module else [alias.name for alias in node.names]
    return names


def used_files(folder: Path, main: str) -> list[str]:
    """The main file, and the files beside it that it imports, directly or not."""
    files = [main]
    others = {path.name for path in folder.glob("*.py")} - {f"test_own_{main}"}
    for name in files:
        if others - set(files):
            imported = (f"{each}.py" for each in imported_names((folder / name).read_bytes()))
            files += sorted(others.intersection(imported) - set(files))
    return files
