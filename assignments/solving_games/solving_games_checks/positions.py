"""Games with cycles whose outcomes are planted, and the promises about them."""

from collections.abc import Iterator
from dataclasses import dataclass
from random import Random
from typing import Any, NoReturn

from searchkit.answers import FORGOT_RETURN, as_int, as_sequence, frozen, show
from searchkit.failure import fail
from searchkit.games import STATE_NAMES
from searchkit.pictures import Colour
from searchkit.solution import Solution
from solving_games_checks.pictures import network

Entry = tuple[str, int | None]
COLOURS: dict[str, Colour] = {"won": "better", "lost": "bad", "drawn": "plain"}

NO_MOVE = "A player who cannot move has lost, at depth 0."
TWO_MOVES = "Two moves to one position are counted in one place and merged in another."
TOO_SOON_LOST = "A position is lost only when every move leads to one that is won for the opponent."
WINNER_HURRIES = "The winner takes the quickest win. Settle positions in order of depth."
LOSER_DELAYS = "The loser holds out for as long as possible."
GOES_ROUND = "Any winning move is taken. Unless it is the quickest, play can go round for ever."


@dataclass(frozen=True, eq=False)
class Solved:
    """A game, and each position's depth: even if it is lost, odd if won, and None if drawn."""

    moves: dict[Any, list[Any]]
    depths: dict[Any, int | None]

    def entry(self, position: Any) -> Entry:
        """What the table should say."""
        depth = self.depths[position]
        return ("drawn" if depth is None else "won" if depth % 2 else "lost", depth)

    def best_moves(self, position: Any) -> list[Any]:
        """The moves that bring the end one ply nearer, or keep a draw."""
        depth = self.depths[position]
        wanted = None if depth is None else depth - 1
        return [move for move in self.moves[position] if self.depths[move] == wanted]

    def fail(self, position: Any, problem: str, misconception: str = "") -> NoReturn:
        """Fail, with the truth about the position's moves and a picture of the game."""
        truth = ", ".join(f"{show(m)} {show(self.entry(m))}" for m in self.moves[position])
        notes = {
            each: (f"{outcome} {'' if depth is None else depth}", COLOURS[outcome])
            for each in self.moves
            for outcome, depth in [self.entry(each)]
        }
        caption = "True outcomes and depths. The position in question has a double ring."
        fail(
            f"{problem} " + (f"Its moves lead to: {truth}." if truth else "It has no moves."),
            misconception=misconception,
            picture=lambda: network("The counterexample", caption, self.moves, notes, position),
        )


def written_out(text: str) -> Solved:
    """A game such as "A1:B B0: C-:C": each position, its depth or a dash, and its moves."""
    words = text.split()
    depths = {word[0]: None if word[1] == "-" else int(word[1]) for word in words}
    return Solved({word[0]: list(word[3:]) for word in words}, depths)


def planted_game(rng: Random, size: int, names: str) -> Solved:
    """Choose the depths first, and then moves that bear them out."""
    deepest = rng.randint(2, size - 3)
    choices = [None, None, *range(deepest + 1)]
    planted = [*range(deepest + 1), *rng.choices(choices, k=size - deepest - 1)]
    depths = dict(zip(rng.sample(STATE_NAMES[names](size), size), rng.sample(planted, size)))
    moves: dict[Any, list[Any]] = {}
    for position, depth in depths.items():
        best = [p for p in depths if depths[p] == (None if depth is None else depth - 1)]
        no_better = [p for p in depths if _is_no_better(depths[p], depth)]
        chosen = [rng.choice(best), *rng.choices(no_better, k=rng.randint(0, 3))] if best else []
        moves[position] = rng.sample(chosen, len(chosen))
    return Solved(moves, depths)


def _is_no_better(after: int | None, depth: int | None) -> bool:
    if depth is None:
        return after is None or after % 2 == 1
    if depth % 2:
        return after is None or after % 2 == 1 or after >= depth - 1
    return after is not None and after % 2 == 1 and after < depth


def smaller_solved(game: Solved) -> Iterator[Solved]:
    """The game without a position or a move, where every position keeps a best move."""
    moves = game.moves
    changed = [
        {p: [move for move in moves[p] if move != gone] for p in moves if p != gone}
        for gone in moves
    ]
    changed += [
        moves | {p: ms[:i] + ms[i + 1 :]} for p, ms in moves.items() for i in range(len(ms))
    ]
    for rest in filter(None, changed):
        smaller = Solved(rest, game.depths)
        if all(game.depths[p] == 0 or smaller.best_moves(p) for p in rest):
            yield smaller
    name = dict(zip(moves, "ABCDEFGHIJKLMNOPQRSTUVWXYZ"))
    if set(moves) != set(name.values()):
        renamed = {name[p]: [name[move] for move in moves[p]] for p in moves}
        yield Solved(renamed, {name[p]: game.depths[p] for p in moves})


def read_entry(table: Any, position: Any) -> tuple[Any, ...]:
    """A position's (outcome, depth) in the student's table."""
    if not isinstance(table, dict):
        fail(
            f"The answer should be a dictionary, but it is {show(table)}.",
            misconception=FORGOT_RETURN if table is None else "",
        )
    if position not in table:
        fail(f"The table has no entry for {show(position)}. Drawn positions need one too.")
    return as_sequence(table[position], f"The entry for {show(position)}", 2)


def _first_difference(solution: Solution, game: Solved, fields: int) -> tuple[Any, Any] | None:
    """The wrong entry that is nearest to the end of the game, since the others may follow."""
    table = solution.remember(game, lambda: solution.call("retrograde", moves=game.moves))
    for position in sorted(game.moves, key=lambda p: (game.depths[p] is None, game.depths[p])):
        if (entry := read_entry(table, position))[:fields] != game.entry(position)[:fields]:
            return position, entry
    return None


def expect_outcomes(solution: Solution, game: Solved) -> None:
    """Every position is rightly called won, lost or drawn."""
    if found := _first_difference(solution, game, 1):
        position, (outcome, _) = found
        moves, truth = game.moves[position], game.entry(position)[0]
        why = TOO_SOON_LOST if outcome == "lost" else "" if moves else NO_MOVE
        game.fail(
            position,
            f"It calls {show(position)} {show(outcome)}, but for the player to move it is {truth}.",
            TWO_MOVES if len(set(moves)) < len(moves) and outcome != "won" else why,
        )


def expect_depths(solution: Solution, game: Solved) -> None:
    """Every position has the depth of best play."""
    if found := _first_difference(solution, game, 2):
        position, (_, depth) = found
        outcome, truth = game.entry(position)
        possible = [d + 1 for m in game.moves[position] if (d := game.depths[m]) is not None]
        why = {"won": WINNER_HURRIES, "lost": LOSER_DELAYS}.get(outcome, "")
        game.fail(
            position,
            f"It gives the {outcome} position {show(position)} depth {show(depth)}, not {truth}.",
            NO_MOVE if truth == 0 else why if depth in possible else "",
        )


def expect_perfect_moves(solution: Solution, game: Solved) -> None:
    """From every position, the move wins soonest, keeps the draw, or loses latest."""
    table = {position: game.entry(position) for position in game.moves}
    rows = ((game.moves, table, position) for position in game.moves)
    for (_, _, position), answer in solution.sweep("perfect_move", "moves table position", rows):
        move, best = frozen(answer), game.best_moves(position) or [None]
        if move not in best:
            outcomes = table[position][0], table[move][0] if move in table else ""
            whys = {("won", "lost"): GOES_ROUND, ("lost", "won"): LOSER_DELAYS}
            game.fail(
                position,
                f"From the {outcomes[0]} position {show(position)} it returned {show(answer)}, "
                f"but the best is {show(best[0])}.",
                whys.get(outcomes, "") if move in game.moves[position] else "",
            )


def expect_takes(solution: Solution, planted: list[tuple[int, int, int]]) -> None:
    """For each (lost pile, pennies added to it, most), the answer takes the added ones away."""
    rows = [(lost + added, most) for lost, added, most in planted]
    answers = solution.sweep("last_one_loses", "pennies most", rows)
    for (lost, added, most), (_, answer) in zip(planted, answers):
        if (answer if answer is None else as_int(answer)) != (added or None):
            truth = f"only taking {added} wins" if added else "the mover loses, so it is None"
            fail(
                f"With a pile of {lost + added} and at most {most} a turn it returned "
                f"{show(answer)}, but {truth}.",
                misconception="Taking the last penny is treated as a win."
                if answer == ((lost + added) % (most + 1) or None)
                else "",
            )
