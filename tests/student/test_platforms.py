"""A student's first hour, by the release's README: on this system, and on Windows under Wine."""

import os
import shutil
import ssl
import subprocess
import sys
import zipfile
from functools import partial

import pytest

pytestmark = pytest.mark.slow

NAME = "france_routes"
LOOP = "def breadth_first(problem):\n    print('né → nowhere')\n    while True:\n        pass\n"


def execute(*command, cwd=None, env=None, code=0):
    done = subprocess.run(
        list(map(str, command)),
        cwd=cwd,
        env=os.environ | (env or {}),
        input=b"",
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        timeout=900,
    )
    said = done.stdout.decode(errors="replace")
    assert done.returncode == code and "Traceback" not in said, said
    return said


@pytest.fixture
def native():
    """How to run a program, the Python to start from, and where a venv keeps its programs."""
    return execute, sys.executable, ".venv/Scripts/{}.exe" if os.name == "nt" else ".venv/bin/{}"


@pytest.fixture
def wine(tmp_path):
    """The same for conda-forge's Python for Windows. Wine 8 can run none after 3.11."""
    if not (shutil.which("wine") and shutil.which("micromamba")):
        pytest.skip("wine and micromamba are not both on the PATH")
    home = tmp_path / "python"
    packages = ["--platform=win-64", "--channel=conda-forge", "python=3.11"]
    execute("micromamba", "create", "--quiet", "--yes", "--prefix", home, *packages)
    for name in ("lib", "bin"):  # laid out for Linux, and `lib` hides `Lib`
        shutil.rmtree(home / name, ignore_errors=True)
    env = {
        "WINEPREFIX": str(tmp_path / "wine"),
        "WINEDEBUG": "-all",
        "WINEDLLOVERRIDES": "ucrtbase=n,b",
        "LC_ALL": "C.UTF-8",
        "PIP_FIND_LINKS": "",
    }
    if bundle := ssl.get_default_verify_paths().cafile:
        env["PIP_CERT"] = f"Z:{bundle}"
    run = partial(execute, "wine", env=env)
    run("wineboot", "-i")
    run("winecfg", "-v", "win10")
    assert "win32" in run(home / "python.exe", "-c", "import sys; print(sys.platform)")
    yield run, home / "python.exe", ".venv/Scripts/{}.exe"
    subprocess.run(["wineserver", "--wait"], env=os.environ | env, timeout=60)


@pytest.mark.parametrize("system", ["native", "wine"])
def test_a_student_installs_checks_and_hands_in(system, request, pristine, france, tmp_path):
    run, python, program = request.getfixturevalue(system)
    folder = shutil.copytree(pristine, tmp_path / "Zoé's search course")
    run(python, "-m", "venv", ".venv", cwd=folder)

    def command(name, *arguments, code=0):
        return run(folder / program.format(name), *arguments, cwd=folder, code=code)

    def save(name, text):  # as Notepad does
        (folder / NAME / name).write_text(text, encoding="utf-8-sig", newline="\r\n")

    command("pip", "install", "--quiet", "-e", ".")
    assert "0 of 20" in command("autograder", "check", NAME, code=1)

    save(f"{NAME}.py", LOOP)
    said = command("autograder", "check", NAME, "-q", "breadth_first", code=1)
    assert "out of time" in said and "nowhere" in said

    save(f"{NAME}.py", france.solution + "\ndef safe_scale(roads, longitude):\n    return 99\n")
    assert "safe_scale" in command("pytest", NAME, "-k", "safe_scale", "-x", code=1)

    save(f"{NAME}.py", france.solution)
    save(f"test_own_{NAME}.py", france.tests)
    assert "20 of 20" in command("autograder", "check", NAME, "--html", "--time-scale", 3)
    assert "<svg" in (folder / NAME / "feedback.html").read_text("utf-8")
    assert " passed" in command("pytest", NAME, "-k", "greedy")
    command("autograder", "submit", NAME, "--time-scale", 3)
    with zipfile.ZipFile(next(folder.rglob(f"{NAME}.zip"))) as archive:
        assert any(name.endswith(f"test_own_{NAME}.py") for name in archive.namelist())
