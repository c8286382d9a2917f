"""All the checks of one assignment, loaded from their files."""

import importlib.util
import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Any

from searchkit._base.errors import UsageError
from searchkit._base.manifest import ANSWER, CORNERS, SHARED_FOLDER, Assignment
from searchkit._marking.namespaces import module_names, switch_to
from searchkit.checks import Cases, Check, CheckFunction, Showcase, checks_of, declarations


@dataclass(frozen=True)
class Suite:
    """The checks and showcases of what an assignment asks."""

    assignment: Assignment
    checks: tuple[Check, ...]
    showcases: tuple[Showcase, ...]
    cases: Mapping[Cases[Any], str]  # every set, with a name that no other has
    folders: tuple[Path, ...]  # from which the checks import
    unused: tuple[str, ...] = ()  # where a check is made that no variable holds

    @classmethod
    def load(cls, assignment: Assignment, hidden: Sequence[Path] = ()) -> "Suite":
        """Import the public checks and any hidden ones, and see that they fit the manifest."""
        folders = import_folders(assignment.folder, *(path.parent for path in hidden))
        switch_to(*folders)
        checks: list[Check] = []
        showcases: list[Showcase] = []
        made: list[tuple[Check, str, int]] = []
        for path in (assignment.checks, *hidden):
            declarations.clear()
            variables = _import(assignment, path)
            made += [each for each in declarations if each[1] == str(path)]
            showcases += [each for each in variables.values() if isinstance(each, Showcase)]
            for name, function in named_checks(variables).items():
                place: dict[str, Any] = {"file": path.name, "name": name, "hidden": path in hidden}
                checks += [_worded(replace(each, **place)) for each in checks_of(function)]
        _refuse_hidden_namesakes(folders)
        held = {(each.holds, each.cases) for each in checks}
        unused = [f"{file}, line {n}" for c, file, n in made if (c.holds, c.cases) not in held]
        names = _name_cases(checks)
        asked = _timed(assignment, [each for each in checks if _is_asked(assignment, each)])
        cases = {each.cases: names[each.cases] for each in asked}
        return cls(
            assignment, asked, tuple(showcases), cases, folders, tuple(dict.fromkeys(unused))
        )

    def activate(self) -> None:
        """Make its modules the ones that an import finds. Do this before its checks run."""
        switch_to(*self.folders)

    def of(self, question: str, part: str) -> list[Check]:
        """The checks of one part: the public ones first, each kind in the order written."""
        return [each for each in self.checks if (each.question, each.part) == (question, part)]

    def tests(self, question: str, part: str) -> bool:
        """Whether some check can cost this part. Any that has corners can cost `corners`."""
        has_corners = any(each.corners for each in self.checks if each.question == question)
        return bool(self.of(question, part)) or (part == CORNERS and has_corners)

    def draw(self, seed: int) -> dict[str, list[Any]]:
        """The drawn cases of every set, by its name."""
        self.activate()
        return {name: cases.draw(seed, name) for cases, name in self.cases.items()}

    def every_case(self, cases: Cases[Any], drawn: Mapping[str, list[Any]]) -> list[Any]:
        """A set's fixed cases, and then its share of what `draw` gave."""
        return cases.fixed + drawn[self.cases[cases]]


def import_folders(public: Path, *hidden: Path) -> tuple[Path, ...]:
    """Where the checks in these folders may import from."""
    shared = [each.parent / SHARED_FOLDER for each in hidden]
    return tuple(dict.fromkeys([public, *hidden, *filter(Path.is_dir, shared)]))


def named_checks(variables: Mapping[str, object]) -> dict[str, CheckFunction]:
    """The checks that a file's variables hold, by themselves or in lists, each under one name."""
    names: dict[CheckFunction, str] = {}
    times: Counter[str] = Counter()
    for variable, value in variables.items():
        for function in _checks_in(value):
            name = variable if function is value else f"{variable}[{function.__name__}]"
            if function not in names:
                times[name] += 1
                names[function] = name if times[name] == 1 else f"{name[:-1]}-{times[name]}]"
    return {name: function for function, name in names.items()}


def _checks_in(value: Any) -> Iterator[CheckFunction]:
    if checks_of(value):
        yield value
    elif type(value) in (list, tuple):
        for item in value:
            if callable(item) or type(item) in (list, tuple):
                yield from _checks_in(item)


def _worded(check: Check) -> Check:
    return replace(check, promise=check.promise.replace("{question}", check.question))


def _timed(assignment: Assignment, checks: Sequence[Check]) -> tuple[Check, ...]:
    """A function's first set of cases is its small one, on which an endless loop is soon ended."""
    first = {each.question: each for each in reversed(checks) if each.part == ANSWER}
    limits = {check: assignment.small_seconds(question) for question, check in first.items()}
    return tuple(replace(each, seconds=limits.get(each)) for each in checks)


def _name_cases(checks: Sequence[Check]) -> dict[Cases[Any], str]:
    """Name each set after the first check that uses it, so that a new check changes no draw."""
    names: dict[Cases[Any], str] = {}
    sets: Counter[str] = Counter()
    for each in checks:
        owner = f"{'hidden' if each.hidden else 'public'} {each.file} {each.name}"
        sets[owner] += 1
        names.setdefault(each.cases, f"{owner} {sets[owner]}")
    return names


def _is_asked(assignment: Assignment, check: Check) -> bool:
    if {check.question, f"{check.question}.{check.part}"} & set(assignment.switched_off):
        return False
    question = assignment.manifest.questions.get(check.question)
    if not question or check.part not in question.points:
        raise UsageError(
            f"{check.file}: {check.name} checks `questions.{check.question}.points.{check.part}`, "
            f"which {assignment.name}'s assignment.toml does not have."
        )
    if not check.promise:
        raise UsageError(
            f"{check.file}: {check.name} needs a docstring: it is what the student reads."
        )
    return True


def _refuse_hidden_namesakes(folders: Sequence[Path]) -> None:
    """A module that is meant for the hidden checks must not be hidden by a public one."""
    for position, folder in enumerate(folders[1:], 1):
        for name in module_names([folder]) & module_names(folders[:position]):
            used, own = getattr(sys.modules.get(name), "__file__", None), folder / f"{name}.py"
            if name.startswith("test_") or not used or not own.is_file():
                continue
            if Path(used).read_bytes() != own.read_bytes():
                raise UsageError(f"{own} can never be imported, since {used} has its name.")


def _import(assignment: Assignment, path: Path) -> dict[str, object]:
    in_folder = path.parent == assignment.checks_folder
    name = f"{path.parent.name}.{path.stem}" if in_folder else path.stem
    if path != assignment.checks and name == assignment.checks.stem:
        name += "_hidden"
    spec = importlib.util.spec_from_file_location(name, path)
    if not path.is_file() or not spec or not spec.loader:
        raise UsageError(f"{path} is missing: it should hold the checks of {assignment.name}.")
    module = sys.modules[name] = importlib.util.module_from_spec(spec)
    try:
        spec.loader.exec_module(module)
    except Exception as error:
        del sys.modules[name]
        raise UsageError(f"{path} cannot be loaded: {type(error).__name__}: {error}") from error
    return vars(module)
