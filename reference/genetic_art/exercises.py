"""Exercises on the value of a tree, on what fits in a crossover, and on grafting by value."""

import ast
from collections.abc import Iterator
from typing import Any

from faults import Fault, break_it

from searchkit.exercises import Asker, Blank, Chance, Puzzle, exercise, oral
from searchkit.figures import Listing

BRANCHES = {"add": 2, "sub": 2, "mul": 2, "div": 2, "if": 3, "sin": 1, "sqrt": 1}


def grown(chance: Chance, operators: int, names: list[str]) -> Any:
    """A tree with so many operators."""
    if not operators:
        return chance.choice(["x", "y", "c", chance.randint(1, 6)])
    shares = [0] * BRANCHES[name := chance.choice(names)]
    for _ in range(operators - 1):
        shares[chance.randrange(len(shares))] += 1
    return (name, *(grown(chance, share, names) for share in shares))


def parts(tree: Any, path: tuple[int, ...] = ()) -> Iterator[tuple[tuple[int, ...], Any]]:
    """(path, subtree), each after its own branches."""
    for place, branch in enumerate(tree[1:] if isinstance(tree, tuple) else (), 1):
        yield from parts(branch, (*path, place))
    yield path, tree


def size(tree: Any) -> int:
    """The number of nodes."""
    return len(list(parts(tree)))


@exercise("trace", "The value of a tree", minutes=4, steps=5)
def value(chance: Chance) -> Puzzle | None:
    """It divides by 0 once, and tests a number that is not above 0."""
    tree = grown(chance, 5, ["add", "sub", "mul", "div", "if"])
    point = {"x": chance.choice([-1, 0, 1]), "y": chance.choice([-1, 1]), "c": 0}
    inner = [(path, node) for path, node in parts(tree) if isinstance(node, tuple)]

    def work(ask: Asker, slip: str) -> None:
        values = {path: point.get(node, node) for path, node in parts(tree) if size(node) == 1}
        for path, (name, *branches) in inner:
            a, b, *rest = given = [values[(*path, n + 1)] for n in range(len(branches))]
            is_true = a != 0 if slip == "truth" else a > 0
            found = {"add": a + b, "sub": a - b, "mul": a * b, "div": a / b if b else slip == "one"}
            result = float(found[name] if name in found else b if is_true else rest[0])
            if result * 4 % 1:
                raise OverflowError  # too awkward for a paper
            working = f"It is {name} of {', '.join(f'{each:g}' for each in given)}."
            values[path] = ask(str(path), result + 0.0, working)

    text = (
        f"Evaluate this tree where x = {point['x']}, y = {point['y']} and c = 0. `div` gives 0 if "
        "its divisor is 0. `if` gives its second branch if its first is above 0, and else its "
        "third. A path lists the indices that lead to a subtree, and an operator has index 0."
    )
    blanks = {str(path): Blank(f"The value of the `{node[0]}` at {path}") for path, node in inner}
    slips = {"one": "dividing by 0 gives 1", "truth": "`if` takes a negative number for true"}
    return Puzzle(text, [Listing(repr(tree))], blanks, work, slips)


@exercise("judge", "What fits", minutes=4, steps=4)
def fits(chance: Chance) -> Puzzle | None:
    """Some of the father's subtrees fit only because the old subtree goes."""
    mother, father = (grown(chance, 4, list(BRANCHES)) for _ in range(2))
    path, old = chance.choice([(p, node) for p, node in parts(mother) if p and size(node) > 1])
    most, sizes = size(mother) + chance.randint(1, 3), sorted(size(n) for _, n in parts(father))

    def work(ask: Asker, slip: str) -> None:
        whole = ask("mother", size(mother), "Count the operators and the leaves.", follow=True)
        gone = ask("old", size(old), f"It is {old!r}.", follow=True)
        room = most - whole + (0 if slip == "stump" else gone)
        room = ask("room", room, f"It is {most} - {whole} + {gone}.", follow=True)
        fitting = sum(each <= room for each in sizes if each > 1 or slip != "no leaves")
        ask("fitting", fitting, f"The sizes of the father's subtrees are {sizes}.")

    text = (
        f"A crossover grafts a subtree of the father on to the mother at the path {path}. A path "
        f"lists indices, and an operator has index 0. The child may have at most {most} nodes. "
        "Operators and leaves are both nodes."
    )
    blanks = {
        "mother": Blank("The mother's size"),
        "old": Blank("The size of the subtree that is replaced"),
        "room": Blank("The largest size that fits there"),
        "fitting": Blank("The number of the father's paths whose subtrees fit"),
    }
    slips = {
        "stump": "the nodes of the subtree that is replaced are still counted",
        "no leaves": "a leaf is not taken for a subtree",
    }
    return Puzzle(text, [Listing(f"mother = {mother!r}\nfather = {father!r}")], blanks, work, slips)


def _read_tree(typed: str) -> Any:
    try:
        tree = ast.literal_eval(typed[:300].replace("‘", "'").replace("’", "'"))
    except (SyntaxError, ValueError, TypeError):
        raise ValueError("it should be a tree in Python, as in `('add', 'x', 2)`") from None
    for _, node in parts(tree):
        is_inner = isinstance(node, tuple) and len(node) == 3 and node[0] in ("add", "mul")
        if not is_inner and node not in ("x", "y") and type(node) is not int:
            raise ValueError("use only `add` and `mul`, on 'x', 'y' and whole numbers")
    return tree


def _value(tree: Any, x: int) -> int:
    if isinstance(tree, tuple):
        a, b = (_value(branch, x) for branch in tree[1:])
        return a + b if tree[0] == "add" else a * b
    return int({"x": x, "y": 1}.get(tree, tree))


@exercise("break", "A graft in two places", minutes=4, steps=1, shows="graft")
def break_graft(chance: Chance) -> Puzzle:
    """The values are prescribed, so that one answer does not fit every paper."""
    branch, x, more = chance.randint(6, 12), chance.randint(2, 5), chance.randint(13, 40)
    fault = Fault(
        "genetic_art/wrong/graft/by_value",
        "where the subtree at the path also stands somewhere else",
        repr(("add", "x", ("add", "x", more))),
    )
    true, wanted = branch + x + more, 2 * branch + more

    def judge(fault: Fault, typed: str) -> str:
        if not isinstance(tree := _read_tree(typed), tuple):
            return "It has no path (1,)."
        found = [
            _value(each, x) for each in ((tree[0], branch, tree[2]), fault.call(tree, (1,), branch))
        ]
        return "" if found == [true, wanted] else f"The two values are {found[0]} and {found[1]}."

    text = (
        f"This should put the branch at the path, and change nothing else. It is called with the "
        f"path (1,) and the branch {branch}. Give a tree for which, where x = {x} and y = 1, the "
        f"right answer has the value {true}, but the function's has {wanted}. Write it in Python, "
        "as in `('add', 'x', 2)`, with only `add` and `mul`, 'x', 'y' and whole numbers."
    )
    return break_it(fault, text, "The tree", judge)


@oral("graft")
def explain_graft(chance: Chance) -> str:
    """The deepest path of a small tree."""
    tree = grown(chance, 3, ["add", "mul", "sin"])
    return f"graft({tree!r}, {max((path for path, _ in parts(tree)), key=len)}, 7)"


@oral("evaluate")
def explain_evaluate(chance: Chance) -> str:
    """One branch divides by 0."""
    tree = (chance.choice(["add", "sub"]), ("div", chance.randint(1, 9), "c"), ("mul", "x", 4))
    return f"evaluate({tree!r}, {chance.choice([0.5, -0.5, 0.25])}, 1.0, 0)"
