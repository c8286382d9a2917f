"""Whole runs of `autograder grade`: seeds, reuse, interruptions and the grader's own failures."""

import errno
import json
import os
import re
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from click.testing import CliRunner

from autograder.cli import main
from autograder.store import Store

RIGHT = "def double(n):\n    return 2 * n\ndef half(n):\n    return n // 2\n"
WRONG = RIGHT.replace("2 * n", "3 * n")
SLOW = "import time\ntime.sleep(0.1)\n" + RIGHT


@pytest.fixture
def out(tmp_path):
    return tmp_path / "out"


@pytest.fixture
def arguments(toy, tmp_path, out):
    return ["grade", str(tmp_path / "class"), "--out", str(out), "--course", str(toy)]


@pytest.fixture
def hand_in(tmp_path, write):
    return lambda **work: write(
        tmp_path / "class", {f"{s}/toy.py": code for s, code in work.items()}
    )


@pytest.mark.slow
def test_the_same_seed_gives_the_same_files_whatever_the_jobs(france_copy, tmp_path, autograder):
    course = ["--course", france_copy.root]
    autograder("sample", "france_routes", "--out", tmp_path / "class", "--size", 11, *course)
    (tmp_path / "class/broken-endless-loop/france_routes.py").write_text("print(object())\n1 / 0")
    trees = []
    for jobs in (1, 3):
        out = tmp_path / f"out{jobs}"
        autograder("grade", tmp_path / "class", "--out", out, "--seed", 7, "--jobs", jobs, *course)
        files = [out / "grades.csv", *out.glob("france_routes/*/*.*")]
        trees.append({path.relative_to(out): path.read_bytes() for path in files})
    assert len(trees[0]) == 1 + 3 * 11 and trees[0] == trees[1]


def test_the_default_seed_is_secret_and_kept(arguments, hand_in, autograder, out, results):
    hand_in(ann=WRONG)
    autograder(*arguments)
    seed = json.loads((out / ".private/seed.json").read_text())["seed"]
    assert len(seed) > 25 and (out / ".private").stat().st_mode & 0o077 == 0
    assert not [p for p in out.glob("[!.]*/**/*.*") if seed in p.read_text()]
    first = results(out)
    for stored in (*out.glob("toy/*/result.json"), *out.glob(".private/*.cases")):
        stored.unlink()
    autograder(*arguments)
    assert results(out) == first
    autograder(*arguments, "--out", out.with_name("other"))
    assert results(out.with_name("other"))["ann"]["fingerprint"] != first["ann"]["fingerprint"]


def test_a_result_is_reused_only_while_all_that_decides_it_is_the_same(
    arguments, hand_in, autograder, toy, out
):
    def graded(*extra):
        return autograder(*arguments, *extra).stdout

    hand_in(ann=WRONG, bob=RIGHT)
    assert "Graded 2 submissions; 0 unchanged" in graded("--seed", 1)
    assert "Graded 0 submissions; 2 unchanged" in graded()
    hand_in(ann=RIGHT)
    printed = graded()
    assert "Graded 1 submission; 1 unchanged" in printed
    assert "toy/ann: 2 -> 3 (double), since the submission changed" in printed
    (toy / "assignments/toy/README.md").write_text("A better handout.")
    assert "Graded 0" in graded()
    (out / "toy/bob/result.json").write_text("{")
    assert "Graded 1" in graded()
    checks = toy / "assignments/toy/test_toy.py"
    checks.write_text(checks.read_text().replace("n // 2", "n // 3"))
    assert "toy/bob: 3 -> 1 (half), since the checks changed" in graded()
    assert "Graded 2" in graded("--seed", 2)
    assert "Graded 2" in graded("--time-scale", 2)


@pytest.mark.slow
def test_a_result_that_hit_the_wall_clock_is_graded_again(
    arguments, hand_in, autograder, out, results
):
    hand_in(
        sleeps=RIGHT + "import time\ndef double(n):\n    time.sleep(9)\n",
        loops=RIGHT + "def half(n):\n    while n == 60:\n        pass\n    return n // 2\n",
    )
    autograder(*arguments)
    assert "Graded 0 submissions; 2 unchanged" in autograder(*arguments).stdout  # both are final
    stored = out / "toy/sleeps/result.json"  # as a busy machine would have left it
    stored.write_text(stored.read_text().replace('"provisional": false', '"provisional": true'))
    assert "Graded 1 submission; 1 unchanged" in autograder(*arguments).stdout
    assert "n = 60" in results(out)["loops"]["questions"][1]["message"]


def test_the_graders_own_failure_is_no_zero(arguments, hand_in, autograder, toy, out, results):
    hand_in(ann=RIGHT)
    checks = toy / "assignments/toy/test_toy.py"
    checks.write_text(checks.read_text().replace("n // 2", "n // secret_divisor"))
    assert "grader itself failed" in autograder(*arguments, code=1).stderr
    result = results(out)["ann"]
    assert [(q["status"], q["score"]) for q in result["questions"]] == [
        ("passed", 1),
        ("grader_error", None),
    ]
    assert result["score"] is None and "ann,not graded" in (out / "grades.csv").read_text()
    assert "secret_divisor" not in (out / "toy/ann/feedback.html").read_text()
    assert "secret_divisor" in (out / ".private/errors.log").read_text()


def test_a_judge_that_dies_costs_nobody_else(arguments, hand_in, autograder, toy, out, results):
    hand_in(ann=RIGHT, bob=WRONG, cy=RIGHT)
    checks = toy / "assignments/toy/test_toy.py"
    checks.write_text(
        checks.read_text().replace('fail(f"Wrong for {n}.")', "__import__('os')._exit(9)")
    )
    autograder(*arguments, "--jobs", 1, code=1)
    assert {s: r["score"] for s, r in results(out).items()} == {"ann": 3, "bob": None, "cy": 3}


def wait_for(condition):
    for _ in range(3000):
        if condition():
            return
        time.sleep(0.02)
    raise AssertionError("it never happened")


def processes_in(folder):
    found = []
    for link in Path("/proc").glob("[0-9]*/cwd"):
        try:
            found += [link] if link.readlink().is_relative_to(folder) else []
        except OSError:
            continue
    return found


@pytest.mark.parametrize("blow", [signal.SIGINT, signal.SIGKILL])
@pytest.mark.slow
def test_an_interrupted_run_leaves_nothing_half_done(
    arguments, hand_in, autograder, out, results, tmp_path, blow
):
    hand_in(**{f"s{n}": f"{SLOW}# {n}" for n in range(12)})
    (boxes := tmp_path / "boxes").mkdir()
    run = subprocess.Popen(
        [sys.executable, "-m", "autograder", *arguments, "--jobs", "1"],
        env=os.environ | {"TMPDIR": str(boxes)},
        stderr=subprocess.PIPE,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    wait_for(lambda: list(out.glob("toy/*/result.json")))
    assert processes_in(boxes)
    run.send_signal(blow)
    assert b"Traceback" not in run.communicate()[1] and run.returncode != 0
    wait_for(lambda: not processes_in(boxes) and not list(boxes.glob("autograder-*")))
    done = len(results(out))
    assert 0 < done < 12
    assert f"; {done} unchanged" in autograder(*arguments).stdout
    assert [result["score"] for result in results(out).values()] == [3] * 12


@pytest.mark.slow
def test_a_full_disk_leaves_no_half_result(
    arguments, hand_in, autograder, out, results, monkeypatch
):
    hand_in(ann=RIGHT, bob=RIGHT)
    write_bytes = Path.write_bytes

    def fill_up(path, data):
        if path.parent.name == "bob" and "result" in path.name:
            write_bytes(path, data[:50])
            raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))
        return write_bytes(path, data)

    monkeypatch.setattr(Path, "write_bytes", fill_up)
    run = CliRunner().invoke(main, [*arguments, "--jobs", "1"])
    assert run.exit_code == 1 and "No space left" in run.stderr
    assert not list(out.glob("toy/bob/*result*")) and not list(out.glob("toy/bob/.*"))
    autograder(*arguments)
    assert [result["score"] for result in results(out).values()] == [3, 3]


def test_a_second_run_is_kept_out_of_the_folder(arguments, hand_in, autograder, out):
    hand_in(ann=RIGHT)
    with Store(out).locked():
        assert "Another run is writing" in autograder(*arguments, code=2).stderr
    assert not list(out.glob("toy/*"))


@pytest.mark.slow
def test_a_cluster_gives_the_same_results_even_if_a_worker_is_killed(
    arguments, hand_in, autograder, out, results, tmp_path
):
    distributed = pytest.importorskip("distributed")
    hand_in(**{f"s{n}": f"{SLOW if n % 2 else WRONG}# {n}" for n in range(16)})
    autograder(*arguments, "--seed", 5, "--out", tmp_path / "local")
    options = {"host": "127.0.0.1", "n_workers": 0, "dashboard_address": None}
    with distributed.LocalCluster(**options) as cluster:
        address = cluster.scheduler_address
        start = [
            sys.executable,
            "-m",
            "distributed.cli.dask_worker",
            address,
            "--host",
            "127.0.0.1",
        ]
        start += ["--nthreads", "1", "--no-nanny", "--no-dashboard"]
        workers = [subprocess.Popen(start, cwd=tmp_path, stderr=subprocess.DEVNULL) for _ in "ab"]
        try:
            cluster.wait_for_workers(2, timeout=120)
            command = [sys.executable, "-m", "autograder", *arguments, "--seed", "5"]
            run = subprocess.Popen([*command, "--scheduler", address])
            wait_for(lambda: len(list(out.glob("toy/*/result.json"))) >= 3)
            workers[0].kill()
            assert len(results(out)) < 16
            assert run.wait() == 0
        finally:
            for worker in workers:
                worker.kill()
                worker.wait()
    assert results(out) == results(tmp_path / "local")


def test_a_picture_that_cannot_be_drawn_takes_no_verdict_away(
    arguments, hand_in, autograder, toy, out, results
):
    hand_in(ann=WRONG)
    checks = toy / "assignments/toy/test_toy.py"
    checks.write_text(checks.read_text().replace('{n}.")', '{n}.", picture=lambda: 1 / 0)'))
    autograder(*arguments)
    assert results(out)["ann"]["score"] == 2


@pytest.mark.slow
def test_exporting_to_nbgrader_needs_no_activated_environment(
    arguments, hand_in, autograder, toy, out
):
    pytest.importorskip("nbgrader")
    hand_in(ann=RIGHT)
    autograder(*arguments)
    export = ["export", out, "--format", "nbgrader", "--out", out / "book.db", "--course", toy]
    autograder(*export, env=os.environ | {"PATH": str(out)})
    assert (out / "book.db").stat().st_size


def test_an_appeal_meets_the_cases_and_the_checks_of_the_time(
    arguments, hand_in, autograder, toy, out, results, tmp_path
):
    hand_in(ann=RIGHT + "def double(n):\n    return 0\n")
    autograder(*arguments)
    before = results(out)
    Store(out).seed(12345)
    for checks in (toy / "assignments/toy").rglob("test_toy.py"):
        checks.write_text("raise SystemExit\n")
    replay = ("replay", out, "ann", "--assignment", "toy", "--course", toy)
    said = autograder(*replay).stdout
    assert before["ann"]["questions"][0]["message"] in said
    assert ("checks have changed" in said, "may not be the same" in said) == (True, False)
    assert "Every verdict is the same." in said
    (mended := tmp_path / "mended.py").write_text(RIGHT)
    assert "It differs on double." in autograder(*replay, "--solution", mended).stdout
    assert results(out) == before


def test_identical_submissions_are_graded_once(arguments, hand_in, autograder, toy, out, results):
    checks = toy / "assignments/toy/test_toy.py"
    counted = '"""half halves."""\n    print("half is being checked")'
    checks.write_text(checks.read_text().replace('"""half halves."""', counted))
    hand_in(ann=WRONG, bob=RIGHT, cyd=WRONG, dan=WRONG)
    done = autograder(*arguments)
    assert done.stderr.count("half is being checked") == 2 and "Graded 4" in done.stdout
    graded = results(out)
    assert graded["dan"] | {"student": "ann", "origin": graded["ann"]["origin"]} == graded["ann"]
    page = (out / "toy/dan/feedback.html").read_text()
    assert re.search(r"\bdan\b", page) and not re.search(r"\bann\b", page)
