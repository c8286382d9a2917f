"""Sorts a notebook's statements into a solution, its tests, and scratch work that is left out.

It goes by what the code defines and uses, so it needs no metadata and no particular order.
"""

import ast
import builtins
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass

import searchkit
from searchkit._base.manifest import Assignment
from searchkit._work.notebooks.cells import HELPERS, IMPORTS, SOLUTION_PREFIX, TESTS
from searchkit._work.notebooks.statements import Statement

Block = list[Statement]  # the statements of one cell
Origin = tuple[str, int] | None  # a cell, and a line in it

_BUILTINS = frozenset(vars(builtins))
_KERNEL_NAMES = {"set_up", "run_checks", "run_script", "get_ipython", "ipytest"}
_KERNEL_CODE = ("from searchkit.jupyter import", "import ipytest", "pytest.main(")


@dataclass(frozen=True)
class Module:
    """A module's text, and where each of its lines came from."""

    source: str
    origins: tuple[Origin, ...]


def assemble(
    assignment: Assignment, blocks: Sequence[Block], warn: Callable[[str], object]
) -> tuple[Module, Module | None]:
    """The solution, and the tests if there are any."""
    questions = set(assignment.manifest.questions)
    kernel_names = _KERNEL_NAMES - {each.defines for each in _flat(blocks)}
    blocks = [[each for each in block if _is_work(each, kernel_names)] for block in blocks]
    blocks = [block for block in blocks if block]
    everything = _flat(blocks)
    imports = [each for each in everything if each.is_import]
    tests = [each for each in everything if _looks_like_test(each)]
    called = _uses(each for each in everything if each.binds and not _looks_like_test(each))
    tests = [each for each in tests if each.defines not in called | questions]
    test_cells = {each.cell.number for each in tests}

    def is_seed(block: Block) -> bool:
        cell = block[0].cell
        handed_out = cell.label in (IMPORTS, HELPERS) or cell.label.startswith(SOLUTION_PREFIX)
        is_header = block is blocks[0] and block[0].is_docstring and cell.label != TESTS
        return handed_out or is_header or bool(_defined(block) & questions)

    def prepares(block: Block, defined: set[str]) -> bool:
        """Whether it may fill in the solution's tables, and is no trial of a question."""
        used = _uses(block)
        return (
            block[0].cell.number not in test_cells and not used & questions and bool(used & defined)
        )

    moved = set(tests)
    solution = [each for each in _needed(blocks, is_seed, moved, prepares) if each not in moved]
    taken = set(solution)
    rest = [[each for each in block if each not in taken] for block in blocks]
    checking = _needed(
        [block for block in rest if block],
        lambda block: block[0].cell.number in test_cells,
        set(),
        lambda *_: False,
        known=_defined(solution),
    )
    only_others_use = _uses(each for each in everything if each not in taken) - _uses(solution)
    solution = [s for s in solution if not (s.is_import and s.binds and s.binds <= only_others_use)]
    main = _module(solution, imports, {}, questions, warn)
    if not tests:
        return main, None
    own = dict.fromkeys(_defined(solution), f"from {assignment.name} import ")
    return main, _module(checking, imports, own | {assignment.name: "import "}, (), warn)


def _is_work(statement: Statement, kernel_names: set[str]) -> bool:
    if statement.uses_at_once & kernel_names or statement.code.startswith(_KERNEL_CODE):
        return False
    return bool(statement.defines) or not statement.is_stub


def _looks_like_test(statement: Statement) -> bool:
    prefix = "Test" if isinstance(statement.node, ast.ClassDef) else "test"
    return (statement.defines or "").startswith(prefix)


def _needed(
    blocks: Sequence[Block],
    is_seed: Callable[[Block], bool],
    ignored: set[Statement],
    prepares: Callable[[Block, set[str]], bool],
    known: Collection[str] = (),
) -> list[Statement]:
    """The seed cells, and every cell that they depend on."""
    used: set[str] = set()
    defined: set[str] = set()
    waiting = {index: _defined(block) for index, block in enumerate(blocks)}
    joining = [index for index in waiting if is_seed(blocks[index])]
    while joining:
        for index in joining:
            defined |= waiting.pop(index)
            used |= _uses(each for each in blocks[index] if each not in ignored).difference(known)
        joining = [i for i, names in waiting.items() if names & used]
        joining = joining or [i for i in waiting if prepares(blocks[i], defined)]
    return _flat(block for index, block in enumerate(blocks) if index not in waiting)


def _module(
    statements: list[Statement],
    imports: Sequence[Statement],
    elsewhere: dict[str, str],
    questions: Collection[str],
    warn: Callable[[str], object],
) -> Module:
    """Put the statements in an order that runs, under the imports that they need."""
    statements = _without_old_copies(statements, warn)
    docstring = [each for each in statements if each.is_docstring][:1]
    defined = _defined(statements)
    bound = {name for each in statements for name in each.binds}
    missing = _uses(statements) - bound
    added = [elsewhere[name] + name for name in sorted(missing.intersection(elsewhere))]
    missing.difference_update(elsewhere)
    header = [s for s in statements if s.is_import and not s.binds & defined and s.binds]
    for each in imports:
        if each.binds & missing:
            header.append(each)
            missing -= each.binds
    if missing - _BUILTINS - {"__file__"}:  # an import of * may supply them
        header += [each for each in imports if not each.binds and each not in statements]
    added += [f"from searchkit import {name}" for name in searchkit.__all__ if name in missing]
    placed = {*docstring, *header}
    header = list({each.code: each for each in header}.values())
    header.sort(key=lambda each: not each.code.startswith("from __future__"))
    body = _in_running_order([each for each in statements if each not in placed], defined)

    titles = {s.cell.number: s.defines for s in reversed(statements) if s.defines}
    titles |= {s.cell.number: s.defines for s in statements if s.defines and s.defines in questions}
    lines: list[tuple[str, Origin]] = _lines([*docstring, *header], titles)
    lines += [(line, None) for line in added] + _lines(body, titles)
    return Module("".join(f"{text}\n" for text, _ in lines), tuple(origin for _, origin in lines))


def _lines(statements: Iterable[Statement], titles: dict[int, str]) -> list[tuple[str, Origin]]:
    lines: list[tuple[str, Origin]] = []
    for each in statements:
        number = each.cell.number
        cell = f"cell {number}" + (f" ({titles[number]})" if number in titles else "")
        lines += [(text, (cell, line)) for line, text in enumerate(each.lines, each.first_line)]
    return lines


def _without_old_copies(
    statements: list[Statement], warn: Callable[[str], object]
) -> list[Statement]:
    """Of a definition that is in several cells keep the last, but never a stub over real work."""
    kept: list[Statement] = []
    places: dict[str, int] = {}
    for each in statements:
        name = each.defines
        if name in places and each.is_stub:
            continue
        if each.binds:  # what is built from the old definition still needs it
            for used in each.uses_at_once:
                places.pop(used, None)
        if name in places and (old := kept[places[name]]).cell is not each.cell:
            kept[places[name]] = each
            if not old.is_stub and old.code != each.code:
                warn(
                    f"{name} is defined in cell {old.cell.number} and again in cell "
                    f"{each.cell.number}. The later one counts."
                )
            continue
        if name and name != "_":
            places[name] = len(kept)
        kept.append(each)
    return kept


def _in_running_order(statements: Sequence[Statement], defined: set[str]) -> list[Statement]:
    """The same order, except that a statement waits for the names that it cannot run without."""
    unbound = defined - _BUILTINS
    ordered: list[Statement] = []
    waiting: dict[str, list[Statement]] = {}
    ready = list(reversed(statements))
    while ready:
        statement = ready.pop()
        needs = statement.uses_at_once & unbound
        if needs := needs if isinstance(statement.node, ast.AugAssign) else needs - statement.binds:
            waiting.setdefault(min(needs), []).append(statement)
            continue
        ordered.append(statement)
        unbound -= statement.binds
        for name in sorted(statement.binds):
            ready += reversed(waiting.pop(name, []))
    done = set(ordered)
    return ordered + [each for each in statements if each not in done]


def _flat(blocks: Iterable[Block]) -> list[Statement]:
    return [each for block in blocks for each in block]


def _defined(statements: Iterable[Statement]) -> set[str]:
    return {name for each in statements if not each.is_import for name in each.binds}


def _uses(statements: Iterable[Statement]) -> set[str]:
    return {name for each in statements for name in each.uses}
