"""Compiles a file of a submission, one statement at a time, and once for all that load it."""

import __future__

import ast
import copy
import marshal
import types
import unicodedata
import warnings
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from msgspec.structs import replace

from searchkit._base.text import decode
from searchkit._runtime.messages import Load

# Any more is compiled by the worker that needs it, within its limits.
MOST_BYTES_AHEAD, MOST_FILES_AHEAD = 60_000, 4

IMPORTS = (ast.Import, ast.ImportFrom)
_ANNOTATED = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.AnnAssign)
_BINDINGS = (*IMPORTS, *_ANNOTATED, ast.Assign)
_LAZY_ANNOTATIONS = __future__.annotations.compiler_flag


class CompiledStatement(NamedTuple):
    """One top-level statement."""

    line: int
    binds: bool  # it gives a name its meaning
    may_hang: bool
    code: types.CodeType


@lru_cache(maxsize=16)
def compiled(source: str, path: str) -> tuple[CompiledStatement, ...]:
    """A file's statements."""
    flags, found = 0, []
    with warnings.catch_warnings(action="ignore"):
        for tree in trees(source, path):
            is_plain = isinstance(tree, ast.FunctionDef) and not tree.decorator_list
            code = _code(tree, path, flags)
            found.append(
                CompiledStatement(tree.lineno, isinstance(tree, _BINDINGS), not is_plain, code)
            )
            flags |= code.co_flags & _LAZY_ANNOTATIONS
    return tuple(found)


@lru_cache(maxsize=2)
def trees(source: str, path: str) -> list[ast.stmt]:
    """The syntax tree of each of those."""
    with warnings.catch_warnings(action="ignore"):
        return [each for written in ast.parse(source, path).body for each in _statements(written)]


def with_code(request: Load) -> Load:
    """The same request with its files compiled, which saves each fresh worker the trouble."""
    main = Path(request.path)
    helpers = (each for each in main.parent.glob("*.py") if not each.name.startswith("test_"))
    paths = [*filter(Path.is_file, dict.fromkeys([main, *sorted(helpers)]))][:MOST_FILES_AHEAD]
    packed = {path.name: _packed(path.read_bytes(), str(path)) for path in paths}
    return replace(request, compiled=packed)


@lru_cache(maxsize=16)
def _packed(data: bytes, path: str) -> bytes:
    with suppress(SyntaxError, ValueError, RecursionError, MemoryError):  # the worker will say so
        if len(data) <= MOST_BYTES_AHEAD and not _may_swell(source := decode(data)):
            return marshal.dumps([tuple(each) for each in compiled(source, path)])
    return b""


def _may_swell(source: str) -> bool:
    """Each `finally` inside another doubles the code, which only a worker's limits can bound.

    The text of a timed cell is compiled too, and its escapes could hide that word.
    """
    as_python_reads_names = unicodedata.normalize("NFKC", source)
    return "finally" in source or "run_cell_magic" in as_python_reads_names


def unpacked(packed: bytes) -> tuple[CompiledStatement, ...]:
    """The statements of a file that `with_code` has compiled."""
    return tuple(map(CompiledStatement._make, marshal.loads(packed)))


def second_attempts(
    tree: ast.stmt, code: types.CodeType, error: BaseException
) -> Iterator[tuple[ast.stmt, types.CodeType]]:
    """Ways to save some of a statement that has failed."""
    if isinstance(tree, IMPORTS) and len(tree.names) > 1:
        for alias in tree.names:
            alone = copy.copy(tree)
            alone.names = [alias]
            yield alone, _code(alone, code.co_filename, 0)
    # It may be only an annotation that failed, and from Python 3.14 on those are not evaluated.
    may_be_annotation = isinstance(error, NameError | TypeError | AttributeError)
    is_eager = not code.co_flags & _LAZY_ANNOTATIONS
    if isinstance(tree, _ANNOTATED) and may_be_annotation and is_eager:
        with warnings.catch_warnings(action="ignore"):
            lazy = _code(tree, code.co_filename, _LAZY_ANNOTATIONS)
        yield tree, lazy


def _code(tree: ast.stmt, path: str, flags: int) -> types.CodeType:
    module = ast.Module([tree], [])
    code: types.CodeType = compile(module, path, "exec", flags, dont_inherit=True, optimize=0)
    return code


def _statements(written: ast.stmt) -> list[ast.stmt]:
    """What is to be run for a statement. Jupyter exports a timed cell as a call with its text."""
    match written:
        case ast.Expr(ast.Constant()):
            return []
        case ast.Expr(
            ast.Call(
                ast.Attribute(ast.Call(ast.Name("get_ipython")), "run_cell_magic"),
                [ast.Constant("time" | "capture"), _, ast.Constant(str(text))],
            )
        ):
            try:
                compile(text, "<cell>", "exec", dont_inherit=True)
            except (SyntaxError, ValueError):
                return [written]
            cell = ast.parse(text)
            for node in ast.walk(cell):
                ast.copy_location(node, written)
            return cell.body
    return [written]
