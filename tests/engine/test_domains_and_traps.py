"""A domain reaches every edge that it states, and mining finds what chance misses."""

import itertools
import subprocess
import sys

import pytest
from hypothesis import strategies as st

from autograder.course import Course
from autograder.mining.faults import with_slips
from autograder.release.contents import engine_files
from searchkit import Graph
from searchkit._base.errors import UsageError
from searchkit.checks import Cases
from searchkit.domains import Domain, Kinds, Span
from searchkit.traps import Traps

BOXES = Domain(
    "pack",
    "{n} items, at most {n.most}, that are {colour}.",
    "{side:and} sides.",
    n=Span(0, 1500, usual=(2, 9), also=[1]),
    colour=Kinds({"red": "r", "green": "g", "blue": "b"}),
    side=Kinds({"left": -1, "right": 1}),
)


def box(_rng, n, colour, side):
    return n, colour, side


def test_the_text_and_the_cases_come_from_the_same_data():
    assert BOXES.statements == (
        "0 to 1,500 items, at most 1500, that are red, green or blue.",
        "left and right sides.",
    )
    edges = ([0, 1, 1500], "rgb", [-1, 1])
    for seed in range(20):
        cases = BOXES.cases(box, 0).draw(seed)
        assert len(cases) < 14
        for a, b in itertools.combinations(range(3), 2):
            assert {(c[a], c[b]) for c in cases} == set(itertools.product(edges[a], edges[b]))


def test_combinations_can_be_ruled_out_but_no_edge_in_silence():
    cases = BOXES.cases(box, 30, where=lambda c: c["n"] or c["colour"] == "r").draw(1)
    assert {colour for n, colour, _ in cases if n == 0} == {"r"}
    with pytest.raises(UsageError, match="no case with n = 1500"):
        BOXES.cases(box, where=lambda c: c["n"] < 9).draw(1)
    small, large = (BOXES.cases(box, within={"n": Span(*ends)}) for ends in ((0, 1), (9, 1500)))
    assert BOXES.of("other").unreached([small]) == ["n = 1500"]
    assert BOXES.unreached([small, large]) == []
    with pytest.raises(UsageError, match="`m` is in no statement"):
        Domain("f", "Anything.", m=Span(0, 1))


def test_twins_stay_together_and_come_in_both_orders():
    cases = Cases(st.integers(1, 10**6), 6, twins=lambda _, n: [-n]).draw(1)
    pairs = list(zip(cases[::2], cases[1::2]))
    assert [a + b for a, b in pairs] == [0] * 6
    assert {a > b for a, b in pairs} == {True, False}


def test_a_trap_is_data_and_never_code(tmp_path):
    traps = Traps(str(tmp_path / "checks.py"), "graphs", Graph)
    graph = Graph((), ["é'"], [((), "é'", -0.25)], {(): float("inf")})
    assert repr(traps.parse(repr(graph))) == repr(graph)
    for text in ("print(1)", "Graph.__init__", "Graph(", "Graph(1)"):
        with pytest.raises(UsageError, match="`graphs` cannot be read"):
            traps.parse(text)
    (tmp_path / "traps.toml").write_text("format = 2\n")
    with pytest.raises(UsageError, match="does not know the value 2"):
        traps.each(1).__next__()


def test_every_slip_in_the_course_is_python(course):
    kinds = set()
    for name, question in (("france_routes", "a_star"), ("alpha_beta", "alpha_beta")):
        for title, source in with_slips(course.solution(name).read_text(), question):
            compile(source, title, "exec")
            kinds.add(title.split(", ")[1].split(":")[0])
    assert {"a cap", "a tolerance", "a stale heap", "a made-up infinity", "a nudge"} <= kinds


def test_a_subscript_with_slices_is_not_shortened_like_a_key():
    slips = dict(with_slips("def first(table):\n    return table[:, :1]\n", "first"))
    assert any("table[:, :2]" in source for source in slips.values())


DOMAINS = """
from searchkit.domains import Domain, Span
NUMBERS = Domain("double half", "A number from {n}.", n=Span(0, 3000))
DOMAINS = [NUMBERS]
"""
CHECKS = '''
from toy_checks.domains import NUMBERS, Span
from searchkit.checks import check, reuse
from searchkit.failure import fail
from searchkit.traps import Traps

TRAPS = Traps(__file__, "numbers", vary=lambda rng, n: n + 400 * rng.randint(1, 5))
def number(rng, n):
    return n if n in (0, 3000) else rng.randint(1, n)

ANY = NUMBERS.cases(number, 3, smaller=lambda n: [n % 400] * (n >= 400))

@check("double", "answer", TRAPS, ANY)
def test_double(solution, n):
    """double doubles."""
    if solution.call("double", n=n) != 2 * n:
        fail(f"Wrong for {n}.")

@check("half", "answer", ANY)
def test_half(solution, n):
    """half halves."""
    if solution.call("half", n=2 * n) != n:
        fail(f"Wrong for {n}.")
'''


@pytest.fixture
def run(toy, write, autograder):
    (toy / "assignments/toy/test_toy.py").unlink()
    manifest = toy / "assignments/toy/assignment.toml"
    manifest.write_text(manifest.read_text().replace("format = 1", "format = 2"))
    handout = "<!-- domains -->\n<!-- /domains -->\n<!-- points -->\n<!-- /points -->\n"
    files = {
        "assignments/toy/README.md": handout,
        "assignments/toy/toy_checks/domains.py": DOMAINS,
        "assignments/toy/toy_checks/test_toy.py": CHECKS,
        "reference/toy/wrong/double/rare.py": "double = lambda n: 2 * n + (n % 400 == 77)\n",
        "reference/toy/wrong/half/zero.py": "def half(n):\n    return 0\n",
    }
    write(toy, files)
    autograder("generate", "--course", toy)
    return lambda *words, code=0: autograder(*words, "--course", toy, "--jobs", 1, code=code).stdout


def test_mining_finds_and_keeps_a_fault_that_chance_misses(run, toy):
    assert (
        "For every function:\n\n- A number from 0 to 3,000."
        in (toy / "assignments/toy/README.md").read_text()
    )
    assert "rare.py, seed 1, kept the answer" in run("audit", "--seeds", 1, code=1)
    assert "Added 1 case" in run("mine", "toy", "--question", "double", "--seconds", 60)
    assert '"77",' in (toy / "assignments/toy/toy_checks/traps.toml").read_text()
    assert "Added" not in run("mine", "toy", "--seconds", 0)
    assert "The audit passed" in run("audit", "--seeds", 2)


def test_the_audit_reports_unreached_edges_and_shortcuts_that_pay(run, toy, write):
    narrow = CHECKS.replace("3, smaller", '3, within={"n": Span(0, 9)}, smaller')
    files = {
        "assignments/toy/toy_checks/test_toy.py": narrow,
        "reference/toy/shortcuts/few.py": 'AT_MOST = {"half": []}\nhalf = lambda n: n % 20 / 2\n',
        "reference/toy/shortcuts/allowed.py": 'AT_MOST = {"half": ["answer"]}\n',
        "reference/toy/shortcuts/silent/toy.py": "",
    }
    write(toy, files)
    printed = run("audit", "--seeds", 1, code=1)
    assert "No case of half is at these edges of its domain: n = 3000." in printed
    assert "shortcuts/few.py, seed 1, earned 2 on half" in printed
    assert "shortcuts/silent/toy.py must say which parts it may keep" in printed
    assert "allowed.py" not in printed


def test_a_release_holds_only_the_kits_that_it_uses(run, toy):
    def kits(assignment):
        return {name.split("/")[1] for name in engine_files([assignment])} & {"search", "games"}

    assert kits(Course.load(toy).assignments["toy"]) == set()
    (toy / "assignments/toy/toy_checks/more.py").write_text("from searchkit import Graph, games\n")
    assert kits(Course.load(toy).assignments["toy"]) == {"games"}


def test_a_counterexample_has_the_earlier_call_that_spoils_it(
    run, toy, write, autograder, tmp_path
):
    source = "seen = {}\ndef half(n):\n    return seen.setdefault(n % 6000, n // 2)\n"
    write(tmp_path, {"toy.py": source})
    shown = autograder(
        "check", "--course", toy, "--solution", tmp_path / "toy.py", "-q", "half", code=1
    )
    program = shown.stdout.partition("To see it, run:\n")[2].partition("\nPoints so far")[0]
    printed = subprocess.check_output(
        [sys.executable, "-c", f"if 1:\n{program}"], cwd=tmp_path, text=True
    )
    assert (printed.split(), "n = 6000" in program) == (["0", "0"], True)
