"""What the judge compiles for its workers, and what it must leave to their limits."""

import pytest

from searchkit._runtime.compiling import unpacked, with_code
from searchkit._runtime.messages import Load

CELL = r"('time', '', 'try:\n  pass\n\x66inally:\n  pass')"


def packed(tmp_path, source):
    (main := tmp_path / "toy.py").write_text(source, encoding="utf-8")
    return with_code(Load(str(main), (), (), ())).compiled[main.name]


def test_ordinary_code_is_compiled_ahead(tmp_path):
    statements = unpacked(packed(tmp_path, "import math\n\ndef f():\n    pass\n"))
    assert [(each.line, each.may_hang) for each in statements] == [(1, True), (3, False)]


@pytest.mark.parametrize(
    "source",
    [
        "try:\n    pass\nfinally:\n    pass\n",
        f"get_ipython().run_cell_magic{CELL}\n",
        f"get_ipython().\uff52un_cell_magic{CELL}\n",
        "x = 1\n" * 20_000,
        "def (",
    ],
    ids=["finally", "escaped in a cell", "and under another spelling", "long", "unreadable"],
)
def test_this_is_left_to_the_worker(tmp_path, source):
    assert packed(tmp_path, source) == b""
