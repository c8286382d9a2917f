"""The slips that students make, as small changes to a syntax tree."""

import ast
import copy
from collections.abc import Iterator

Slip = tuple[str, str]  # its kind, and the code that takes a node's place

LOOP_CAPS, WHILE_CAPS = (4, 8, 40, 400), (60, 1000)
INFINITIES = ("math.inf", "inf", "float('inf')")
SWAPPED_CALLS = {"min": "max", "max": "min", "any": "all", "all": "any", "reversed": "list"}
SWAPPED_CALLS |= {"math.ceil": "round", "math.floor": "round", "sum": "max"}
NEEDLESS_CALLS = ("abs", "list", "set", "dict", "tuple", "sorted")
NEARLY = {ast.Lt: "<=", ast.LtE: "<", ast.Gt: ">=", ast.GtE: ">"}

# What the slips' code needs. It goes after a file's imports from __future__.
PRELUDE = """
from itertools import islice as _first
_kept = {}
def _cached_without(place):
    def decorate(function, table={}):
        def cached(*args, **named):
            key = repr((args[:place], args[place + 1:], named))
            if key not in table:
                answer = function(*args, **named)
                if hasattr(answer, "__next__"):
                    return answer
                table[key] = answer
            return table[key]
        return cached
    return decorate
"""

text = ast.unparse


def of_expression(node: ast.expr) -> Iterator[Slip]:
    """What a student might write in its place."""
    if text(node) in INFINITIES:
        yield from (("a made-up infinity", each) for each in ("9999", "10**9"))
    match node:
        case ast.Compare(left, [ast.Is() | ast.IsNot() as test], [ast.Constant(None)]):
            yield "truth for None", f"{'not' if type(test) is ast.Is else 'bool'}({text(left)})"
        case ast.Compare(left, [test], [right]) if type(test) in NEARLY:
            yield "off by a tie", f"({text(left)}) {NEARLY[type(test)]} ({text(right)})"
            small, large = (left, right) if type(test) in (ast.Lt, ast.LtE) else (right, left)
            margin = "<" if type(test) in (ast.Lt, ast.Gt) else "<= 2e-6 +"
            yield "a tolerance", f"({text(small)}) + 1e-6 {margin} ({text(large)})"
        case ast.Compare(left, [first, second], [middle, right]):
            for half in (
                ast.Compare(left, [first], [middle]),
                ast.Compare(middle, [second], [right]),
            ):
                yield "half a test", text(half)
        case ast.BoolOp(operator, values):
            for gone in values:
                yield (
                    "half a test",
                    text(ast.BoolOp(operator, [v for v in values if v is not gone])),
                )
        case ast.IfExp(_, then, otherwise):
            yield from (("a case left out", text(each)) for each in (then, otherwise))
        case ast.BinOp(left, ast.Div(), right):
            yield "a whole quotient", f"({text(left)}) // ({text(right)})"
        case ast.BinOp(left, ast.Add() | ast.Sub(), right):
            yield "a dropped term", text(left)
            if isinstance(right, ast.Call):
                yield "a nudge", f"{text(node)} * 1.001"
            if not isinstance(right, ast.Constant | ast.List | ast.Tuple):
                yield "rounding", f"round({text(node)}, 3)"
        case ast.Constant(int(number)) if type(number) is int:
            yield from (("off by one", str(number + step)) for step in (1, -1))
        case ast.Call():
            yield from _of_call(node)


def _of_call(node: ast.Call) -> Iterator[Slip]:
    name, arguments = text(node.func), [text(each) for each in node.args]
    if name in SWAPPED_CALLS:
        yield "the wrong function", SWAPPED_CALLS[name] + text(node).removeprefix(name)
    if name in NEEDLESS_CALLS and len(arguments) == 1:
        yield "a call left out", arguments[0]
    if name.endswith(".copy") and not arguments:
        yield "no copy", name.removesuffix(".copy")
    if name.endswith("heappush") and len(arguments) == 2:
        heap, entry = arguments
        yield "a stale heap", f"{heap}.append({entry})"
        twin = f"[e for e in {heap} if e[-1] == ({entry})[-1]]"
        yield "a stale heap", f"([{heap}.remove(e) for e in {twin}], {text(node)})"
    if name.endswith("heappop") and len(arguments) == 1:
        yield "a stale heap", f"{arguments[0]}.pop(0)"


def of_iterable(node: ast.expr) -> Iterator[Slip]:
    """The same, for what a loop runs over."""
    yield from (("a cap", f"_first({text(node)}, {cap})") for cap in LOOP_CAPS)
    yield "the first left out", f"_first({text(node)}, 1, None)"


def of_key(node: ast.Tuple) -> Iterator[Slip]:
    """The same, for a tuple that is looked up in a table."""
    for gone in node.elts:
        yield "a short key", text(ast.Tuple([each for each in node.elts if each is not gone]))


def of_statement(node: ast.stmt) -> Iterator[Slip]:
    """The same, for a statement."""
    match node:
        case ast.Expr(ast.Call()) | ast.AugAssign() | ast.Assign([ast.Subscript()]):
            yield "a line left out", "pass"
        case ast.Break() | ast.Continue():
            yield "the wrong way out", "continue" if isinstance(node, ast.Break) else "break"
        case ast.If(_, body, otherwise):
            yield "a case left out", "\n".join(map(text, otherwise)) or "pass"
            yield "a test left out", "\n".join(map(text, body))
        case ast.While(test, body, []):
            for cap in WHILE_CAPS:
                loop = ast.parse(f"for _ in range({cap}):\n if not ({text(test)}): break").body[0]
                assert isinstance(loop, ast.For)
                loop.body += body
                yield "a cap", text(loop)
        case ast.Assign([ast.Name() as name], value) | ast.AnnAssign(ast.Name() as name, _, value):
            if value and text(value) in ("{}", "set()", "dict()"):
                yield "a table that is kept", f"{name.id} = _kept.setdefault(0, {text(value)})"
        case ast.FunctionDef(args=ast.arguments(args=parameters)) if len(parameters) > 1:
            for place, parameter in enumerate(parameters):
                cached = copy.copy(node)
                decorator = ast.parse(f"_cached_without({place})", mode="eval").body
                cached.decorator_list = [*node.decorator_list, decorator]
                if parameter.arg != "self":
                    yield f"a cache that ignores {parameter.arg}", text(cached)
