"""Nudges and targets worked out with numpy, and by other formulas where there are any."""

import ast
import re

import numpy as np


def one_pass(page):
    weights = np.array(re.search(r"start as (\S+) and (\S+),", page.text).groups(), float)
    answer = {}
    for number, *features, target in np.array(page.figures[0].rows[1:], int):
        answer[f"error {number}"] = error = target - weights @ features
        weights = weights + 0.5 * error * np.array(features)
        answer[f"weights {number}"] = ", ".join(map(str, weights))
    yield answer


def spreading(page):
    payoff, decay = map(float, re.search(r"payoff of (-?\d+).*of (0\.\d+)", page.text).groups())
    estimates = np.array(page.figures[0].rows[1][1:], float)
    surprises = np.diff([*estimates, payoff])
    yield {str(t + 1): estimates[t] + surprises[t:] @ decay ** np.arange(4 - t) for t in range(4)}


def too_far(page):
    pattern = r"features (\[.*\]).* is (\d+) below.* step of (0\.\d+)"
    features, target, step = map(ast.literal_eval, re.search(pattern, page.text).groups())
    weights, errors = np.zeros(3), []
    for _ in range(30):
        errors.append(target - weights @ features)
        weights += step * errors[-1] * np.array(features)
    dies = "yes" if abs(errors[-1]) < target else "no"
    first, second = (round(each, 6) for each in errors[1:3])
    yield {"moved": round(target - first, 6), "left": first, "again": second, "dies": dies}


def break_nudge(page):
    names = {}
    exec(page.figures[0].source, names)
    target, wanted = map(int, re.search(r"target (\d+) .* weight (-?\d+)", page.text).groups())
    for a in range(-5, 1):
        for b in range(1, 10):
            second = names["nudge"]([0, 0], [a, b], target, 1)[1]
            if (breaks := second == wanted != target * b) or b == 1:
                yield f"[{a}, {b}]", breaks
