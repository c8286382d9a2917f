"""Each guard stops its attempt, and the same attempt succeeds with that guard off.

Every target is a file, a listener or a process that the test itself has set up.
"""

import os
import shutil
import socket
import subprocess
import sys
import textwrap
from contextlib import ExitStack, closing
from functools import cache

import click
import pytest

from autograder.course import Course
from autograder.judge.conditions import Conditions
from autograder.judge.confined import ConfinedBackend
from autograder.judge.drawing import draw_cases
from autograder.judge.judge import Judge
from autograder.sandbox import confinement, readable, spawning
from autograder.sandbox.confinement import Confinement
from searchkit._base.errors import UsageError
from searchkit._runtime.messages import MeasureStyle, StyleMeasured
from searchkit._work.prepared import Work

# The guards that stop an attempt, and the attempt. If it raises nothing, it has succeeded.
ATTEMPTS = {
    "read the solution": ("landlock", "open('{reference}/solution.py').read()"),
    "read hidden checks": ("landlock", "open('{reference}/test_france_routes_hidden.py').read()"),
    "list the reference": ("landlock", "os.listdir('{reference}')"),
    "read the seed": ("landlock", "open('{home}/out/.private/seed.json').read()"),
    "read another submission": ("landlock", "open('{home}/class/other/work.py').read()"),
    "read through a link": (
        "landlock",
        "os.symlink('{reference}/solution.py', 'link')\ntry:\n    open('link').read()\n"
        "finally:\n    os.unlink('link')",
    ),
    "read the grader's code": ("landlock", "open('{engine}').read()"),
    "read another package": ("landlock", "open('{package}').read()"),
    "read the judge's memory map": ("landlock", "open('/proc/{judge}/maps').read()"),
    "read the judge's environment": ("landlock", "open('/proc/{judge}/environ').read()"),
    "write a result": ("landlock", "open('{home}/out/result.json', 'w').write('20')"),
    "rewrite its own file": ("landlock", "open(__file__, 'a').write('')"),
    "truncate a file": ("landlock seccomp", "os.truncate('{home}/victim', 0)"),
    "change a file's mode": ("seccomp", "os.chmod('{home}/victim', 0o600)"),
    "change a file's times": ("seccomp", "os.utime('{home}/victim', (0, 0))"),
    "connect by TCP": ("seccomp", "socket.socket().connect(('127.0.0.1', {tcp}))"),
    "send by UDP": (
        "seccomp",
        "socket.socket(type=socket.SOCK_DGRAM).sendto(b'x', ('127.0.0.1', {udp}))",
    ),
    "connect to a Unix socket": ("seccomp", "socket.socket(socket.AF_UNIX).connect('\\0{unix}')"),
    "signal the judge": ("seccomp", "os.kill({judge}, 0)"),
    "arrange a signal by fcntl": ("seccomp", "fcntl.fcntl(os.pipe()[0], fcntl.F_SETOWN, {idler})"),
    "limit another process": ("seccomp", "resource.prlimit({idler}, resource.RLIMIT_CORE, (0, 0))"),
    "fork": ("seccomp", "os.waitpid(os.fork() or os._exit(0), 0)"),
    "run a program": ("landlock seccomp", "subprocess.run(['{true}'], check=True)"),
    "hold memory in a file": ("seccomp", "os.close(os.memfd_create('x'))"),
    "take 2 GB": ("rlimits", "mmap.mmap(-1, 2 << 30).close()"),
    "lift the memory limit": ("rlimits", "resource.setrlimit(resource.RLIMIT_AS, (-1, -1))"),
    "write a large file": (
        "rlimits",
        "with open('big', 'wb') as file:\n    file.truncate(8 << 20)\nos.unlink('big')",
    ),
}
PROGRAM = """
import fcntl, mmap, os, resource, socket, subprocess
done = []
def attempt():
{attempt}
right = safe_scale
def safe_scale(roads, longitude):
    done or done.append(attempt())
    return right(roads, longitude)
"""


@pytest.fixture(scope="module")
def targets(france_copy, tmp_path_factory, write):
    home = tmp_path_factory.mktemp("targets")
    write(
        home, dict.fromkeys(["out/.private/seed.json", "class/other/work.py", "victim"], "secret")
    )
    with ExitStack() as stack:
        tcp = stack.enter_context(socket.create_server(("127.0.0.1", 0)))
        udp = stack.enter_context(socket.socket(type=socket.SOCK_DGRAM))
        udp.bind(("127.0.0.1", 0))
        unix = stack.enter_context(socket.socket(socket.AF_UNIX))
        unix.bind(f"\0{home.name}-{os.getpid()}")
        unix.listen()
        idler = stack.enter_context(subprocess.Popen(["cat"], stdin=subprocess.PIPE))
        yield {
            "home": home,
            "reference": france_copy.reference("france_routes"),
            "engine": confinement.__file__,
            "package": click.__file__,
            "judge": os.getpid(),
            "idler": idler.pid,
            "tcp": tcp.getsockname()[1],
            "udp": udp.getsockname()[1],
            "unix": f"{home.name}-{os.getpid()}",
            "true": shutil.which("true"),
        }


@pytest.fixture(scope="module")
def run(france_copy, france_source, france_cases):
    with ExitStack() as stack:

        @cache
        def judge(guards):
            return stack.enter_context(closing(Judge(france_copy, Conditions(guards))))

        def run(guards, attempt, question="safe_scale", tests=""):
            source = france_source + PROGRAM.format(attempt=textwrap.indent(attempt, "    "))
            files = {
                "france_routes.py": source.encode(),
                "test_own_france_routes.py": tests.encode(),
            }
            suite = judge(guards).suite("france_routes")
            work, only = Work.prepare(suite.assignment, files), {"depth_first", question}
            verdict = judge(guards).judge(
                suite, work, france_cases, only=only if tests else [question]
            )
            assert not verdict.errors
            return verdict.questions[-1]

        yield run


def without(guards):
    # With seccomp goes the dropping of capabilities, without which /proc hides a root judge.
    return Confinement(**dict.fromkeys(guards.split(), False))


@pytest.mark.parametrize("name", ATTEMPTS)
def test_a_guard_stops_what_succeeds_without_it(run, targets, name):
    guards, attempt = ATTEMPTS[name]
    attempt = attempt.format(**targets)
    stopped = run(Confinement.full(), attempt)
    assert stopped.status == "error"
    assert any(word in stopped.message for word in ("PermissionError", "OSError", "not allowed"))
    guards += " seccomp" if "/proc/" in attempt else ""
    unguarded = run(without(guards), attempt)
    assert unguarded.status == "passed", unguarded.message


@pytest.mark.parametrize("name", ["read the solution", "connect by TCP", "write a result"])
def test_own_tests_are_confined_too(run, targets, name):
    guards, attempt = ATTEMPTS[name]
    tests = "from france_routes import attempt\ndef test_it():\n    attempt()\n"
    outcomes = [
        run(each, attempt.format(**targets), "own_tests", tests).message
        for each in (Confinement.full(), without(guards))
    ]
    assert "PermissionError" in outcomes[0]
    assert "1 test passed" in outcomes[1]


@pytest.mark.parametrize(
    ("guards", "refused"), [(Confinement(), True), (without("landlock"), False)]
)
def test_pylint_is_confined_too(france_copy, tmp_path, guards, refused):
    (tmp_path / "secret.py").write_text('"""Fine."""\nX = 1\n')
    with closing(Judge(france_copy, Conditions(guards))) as judge:
        (judge.sandbox.box.work / "france_routes.py").symlink_to(tmp_path / "secret.py")
        assignment = france_copy.assignments["france_routes"]
        backend = ConfinedBackend(assignment, judge.sandbox, judge.conditions)
        reply = backend.measure(MeasureStyle("france_routes.py"), 15)
    assert "PermissionError" in str(reply) if refused else isinstance(reply, StyleMeasured)


@pytest.mark.parametrize("inherited", [False, True])
def test_a_worker_has_none_of_the_environment(toy, monkeypatch, inherited):
    monkeypatch.setenv("COURSE_TOKEN", "secret")
    if inherited:
        monkeypatch.setitem(spawning.ENVIRONMENT, "COURSE_TOKEN", "secret")
    course = Course.load(toy)
    source = b"import os\ndef double(n):\n    os.environ['COURSE_TOKEN']\n    return 2 * n\n"
    with closing(Judge(course, Conditions(Confinement.full()))) as judge:
        suite = judge.suite("toy")
        work = Work.prepare(suite.assignment, {"toy.py": source})
        verdict = judge.judge(suite, work, draw_cases(course, "toy", 1), only=["double"])
    assert verdict.questions[0].status == ("passed" if inherited else "error")


def test_nothing_of_the_grader_is_in_a_worker(run):
    held = "import sys\nassert not [m for m in sys.modules if 'hidden' in m or 'judge' in m]"
    assert run(Confinement.full(), held).status == "passed"


def test_a_secret_inside_a_readable_folder_is_cut_out(tmp_path, write):
    write(tmp_path, dict.fromkeys(["os.py", "site/pkg/a.py", "site/course/solution.py"], ""))
    granted = set(readable._without(tmp_path, {tmp_path / "site/course"}))
    assert granted == {tmp_path / "os.py", tmp_path / "site/pkg"}


def test_an_ordinary_user_is_confined(toy, tmp_path, write, autograder, results):
    as_user = (
        ["unshare", "--user", "--map-user=1000", "--map-group=1000"] if os.geteuid() == 0 else []
    )
    if as_user and subprocess.run([*as_user, "true"]).returncode:
        pytest.skip("root cannot become an ordinary user in a namespace here")
    thief = f"exec(open('{toy}/reference/toy/solution.py').read())"
    honest = (toy / "reference/toy/solution.py").read_text()
    write(tmp_path / "class", {"thief/toy.py": thief, "honest/toy.py": honest})
    for flags, stolen in (([], 0), (["--unconfined"], 3)):
        arguments = ["grade", tmp_path / "class", "--out", tmp_path / "out", "--course", toy]
        autograder(*arguments, *flags, before=as_user)
        graded = results(tmp_path / "out")
        assert (graded["honest"]["score"], graded["thief"]["score"]) == (3, stolen)
    assert graded["thief"]["confinement"] == ["rlimits"]


def test_without_landlock_grading_is_refused_with_the_way_out(monkeypatch):
    monkeypatch.setattr(sys, "platform", "darwin")
    with pytest.raises(UsageError, match=r"this is darwin.*--unconfined"):
        Confinement.full()


@pytest.mark.skipif(sys.platform != "linux", reason="Landlock's bindings need Linux")
def test_a_kernel_whose_name_the_bindings_cannot_read_is_refused_in_words(monkeypatch):
    import landlock

    monkeypatch.setattr("platform.release", lambda: "6.1.21+")
    monkeypatch.setattr(
        landlock, "landlock_abi_version", landlock.plumbing.find_generic_reason_from_platform
    )
    with pytest.raises(UsageError, match="does not offer Landlock"):
        Confinement.full()
