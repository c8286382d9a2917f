"""Loads a submission: by path, one statement at a time, and with its imports checked."""

import __future__

import ast
import builtins
import linecache
import sys
import types
import warnings
from collections.abc import Callable, Collection, Mapping, Sequence
from pathlib import Path
from typing import Any

from searchkit._base.text import decode
from searchkit._base.trouble import Place, Skipped
from searchkit._runtime.messages import Load
from searchkit._runtime.tracebacks import InputRefused, describe

MAX_SKIPPED = 10

_DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.Import, ast.ImportFrom)
_BINDINGS = (*_DEFINITIONS, ast.ClassDef, ast.Assign, ast.AnnAssign)


class Loader:
    """The modules of one submission.

    They never enter `sys.modules` under their own names, so a helper called `random.py` shadows
    the standard module for the student's code alone, and a stub never shadows a solution.
    """

    def __init__(
        self,
        folder: Path,
        given: Collection[str],
        allowed: Collection[str],
        skip: Collection[Place] = (),
        announce: Callable[[Place], object] = lambda _: None,
        originals: Mapping[str, str] | None = None,
    ) -> None:
        self.folder = folder
        self.skipped: list[Skipped] = []
        self.files: set[str] = set()  # the paths under which its code appears in a traceback
        self._originals = originals or {}
        self._given = {"searchkit", *given}
        self._allowed = allowed
        self._skip = skip
        self._announce = announce
        self.modules: dict[str, types.ModuleType] = {}
        # The submission's own copy, so that patching the builtins upsets nobody else's code.
        self._builtins = types.ModuleType("builtins")
        vars(self._builtins).update(vars(builtins), __import__=self._import, input=_refuse_input)

    @classmethod
    def of(cls, request: Load, announce: Callable[[Place], object] = lambda _: None) -> "Loader":
        """The loader for a request. `announce` hears of each statement that could hang."""
        folder = Path(request.path).parent
        return cls(
            folder, request.given, request.allowed, request.skip, announce, request.originals
        )

    def load_main(self, path: str) -> types.ModuleType:
        """Run the submission's main file."""
        return self.load(Path(path).stem, Path(path))

    def load(self, name: str, path: Path | None = None) -> types.ModuleType:
        """Run a file of the submission. A top-level statement that fails is noted and skipped."""
        path = path or self.folder / f"{name}.py"
        statements = self._compile(path)
        module = self.modules[name] = types.ModuleType(f"submitted_{name}")
        vars(module).update(__file__=str(path), __builtins__=vars(self._builtins))
        sys.modules[module.__name__] = module  # dataclasses look for it there
        after_a_hang = False
        for statement, code in statements:
            place = Place(path.name, statement.lineno)
            after_a_hang |= place in self._skip
            if place in self._skip or (after_a_hang and not isinstance(statement, _BINDINGS)):
                continue
            if not isinstance(statement, (*_DEFINITIONS, ast.ClassDef)):
                self._announce(place)
            try:
                exec(code, vars(module))
            except (Stopped, KeyboardInterrupt):
                raise
            except BaseException as error:
                if len(self.skipped) < MAX_SKIPPED:
                    self.skipped.append(Skipped(place, describe(error, self.files)))
        return module

    def _compile(self, path: Path) -> list[tuple[ast.stmt, types.CodeType]]:
        source, name = decode(path.read_bytes()), self._originals.get(path.name, str(path))
        self.files.add(name)
        linecache.cache[name] = (len(source), None, source.splitlines(keepends=True), name)
        flags, compiled = 0, []
        with warnings.catch_warnings(action="ignore"):
            for statement in ast.parse(source, name).body:
                if isinstance(statement, ast.Expr) and isinstance(statement.value, ast.Constant):
                    continue
                code = compile(ast.Module([statement], []), name, "exec", flags, dont_inherit=True)
                flags |= code.co_flags & __future__.annotations.compiler_flag
                compiled.append((statement, code))
        return compiled

    def _import(
        self,
        name: str,
        importer: Mapping[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> object:
        if level and not name:  # from . import helper
            return types.SimpleNamespace(**{each: self._import(each) for each in fromlist or ()})
        if name == "builtins":
            return self._builtins
        top = name.partition(".")[0]
        outside = top in sys.stdlib_module_names or top in self._allowed
        own = self.folder / f"{name}.py"
        importing_itself = outside and importer and importer.get("__file__") == str(own)
        if top not in self._given and not importing_itself:
            module = self.modules.get(name) or (self.load(name) if own.is_file() else None)
            wanted = [each for each in fromlist or () if each != "*"]
            if module and (not outside or all(hasattr(module, each) for each in wanted)):
                return module
        if outside or name in self._given:
            return __import__(name, {}, {}, fromlist or (), 0)
        extra = "".join(f"{each}, " for each in self._allowed)
        raise ImportError(
            f"{name} cannot be imported here. A solution may import the standard library, "
            f"{extra}the given code and its own helper files."
        )


class Stopped(BaseException):
    """Raised inside a student's code to end it."""


def _refuse_input(_prompt: object = "") -> str:
    raise InputRefused
