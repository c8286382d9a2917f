"""The workflow's own `run:` steps, with stand-ins for GitHub's actions and its API."""

import json
import os
import re
import shutil
import subprocess
import sys
import sysconfig
import venv
import zipfile
from pathlib import Path

import pytest
import yaml

from autograder.sandbox.confinement import missing_landlock, missing_seccomp

TOKENS = {"secrets.STUDENT_REPOSITORIES_TOKEN": "made-up-secret", "github.token": "made-up-token"}
GH = """#!/bin/bash
set -eu
test "$GH_TOKEN" = made-up-token
case "$1 $2" in
    "api repos/o/course") jq -r "$4" "$SERVICE/repository.json" ;;
    "api repos/o/course/actions/artifacts?name=results&"*) jq -r "$4" "$SERVICE/artifacts.json" ;;
    "run download") cp -r "$SERVICE/$3/$7" "$9" ;;
    *) exit 1 ;;
esac
"""


class Actions:
    """Runs each job in a new folder, with a Python that has the dependencies and no engine."""

    def __init__(self, folder, course):
        self.folder, self.course, self.runs = folder, course, []
        self.workflow = yaml.safe_load((course / ".github/workflows/grade.yml").read_text())
        venv.create(python := folder / "python", symlinks=True)
        self.bin = python / "bin"
        for package in Path(sysconfig.get_path("purelib")).iterdir():
            if not re.match(r".*\.pth|search_course|searchkit|autograder", package.name):
                (next(python.glob("lib/*/site-packages")) / package.name).symlink_to(package)
        (self.bin / "gh").write_text(GH)
        (self.bin / "gh").chmod(0o755)

    def run(self, visibility="private"):
        """The run's artifacts, or the output of the step that failed."""
        (self.folder / "repository.json").write_text(json.dumps({"visibility": visibility}))
        (self.folder / "artifacts.json").write_text(json.dumps({"artifacts": self.runs[::-1]}))
        number = len(self.runs) + 1
        artifacts = self.folder / str(number)
        for name, job in self.workflow["jobs"].items():
            (workspace := artifacts / f"{name}-job").mkdir(parents=True, exist_ok=True)
            for step in job["steps"]:
                if "uses" in step:
                    self._use(step["uses"], step.get("with", {}), workspace, artifacts)
                elif (done := self._shell(step, workspace, artifacts)).returncode:
                    return done.stdout + done.stderr
        created = f"2024-03-{number:02}T00:00:00Z"
        self.runs.append({"expired": False, "created_at": created, "workflow_run": {"id": number}})
        return artifacts

    def _shell(self, step, workspace, artifacts):
        assert "${{" not in step["run"]  # which would paste text into a script
        environment = {name: TOKENS[value[4:-3]] for name, value in step.get("env", {}).items()}
        environment |= {
            "PATH": f"{self.bin}:{os.environ['PATH']}",
            "PIP_NO_INDEX": "1",
            "PIP_DISABLE_PIP_VERSION_CHECK": "1",
            "SERVICE": str(self.folder),
            "GITHUB_REPOSITORY": "o/course",
            "GITHUB_SERVER_URL": "https://git.example",
            "GITHUB_STEP_SUMMARY": str(artifacts / "summary.md"),
        }
        command = ["bash", "--noprofile", "--norc", "-eo", "pipefail", "-c", step["run"]]
        return subprocess.run(
            command, cwd=workspace, env=environment, capture_output=True, text=True
        )

    def _use(self, action, inputs, workspace, artifacts):
        match action.partition("@")[0]:
            case "actions/checkout":
                assert inputs["persist-credentials"] is False
                subprocess.run(["git", "clone", "--quiet", self.course, workspace], check=True)
            case "actions/upload-artifact":
                path, artifact = workspace / inputs["path"], artifacts / inputs["name"]
                hidden = () if inputs.get("include-hidden-files") else (".*",)
                if path.is_dir():
                    shutil.copytree(path, artifact, ignore=shutil.ignore_patterns(*hidden))
                else:
                    artifact.mkdir()
                    shutil.copy(path, artifact)
            case "actions/download-artifact":
                shutil.copytree(artifacts / inputs["name"], workspace, dirs_exist_ok=True)
            case other:
                assert other == "actions/setup-python"


@pytest.fixture
def initialised(cli, toy_course, tmp_path):
    policy = "late_percent_per_day = 10\n[policy.due]\ntoy = 2024-02-05\nnext_toy = 2999-01-01"
    cli("init", tmp_path / "course", "--course", toy_course(tmp_path / "original", policy))
    return tmp_path / "course"


def test_the_workflows_pass_actionlint(initialised, course):
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not on the PATH")
    text = (workflow := initialised / ".github/workflows/grade.yml").read_text()
    scheduled, changes = re.subn(r"# (schedule:|  - cron)", r"\1", text)
    assert changes == 2
    workflow.with_name("scheduled.yml").write_text(scheduled)
    files = [*workflow.parent.iterdir(), *(course.root / ".github/workflows").iterdir()]
    done = subprocess.run(["actionlint", *files], capture_output=True, text=True)
    assert (done.returncode, done.stdout) == (0, "")


def test_the_job_that_runs_submissions_has_no_token(initialised):
    workflow = yaml.safe_load((initialised / ".github/workflows/grade.yml").read_text())
    collect, grade = workflow["jobs"]["collect"], workflow["jobs"]["grade"]
    assert workflow["permissions"] == {}
    assert not re.search("secrets|token|permissions|checkout", str([grade, workflow["env"]]))
    assert "autograder grade" not in str(collect)
    assert [step["name"] for step in collect["steps"] if "secrets" in str(step)] == ["Collect"]


def test_the_engine_holds_no_course_and_can_be_renewed(initialised, cli):
    (wheel,) = (initialised / ".github/engine").iterdir()
    with zipfile.ZipFile(wheel) as archive:
        assert not [name for name in archive.namelist() if re.search("reference/|\\.pyc", name)]
    wheel.rename(wheel.with_name("search_course-0.1-py3-none-any.whl"))
    (workflow := initialised / ".github/workflows/grade.yml").write_text("edited")
    cli("init", initialised, "--update")
    assert list(wheel.parent.iterdir()) == [wheel]
    assert workflow.read_text() == "edited"


def test_two_runs_against_local_repositories(initialised, repository, right, tmp_path):
    if reason := missing_landlock() or missing_seccomp() or (not shutil.which("jq") and "no jq"):
        pytest.skip(reason)
    repository("right").commit("2024-02-05T12:00", {"toy/toy.py": right})
    repository("late").commit("2024-02-07T12:00", {"toy/toy.py": right})
    half = repository("half").commit("2024-02-05T12:00", {"toy/toy.py": right.replace("+", "-")})
    repository("empty")
    students = ["right", "late", "half", "empty", "missing"]
    table = "Student;Repo URL\n" + "".join(f"{each};{tmp_path / each}\n" for each in students)
    own = repository("course").commit("2024-02-01T12:00", {"class/repositories.csv": table})
    actions = Actions(tmp_path / "github", initialised)
    assert "make it private" in actions.run(visibility="public")

    def grades(artifacts):
        assert isinstance(artifacts, Path), artifacts
        rows = (artifacts / "results/grades.csv").read_text("utf-8-sig").splitlines()
        return dict(row.split(",") for row in rows[1:])

    first = actions.run()
    expected = {"right": "3", "late": "2.4", "half": "2", "empty": "missing"}
    assert grades(first) == expected | {"missing": "not graded"}
    assert "missing: the repository was not collected" in (first / "summary.md").read_text()

    half.commit("2024-02-05T13:00", {"toy/toy.py": right})  # dated in time, and pushed today
    extension = "student,assignment,days,reason\nlate,toy,1,illness\n"
    own.commit("2024-02-08T12:00", {"class/extensions.csv": extension})
    second = actions.run()
    assert grades(second) == grades(first) | {"late": "2.7"}
    seeds = {(each / "results/.private/seed.json").read_text() for each in (first, second)}
    assert len(seeds) == 1
    assert "Graded 0 submissions; 3 unchanged" in (second / "summary.md").read_text()
    files = [path for path in second.rglob("*") if path.is_file()]
    assert not [path for path in files if b"made-up-" in path.read_bytes()]

    # The installed engine hands on the same engine.
    again = [actions.bin / "autograder", "init", tmp_path / "again", "--course", initialised]
    subprocess.run(again, check=True, capture_output=True, env={})
    wheels = [next(each.glob(".github/engine/*")) for each in (initialised, tmp_path / "again")]
    assert wheels[0].read_bytes() == wheels[1].read_bytes()
    assert (
        f'PYTHON: "3.{sys.version_info.minor}"'
        in (tmp_path / "again/.github/workflows/grade.yml").read_text()
    )
