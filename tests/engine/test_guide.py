import re
import shlex


def test_following_the_guide_adds_an_assignment(course, tmp_path, write, autograder, results):
    guide, mine = (course.root / "docs/adding-an-assignment.md").read_text(), tmp_path / "mine"
    autograder("init", mine)
    files = dict(re.findall(r"^`(\S+)`\n```\w+\n(.*?)^```", guide, re.MULTILINE | re.DOTALL))
    write(mine, files)
    for line in re.search(r"```sh\n(.*?)```", guide, re.DOTALL)[1].splitlines():
        autograder(*shlex.split(line)[1:], cwd=mine)
    assert "raise NotImplementedError" in (mine / "handout/reach/reach.py").read_text()

    work = {"ann/reach.py": files["reference/reach/solution.py"]}
    work["bob/reach.py"] = files["reference/reach/wrong/reachable/one_step.py"]
    autograder("grade", write(tmp_path / "class", work), "--out", tmp_path / "out", cwd=mine)
    statuses = {s: r["questions"][0]["status"] for s, r in results(tmp_path / "out").items()}
    assert statuses == {"ann": "passed", "bob": "failed"}
