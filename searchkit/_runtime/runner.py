"""Runs a student's code on request, in their own process or in a worker, and replies with data."""

import dis
import importlib
import pickle
import random
import sys
import types
from collections.abc import Callable, Sequence
from typing import Any

from msgspec.structs import replace

from searchkit._base.plain import Oversized, is_hashable, to_plain
from searchkit._runtime import messages
from searchkit._runtime.following import follow
from searchkit._runtime.loading import Loader, Stopped
from searchkit._runtime.messages import Blueprint, Reply, Request, SentAhead, Serve
from searchkit._runtime.tracebacks import describe, innermost

RECURSION_LIMIT = 6000

Answers = dict[str, dict[object, object]]  # sent ahead for a hosted object, by method and argument


class Runner:
    """One loaded submission. It puts its queries to `serve`."""

    def __init__(self, serve: Serve) -> None:
        self.serve = serve
        self.last_error: BaseException | None = None
        self.loader: Loader | None = None
        self.module = types.ModuleType("unloaded")
        self.swept: list[object] = []  # the answers so far in a sweep
        self._function: Any = None
        self._requests = 0
        self._reserve = bytes(8 << 20)  # given back when memory runs out, to have room to say so
        self._given: dict[bytes, object] = {}
        # Kept alive so that no two share an id(), which a student's memo table may be keyed on.
        self._stand_ins: list[object] = []

    def handle(self, request: Request) -> Reply:
        """Carry out a `Load`, a `Call`, a `Sweep` or a `Follow`."""
        self.last_error = None
        try:
            if isinstance(request, messages.Call):
                return self._call(request)
            if isinstance(request, messages.Sweep):
                return self._sweep(request)
            if isinstance(request, messages.Follow):
                random.seed(request.seed)
                files = self.loader.files if self.loader else ()
                return messages.Returned(follow(request.program, dict(vars(self.module)), files))
            assert isinstance(request, messages.Load)
            return self._load(request)
        except Stopped:
            return messages.Halted()
        except BaseException as error:
            return self._raised(error)
        finally:
            self._requests += 1

    def _raised(self, error: BaseException) -> messages.Raised:
        if isinstance(error, MemoryError):
            self._reserve = b""
        self.last_error = error
        trouble = describe(error, self.loader.files if self.loader else ())
        if isinstance(error, Oversized) and type(self._function) is types.FunctionType:
            code = self._function.__code__
            heading = innermost([(code.co_filename, code.co_firstlineno, "")])
            trouble = replace(trouble, stack=trouble.stack + heading)
        return messages.Raised(trouble)

    def _load(self, request: messages.Load) -> messages.Loaded:
        sys.setrecursionlimit(max(sys.getrecursionlimit(), RECURSION_LIMIT))
        random.seed(0)
        self.loader = Loader.of(request, lambda place: self.serve(messages.Running(place)))
        self.module = self.loader.load_main(request.path)
        written = tuple(
            name
            for name, value in list(vars(self.module).items())
            if type(name) is str and callable(value) and not _is_stub(value)
        )
        return messages.Loaded(written, tuple(self.loader.skipped))

    def _call(self, request: messages.Call) -> Reply:
        random.seed(request.seed)
        hosts: list[Answers] = []
        args = [self._build(blueprint, hosts) for blueprint in request.arguments]
        self._function = getattr(self.module, request.function)
        answer = self._function(*args)
        if request.lazy and hasattr(type(answer), "__iter__"):
            for item in answer:
                if self.serve(messages.Yielded(to_plain(item))) is None:
                    raise Stopped
            return messages.Exhausted()
        return messages.Returned(to_plain(answer), _changed(request.arguments, args))

    def _sweep(self, request: messages.Sweep) -> messages.Swept:
        random.seed(request.seed)
        function = self._function = getattr(self.module, request.function)
        answers = self.swept = []
        for row in pickle.loads(request.pickled_rows):
            try:
                args = [self._build(each, []) for each in row] if request.blueprints else row
                answer = to_plain(function(*args))
            except Stopped:
                raise
            except BaseException as error:
                return messages.Swept(answers, self._raised(error))
            if request.blueprints and (changed := _changed(row, args)) is not None:
                return messages.Swept(answers, messages.Returned(answer, changed))
            answers.append(answer)
        return messages.Swept(answers)

    def _build(self, blueprint: Blueprint, hosts: list[Answers]) -> object:
        if isinstance(blueprint, messages.DataArgument):
            return pickle.loads(blueprint.pickled)
        if isinstance(blueprint, messages.SeededArgument):
            return random.Random(blueprint.seed)
        if isinstance(blueprint, messages.GivenArgument):
            if blueprint.pickled not in self._given:
                module, name, args, kwargs = pickle.loads(blueprint.pickled)
                factory = getattr(importlib.import_module(module), name)
                self._given[blueprint.pickled] = factory(*args, **kwargs)
            built = self._given[blueprint.pickled]
            return getattr(built, blueprint.method) if blueprint.method else built
        if blueprint.host == len(hosts):
            hosts.append({})
        known = hosts[blueprint.host]
        _learn(known, blueprint.sent_ahead)
        if blueprint.method:
            return self._hosted_method(blueprint.host, blueprint.method, known)
        stand_in = _stand_in_class(blueprint.class_name)()
        methods = {m: self._hosted_method(blueprint.host, m, known) for m in blueprint.methods}
        vars(stand_in).update(blueprint.attributes, **methods)
        self._stand_ins.append(stand_in)
        return stand_in

    def _hosted_method(self, host: int, name: str, known: Answers) -> Callable[..., object]:
        """A function that asks the check, unless the answer has been sent ahead."""
        answers, made_in = known.setdefault(name, {}), self._requests

        def method(*args: object, **named: object) -> object:
            args = (*args, *named.values()) if named else args
            if answers and len(args) == 1:
                try:
                    answer = answers[args[0]]
                except (KeyError, TypeError):
                    pass
                else:  # the caller may change a list
                    return answer.copy() if type(answer) is list else answer
            if made_in != self._requests:
                raise RuntimeError(f"this {name} belongs to an earlier call of your function")
            served = self.serve(messages.Ask(host, name, to_plain(args)))
            if served is None:
                raise Stopped
            result, sent_ahead = served
            _learn(known, sent_ahead)
            return result

        method.__name__ = method.__qualname__ = name
        self._stand_ins.append(method)
        return method


_CLASSES: dict[str, type] = {}


def _stand_in_class(name: str) -> type:
    return _CLASSES.get(name) or _CLASSES.setdefault(name, type(name, (), {}))


def _learn(known: Answers, sent_ahead: Sequence[SentAhead]) -> None:
    for method, argument, answer in sent_ahead:
        known.setdefault(method, {})[argument] = answer


def _changed(blueprints: Sequence[Blueprint], args: Sequence[object]) -> int | None:
    """The position of the first argument that the function changed."""
    for position, (blueprint, arg) in enumerate(zip(blueprints, args)):
        if is_hashable(arg) or not isinstance(blueprint, messages.DataArgument):
            continue
        if arg != pickle.loads(blueprint.pickled):
            return position
    return None


def _is_stub(function: object) -> bool:
    """Whether the function can do nothing but raise NotImplementedError.

    One that has a way round its `raise` is written, even if the line is still there.
    """
    if type(function) is not types.FunctionType:
        return False
    if function.__code__.co_names != ("NotImplementedError",):
        return False
    operations = [each.opname for each in dis.get_instructions(function)]
    return not any(word in each for each in operations for word in ("RETURN", "JUMP", "YIELD"))
