"""Pictures of graphs with cycles, of trees, and of a chase."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from solving_examples import ChasePosition

from searchkit.pictures import Colour, Picture

RADIUS = 25
MOST_NODES, MOST_LEAVES = 16, 24


def network(
    title: str,
    caption: str,
    arcs: Mapping[Any, Sequence[Any]],
    notes: Mapping[Any, tuple[str, Colour]],
    ringed: Any,
) -> Picture | None:
    """Nodes round a circle, each with a note and a colour."""
    if len(arcs) > MOST_NODES:
        return None
    reach = 45 + 13 * len(arcs)
    middle = reach + 60
    picture = Picture(title, 2 * middle, 2 * middle, caption)
    outward = {n: 1j ** (4 * i / len(arcs) + 2) for i, n in enumerate(arcs)}
    place = {node: complex(middle, middle) + reach * outward[node] for node in arcs}
    for node, children in arcs.items():
        for child in dict.fromkeys(children):
            if child == node:
                turns = [-(1j ** (0.75 + i / 6)) for i in range(16)]
                line = [place[node] + outward[node] * (RADIUS + 12 + 14 * t) for t in turns]
            else:
                way = (place[child] - place[node]) / abs(place[child] - place[node])
                line = [place[node] + way * (RADIUS + 5j), place[child] - way * (RADIUS + 5 - 5j)]
            picture.base.line([(z.real, z.imag) for z in line], width=1.2, arrow=True)
    for node, (note, colour) in notes.items():
        x, y = place[node].real, place[node].imag
        if node == ringed:
            picture.top.circle((x, y), RADIUS + 4, colour)
        picture.top.circle((x, y), RADIUS, colour)
        picture.top.text(
            (x, y - 8), node if node and isinstance(node, str) else repr(node), bold=True
        )
        picture.top.text((x, y + 8), note, size=11)
    return picture


class Branch(NamedTuple):
    """A tree to draw. `note` labels the line that leads to it."""

    label: str
    colour: Colour
    below: Sequence["Branch"]
    note: str = ""

    def size(self) -> tuple[int, int]:
        """Its leaves, and its levels."""
        sizes = [each.size() for each in self.below] or [(1, 0)]
        return sum(leaves for leaves, _ in sizes), 1 + max(levels for _, levels in sizes)


def tree_picture(title: str, tree: Branch, caption: str, column: int = 70) -> Picture | None:
    """A tree of labelled boxes, from the top down."""
    leaves, levels = tree.size()
    if leaves > MOST_LEAVES:
        return None
    picture = Picture(title, column * leaves + 10, 56 * levels - 10, caption)

    def draw(branch: Branch, left: float, y: float) -> float:
        x = left + column * branch.size()[0] / 2
        for child in branch.below:
            end = draw(child, left, y + 56)
            picture.base.line([(x, y + 12), (end, y + 44)], "faint")
            picture.top.text(((x + 2 * end) / 3, y + 32), child.note, "purple", 11, halo=True)
            left += column * child.size()[0]
        picture.top.box((x - column / 2 + 4, y - 12), (column - 8, 24), branch.colour)
        picture.top.text((x, y), branch.label, size=12)
        return x

    draw(tree, 5, 22)
    return picture


def solution_picture(graph: Mapping[Any, tuple[str, Any]], tree: Any) -> Picture | None:
    """A solution tree."""

    def branch(node: Any, subtrees: Any) -> Branch:
        colour: Colour = "mark" if graph[node][0] == "or" else "yours" if subtrees else "better"
        return Branch(str(node), colour, [branch(*subtree) for subtree in subtrees])

    caption = "OR nodes are yellow, AND nodes blue, and those that need nothing green."
    return tree_picture("Your solution tree", branch(*tree), caption, 104)


def chase_picture(rows: int, cols: int, play: Sequence[ChasePosition]) -> Picture:
    """A chase, ply by ply."""
    picture = Picture("Perfect play by your table", 56 * cols + 8, 56 * rows + 8)
    for cell in range(rows * cols):
        picture.base.box((4 + 56 * (cell % cols), 4 + 56 * (cell // cols)), (56, 56), "faint")
    for ply, (cat, mouse, turn) in enumerate(play):
        layer = picture.step(f"Ply {ply}: " + ("caught" if cat == mouse else f"the {turn} to move"))
        animals: list[tuple[Any, str, Colour]] = [(mouse, "mouse", "yours"), (cat, "cat", "bad")]
        for (row, col), name, colour in animals:
            layer.circle((32 + 56 * col, 32 + 56 * row), 23, colour)
            layer.text((32 + 56 * col, 32 + 56 * row), name, size=12)
    return picture
