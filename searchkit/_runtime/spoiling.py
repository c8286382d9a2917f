"""Makes one function's answers wrong, so that tests can show whether they would notice."""

import functools
import itertools
import numbers
from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from dataclasses import dataclass, field
from types import ModuleType
from typing import Any

Spoiler = Callable[[Any], Any]
FAR = 1000


def cut_or_raised(answer: Any) -> Any:
    """The answer without one of its items or, if it is a number, much larger."""
    if _is_number(answer):
        return answer + FAR * (1 + abs(answer))
    if isinstance(answer, Iterator):
        return itertools.islice(answer, 1, None)
    if isinstance(answer, dict) and answer:
        return dict(list(answer.items())[:-1])
    if type(answer) in (list, tuple, set, frozenset) and answer:
        return type(answer)(list(answer)[:-1])
    return turned(answer)


def turned(answer: Any) -> Any:
    """The answer in its own shape, with everything in it changed. It is never None."""
    if isinstance(answer, bool) or type(answer).__name__ == "bool":  # NumPy has its own
        return not answer
    if _is_number(answer):
        return -answer - FAR
    if isinstance(answer, str):
        return answer[::-1] + "?"
    if isinstance(answer, Iterator):
        return map(turned, answer)
    if isinstance(answer, Mapping):
        return {key: turned(value) for key, value in answer.items()} or {0: 0}
    if isinstance(answer, tuple) and hasattr(answer, "_fields"):
        return type(answer)(*map(turned, answer))
    if type(answer) in (tuple, set, frozenset):
        return type(answer)([*map(turned, answer)] or [0])
    return [*map(turned, answer if isinstance(answer, Collection) else ())] or [0]


def _is_number(answer: object) -> bool:
    return isinstance(answer, numbers.Real) and not isinstance(answer, bool)


SPOILERS = (cut_or_raised, turned)


@dataclass
class CallCounter:
    """Stands between a solution's functions and their callers. It may spoil one of them.

    A call is direct if it does not come from another of the functions.
    """

    spoiled: tuple[str, bool] | None = (
        None  # a function, and whether its direct calls or the others
    )
    spoiler: Spoiler = turned
    most_calls: int = 0  # since wrong answers can make a loop endless
    calls: Counter[tuple[str, bool]] = field(default_factory=Counter)
    _running: list[str] = field(default_factory=list)

    def install(
        self, main: ModuleType, others: Collection[ModuleType], names: Collection[str]
    ) -> None:
        """Put itself in front of the named functions, in each module that has them."""
        for name in names:
            if callable(function := vars(main).get(name)):
                watched = self._watched(name, function)
                for module in (main, *others):
                    if vars(module).get(name) is function:
                        vars(module)[name] = watched

    def _watched(self, name: str, function: Callable[..., Any]) -> Callable[..., Any]:
        @functools.wraps(function)
        def watched(*arguments: Any, **named: Any) -> Any:
            if name in self._running:
                return function(*arguments, **named)
            call = (name, not self._running)
            self.calls[call] += 1
            if call == self.spoiled and self.calls[call] > self.most_calls:
                raise RuntimeError("The wrong answers have made a loop endless.")
            self._running.append(name)
            try:
                answer = function(*arguments, **named)
            finally:
                self._running.pop()
            return self.spoiler(answer) if call == self.spoiled else answer

        for method in ("cache_clear", "cache_info"):
            vars(watched).update(
                {method: getattr(function, method)} if hasattr(function, method) else {}
            )
        return watched
