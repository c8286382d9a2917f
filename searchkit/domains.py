"""A question's inputs, stated once. The handout's text and the cases both follow from them."""

import copy
import itertools
import string
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from typing import Any

from hypothesis import strategies as st

from searchkit._base.errors import UsageError
from searchkit.checks import Case, Cases, seeded

__all__ = ["Domain", "Kinds", "Span"]

Choices = dict[str, Any]
Allowed = Callable[[Choices], bool]
TRIES = 200  # to complete a pair of edges to a combination that `where` allows


class Span:
    """The whole numbers from `least` to `most`, which a statement shows as "2 to 500".

    Its edges are both ends and those in `also`. Ordinary cases are drawn from `usual`.
    """

    def __init__(
        self,
        least: int,
        most: int,
        *,
        usual: tuple[int, int] | None = None,
        also: Iterable[int] = (),
    ) -> None:
        self.least, self.most = least, most
        self.usual = usual or (least, most)
        self.edges: Sequence[Any] = sorted({least, most, *also})
        if least > most or not all(least <= each <= most for each in (*self.edges, *self.usual)):
            raise UsageError(f"A span from {least} to {most} must hold its `usual` and `also`.")

    def strategy(self) -> st.SearchStrategy[Any]:
        """An ordinary value."""
        return st.integers(*self.usual)

    def __format__(self, _spec: str) -> str:
        return f"{self.least:,} to {self.most:,}"


class Kinds:
    """A few values, each under the words that the handout has for it. Every one is an edge."""

    def __init__(self, values: Mapping[str, Any]) -> None:
        self.words = list(values)
        self.edges: Sequence[Any] = list(values.values())

    def strategy(self) -> st.SearchStrategy[Any]:
        """Any of the values."""
        return st.sampled_from(self.edges)

    def __format__(self, last_word: str) -> str:
        """As "a, b or c". `{name:and}` gives "a, b and c"."""
        *first, last = self.words
        return f"{', '.join(first)} {last_word or 'or'} {last}" if first else last


class Domain:
    """What the checks may give some functions: statements for the handout, about dimensions.

    A statement names a dimension in braces, as in "Paths of {steps} steps." or "{steps.most}".
    """

    def __init__(self, questions: str, *statements: str, **dimensions: Span | Kinds) -> None:
        self.questions = tuple(questions.split())
        self.dimensions = dimensions
        fields = (field for text in statements for _, field, _, _ in string.Formatter().parse(text))
        named = {field.partition(".")[0] for field in fields if field is not None}
        for name in sorted(named ^ dimensions.keys()):
            fault = "is no dimension" if name in named else "is in no statement"
            raise UsageError(f"In the domain of {questions}, `{name}` {fault}.")
        self.statements = tuple(text.format(**dimensions) for text in statements)

    def of(self, questions: str) -> "Domain":
        """The same domain, for other functions."""
        other = copy.copy(self)
        other.questions = tuple(questions.split())
        return other

    def cases(
        self,
        build: Callable[..., Case],
        count: int = 20,
        *,
        where: Allowed = lambda _: True,
        within: Mapping[str, Span | Kinds] | None = None,
        **options: Any,
    ) -> Cases[Case]:
        """A case for every pair of edges, and then `count` ordinary ones.

        Each is `build(rng, **choices)`, with a value for every dimension. `where(choices)` rules
        out combinations, and `within` narrows dimensions. `options` go to `Cases`.
        """
        dimensions = self.dimensions | dict(within or {})
        if dimensions.keys() != self.dimensions.keys():
            raise UsageError(f"`within` names what the domain of {self.questions[0]} lacks.")

        def at_the_edges(rng: Random) -> Iterator[Case]:
            rows = covering({name: each.edges for name, each in dimensions.items()}, where, rng)
            return (build(rng, **choices) for choices in rows)

        ordinary = st.fixed_dictionaries({n: each.strategy() for n, each in dimensions.items()})
        drawn = seeded(lambda rng, choices: build(rng, **choices), choices=ordinary.filter(where))
        cases = Cases(drawn, count, varied=at_the_edges, **options)
        cases.reaches = {
            (id(whole), place)
            for name, whole in self.dimensions.items()
            for place, edge in enumerate(whole.edges)
            if edge in dimensions[name].edges
        }
        return cases

    def unreached(self, sets: Iterable[Cases[Any]]) -> list[str]:
        """The edges at which none of these sets has a case, in words."""
        reached = {edge for each in sets for edge in each.reaches}
        return [
            f"{name} = {each.words[place] if isinstance(each, Kinds) else edge}"
            for name, each in self.dimensions.items()
            for place, edge in enumerate(each.edges)
            if (id(each), place) not in reached
        ]


def covering(edges: Mapping[str, Sequence[Any]], where: Allowed, rng: Random) -> list[Choices]:
    """Few combinations that hold every allowed pair of edges, the earliest edges first."""
    names = list(edges)
    singles = [(name, place) for name in names for place in range(len(edges[name]))]
    pairs = [(a, b) for a, b in itertools.combinations(singles, 2) if a[0] != b[0]]
    wanted = dict.fromkeys([*pairs, *((each, each) for each in singles)])

    def values(row: Mapping[str, int]) -> Choices:
        return {name: edges[name][row[name]] for name in names}

    def held(row: Mapping[str, int]) -> set[Any]:
        return wanted.keys() & itertools.combinations_with_replacement(row.items(), 2)

    rows = []
    while wanted:
        pair = next(iter(wanted))
        tries = (
            {n: rng.randrange(len(edges[n])) for n in names} | dict(pair) for _ in range(TRIES)
        )
        if allowed := list(itertools.islice((row for row in tries if where(values(row))), 20)):
            rows.append(max(allowed, key=lambda row: len(held(row))))
            for each in held(rows[-1]):
                del wanted[each]
        elif pair[0] == pair[1]:
            name, place = pair[0]
            raise UsageError(f"`where` allows no case with {name} = {edges[name][place]!r}.")
        else:
            del wanted[pair]
    return [values(row) for row in sorted(rows, key=lambda row: list(row.values()))]
