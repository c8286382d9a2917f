"""Each name, each promise and each file has one place."""

import ast
import re
from collections import defaultdict


def repeated(found):
    return {key: places for key, places in found.items() if len(places) > 1}


def test_no_two_classes_of_the_engine_share_a_name(course):
    homes = defaultdict(list)
    for path in (*course.root.glob("autograder/**/*.py"), *course.root.glob("searchkit/**/*.py")):
        for name in re.findall(r"(?m)^class ([A-Z]\w+)", path.read_text()):
            homes[name].append(str(path.relative_to(course.root)))
    assert len(homes) > 100
    assert repeated(homes) == {}


def checks_in(path):
    """Each check's name, and its body with the function's and the case's names made alike."""
    for node in ast.walk(ast.parse(path.read_text())):
        match node:
            case ast.FunctionDef(decorator_list=[ast.Call(declare, [question, *_])]) if ast.unparse(
                declare
            ).endswith("check"):
                body = "\n".join(map(ast.unparse, node.body[1:]))
                body = body.replace(ast.unparse(question), "solution.question")
                for argument in node.args.args[1:]:
                    body = re.sub(rf"\b{argument.arg}\b", "case", body)
                yield node.name, body


def test_no_checks_body_stands_twice(course):
    shared = [*course.root.glob("searchkit/*/questions.py"), *course.root.glob("reference/_*/*.py")]
    anywhere, total = defaultdict(set), 0
    for name, assignment in course.assignments.items():
        places = defaultdict(list)
        own = "".join(path.read_text() for path in assignment.checks_folder.glob("*.py"))
        for path in (*shared, assignment.checks, *course.hidden_checks(name)):
            for check, body in checks_in(path):
                places[body].append(check)
                # Between assignments, a body is the same only if it calls no helper of their own.
                if not any(f"def {call}(" in own for call in re.findall(r"(\w+)\(", body)):
                    anywhere[body].add((path.name, check))
        assert repeated(places) == {}
        total += len(places)
    assert total > 200
    assert repeated(anywhere) == {}


def test_a_students_folder_holds_only_what_the_handout_explains(course):
    for name, assignment in course.assignments.items():
        shown = {path.name for path in assignment.folder.glob("[!._]*")} - {"README.md"}
        handout = assignment.handout.read_text()
        assert [each for each in shown if each not in handout] == []
        own = {assignment.solution_file, assignment.own_tests_file, assignment.answers_file}
        rest = shown - own - set(assignment.manifest.given) - {"play.py", "breed.py", "garden.txt"}
        assert rest == {"assignment.toml", "experiment.py", f"{name}_checks"}
