"""What an experiment shows: tables in the terminal, and plots and pictures as files."""

import sys
import traceback
from collections.abc import Callable, Iterable, Mapping, Sequence
from pathlib import Path

from searchkit._views.pages import picture_page
from searchkit._views.tables import print_table
from searchkit.pictures import Picture


def show_table(title: str, header: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    """Print a table."""
    print(f"{title}\n")
    print_table(header, ([f"{c:,.2f}" if isinstance(c, float) else c for c in row] for row in rows))
    print()


def show_plot(
    name: str,
    title: str,
    lines: Mapping[str, Sequence[tuple[float, float]]],
    x: str,
    y: str,
    *,
    log_y: bool = False,
) -> None:
    """Plot labelled lines into `<name>.png` in the current folder."""
    from matplotlib.figure import Figure

    figure = Figure(figsize=(7, 4.5), layout="constrained")
    axes = figure.subplots()
    for label, points in lines.items():
        axes.plot(*zip(*points), label=label, marker="o" if len(points) < 25 else "")
    axes.set(title=title, xlabel=x, ylabel=y, yscale="log" if log_y else "linear")
    axes.legend()
    figure.savefig(f"{name}.png", dpi=110)
    print(f"{title}: open {Path(name + '.png').resolve()}")


def show_pictures(name: str, *pictures: Picture) -> None:
    """Write pictures into `<name>.html` in the current folder."""
    path = Path(f"{name}.html").resolve()
    path.write_text(picture_page(pictures), encoding="utf-8")
    print(f"{pictures[0].title if len(pictures) == 1 else 'The pictures'}: open {path}")


def run_experiment(main: Callable[[], None]) -> None:
    """Run an experiment, and say so plainly if a function that it needs is not written yet."""
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 6000))
    try:
        main()
    except NotImplementedError as error:
        function = traceback.extract_tb(error.__traceback__)[-1].name
        sys.exit(f"The experiment needs your {function}. Write it, and run this again.")
