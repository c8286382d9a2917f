"""The promises of the rules and the keys. Each case carries its answer."""

from collections import Counter
from collections.abc import Callable, Iterable
from typing import Any

from baroque_boards import moved, name_of

from baroque_chess_checks import slips
from baroque_chess_checks.pictures import draw, move_between, words_for
from searchkit.answers import as_collection, as_int, as_mapping, show
from searchkit.causes import Corner
from searchkit.failure import fail
from searchkit.pictures import Colour
from searchkit.solution import Solution
from searchkit.worked import Worked

ONE_VICTIM = "A move keeps only one of its captures."
LISTED_TWICE = "A captured square is listed twice."


def ask(solution: Solution, case: Worked) -> Any:
    return solution.call(solution.question, **case.arguments)


def _named(square: int) -> str:
    return f"{square} ({name_of(square)})" if square in range(64) else show(square)


def _listed(squares: Iterable[int]) -> str:
    return " and ".join(map(_named, squares)) or "nothing"


def _read_moves(answer: Any) -> dict[int, tuple[int, ...]]:
    as_mapping(answer)
    moves = {}
    for end, gone in answer.items():
        squares = as_collection(gone, f"What the move to {show(end)} captures")
        moves[as_int(end, "A destination")] = tuple(sorted(as_int(n, "A square") for n in squares))
    return moves


def _known_slip(solution: Solution, case: Worked, fits: Callable[[Any], bool]) -> str | None:
    return case.misconception(solution, slips.OF[solution.question], fits)


def _other_slip(right: Any, moves: Any) -> str:
    if {end: tuple(sorted(set(gone))) for end, gone in moves.items()} == right:
        return LISTED_TWICE
    if moves.keys() == right.keys() and all(
        len(gone) == len(right[end][:1]) and set(gone) <= set(right[end])
        for end, gone in moves.items()
    ):
        return ONE_VICTIM
    return ""


def expect_moves(solution: Solution, case: Worked, answer: Any) -> None:
    moves, right = _read_moves(answer), case.right
    slip = _known_slip(solution, case, moves.__eq__)
    if moves == right:
        return
    board, start = case.arguments["board"], case.arguments["square"]
    end = min(end for end in moves.keys() | right.keys() if moves.get(end) != right.get(end))
    move = f"The move from {_named(start)} to {_named(end)}"
    if end not in right:
        problem = f"{move} is in your answer, but it is not legal."
    elif end not in moves:
        problem = f"{move}, which captures {_listed(right[end])}, is missing from your answer."
    else:
        problem = f"{move} captures {_listed(right[end])}, but you have {_listed(moves[end])}."
    marks: dict[int, Colour] = dict.fromkeys(moves.get(end, ()), "bad")
    marks.update(dict.fromkeys(right.get(end, ()), "better"))
    marks.update({start: "mark", end: "yours"})
    marks = {n: colour for n, colour in marks.items() if n in range(64)}
    caption = "The move is from yellow to blue. True captures are green, and false ones orange."
    fail(
        problem,
        misconception=_other_slip(right, moves) if slip == "" else slip,
        picture=lambda: draw(board, caption, marks),
    )


def expect_answer(solution: Solution, case: Worked, answer: Any) -> None:
    slip = _known_slip(solution, case, lambda each: each == answer)
    if answer != case.right:
        fail(
            f"It returned {show(answer)}, but the answer is {show(case.right)}.", misconception=slip
        )


def _boards(board: str, moves: Any) -> Counter[str]:
    """A move is (start, end, captured...), and a pass is ()."""
    return Counter(moved(board, move[0], move[1], move[2:]) if move else board for move in moves)


def expect_successors(solution: Solution, case: Worked, answer: Any) -> None:
    board, found = case.arguments["board"], Counter(as_collection(answer))
    for after in found:
        if not isinstance(after, str) or len(after) != 64:
            fail(f"Each successor should be a string of 64 letters, but one is {show(after)}.")
    right = _boards(board, case.right)
    slip = _known_slip(solution, case, lambda moves: _boards(board, moves) == found)
    if found == right:
        return
    after = min(right - found or found - right)
    if after == board or move_between(board, after):
        subject = f"The board after {words_for(board, after)}"
    else:
        subject = f"The board {after!r}"
    fault = "is not a successor" if after not in right else "is listed more than once"
    problem = f"{subject} {fault if found[after] else 'is missing'}."
    marks: dict[int, Colour] = {n: "mark" for n in range(64) if board[n] != after[n]}
    fail(
        f"{problem} There should be {right.total()} in all, and you have {found.total()}.",
        misconception=slip,
        picture=lambda: draw(board, "The squares that change are yellow." * bool(marks), marks),
    )


def has_several_ways(board: str, moves: Any) -> bool:
    """Whether one of an imitator's moves takes pieces of different kinds."""
    return any(len({board[square] for square in gone}) > 1 for gone in moves.values())


OF_IMITATORS = [
    Corner(
        "one move captures in several ways",
        lambda case: has_several_ways(case.arguments["board"], case.right),
    )
]
OF_TURNS = [
    Corner("a king is missing", lambda case: not case.right),
    Corner("the side has no move", lambda case: case.right == [()]),
]
