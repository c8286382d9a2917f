"""A made-up class for trying the grader out, built from the audit's solutions."""

import itertools
from collections.abc import Iterator

from autograder.audit.samples import load_samples, reference_files
from autograder.course import Course
from autograder.course.files import Files
from searchkit._base.manifest import Assignment

ACCIDENTS = {
    # On one line, since feedback names whichever line was running when the time ran out.
    "endless-loop": "\n\ndef {function}(*_):\n    while True: pass\n",
    "asks-for-input": '\n\nNAME = input("Your name? ")\n',
}


def sample_class(course: Course, assignment: Assignment) -> Iterator[tuple[str, Files]]:
    """(name, files) of right and broken submissions, and then of each wrong one in turn."""
    samples = load_samples(course, assignment).samples
    reference = reference_files(course, assignment)
    for sample in samples:
        if sample.kind in ("reference", "stub"):
            yield sample.kind, sample.files
        elif sample.kind == "right":
            yield _plain(sample.name), reference | sample.files
    function = next(iter(assignment.manifest.questions))
    for name, accident in ACCIDENTS.items():
        source = reference[assignment.solution_file] + accident.format(function=function).encode()
        yield f"broken-{name}", reference | {assignment.solution_file: source}
    heading = f"def {function}(".encode()
    source = reference[assignment.solution_file].replace(heading, heading + b"(")
    yield "broken-syntax-error", reference | {assignment.solution_file: source}
    by_question = [
        [each for each in samples if each.kind == "wrong" and each.questions == (question,)]
        for question in assignment.manifest.questions
    ]
    for wrong in filter(None, itertools.chain(*itertools.zip_longest(*by_question))):
        yield _plain(wrong.name), reference | wrong.files


def _plain(name: str) -> str:
    return name.removesuffix(".py").replace("/", "-")
