"""Which modules a file uses, found by reading it and never by running it."""

import ast
import re
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from searchkit._base.text import decode

CONFTEST = "conftest.py"

_START = r"(?m)(?:^|[;:])[ \t]{0,200}"
_IMPORT = re.compile(_START + r"import[ \t]+([\w \t,.]{1,2000})")
_FROM = re.compile(
    _START + r"from(?=[ \t.])[ \t]{0,20}([\w.]{1,200})[ \t]{0,20}\bimport\b[ \t]{0,20}"
    r"(\([^)]{1,2000}|[^;\n]{0,2000})"
)
_QUOTED = re.compile(r"""["'/](\w{1,200})(?:\.py)?(?=["'])""")
_COMPUTED = re.compile(r"""\b(?:__import__\(\s*(?!["']\w+["'][,)])|exec\(|runpy\b|importlib\b)""")
_HEADING = re.compile(r"\bdef (\w{1,200})\(([^()]{0,500})")


class Mentions(NamedTuple):
    """What some code may need. A module is named as it is written, with all its dots."""

    modules: list[str]
    members: list[str]  # `a.b` for `from a import b`, which need not be a module
    quoted: list[str]  # names in strings, which `__import__` or `open` could be given
    computed: bool = False  # it may load a file whose name it works out as it runs
    functions: frozenset[str] = frozenset()  # those that it defines, which may be fixtures
    parameters: frozenset[str] = frozenset()  # of those, by which a test asks for a fixture

    @property
    def imported(self) -> list[str]:
        """The first part of each module's name."""
        return list(dict.fromkeys(each.lstrip(".").partition(".")[0] for each in self.modules))

    def names(self, word: str) -> bool:
        """Whether a module of this name may be needed, in whichever package."""
        parts = (part for each in (*self.modules, *self.members) for part in each.split("."))
        return self.computed or word in self.quoted or word in parts


def mentioned_modules(source: bytes | str) -> Mentions:
    """What a file seems to import, going by its text alone.

    It misses nothing in a file that has a syntax error or is for a newer Python, and it is safe
    on a hostile one. It may also find an example in a docstring.
    """
    text = (source if isinstance(source, str) else decode(source)).replace("\\\n", " ")
    modules = [name for listed in _IMPORT.findall(text) for name in _items(listed)]
    members = []
    for module, listed in _FROM.findall(text):
        if module.strip("."):
            modules.append(module)
            members += [f"{module}.{name}" for name in _items(listed)]
        else:
            modules += [module + name for name in _items(listed)]
    headings = _HEADING.findall(text)
    return Mentions(
        list(dict.fromkeys(modules)),
        list(dict.fromkeys(members)),
        list(dict.fromkeys(_QUOTED.findall(text))),
        bool(_COMPUTED.search(text)),
        frozenset(name for name, _ in headings),
        frozenset(name for _, listed in headings for name in _items(listed)),
    )


def _items(listed: str) -> list[str]:
    found = (re.search(r"\w[\w.]*", item) for item in re.sub("#.*", "", listed).split(","))
    return [item[0] for item in found if item]


def absolute(written: str, importer: str, main: str) -> str:
    """The dotted name, within a submission, of what the file `importer` imports as `written`.

    The submission's top stands for the folders above it too, and for the assignment's own name.
    """
    name = written.lstrip(".")
    if level := len(written) - len(name):
        name = ".".join(filter(None, [*importer.split("/")[:-level], name]))
    return name.removeprefix(main.removesuffix("py")) if main else name


def files_of(name: str) -> list[str]:
    """Where a dotted name may be in a submission: as a module, or as a package."""
    path = name.replace(".", "/")
    return [f"{path}.py", f"{path}/__init__.py"]


@lru_cache(maxsize=8)
def _import_statements(source: bytes) -> list[ast.Import | ast.ImportFrom]:
    try:
        nodes = ast.walk(ast.parse(source))
    except (SyntaxError, ValueError, RecursionError):
        return []
    return [each for each in nodes if isinstance(each, ast.Import | ast.ImportFrom)]


def imported_names(source: bytes) -> list[str]:
    """Exactly the modules that a file's import statements name, or none if it cannot be parsed."""
    nodes = _import_statements(source)
    names = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    for node in nodes:
        if isinstance(node, ast.ImportFrom):
            names += [node.module] if node.module else [alias.name for alias in node.names]
    return names


def imported_paths(source: bytes) -> list[str]:
    """What a file imports, with all its dots: `a` and `a.b` for `from a import b`."""
    nodes = _import_statements(source)
    paths = [alias.name for n in nodes if isinstance(n, ast.Import) for alias in n.names]
    for node in (each for each in nodes if isinstance(each, ast.ImportFrom)):
        module = "." * node.level + (node.module or "")
        paths += [module, *(f"{module}{'.' * bool(node.module)}{a.name}" for a in node.names)]
    return paths


def used_files(folder: Path, main: str) -> list[str]:
    """The main file, and the files of its submission that it imports, directly or not."""
    files = [main]
    others = {path.relative_to(folder).as_posix() for path in folder.rglob("*.py")}
    others -= {main, f"test_own_{main}"}
    for file in files:
        for written in imported_paths((folder / file).read_bytes()) if others else ():
            parts = absolute(written, file, main).split(".")
            on_the_way = (".".join(parts[: depth + 1]) for depth in range(len(parts)))
            found = others.intersection(each for name in on_the_way for each in files_of(name))
            files += sorted(found)
            others -= found
    return files
