"""The audit can fail, and in each of the ways that it promises to."""

import pytest

WRONG = {
    "reference/toy/wrong/double/triples.py": "def double(n):\n    return 3 * n\n",
    "reference/toy/wrong/half/off_late.py": "def half(n):\n    return n // 2 + (n > 150)\n",
}


@pytest.fixture
def audit(toy, write, autograder):
    write(toy, WRONG)
    autograder("generate", "--course", toy)
    return lambda *more, code: (
        autograder("audit", "--course", toy, "--jobs", 1, *more, code=code).stdout
    )


def test_a_sound_assignment_passes(audit):
    assert "The audit passed." in audit("--seeds", 2, code=0)


def test_every_kind_of_flaw_is_reported(audit, toy, write):
    (toy / "reference/toy/wrong/half/off_late.py").unlink()
    flaws = {
        "assignments/toy/toy.py": "def double(n):\n    return n + n\n",
        "reference/toy/right/not_really.py": "def double(n):\n    return n\n",
        "reference/toy/wrong/double/small_numbers.py": "def double(n):\n    return max(2 * n, 9)\n",
        "reference/toy/wrong/double/typo.py": "def double(n):\n    return 2 * m\n",
    }
    write(toy, flaws)
    printed = audit("--seeds", 2, code=1)
    for words in (
        "assignments/toy/toy.py has drifted",
        "the stub, seed 1, earned points on double",
        "right/not_really.py, seed 1, lost points on double",
        "small_numbers.py, seed 2, kept the answer points",
        "typo.py, seed 1, does not even run",
        "No solution in wrong/half/ loses its answer points",
    ):
        assert words in printed


@pytest.mark.slow
def test_a_surviving_mutant_must_be_explained(audit, toy, write):
    pytest.importorskip("cosmic_ray")
    solution = toy / "reference/toy/solution.py"
    solution.write_text(solution.read_text().replace("n // 2", "(n + 0) // 2"))
    assert "'half: return (n + 1) // 2' survives" in audit("--mutants", code=1)
    reasons = (
        '"half: return (n + 1) // 2" = "n is even"\n"half: return (n - 0) // 2" = "the same"\n'
    )
    write(toy, {"reference/toy/survivors.toml": f"format = 1\n[survivors]\n{reasons}"})
    assert "The audit passed." in audit("--mutants", code=0)


@pytest.mark.parametrize(("flags", "waits"), [([], 2), (["--wait-once"], 1)])
@pytest.mark.slow
def test_a_wrong_solution_that_times_out_may_be_waited_for_once(audit, toy, write, flags, waits):
    # It is reported each time that it is tried, since it keeps `double`.
    endless = (
        'AT_MOST = {"double": [], "half": []}\n\ndef half(n):\n    while True:\n        pass\n'
    )
    write(toy, {"reference/toy/shortcuts/endless.py": endless})
    printed = audit("--seeds", 2, "--time-scale", 0.3, *flags, code=1)
    assert printed.count("shortcuts/endless.py") == waits
