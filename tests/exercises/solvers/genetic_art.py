"""Trees worked out from their text, with fractions."""

import ast
import operator
import re
from fractions import Fraction


def at(tree, path):
    return at(tree[path[0]], path[1:]) if path else tree


def value(page):
    tree = ast.literal_eval(page.figures[0].source)
    point = dict(re.findall(r"\b([xyc]) = (-?\d)", page.text))

    def worth(node):
        if not isinstance(node, tuple):
            return Fraction(point.get(node, node))
        a, b, *rest = map(worth, node[1:])
        if node[0] == "if":
            return b if a > 0 else rest[0]
        return (b and a / b) if node[0] == "div" else getattr(operator, node[0])(a, b)

    paths = {b: ast.literal_eval(prompt.partition(" at ")[2]) for b, prompt in page.prompts.items()}
    yield {blank: float(worth(at(tree, path))) for blank, path in paths.items()}


def fits(page):
    mother, father = (ast.literal_eval(line[9:]) for line in page.figures[0].source.split("\n"))
    path = ast.literal_eval(re.search(r"path (\(.*?\))", page.text)[1])
    most = int(re.search(r"at most (\d+)", page.text)[1])

    def size(tree):
        return len(re.findall(r"\w+", repr(tree)))

    def fitting(tree):
        return (size(tree) <= room) + sum(map(fitting, tree[1:] if type(tree) is tuple else ()))

    room = most - size(mother) + size(at(mother, path))
    sizes = {"mother": size(mother), "old": size(at(mother, path))}
    yield sizes | {"room": room, "fitting": fitting(father)}


def break_graft(page):
    pattern = r"branch (\d+)\..* x = (\d+) .* value (\d+),"
    branch, x, true = map(int, re.search(pattern, page.text).groups())
    yield f'("add", {x}, ("add", {true - branch - x}, {x}))', True
    yield f'("add", "y", {true - branch})', False
    yield "x + 2", False
