"""Loads a submission: by path, one statement at a time, and with its imports checked."""

import ast
import builtins
import copy
import linecache
import sys
import types
from collections.abc import Callable, Collection, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any

from searchkit._base.imports import absolute, files_of
from searchkit._base.text import decode
from searchkit._base.trouble import Place, Skipped
from searchkit._runtime.compiling import IMPORTS, compiled, second_attempts, trees, unpacked
from searchkit._runtime.messages import Load
from searchkit._runtime.queues import queue_module
from searchkit._runtime.tracebacks import FILE_NAME, PREFIX, InputRefused, describe

MAX_SKIPPED = 10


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
        self.allowed = allowed
        self.skipped: list[Skipped] = []
        self.files: set[str] = set()  # the paths under which its code appears in a traceback
        self.modules: dict[str, types.ModuleType] = {}  # by their dotted names
        self._originals = originals or {}
        self._compiled: Mapping[str, bytes] = {}
        self._given = {"searchkit", *given}
        self._skip = skip
        self._announce = announce
        self._main = ""
        # The submission's own copy, so that patching the builtins upsets nobody else's code.
        self._builtins = types.ModuleType("builtins")
        vars(self._builtins).update(vars(builtins), __import__=self._import, input=_refuse_input)
        self._queue = queue_module()

    @classmethod
    def of(cls, request: Load, announce: Callable[[Place], object] = lambda _: None) -> "Loader":
        """The loader for a request. `announce` hears of each statement that could hang."""
        folder = Path(request.path).parent
        loader = cls(
            folder, request.given, request.allowed, request.skip, announce, request.originals
        )
        loader._compiled = request.compiled
        return loader

    def load_main(self, path: str) -> types.ModuleType:
        """Run the submission's main file."""
        self._main = Path(path).name
        return self.load(Path(path).stem, self._main)

    def load(self, name: str, file: str = "") -> types.ModuleType:
        """Run a file of the submission. A top-level statement that fails is noted and skipped."""
        file = file or f"{name}.py"
        source, path = self._read(file)
        packed = self._compiled.get(file)
        statements = unpacked(packed) if packed else compiled(source, path)
        module = self._new_module(name)
        vars(module).update({"__file__": str(self.folder / file), FILE_NAME: file})
        after_a_hang = False
        for number, statement in enumerate(statements):
            place = Place(file, statement.line)
            after_a_hang |= place in self._skip
            if place in self._skip or (after_a_hang and not statement.binds):
                continue
            if statement.may_hang:
                self._announce(place)
            self._run(partial(_tree, source, path, number), statement.code, module, place)
        return module

    def find(self, name: str) -> types.ModuleType | None:
        """The student's own module or package with a dotted name, loaded if it has not been."""
        if name in self.modules:
            return self.modules[name]
        if not all(map(str.isidentifier, name.split("."))) or name.split(".")[0] in self._given:
            return None
        plain, package = (self.folder / file for file in files_of(name))
        if not (plain.is_file() or package.parent.is_dir()):
            return None
        outer, _, last = name.rpartition(".")
        parent = self.find(outer)
        if name in self.modules:  # its package has imported it
            return self.modules[name]
        if package.is_file() and (not plain.is_file() or package.read_bytes().strip()):
            module = self.load(name, files_of(name)[1])
        else:
            module = (
                self.load(name, files_of(name)[0]) if plain.is_file() else self._new_module(name)
            )
        if parent:
            vars(parent)[last] = module
        return module

    def find_all(self, names: Collection[str]) -> dict[str, types.ModuleType]:
        """Every module loaded so far, and the student's own among those that their tests name."""
        found = {name: self.find(absolute(name, "", self._main)) for name in sorted(names)}
        return self.modules | {name: module for name, module in found.items() if module}

    def _new_module(self, name: str) -> types.ModuleType:
        module = self.modules[name] = types.ModuleType(PREFIX + name)
        vars(module)["__builtins__"] = vars(self._builtins)
        sys.modules[module.__name__] = module  # dataclasses look for it there
        return module

    def _run(
        self,
        tree: Callable[[], ast.stmt],
        code: types.CodeType,
        module: types.ModuleType,
        place: Place,
    ) -> None:
        """The statement's `tree` is needed only if it fails."""
        try:
            exec(code, vars(module))
            return
        except (Stopped, KeyboardInterrupt):
            raise
        except BaseException as error:
            trouble = describe(error, self.files)
            attempts = list(second_attempts(statement := tree(), code, error))
        for each, other_code in attempts:
            self._run(partial(copy.copy, each), other_code, module, place)
        if not attempts and len(self.skipped) < MAX_SKIPPED:
            aliases = statement.names if isinstance(statement, IMPORTS) else ()
            names = tuple(each.asname or each.name.partition(".")[0] for each in aliases)
            self.skipped.append(Skipped(place, trouble, defines=names))

    def _read(self, file: str) -> tuple[str, str]:
        """A file's text, and its path in a traceback."""
        path = self.folder / file
        source, name = decode(path.read_bytes()), self._originals.get(file, str(path))
        self.files.add(name)
        lines = [f"{line}\n" for line in source.split("\n")]
        linecache.cache[name] = (len(source), None, lines, name)
        return source, name

    def _import(
        self,
        written: str,
        importer: Mapping[str, Any] | None = None,
        _locals: object = None,
        fromlist: Sequence[str] | None = (),
        level: int = 0,
    ) -> object:
        file = str((importer or {}).get(FILE_NAME, ""))
        name, wanted = absolute("." * level + written, file, self._main), fromlist or ()
        if not name:  # from . import helper
            return types.SimpleNamespace(**{each: self._import(each) for each in wanted})
        if name != written and not wanted:  # import <assignment>.helper
            return types.SimpleNamespace(**{name.partition(".")[0]: self._import(name)})
        if name == "builtins":
            return self._builtins
        top = name.partition(".")[0]
        outside = top in sys.stdlib_module_names or top in self.allowed
        importing_itself = outside and file == f"{name}.py"
        if not importing_itself and (module := self.find(name)):
            listed = vars(module).get("__all__", ()) if "*" in wanted else wanted
            lacking = [n for n in listed if not (hasattr(module, n) or self.find(f"{name}.{n}"))]
            is_only_a_folder = not wanted and FILE_NAME not in vars(module)
            if not (outside and (lacking or is_only_a_folder)):
                return module if wanted else self.modules[top]
        if name == "queue":
            return self._queue
        if outside or name in self._given:
            return __import__(name, {}, {}, wanted, 0)
        extra = "".join(f"{each}, " for each in self.allowed)
        raise ImportError(
            f"{name} cannot be imported here. A solution may import the standard library, "
            f"{extra}the given code and its own helper files, if they are handed in with it."
        )


class Stopped(BaseException):
    """Raised inside a student's code to end it."""


def _tree(source: str, path: str, number: int) -> ast.stmt:
    return trees(source, path)[number]


def _refuse_input(_prompt: object = "") -> str:
    raise InputRefused
