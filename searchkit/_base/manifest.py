"""An assignment's folder and its `assignment.toml`."""

import difflib
import re
import tomllib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal, TypeVar

import msgspec

from searchkit._base.errors import UsageError
from searchkit._base.text import decode

MANIFEST_FILE = "assignment.toml"
ANSWER = "answer"
STYLE = "style"
OWN_TESTS = "own_tests"

T = TypeVar("T")
Points = Annotated[float, msgspec.Meta(gt=0, le=10_000)]
Seconds = Annotated[float, msgspec.Meta(gt=0, le=3600)]


class _Table(msgspec.Struct, frozen=True, forbid_unknown_fields=True, kw_only=True):
    pass


class Limits(_Table, frozen=True):
    """What one question may use."""

    seconds: Seconds = 2
    load_seconds: Seconds = 2
    memory_mb: Annotated[int, msgspec.Meta(ge=64)] = 512
    output_mb: Annotated[int, msgspec.Meta(ge=1)] = 64


class Question(_Table, frozen=True):
    """One function, with points for each of its parts. The first part is `answer`."""

    points: dict[str, Points]
    seconds: Seconds | None = None


class Style(_Table, frozen=True):
    """The pylint question. A score of `target` out of 10 earns all the points."""

    points: Points
    target: Annotated[float, msgspec.Meta(gt=0, le=10)] = 9
    seconds: Seconds = 15


class OwnTests(_Table, frozen=True):
    """The coverage question. Covering `target` percent earns all the points."""

    points: Points
    target: Annotated[float, msgspec.Meta(gt=0, le=100)] = 90
    seconds: Seconds = 6


class Written(_Table, frozen=True):
    """A question that a person marks."""

    points: Points
    prompt: str


class Manifest(_Table, frozen=True, kw_only=True):
    """What `assignment.toml` says."""

    format: Literal[1]
    title: str
    order: int
    total: Points
    given: tuple[str, ...] = ()
    allowed_imports: tuple[str, ...] = ()
    limits: Limits = Limits()
    questions: dict[str, Question]
    style: Style | None = None
    own_tests: OwnTests | None = None
    written: dict[str, Written] = {}


@dataclass(frozen=True, eq=False)
class Assignment:
    """The public half of an assignment, in the course or in a student's repository."""

    name: str
    folder: Path
    manifest: Manifest

    @classmethod
    def load(cls, folder: Path) -> "Assignment":
        """Read and validate the assignment in a folder."""
        path = folder / MANIFEST_FILE
        assignment = cls(folder.name, folder.resolve(), _read_manifest(path))
        if mistake := _first_mistake(assignment):
            raise UsageError(f"{path}: {mistake}")
        return assignment

    @property
    def points(self) -> dict[str, float]:
        """The points of every autograded question, `style` and `own_tests` included."""
        manifest = self.manifest
        points = {name: sum(each.points.values()) for name, each in manifest.questions.items()}
        extras = {STYLE: manifest.style, OWN_TESTS: manifest.own_tests}
        return points | {name: extra.points for name, extra in extras.items() if extra}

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
        """The public checks."""
        return self.folder / f"test_{self.name}.py"

    @property
    def handout(self) -> Path:
        """The text that teaches the assignment."""
        return self.folder / "README.md"

    @property
    def pylintrc(self) -> Path:
        """The course's pylint configuration."""
        return self.folder.parent / "pylintrc"

    @property
    def given_modules(self) -> list[str]:
        """The given code that a solution may import."""
        return [name.removesuffix(".py") for name in self.manifest.given if name.endswith(".py")]

    def seconds(self, question: str) -> float:
        """The CPU time that a function may use over all its checks."""
        return self.manifest.questions[question].seconds or self.manifest.limits.seconds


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


def _first_mistake(assignment: Assignment) -> str | None:
    manifest = assignment.manifest
    if not assignment.name.isidentifier():
        return f"the folder's name, {assignment.name!r}, must be a Python identifier"
    if not manifest.questions:
        return "`questions`: there must be at least one"
    for name, question in manifest.questions.items():
        if not name.isidentifier() or name in (STYLE, OWN_TESTS):
            return f"`questions.{name}`: a question is named after its function"
        if next(iter(question.points), None) != ANSWER:
            return f"`questions.{name}.points`: the first part must be `{ANSWER}`"
    for name in manifest.written:
        if not name.isidentifier() or name in assignment.points:
            return f"`written.{name}`: the name must be an identifier that no other question has"
    for name in manifest.given:
        if Path(name).name != name or not (assignment.folder / name).is_file():
            return f"`given`: there is no file {name!r} in the assignment's folder"
    if abs((total := sum(assignment.points.values())) - manifest.total) > 1e-9:
        return f"`total`: it says {manifest.total:g}, but the autograded points add up to {total:g}"
    return None
