"""Makes the effort of a search visible."""

from typing import Any, TypeVar, cast

T = TypeVar("T")
COUNTED = ("successors", "value")


def traced(problem: T) -> T:
    """The same problem or game, but it prints each call of `successors` and `value`.

    >>> from searchkit import Graph
    >>> _ = traced(Graph("A", [], [])).successors("A")
    successors('A')
    """
    return cast(T, _Traced(problem))


class _Traced:
    def __init__(self, inner: object) -> None:
        self._inner = inner

    def __getattr__(self, name: str) -> Any:
        found = getattr(self._inner, name)
        if name not in COUNTED:
            return found

        def announced(state: object) -> object:
            print(f"{name}({state!r})")
            return found(state)

        return announced
