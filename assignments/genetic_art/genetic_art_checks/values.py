"""The promise of evaluate. Each case carries its answer."""

import math
from random import Random
from typing import Any

from genetic_art_checks.pictures import draw
from genetic_art_checks.trees import relabelled
from searchkit.answers import as_number, show
from searchkit.causes import Corner
from searchkit.failure import fail
from searchkit.pictures import Picture
from searchkit.solution import Solution
from searchkit.worked import Worked

UNGUARDED = "unguarded"  # a case has this slip's answer if it needs a guard or the clamp
SLIPS = {
    UNGUARDED: "No value is clamped.",
    "root": "Only the whole tree's value is clamped, and not every operator's.",
    "above": "A value below -LIMIT is not clamped.",
    "to zero": "A value that is too large becomes 0, and not LIMIT.",
    "sign": "A value below -LIMIT becomes LIMIT.",
    "some": "Sums and differences are not clamped.",
    "div free": "A quotient is not clamped.",
    "div one": "Dividing by 0 gives 1.",
    "div keeps": "Dividing by 0 gives the first branch's value.",
    "div near": "A divisor that is only near 0 is taken for 0.",
    "div floor": "The quotient is rounded down, as by `//`.",
    "log near": "A number that is only near 0 has the logarithm 0.",
    "log negative": "The logarithm of a negative number is 0, and not that of its size.",
    "log ten": "The logarithm is to base 10.",
    "sqrt negative": "The square root of a negative number is 0, and not that of its size.",
    "exp size": "A very negative power gives LIMIT, as a very positive one does.",
    "exp early": "A power above 13 is taken to reach LIMIT, which needs about 13.82.",
    "exp floor": "A very negative power is cut off too, so the value stops short of 0.",
    "exp ten": "The power is cut off at 10, so the value never reaches LIMIT.",
    "if equal": "`if` takes its second branch when the first is exactly 0.",
    "if true": "`if` takes its second branch when the first is negative too.",
    "if swapped": "The second and third branches of `if` are exchanged.",
    "reversed": "The branches of `sub` and `div` are taken in the wrong order.",
    "xy": "x and y are exchanged.",
    "degrees": "The sine is of degrees.",
}


def expect_value(solution: Solution, case: Worked, answer: Any) -> None:
    def is_near(value: Any) -> bool:
        return math.isclose(answer, value, rel_tol=1e-7, abs_tol=1e-9)

    slip = case.misconception(solution, SLIPS, is_near)
    if not is_near(case.right):
        problem = f"It returned {show(answer)}, but the value is {case.right:.10g}."
        fail(problem, misconception=slip)


def ask(solution: Solution, case: Worked) -> float:
    return as_number(solution.call("evaluate", **case.arguments))


def disguised(rng: Random, case: Worked) -> Worked:
    """x and y change places, and a number is added to the whole."""
    given, more = case.arguments, rng.randint(1, 9) / 4
    tree = relabelled(given["tree"], {"x": "y", "y": "x"})
    case = case.changed(float, tree=tree, x=given["y"], y=given["x"])
    if any(abs(each) > 1000 or 0 < abs(each) < 0.01 for each in (case.right, *case.slips.values())):
        return case
    return case.changed(lambda value: value + more, tree=("add", more, tree))


def draw_case(case: Worked) -> Picture | None:
    return draw({"tree": case.arguments["tree"]})


CORNERS = [
    Corner(
        "an operator needs its guard or nearly does, or a value is clamped",
        lambda case: case.slips.keys() & {UNGUARDED, "div near", "log near"},
        cause="An operator lacks its guard or the clamp, as the handout's table gives them.",
    )
]
