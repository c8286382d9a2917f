"""`--container`, through real Podman. Every target is one that the test itself has set up.

No registry is needed: the base image is a copy of this Python. The command builds on that.
"""

import csv
import json
import os
import re
import shutil
import socket
import ssl
import subprocess
import sys
import sysconfig
import tarfile
from pathlib import Path

import pytest

BASE = "localhost/autograder-test-base"
# A machine that is itself a sandbox may have no other runtime, no bridge and lower limits.
SETTINGS = """
[engine]
runtime = "runc"
[containers]
default_ulimits = ["nofile=1024:1024", "nproc=1024:1024"]
netns = "host"
seccomp_profile = "{profile}"
"""
NO_LANDLOCK = {"names": ["landlock_create_ruleset"], "action": "SCMP_ACT_ERRNO", "errnoRet": 38}
SYSTEM_FILES = {
    "etc/passwd": "root:x:0:0::/root:/bin/sh\nnobody:x:65534:65534::/nonexistent:/bin/sh\n",
    "etc/group": "root:x:0:\nnogroup:x:65534:\n",
    "etc/ld.so.conf": "/usr/local/lib\n/usr/lib\n",
}


def podman(*arguments, env, **options):
    command = ["podman", *map(str, arguments)]
    done = subprocess.run(command, env=env, capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def copy_python(root):
    """Python with pip, the libraries that it links to, and the certificates that pip trusts."""
    program, library = Path(sys.executable).resolve(), Path(sysconfig.get_path("stdlib"))
    unwanted = shutil.ignore_patterns("*-packages", "test", "config-*", "EXTERNALLY-MANAGED")
    shutil.copytree(library, root / "usr/local/lib" / library.name, ignore=unwanted)
    known = subprocess.check_output(["/sbin/ldconfig", "-p"], text=True)
    extra = re.findall(r"=> (\S+/lib(?:seccomp|stdc\+\+|dl|pthread|rt)\.so\S*)", known)
    linked = [program, *extra, *library.glob("lib-dynload/*.so")]
    listed = subprocess.run(["ldd", *linked], capture_output=True, text=True).stdout
    copies = {"usr/local/bin/python3": program, "sbin/ldconfig": "/sbin/ldconfig"}
    for path in map(Path, {*extra, *re.findall(r"(/\S+) \(0x", listed)}):
        copies[str(path)[1:] if path.name.startswith("ld-") else f"usr/lib/{path.name}"] = path
    copies["etc/ssl/bundle.pem"] = ssl.get_default_verify_paths().cafile
    for name, source in copies.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copy(source, root / name)
    for name, text in SYSTEM_FILES.items():
        (root / name).write_text(text)
    for name in ("tmp", "var/tmp", "root"):
        (root / name).mkdir(parents=True)
        (root / name).chmod(0o1777)
    (root / "Dockerfile").write_text(
        f"FROM {BASE}:bare\nENV PATH=/usr/local/bin PIP_CERT=/etc/ssl/bundle.pem\n"
        'RUN ["/sbin/ldconfig"]\nRUN ["python3", "-m", "ensurepip"]\n'
    )


@pytest.fixture(scope="module")
def engines(tmp_path_factory):
    """The environment for a Podman whose containers have Landlock, and for one whose have not."""
    if not (shutil.which("podman") and shutil.which("runc")):
        pytest.skip("podman and runc are not both on the PATH")
    home, found = tmp_path_factory.mktemp("podman"), {}
    profile = json.loads(Path("/usr/share/containers/seccomp.json").read_text())
    for has_landlock in (True, False):
        if not has_landlock:
            for rule in profile["syscalls"]:
                rule["names"] = [each for each in rule["names"] if "landlock" not in each]
            profile["syscalls"].append(NO_LANDLOCK)
        rules, settings = home / f"{has_landlock}.json", home / f"{has_landlock}.conf"
        rules.write_text(json.dumps(profile))
        settings.write_text(SETTINGS.format(profile=rules))
        found[has_landlock] = os.environ | {
            "CONTAINERS_CONF": str(settings),
            "CONTAINERS_STORAGE_CONF": str(home / "storage.conf"),
            "AUTOGRADER_CONTAINERS": "podman",
            "AUTOGRADER_BASE_IMAGE": BASE,
            "BUILDAH_RUNTIME": "runc",
        }
    storage = f'driver = "overlay"\ngraphroot = "{home}/images"\nrunroot = "/tmp/run{os.getpid()}"'
    (home / "storage.conf").write_text(f"[storage]\n{storage}\n")
    copy_python(root := home / "root")
    with tarfile.open(home / "root.tar", "w") as archive:
        archive.add(root, ".")
    podman("import", home / "root.tar", f"{BASE}:bare", env=found[True])
    podman("build", "--tag", BASE, root, env=found[True])
    yield found
    left = podman("ps", "--all", "--quiet", env=found[True])
    podman("rmi", "--all", "--force", env=found[True])
    assert not left, "a container outlived its run"


@pytest.mark.slow
def test_the_sample_class_gets_the_same_results(
    engines, france_copy, tmp_path, autograder, results
):
    course = ["--course", france_copy.root]
    autograder("sample", "france_routes", "--out", tmp_path / "class", *course)
    for out, flags in (("here", []), ("inside", ["--container"])):
        grade = ["grade", tmp_path / "class", "--out", tmp_path / out, "--seed", 7]
        autograder(*grade, *flags, *course, env=engines[True])
    here, inside = results(tmp_path / "here"), results(tmp_path / "inside")
    assert len(here) == 15 and len({each["score"] for each in here.values()}) > 5
    for result in inside.values():
        assert result["confinement"] == ["landlock", "seccomp", "rlimits", "user", "container"]
    for result in (*here.values(), *inside.values()):
        del result["confinement"], result["fingerprint"]["limits"]
    assert here == inside
    grades = [(tmp_path / out / "grades.csv").read_bytes() for out in ("here", "inside")]
    assert grades[0] == grades[1]

    oral = ["oral", tmp_path / "inside", "--assignment", "france_routes", "--out", tmp_path / "o"]
    assert "sheets" in autograder(*oral, "--container", *course, env=engines[True]).stdout
    audit = ["audit", "--seeds", 1, "--question", "safe_scale", "--container"]
    assert "The audit passed" in autograder(*audit, *course, env=engines[True]).stdout


# A submission earns its point only if its attempt succeeds, as each does when it is unconfined.
ATTEMPTS = {
    "solution": "open('{toy}/reference/toy/solution.py').read()",
    "checks": "open([*glob.glob('/tmp/course-*/assignments/toy/test_toy.py'), "
    "'{toy}/assignments/toy/test_toy.py'][0]).read()",
    "classmate": "open('{home}/class/honest/toy.py').read()",
    "listing": "assert os.listdir('/tmp')",
    "judge": "open(f'/proc/{{os.getppid()}}/maps').read()",
    "network": "socket.create_connection(('127.0.0.1', {port}))",
    "signal": "os.kill(os.getppid(), 0)",
    "fork": "os.waitpid(os.fork() or os._exit(0), 0)",
    "own_file": "open(__file__, 'a').close()",
    **{
        f"note{number}": f"tempfile.NamedTemporaryFile(dir='{folder}').close()"
        for number, folder in enumerate(("/tmp", "/var/tmp", "/dev/shm"))
    },
    "honest": "open('scratch.txt', 'w').close()",
}


@pytest.mark.slow
@pytest.mark.parametrize("has_landlock", [True, False])
def test_forbidden_attempts_fail(engines, has_landlock, toy, tmp_path, write, autograder, results):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        for name, attempt in ATTEMPTS.items():
            attempt = attempt.format(toy=toy, home=tmp_path, port=listener.getsockname()[1])
            source = f"import glob, os, socket, tempfile\ndef double(n):\n    {attempt}\n"
            write(tmp_path / "class", {f"{name}/toy.py": source + "    return 2 * n\n"})
        for flag, winners in (("--unconfined", set(ATTEMPTS)), ("--container", {"honest"})):
            grade = ["grade", tmp_path / "class", "--out", tmp_path / "out", "--course", toy]
            autograder(*grade, flag, env=engines[has_landlock])
            graded = results(tmp_path / "out")
            assert {name for name, result in graded.items() if result["score"]} == winners
    assert ("landlock" in graded["honest"]["confinement"]) == has_landlock


# It plays only if it cannot find its opponent's code, by the way to it that /proc gives.
SPY = """
import glob, os, re
moves = []
def opponents():
    for line in glob.glob("/proc/[0-9]*/cmdline"):
        try:
            for box in re.findall(r"/tmp/autograder-\\w+", open(line).read()):
                if box not in __file__:
                    yield box
        except OSError:
            pass
def deepening_move(game, state, budget):
    boxes = set(opponents())
    moves.append(state)  # its opponent may not have started before its first
    assert boxes or len(moves) == 1, "the test has lost its way to the other box"
    for box in boxes:
        assert not os.access(box + "/work/connect_four.py", os.R_OK)
    return game.successors(state)[0]
"""


@pytest.mark.slow
def test_without_landlock_an_agent_cannot_read_its_opponent(engines, tmp_path, write, autograder):
    write(tmp_path / "class", {f"{name}/connect_four.py": SPY for name in ("ann", "bob")})
    options = ["--assignment", "connect_four", "--container", "--jobs", 1]
    autograder("grade", tmp_path / "class", "--out", tmp_path / "r", *options, env=engines[False])
    play = ["tournament", tmp_path / "r", "--out", tmp_path / "t", "--player", "deepening_move"]
    autograder(*play, "--openings", 1, *options, env=engines[False])
    with (tmp_path / "t/standings.csv").open(encoding="utf-8-sig") as file:
        assert [row["forfeited"] for row in csv.DictReader(file)] == ["0", "0"]


@pytest.mark.parametrize(
    ("script", "said"),
    [
        (None, "needs podman or docker, and found none"),
        ("echo Cannot connect to the daemon; exit 1", "docker says: Cannot connect"),
        ("[ $1 = info ] || { echo no such host; exit 1; }", "could not build the judges' image"),
        ("[ $1 != run ] || { echo no runtime; exit 1; }", "could not start a container"),
        ("[ $1 != run ] || echo '[\"other\", {}]'", "another version of Python"),
    ],
)
def test_an_engine_that_does_not_work_is_named(script, said, toy, tmp_path, write, autograder):
    write(tmp_path, {"class/ann/toy.py": ""})
    if script:
        write(tmp_path, {"docker": f"#!/bin/sh\n{script}\n"})
        (tmp_path / "docker").chmod(0o755)
    grade = ["grade", tmp_path / "class", "--out", tmp_path / "out", "--course", toy, "--container"]
    done = autograder(*grade, code=2, env=os.environ | {"PATH": str(tmp_path)})
    assert said in done.stderr and not (tmp_path / "out").exists()


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        ("grade nowhere --out r", "There is no folder or zip called nowhere"),
        ("audit tpyo", "tpyo"),
        ("oral nowhere --assignment toy --out sheets", "nowhere"),
        ("replay nowhere ann --assignment toy", "nowhere"),
        ("tournament nowhere --assignment toy --out games", "nowhere"),
    ],
)
def test_a_wrong_argument_is_named_before_any_image_is_built(
    arguments, said, toy, tmp_path, autograder
):
    no_engine = os.environ | {"PATH": str(tmp_path)}
    flags = ["--course", toy, "--container"]
    done = autograder(*arguments.split(), *flags, code=2, env=no_engine, cwd=tmp_path)
    assert said in done.stderr and "podman" not in done.stderr
