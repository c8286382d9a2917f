"""A picture of a search on a small game: what it looked at, pruned, and should have pruned."""

from collections.abc import Collection
from typing import Any

from searchkit._base.game_tree import GameTree
from searchkit.games.facts import facts_of
from searchkit.pictures import Colour, Layer, Picture, Point

MOST_LEAVES = 32
COLUMN, ROW, MARGIN, SIZE = 54, 78, 60, 15
Line = tuple[Any, ...]  # the states from the start to one place in the picture


def draw_tree(
    title: str,
    game: GameTree[Any],
    depth: int,
    move: Any = None,
    touched: Collection[Any] = (),
    culprits: Collection[Any] = (),
) -> Picture | None:
    """The game as far as `depth`, with true values. A shared state is drawn once for each way."""
    facts = facts_of(game)
    shown = min(facts.height, max([depth, *(facts.ply[state] for state in culprits)]))
    if (leaves := facts.leaves(shown)) > MOST_LEAVES or shown > 12:
        return None
    width = max(leaves * COLUMN + 2 * MARGIN, 340)
    places = _lay_out(game, shown, (width - (leaves - 1) * COLUMN) / 2)
    best, label = facts.best_moves(depth), _labels(game)
    caption = _caption(depth, touched, culprits, move, best)
    if any(each.startswith("#") for each in label.values()):
        caption += (
            " The values are too close to print, so #1 is the lowest, #2 the next, and so on."
        )
    picture = Picture(title, width, shown * ROW + 80, caption)
    for ply in range(shown + 1):
        side = "Max" if game.max_starts == (ply % 2 == 0) else "Min"
        picture.base.text((8, 34 + ply * ROW), side, size=12, anchor="start")
    if shown > depth:
        y = 44 + (depth + 0.5) * ROW
        picture.base.line([(8, y), (width - 8, y)], "bad", 1, dashed=True)
        picture.base.text((8, y - 9), f"depth {depth}", "bad", 11, anchor="start")
    for line, place in places.items():
        state, ply = line[-1], len(line) - 1
        pruned = bool(touched) and state not in touched
        colour: Colour = "bad" if state in culprits else "faint" if pruned else "plain"
        if ply == 1 and (state == move or (state in best and move not in best)):
            ink: Colour = "yours" if state == move else "better"
            picture.base.line([places[line[:-1]], place], ink, 4)
        elif ply:
            picture.base.line([places[line[:-1]], place], colour, 1.3, dashed=pruned)
        value = label[facts.value_at(state, max(depth - ply, 0))]
        is_leaf = ply == shown or game.is_over(state)
        _draw_state(picture.top, game, state, place, colour, value, is_leaf)
    return picture


def _labels(game: GameTree[Any]) -> dict[float, str]:
    """A short text for each value, which no other value has."""
    labels = {value: f"{value:.4g}" for value in sorted(map(game.value, game.states))}
    if len(set(labels.values())) == len(labels):
        return labels
    return {value: f"#{rank}" for rank, value in enumerate(labels, 1)}


def _lay_out(game: GameTree[Any], plies: int, left: float) -> dict[Line, Point]:
    """Leaves go side by side, and each other state goes above the middle of its moves."""
    places: dict[Line, Point] = {}
    leaves: list[Line] = []

    def place(line: Line) -> float:
        children = game.successors(line[-1]) if len(line) <= plies else []
        below = [place((*line, child)) for child in children]
        x = (below[0] + below[-1]) / 2 if below else left + len(leaves) * COLUMN
        leaves.extend([] if below else [line])
        places[line] = (x, 34 + (len(line) - 1) * ROW)
        return x

    place((game.start,))
    return places


def _draw_state(
    layer: Layer,
    game: GameTree[Any],
    state: Any,
    place: Point,
    colour: Colour,
    value: str,
    is_leaf: bool,
) -> None:
    x, y = place
    if game.is_over(state):
        layer.box((x - SIZE, y - SIZE), (2 * SIZE, 2 * SIZE), colour, 1.5)
    else:
        tip = -1.5 * SIZE if game.max_to_move(state) else 1.5 * SIZE
        base = y - tip / 2
        layer.polygon([(x - 1.3 * SIZE, base), (x + 1.3 * SIZE, base), (x, y + tip)], colour, 1.5)
    name = state if isinstance(state, str) and state else repr(state).replace(" ", "")
    layer.text(place, name, size=12 if len(name) < 4 else 9, bold=len(name) < 4, halo=len(name) > 5)
    if is_leaf:
        layer.text((x, y + SIZE + 17), value, "purple", bold=True)
    else:
        at = (x + SIZE + 4, y + (-6 if game.max_to_move(state) else 8))
        layer.text(at, value, "purple", anchor="start", bold=True, halo=True)


def _caption(
    depth: int, touched: Collection[Any], culprits: Collection[Any], move: Any, best: list[Any]
) -> str:
    sentences = {
        f"Numbers are the true values at depth {depth}. A square ends the game.": True,
        "Your move is blue.": move is not None and best,
        "A best move is green.": best and move not in best,
        "You never looked at the grey states.": touched,
        "You looked at the orange states, which should have been left alone.": culprits,
    }
    return " ".join(sentence for sentence, applies in sentences.items() if applies)
