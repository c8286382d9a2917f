"""Trees as diagrams, and the pictures that they paint."""

from collections.abc import Mapping, Sequence

from formulas import Path, Tree, size

from genetic_art_checks.canvas import shades, target_of
from searchkit.pictures import Picture, Point

STEP, PLY, MOST = 50, 48, 30


def _lay_out(
    picture: Picture, tree: Tree, corner: Point, marked: Path | None, is_marked: bool = False
) -> tuple[float, float]:
    """Draw a tree from its top left corner. Return its root's x, and the next free x."""
    (left, y), is_marked, below = corner, is_marked or marked == (), []
    for place, branch in enumerate(tree[1:] if isinstance(tree, tuple) else (), 1):
        inner = marked[1:] if marked and marked[0] == place else None
        x, left = _lay_out(picture, branch, (left, y + PLY), inner, is_marked)
        below.append(x)
    x = (below[0] + below[-1]) / 2 if below else left + STEP / 2
    for each in below:
        picture.base.line([(x, y), (each, y + PLY)], "faint")
    label = tree[0] if below else tree if isinstance(tree, str) else f"{tree:.3g}"
    picture.top.circle((x, y), 19, "mark" if is_marked else "plain")
    picture.top.text((x, y), label, size=12)
    picture.height = max(picture.height, y + 26)
    return x, left if below else left + STEP


def draw(trees: Mapping[str, Tree], marked: Path | None = None) -> Picture | None:
    """`trees` are by title. In each, the subtree at the path `marked` is yellow."""
    if sum(map(size, trees.values())) > 2 * MOST:
        return None
    caption = f"The subtree at {marked} is yellow." * (marked is not None)
    picture, left = Picture("The trees" if len(trees) > 1 else "The tree", 0, 0, caption), 10.0
    for title, tree in trees.items():
        x, left = _lay_out(picture, tree, (left, 50), marked)
        picture.top.text((x, 14), title, bold=True)
        left += 30
    picture.width = left
    return picture


def progress(seed: int, log: Sequence[tuple[float, Tree]]) -> Picture:
    """A replay of the nearest tree so far. `log` has (distance, tree) for each measured."""
    picture = Picture("Evolution", 350, 195, "Your nearest picture so far, beside the target.")
    picture.base.image((180, 25), (165, 165), target_of(seed, 24).tolist())
    picture.base.text((262, 12), "the target")
    records: list[tuple[int, float, Tree]] = []
    for number, (distance, tree) in enumerate(log, 1):
        if not records or distance < records[-1][1]:
            records.append((number, distance, tree))
    for number, distance, tree in records[:: -(len(records) // 16 + 1)][::-1]:
        layer = picture.step(
            f"Tree {number:,} has {size(tree)} nodes, at a distance of {distance:.3f}."
        )
        layer.image((5, 25), (165, 165), shades(tree, 24).tolist())
        layer.text((87, 12), "yours")
    return picture
