"""An assignment's folder and its `assignment.toml`."""

import dataclasses
import difflib
import math
import re
import tomllib
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec
from msgspec.structs import replace

from searchkit._base.errors import UsageError
from searchkit._base.text import decode

MANIFEST_FILE = "assignment.toml"
CHECKS_SUFFIX = "_checks"
SHARED_FOLDER = "_shared"  # beside the assignments' hidden folders, and importable from them all
ANSWER = "answer"
CORNERS = "corners"
STYLE = "style"
OWN_TESTS = "own_tests"
# From format 2, style and coverage are reckoned as if each function had this size.
STATEMENTS_EACH, LINES_AND_BRANCHES_EACH = 12, 20
# For own tests that are caught in the code in which a small case has run out of time.
SECONDS_BESIDE_A_RUNAWAY = 1.5

T = TypeVar("T")
Points = Annotated[float, msgspec.Meta(ge=0, le=10_000)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=3600)]


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Limits(_Table, frozen=True):
    """What one question may use."""

    seconds: Seconds = 2
    small_seconds: Seconds | None = None  # for each of the small cases that come first
    load_seconds: Seconds = 2
    memory_mb: Annotated[int, msgspec.Meta(ge=64)] = 512
    output_mb: Annotated[int, msgspec.Meta(ge=1)] = 64


class Question(_Table, frozen=True):
    """One function, with points for each of its parts. The first part is `answer`."""

    points: dict[str, Points]
    seconds: Seconds | None = None
    small_seconds: Seconds | None = None
    bonus: bool | tuple[str, ...] = False  # the whole question, or these parts
    off: bool | tuple[str, ...] = False

    def is_bonus(self, part: str) -> bool:
        """Whether a part's points come on top of the total."""
        return self.bonus if isinstance(self.bonus, bool) else part in self.bonus


class _WithoutParts(_Table, frozen=True, kw_only=True):
    points: Points
    bonus: bool = False
    off: bool = False


class Style(_WithoutParts, frozen=True, kw_only=True):
    """The pylint question. A score of `target` out of 10 earns all the points."""

    target: Annotated[float, msgspec.Meta(gt=0, le=10)] = 9
    seconds: Seconds = 15


class OwnTests(_WithoutParts, frozen=True, kw_only=True):
    """The coverage question. Covering `target` percent earns all the points."""

    target: Annotated[float, msgspec.Meta(gt=0, le=100)] = 90
    seconds: Seconds = 6


class Written(_WithoutParts, frozen=True, kw_only=True):
    """A question that a person marks."""

    prompt: str
    formerly: tuple[str, ...] = ()  # earlier wordings, which a student's file may still quote


class Manifest(_Table, frozen=True, kw_only=True):
    """What `assignment.toml` says."""

    format: Literal[1, 2]
    title: str
    order: int
    total: float = math.nan  # of the autograded points, without any bonus; worked out if left out
    given: tuple[str, ...] = ()
    allowed_imports: tuple[str, ...] = ()
    limits: Limits = Limits()
    questions: dict[str, Question]
    style: Style | None = None
    own_tests: OwnTests | None = None
    written: dict[str, Written] = {}


@dataclasses.dataclass(frozen=True, eq=False)
class Assignment:
    """The public half of an assignment, in the course or in a student's repository."""

    name: str
    folder: Path
    manifest: Manifest  # without what is switched off
    switched_off: tuple[str, ...] = ()  # each a question, or `question.part`

    @classmethod
    def load(cls, folder: Path) -> "Assignment":
        """Read and validate the assignment in a folder."""
        path = folder / MANIFEST_FILE
        declared = cls(folder.name, folder.resolve(), _read_manifest(path))
        assignment = _without_what_is_off(declared)
        total = sum(map(assignment.out_of, assignment.points))
        if mistake := _first_mistake(declared) or _wrong_total(declared, total):
            raise UsageError(f"{path}: {mistake}")
        manifest = replace(assignment.manifest, total=round(total, 4))
        return dataclasses.replace(assignment, manifest=manifest)

    @property
    def points(self) -> dict[str, float]:
        """The most that each autograded question can earn, `style` and `own_tests` included."""
        questions = self.manifest.questions
        points = {name: sum(each.points.values()) for name, each in questions.items()}
        return points | {name: each.points for name, each in self._measured.items()}

    def bonus(self, question: str) -> float:
        """How many points of any question, even a written one, come on top of the total."""
        if function := self.manifest.questions.get(question):
            return sum(each for part, each in function.points.items() if function.is_bonus(part))
        whole = {**self._measured, **self.manifest.written}[question]
        return whole.points if whole.bonus else 0

    def out_of(self, question: str) -> float:
        """What an autograded question adds to the total."""
        return round(self.points[question] - self.bonus(question), 4)

    @property
    def _measured(self) -> dict[str, _WithoutParts]:
        both = {STYLE: self.manifest.style, OWN_TESTS: self.manifest.own_tests}
        return {name: each for name, each in both.items() if each}

    @property
    def rewards_only_work(self) -> bool:
        """Whether `style` and `own_tests` give nothing for hollow code, padding or idle tests."""
        return self.manifest.format > 1

    @property
    def statements(self) -> int:
        """How many pylint is to reckon with, or 0 for as many as there are."""
        return STATEMENTS_EACH * len(self.manifest.questions) * self.rewards_only_work

    @property
    def lines_and_branches(self) -> int:
        """How many the student's tests are taken to have to cover."""
        return LINES_AND_BRANCHES_EACH * len(self.manifest.questions)

    @property
    def may_go_untried(self) -> int:
        """How many of those they may leave out, and still earn all their points."""
        assert self.manifest.own_tests
        return int(self.lines_and_branches * (100 - self.manifest.own_tests.target) / 100 + 1e-9)

    @property
    def solution_file(self) -> str:
        """The name of the file that a student fills in."""
        return f"{self.name}.py"

    @property
    def notebook_file(self) -> str:
        """The name of the notebook that may stand in for it."""
        return f"{self.name}.ipynb"

    @property
    def own_tests_file(self) -> str:
        """The name of the file with the student's own tests."""
        return f"test_own_{self.name}.py"

    @property
    def answers_file(self) -> str:
        """The name of the file with the written answers, each under `## <question name>`."""
        return f"{self.name}_answers.md"

    @property
    def checks(self) -> Path:
        """The file of public checks: beside the handout if it is there, else in their folder."""
        beside = self.folder / f"test_{self.name}.py"
        return beside if beside.is_file() else self.checks_folder / beside.name

    @property
    def checks_folder(self) -> Path:
        """Where the public checks and their helpers are, out of the student's way."""
        return self.folder / f"{self.name}{CHECKS_SUFFIX}"

    @property
    def handout(self) -> Path:
        """The text that teaches the assignment."""
        return self.folder / "README.md"

    @property
    def pylintrc(self) -> Path:
        """The course's pylint configuration, which nbgrader hands out inside the folder."""
        inside = self.folder / "pylintrc"
        return inside if inside.is_file() else self.folder.parent / inside.name

    @property
    def given_modules(self) -> list[str]:
        """The given code that a solution may import."""
        return [name.removesuffix(".py") for name in self.manifest.given if name.endswith(".py")]

    def hidden_checks(self, folder: Path) -> list[Path]:
        """The files of checks in the folder that holds what students may not see."""
        return sorted(path for path in folder.glob("test_*.py") if path.name != self.own_tests_file)

    def seconds(self, question: str) -> float:
        """The CPU time that a function may use over all its checks."""
        return self.manifest.questions[question].seconds or self.manifest.limits.seconds

    def small_seconds(self, question: str) -> float | None:
        """How much of that it may use on one small case, if there is such a limit."""
        own = self.manifest.questions[question].small_seconds or self.manifest.limits.small_seconds
        return own if own and own < self.seconds(question) else None


def find_assignments(folder: Path) -> dict[str, Assignment]:
    """The assignments directly inside a folder, in teaching order."""
    found = [Assignment.load(path.parent) for path in folder.glob(f"*/{MANIFEST_FILE}")]
    return {each.name: each for each in sorted(found, key=lambda a: (a.manifest.order, a.name))}


def pick(choices: Mapping[str, T], names: Sequence[str], noun: str = "assignment") -> list[T]:
    """The named choices, or all when no name is given. A wrong name gets a suggestion."""
    names = [name.rstrip("/\\") for name in names]  # as a shell completes a folder's name
    for name in names:
        if name not in choices:
            close = difflib.get_close_matches(name, choices, n=1)
            hint = f"Did you mean {close[0]}?" if close else f"Choose from: {', '.join(choices)}."
            raise UsageError(f"There is no {noun} called {name!r}. {hint}")
    return [choices[name] for name in dict.fromkeys(names or choices)]


def read_toml(path: Path, shape: type[T]) -> T:
    """Read a TOML file into a record. A mistake names the file and the key."""
    return convert(_parse(path), shape, path)


def convert(table: object, shape: type[T], path: Path, key: str = "") -> T:
    """Validate the table found under `key` in a file."""
    try:
        return msgspec.convert(table, shape)
    except msgspec.ValidationError as error:
        problem, _, place = str(error).partition(" - at `$")
        where = (key + place.rstrip("`")).lstrip(".")
        problem = re.sub(r"^Object contains unknown field", "unknown key", problem)
        problem = re.sub(r"^Object missing required field", "missing key", problem)
        problem = re.sub(r"^Invalid enum value", "this version does not know the value", problem)
        raise UsageError(f"{path}: {f'`{where}`: ' if where else ''}{problem}") from None


def _parse(path: Path) -> dict[str, Any]:
    try:
        return tomllib.loads(decode(path.read_bytes()))
    except OSError as error:
        raise UsageError(f"{path}: {error.strerror}") from None
    except tomllib.TOMLDecodeError as error:
        raise UsageError(f"{path}: not valid TOML: {error}") from None


def _read_manifest(path: Path) -> Manifest:
    table = _parse(path)
    # msgspec leaves a dictionary's keys out of its messages, so named tables go one by one.
    for section, shape in (("questions", Question), ("written", Written)):
        entries = table.get(section)
        for name, entry in entries.items() if isinstance(entries, dict) else ():
            convert(entry, shape, path, f"{section}.{name}")
    return convert(table, Manifest, path)


def _without_what_is_off(declared: Assignment) -> Assignment:
    manifest, off, questions = declared.manifest, [], {}
    for name, question in manifest.questions.items():
        if question.off is True:
            off.append(name)
            continue
        parts = question.off or ()
        off += [f"{name}.{part}" for part in parts]
        points = {part: each for part, each in question.points.items() if part not in parts}
        questions[name] = replace(question, points=points)
    off += [name for name, each in {**declared._measured, **manifest.written}.items() if each.off]
    manifest = replace(
        manifest,
        questions=questions,
        style=None if STYLE in off else manifest.style,
        own_tests=None if OWN_TESTS in off else manifest.own_tests,
        written={name: each for name, each in manifest.written.items() if name not in off},
    )
    return Assignment(declared.name, declared.folder, manifest, tuple(off))


def _wrong_total(declared: Assignment, total: float) -> str | None:
    """A stated total guards against typos. It may still count what is off or a bonus."""
    stated = declared.manifest.total
    sums = (total, sum(declared.points.values()))
    if math.isnan(stated) or any(abs(stated - each) < 1e-6 for each in sums):
        return None
    return (
        f"`total`: it says {stated:g}, but the autograded points add up to {total:g}. "
        "Correct the line, or delete it"
    )


def _first_mistake(assignment: Assignment) -> str | None:
    manifest = assignment.manifest
    if not assignment.name.isidentifier():
        return f"the folder's name, {assignment.name!r}, must be a Python identifier"
    if all(question.off is True for question in manifest.questions.values()):
        return "`questions`: there must be at least one that is not switched off"
    for name, question in manifest.questions.items():
        if not name.isidentifier() or name in (STYLE, OWN_TESTS):
            return f"`questions.{name}`: a question is named after its function"
        if next(iter(question.points), None) != ANSWER:
            return f"`questions.{name}.points`: the first part must be `{ANSWER}`"
        for key, parts in (("bonus", question.bonus), ("off", question.off)):
            for part in () if isinstance(parts, bool) else set(parts) - set(question.points):
                return f"`questions.{name}.{key}`: the question has no part called {part!r}"
        if not isinstance(question.off, bool) and ANSWER in question.off:
            return (
                f"`questions.{name}.off`: every other part rests on `{ANSWER}`. Write `off = true`"
            )
    for name in manifest.written:
        if not name.isidentifier() or name in assignment.points:
            return f"`written.{name}`: the name must be an identifier that no other question has"
    for name in manifest.given:
        if Path(name).name != name or not (assignment.folder / name).is_file():
            return f"`given`: there is no file {name!r} in the assignment's folder"
    return None
