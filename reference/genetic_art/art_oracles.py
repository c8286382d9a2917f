"""A tree's value, the value that each known slip gives, and whether rounding can upset it."""

import math
from collections.abc import Callable
from random import Random
from typing import Any

from formulas import LIMIT, Tree
from genetic_art_checks.values import UNGUARDED

FAILS = -1e300  # stands for the answer of a slip that raises an error


def _operate(slip: str, name: str, a: float, b: float = 0, c: float = 0) -> float:
    if slip == "reversed" and name in ("sub", "div"):
        a, b = b, a
    is_zero = {"div near": abs(b) < 1e-6, "log near": abs(a) < 1e-6, "log negative": a <= 0}
    if slip == UNGUARDED and name in ("div", "log", "sqrt", "exp"):
        return a / b if name == "div" else getattr(math, name)(a)
    match name:
        case "div" if b == 0 or (slip == "div near" and is_zero[slip]):
            return {"div one": 1, "div keeps": a}.get(slip, 0)
        case "div":
            return a // b if slip == "div floor" else a / b
        case "log" if a == 0 or (slip.startswith("log") and is_zero.get(slip)):
            return 0
        case "log":
            return math.log(abs(a), 10 if slip == "log ten" else math.e)
        case "sqrt":
            return math.sqrt(max(a, 0) if slip == "sqrt negative" else abs(a))
        case "exp":
            power = 700 if slip == "exp size" and a < -700 else a
            power = 14 if slip == "exp early" and a > 13 else power
            power = max(power, -14) if slip == "exp floor" else power
            return math.exp(min(power, 10 if slip == "exp ten" else 700))
    tests = {"if equal": a >= 0, "if true": a != 0, "if swapped": a <= 0}
    angle = math.radians(a) if slip == "degrees" else a
    rest = {"add": a + b, "sub": a - b, "mul": a * b, "if": b if tests.get(slip, a > 0) else c}
    return math.sin(angle) if name == "sin" else rest[name]


def _clamped(slip: str, name: str, value: float) -> float:
    free = {"some": name in ("add", "sub"), "div free": name == "div", "above": value < 0}
    if abs(value) <= LIMIT or free.get(slip, slip in (UNGUARDED, "root")):
        return value
    return {"to zero": 0, "sign": LIMIT}.get(slip, math.copysign(LIMIT, value))


def evaluate(
    slip: str, tree: Tree, x: float, y: float, c: float, wobble: Callable[[], float] = lambda: 1
) -> float:
    """`wobble()` multiplies each operator's value."""
    leaves = {"x": y, "y": x, "c": c} if slip == "xy" else {"x": x, "y": y, "c": c}

    def value(node: Tree) -> float:
        if not isinstance(node, tuple):
            return leaves[node] if isinstance(node, str) else float(node)
        return _clamped(slip, node[0], _operate(slip, node[0], *map(value, node[1:])) * wobble())

    try:
        found = float(value(tree))
    except (ArithmeticError, ValueError):
        return FAILS
    found = _clamped("", "", found) if slip == "root" else found
    return float(f"{found:.12g}") if math.isfinite(found) else FAILS


def is_stable(rng: Random, **arguments: Any) -> bool:
    """Whether errors a thousand times those of rounding stay well within the tolerance."""
    right = evaluate("", **arguments)
    tries = (
        evaluate("", **arguments, wobble=lambda: 1 + rng.uniform(-1e-13, 1e-13)) for _ in "abcd"
    )
    return all(math.isclose(each, right, rel_tol=1e-9, abs_tol=1e-11) for each in tries)
