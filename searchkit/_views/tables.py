"""Tables in the terminal, in which every cell stays text."""

from collections.abc import Iterable, Sequence

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from searchkit._base.text import printable


def print_table(header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table. Columns that begin with digits are set to the right."""
    cells = [[printable(str(cell)) for cell in row] for row in rows]
    table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False)
    for position, name in enumerate(header):
        numeric = position and any(row[position][:1].isdigit() for row in cells)
        table.add_column(Text(name), justify="right" if numeric else "left", overflow="fold")
    for row in cells:
        table.add_row(*map(Text, row))
    console = Console()
    console.width = console.width if console.is_terminal else 400
    console.print(table)
