"""The side of a check that runs the student's code: in their own process, or in a worker.

It answers requests with plain data. While a function runs, it puts that function's questions about
hosted objects to whoever made the request.
"""

import importlib
import pickle
import random
import sys
import types
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from searchkit._base.plain import Oversized, is_hashable, to_plain
from searchkit._runtime.loading import Loader, Place, Stopped
from searchkit._runtime.tracebacks import describe, where

RECURSION_LIMIT = 6000
Message = tuple[Any, ...]
Ask = Callable[[Message], Any]  # the answer None means that the call must stop


class Runner:
    """One loaded submission."""

    def __init__(self, ask: Ask) -> None:
        self.ask = ask
        self.invoke: Callable[..., Any] = lambda function, *args: function(*args)
        self.last_error: BaseException | None = None
        self.loader: Loader | None = None
        self.module = types.ModuleType("unloaded")
        self.swept: list[object] = []  # the answers so far in a batch
        self._function: Any = None
        self._calls = 0
        self._reserve = bytes(8 << 20)  # given back when memory runs out, to have room to say so
        self._given: dict[bytes, object] = {}
        # Kept alive so that no two share an id(), which a student's memo table may be keyed on.
        self._stand_ins: list[object] = []

    def handle(self, request: Message) -> Message:
        """Carry out `load`, `call` or `sweep`."""
        self.last_error = None
        try:
            return getattr(self, "_" + request[0])(*request[1:])  # type: ignore[no-any-return]
        except Stopped:
            return ("stopped",)
        except BaseException as error:
            return self._raised(error)
        finally:
            self._calls += 1

    def _raised(self, error: BaseException) -> Message:
        if isinstance(error, MemoryError):
            self._reserve = b""
        self.last_error = error
        status, text = describe(error, self.loader.files if self.loader else ())
        if isinstance(error, Oversized) and type(self._function) is types.FunctionType:
            code = self._function.__code__
            text += where([(code.co_filename, code.co_firstlineno, "")])
        if isinstance(error, NameError) and self.loader and self.loader.warnings:
            text += "\nThis may be why: " + self.loader.warnings[0]
        return ("raised", status, text)

    def _load(
        self,
        path: str,
        name: str,
        given: Sequence[str],
        allowed: Sequence[str],
        skip: Sequence[Place],
    ) -> Message:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
        random.seed(0)
        self.loader = Loader(
            Path(path).parent, given, allowed, skip, lambda place: self.ask(("running", *place))
        )
        self.module = self.loader.load(name, Path(path))
        written = [
            name
            for name, value in list(vars(self.module).items())
            if type(name) is str and callable(value) and not _is_stub(value)
        ]
        return ("loaded", written, list(self.loader.warnings))

    def _call(self, name: str, recipes: Sequence[Message], seed: int, lazy: bool) -> Message:
        random.seed(seed)
        hosts: list[dict[str, Any]] = []
        args = [self._build(recipe, hosts) for recipe in recipes]
        self._function = getattr(self.module, name)
        answer = self.invoke(self._function, *args)
        if lazy and hasattr(type(answer), "__iter__"):
            for item in answer:
                if self.ask(("yielded", to_plain(item))) is None:
                    raise Stopped
            return ("exhausted",)
        return ("returned", to_plain(answer), _changed(recipes, args))

    def _sweep(self, name: str, pickled: bytes, recipes: bool, seed: int) -> Message:
        random.seed(seed)
        function = self._function = getattr(self.module, name)
        answers = self.swept = []
        for row in pickle.loads(pickled):
            try:
                args = [self._build(recipe, []) for recipe in row] if recipes else row
                answer = to_plain(function(*args))
            except Stopped:
                raise
            except BaseException as error:
                return ("swept", answers, self._raised(error))
            if recipes and (changed := _changed(row, args)) is not None:
                return ("swept", answers, ("returned", answer, changed))
            answers.append(answer)
        return ("swept", answers, None)

    def _build(self, recipe: Message, hosts: list[dict[str, Any]]) -> object:
        match recipe:
            case ("data", pickled):
                return pickle.loads(pickled)
            case ("rng", seed):
                return random.Random(seed)
            case ("given", pickled, method):
                if pickled not in self._given:
                    module, name, args, kwargs = pickle.loads(pickled)
                    factory = getattr(importlib.import_module(module), name)
                    self._given[pickled] = factory(*args, **kwargs)
                return getattr(self._given[pickled], method) if method else self._given[pickled]
        _, index, method, (kind, methods, attributes, foretold) = recipe
        if index == len(hosts):
            hosts.append({})
        known = hosts[index]
        _learn(known, foretold)
        if method:
            return self._remote(index, method, known)
        stand_in = _stand_in_class(kind)()
        vars(stand_in).update(attributes, **{m: self._remote(index, m, known) for m in methods})
        self._stand_ins.append(stand_in)
        return stand_in

    def _remote(self, index: int, name: str, known: dict[str, Any]) -> Callable[..., object]:
        answers, born = known.setdefault(name, {}), self._calls

        def method(*args: object, **named: object) -> object:
            args = (*args, *named.values()) if named else args
            if answers and len(args) == 1:
                try:
                    return answers[args[0]]
                except (KeyError, TypeError):
                    pass
            if born != self._calls:
                raise RuntimeError(f"this {name} belongs to an earlier call of your function")
            reply = self.ask(("ask", index, name, to_plain(args)))
            if reply is None:
                raise Stopped
            _learn(known, reply[1])
            return reply[0]

        method.__name__ = method.__qualname__ = name
        self._stand_ins.append(method)
        return method


_CLASSES: dict[str, type] = {}


def _stand_in_class(kind: str) -> type:
    return _CLASSES.get(kind) or _CLASSES.setdefault(kind, type(kind, (), {}))


def _learn(known: dict[str, Any], foretold: Sequence[tuple[str, object, object]]) -> None:
    for method, argument, answer in foretold:
        known.setdefault(method, {})[argument] = answer


def _changed(recipes: Sequence[Message], args: Sequence[object]) -> int | None:
    """The position of the first argument that the function changed."""
    for position, (recipe, arg) in enumerate(zip(recipes, args)):
        if recipe[0] == "data" and not is_hashable(arg) and arg != pickle.loads(recipe[1]):
            return position
    return None


def _is_stub(function: object) -> bool:
    return type(function) is types.FunctionType and function.__code__.co_names == (
        "NotImplementedError",
    )
