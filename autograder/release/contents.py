"""The public files of a course, by their paths in a release."""

import re
from collections.abc import Iterable, Sequence
from pathlib import Path

import jinja2

import searchkit
from autograder.course import Course, versions
from autograder.course.files import Files, read_folder
from autograder.course.generated import drifted
from autograder.course.handout import for_students
from searchkit._base.errors import UsageError
from searchkit._base.manifest import OWN_TESTS, Assignment
from searchkit._base.text import decode

# What searchkit imports, apart from the libraries whose versions are locked.
LIBRARIES = ("click", "jinja2", "markupsafe", "msgspec", "rich")
KITS = ("search", "games")  # nothing else in searchkit imports them
OLD_ORACLES = "_old_oracles"  # in each kit: what the checks of format 1 know the truth by


def engine_files(assignments: Sequence[Assignment], *, every_kit: bool = False) -> Files:
    """The student's part of the engine, without what these assignments have no use for."""
    files = read_folder(Path(searchkit.__file__).parent, "searchkit/")
    if any(each.manifest.format == 1 for each in assignments):
        return files  # its checks may import anything, by any of its paths
    paths = (path for each in assignments for path in each.folder.rglob("*.py"))
    code = "\n".join(decode(path.read_bytes()) for path in paths)
    mention = r"searchkit\.{0}\b|from searchkit import (\([^)]*|.*)\b{0}\b"
    kits = () if every_kit else KITS
    unused = [f"searchkit/{kit}/" for kit in kits if not re.search(mention.format(kit), code)]
    return {
        name: data
        for name, data in files.items()
        if not name.startswith(tuple(unused)) and Path(name).stem != OLD_ORACLES
    }


def assignment_files(course: Course, assignment: Assignment, *, for_notebook: bool) -> Files:
    """An assignment's folder, provided that its generated files are what they should be."""
    for path in drifted(course, assignment):
        raise UsageError(
            f"Nothing was released: {path} is not what the solution and assignment.toml generate. "
            "Run `autograder generate`, which overwrites it."
        )
    in_cells = (assignment.solution_file, assignment.own_tests_file, assignment.answers_file)
    left_out = {f"{assignment.name}_feedback.html", *(in_cells if for_notebook else ())}
    if OWN_TESTS in assignment.switched_off:
        left_out.add(assignment.own_tests_file)
    if not assignment.manifest.written:
        left_out.add(assignment.answers_file)
    files = read_folder(assignment.folder)
    files[assignment.handout.name] = for_students(assignment).encode()
    return {name: data for name, data in files.items() if name not in left_out}


def requirements(assignments: Iterable[Assignment]) -> list[str]:
    """The libraries that a student needs for these assignments."""
    stated = versions.requirements()
    needed = {stated[name] for name in (*LIBRARIES, *versions.LOCKED)}
    for assignment in assignments:
        needed.update(stated.get(name, name) for name in assignment.manifest.allowed_imports)
        code = b"".join(path.read_bytes() for path in assignment.folder.rglob("*.py"))
        if b"show_plot" in code or b"matplotlib" in code:
            needed.add(stated["matplotlib"])
        if b".image(" in code or b"breed_in_browser" in code:
            needed.add(stated["pillow"])
    return sorted(needed)


def template_files(course: Course, assignments: Sequence[Assignment], notebooks: bool) -> Files:
    """The repository's skeleton. A file that ends in `.jinja` is filled in."""
    if not course.template.is_dir():
        raise UsageError(f"{course.template} is missing: a release is built from it.")
    environment = jinja2.Environment(
        undefined=jinja2.StrictUndefined,
        keep_trailing_newline=True,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    facts = {
        "title": course.config.title,
        "assignments": assignments,
        "notebooks": notebooks,
        "requirements": requirements(assignments),
    }
    files = {}
    for name, data in read_folder(course.template).items():
        if name.endswith(".jinja"):
            try:
                data = environment.from_string(decode(data)).render(facts).encode()
            except jinja2.TemplateError as error:
                raise UsageError(f"{course.template / name}: {error}") from None
        files[name.removesuffix(".jinja")] = data
    return files
