"""The arguments of a call that are more than plain data, and the Python that repeats a call."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, ClassVar

from searchkit.failure import fail

__all__ = ["Given", "Hosted", "Seeded"]

WIDTH = 88


class Argument:
    """Something that a student's function receives as a live object."""

    def source(self) -> "Given":
        """How a student can build the same thing."""
        raise NotImplementedError


class Given(Argument):
    """An object built beside the student's code, by a class or function of the given code.

    It is fast, and nothing that is done with it is counted.
    """

    def __init__(self, factory: Callable[..., object], /, *args: object, **kwargs: object) -> None:
        module = factory.__module__
        self.module = "searchkit" if module.startswith("searchkit.") else module
        self.name = factory.__name__
        self.args = args
        self.kwargs = kwargs

    def source(self) -> "Given":
        """Itself."""
        return self

    def method(self, name: str) -> "Method":
        """One of the object's methods, to pass as a function."""
        return Method(self, name)

    def expression(self) -> str:
        """The call of the factory, as Python."""
        items = [_literal(arg, 4) for arg in self.args]
        items += [f"{name}={_literal(value, 4)}" for name, value in self.kwargs.items()]
        if len(line := f"{self.name}({', '.join(items)})") <= WIDTH - 12:
            return line
        return self.name + "(\n" + "".join(f"    {item},\n" for item in items) + ")"


class Hosted(Argument):
    """An object that stays with the check, which can therefore count every use of it.

    The student's function gets a stand-in with the `methods` and the `attributes`. The arguments
    of those methods are the student's, so they may be any plain data: `fail` on nonsense.
    A subclass also defines `source`, which builds the same object in a counterexample.
    """

    kind: ClassVar[str] = "Problem"  # the name of the stand-in's class
    methods: ClassVar[tuple[str, ...]] = ()

    def __init__(self) -> None:
        self._sent_ahead: list[tuple[str, object, object]] = []

    def attributes(self) -> dict[str, object]:
        """The stand-in's plain attributes."""
        return {}

    def send_ahead(self, method: str, argument: object, answer: object) -> None:
        """Give the stand-in the answer to a call of one argument that is not counted.

        It travels with the next message, and that call then needs none of its own.
        """
        self._sent_ahead.append((method, argument, answer))

    def take_sent_ahead(self) -> list[tuple[str, object, object]]:
        """The answers that wait for the next message."""
        waiting, self._sent_ahead = self._sent_ahead, []
        return waiting

    def method(self, name: str) -> "Method":
        """A method to pass as a function. It need not be among the stand-in's own."""
        return Method(self, name)

    def answer(self, method: str, args: tuple[Any, ...]) -> object:
        """Carry out the student's call."""
        function = getattr(self, method)
        if len(args) != (wanted := function.__code__.co_argcount - 1):
            fail(f"Your code passed {len(args)} arguments to {method}, which takes {wanted}.")
        return function(*args)


@dataclass(frozen=True)
class Method:
    """A method of a given or hosted object, passed as a function."""

    owner: Given | Hosted
    name: str


@dataclass(frozen=True)
class Seeded(Argument):
    """A fresh `random.Random` with this seed."""

    seed: int

    def source(self) -> Given:
        """The call of `Random`."""
        import random

        return Given(random.Random, self.seed)


def call_source(
    module: str, function: str, arguments: Mapping[str, object], lazy: bool, trace: bool
) -> str:
    """A program that repeats a call. It runs in the assignment's folder.

    With `trace`, it also prints the calls that count as effort.
    """
    imports = {module: {function}}
    names: dict[int, str] = {}
    lines = []

    def variable(label: str, argument: Argument) -> str:
        if id(argument) not in names:
            given = argument.source()
            imports.setdefault(given.module, set()).add(given.name)
            lines.append(f"{label} = {given.expression()}")
            names[id(argument)] = label
        return names[id(argument)]

    passed = []
    for label, value in arguments.items():
        if isinstance(value, Method):
            passed.append(
                f"{variable(value.owner.source().name.lower(), value.owner)}.{value.name}"
            )
        elif trace and isinstance(value, Hosted) and "successors" in value.methods:
            passed.append(f"traced({variable(label, value)})")
            imports.setdefault("searchkit", set()).add("traced")
        elif isinstance(value, Argument):
            passed.append(variable(label, value))
        else:
            name = f"the_{label}" if label == function else label
            lines.append(f"{name} = {_literal(value, 0)}")
            passed.append(name)
    call = f"{function}({', '.join(passed)})"
    if re.search(r"(?<![\w'\"])inf\b", "\n".join(lines)):  # the repr of infinity is no literal
        imports.setdefault("math", set()).add("inf")
    header = [f"from {name} import {', '.join(sorted(items))}" for name, items in imports.items()]
    ending = f"for item in {call}:\n    print(item)" if lazy else f"print({call})"
    return "\n".join([*header, "", *lines, ending])


def _literal(value: object, indent: int) -> str:
    """The value's repr, with a long collection spread over lines that are filled."""
    text = repr(value)
    if len(text) <= WIDTH - 16 or type(value) not in (list, tuple, dict):
        return text
    if isinstance(value, dict):
        items = [f"{key!r}: {item!r}," for key, item in value.items()]
    else:
        items = [f"{item!r}," for item in value]  # type: ignore[attr-defined]
    rows = [""]
    for item in items:
        if rows[-1] and len(rows[-1]) + len(item) + indent + 4 > WIDTH:
            rows.append("")
        rows[-1] += item + " "
    margin = " " * indent
    return f"{text[0]}\n" + "".join(f"{margin}    {r.rstrip()}\n" for r in rows) + margin + text[-1]
