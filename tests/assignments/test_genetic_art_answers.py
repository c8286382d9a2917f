"""The model answers of `genetic_art`, worked out again."""

import math
import runpy
import sys
from random import Random
from statistics import fmean

import pytest

NAME = "genetic_art"


def test_total(solution, experiment, model_answer):
    rng = Random(0)
    failing = sum(experiment.needs_a_guard(solution.random_tree(15, rng)) for _ in range(1000))
    assert f"fails somewhere on {failing} of" in model_answer(NAME, "total")
    product = math.exp(700) * math.exp(700)
    assert math.isnan(product - product)
    with pytest.raises(ValueError, match=r"domain|finite"):
        math.sin(product)
    assert solution.evaluate(("sub", *[("mul", ("exp", 700), ("exp", 700))] * 2), 0, 0, 0) == 0


def test_bloat(experiment, model_answer):
    said, nearest = model_answer(NAME, "bloat"), []
    for most, words in ((40, "from {} in the first third to {} in"), (150, "from {} to {},")):
        log = experiment.evolution(0, most)
        sizes = [experiment.size(tree) for _, tree in log]
        assert words.format(round(fmean(sizes[:1000])), round(fmean(sizes[2000:]))) in said
        nearest.append(min(distance for distance, _ in log))
    assert f"{nearest[1]:.2f}, against {nearest[0]:.2f}" in said


def test_patience(course, experiment, solution, model_answer, monkeypatch):
    monkeypatch.setitem(sys.modules, NAME, solution)
    shown = runpy.run_path(str(course.assignments[NAME].folder / "breed.py"))["SHOWN"]
    assert f"/ {shown} = {experiment.BUDGET // shown} generations" in model_answer(NAME, "patience")
