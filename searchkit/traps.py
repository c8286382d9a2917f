"""Cases that `autograder mine` has found to expose faults, and the file that keeps them."""

import ast
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from random import Random
from typing import Any, Literal

import msgspec

from searchkit._base.errors import UsageError
from searchkit._base.manifest import read_toml
from searchkit.checks import Case, Cases

__all__ = ["Traps"]

TRAPS_FILE = "traps.toml"


class TrapsFile(msgspec.Struct, forbid_unknown_fields=True):
    """For each set's name, its cases as Python would print them."""

    format: Literal[1]
    traps: dict[str, list[str]] = {}

    @classmethod
    def read(cls, path: Path) -> "TrapsFile":
        """The file's contents. It need not exist yet."""
        return read_toml(path, cls) if path.is_file() else cls(1)


class Traps(Cases[Case]):
    """The set called `name` in the traps.toml that lies `beside` a file, smallest first.

    A case is stored as its repr, in which only literals and calls of the `types` may appear. Each
    is tried as it is, and then as `vary(rng, case)` disguises it, so that no table fits it.
    Mining tops the set up to `at_least` cases with ordinary ones.
    """

    def __init__(
        self,
        beside: str,
        name: str,
        *types: type,
        vary: Callable[[Random, Case], Case] | None = None,
        smaller: Callable[[Case], Iterable[Case]] = lambda _: (),
        at_least: int = 0,
    ) -> None:
        self.path = Path(beside).resolve().with_name(TRAPS_FILE)
        self.name = name
        self.at_least = at_least
        self._types = {each.__name__: each for each in (*types, frozenset, set)}

        def disguised(rng: Random) -> Iterator[Case]:
            assert vary
            return (vary(rng, case) for case in self.fixed)

        varied = disguised if vary else None
        super().__init__(fixed=self._stored, varied=varied, smaller=smaller)

    def parse(self, text: str) -> Case:
        """The case whose repr this is."""
        try:
            return _evaluate(ast.parse(text.strip(), mode="eval").body, self._types)  # type: ignore[no-any-return]
        except (SyntaxError, ValueError, TypeError) as error:
            raise UsageError(
                f"{self.path}: a case of `{self.name}` cannot be read ({error}). It may hold only "
                f"literals and calls of {', '.join(self._types)}: {text[:200]}"
            ) from None

    def _stored(self) -> Iterator[Case]:
        return map(self.parse, TrapsFile.read(self.path).traps.get(self.name, ()))


def _evaluate(node: ast.expr, types: Mapping[str, type]) -> Any:
    def each(nodes: Iterable[Any]) -> list[Any]:
        return [_evaluate(item, types) for item in nodes]

    match node:
        case ast.Call(ast.Name(name), arguments, keywords) if name in types:
            named = {str(keyword.arg): _evaluate(keyword.value, types) for keyword in keywords}
            return types[name](*each(arguments), **named)
        case ast.List(items):
            return each(items)
        case ast.Tuple(items):
            return tuple(each(items))
        case ast.Set(items):
            return set(each(items))
        case ast.Dict(keys, values):
            return dict(zip(each(keys), each(values)))
        case ast.Name("inf") | ast.UnaryOp(ast.USub(), ast.Name("inf")):
            return float(ast.unparse(node))
    return ast.literal_eval(node)
