"""What markers make of one answer, and the mark that follows. A disagreement gives none."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from autograder.course.rubrics import Rubric
from autograder.gradebook.events import COMMENT, MARK, Cells, MarkGiven, Opinion
from autograder.tables.values import show


def opinions_behind(event: MarkGiven | None) -> tuple[Opinion, ...]:
    """Those that stand. A mark that was typed into a sheet is the only one."""
    if event is None or event.opinions or event.score is None:
        return event.opinions if event else ()
    comment = event.cells.get(COMMENT, "")
    return (Opinion(event.marker or event.source, event.source, event.score, comment),)


def is_disputed(event: MarkGiven | None) -> bool:
    """Whether markers disagree."""
    return event is not None and event.score is None and bool(event.opinions)


def in_words(opinions: Iterable[Opinion]) -> str:
    """Who gives what."""
    return ", ".join(f"{each.marker} gives {show(each.score)}" for each in opinions)


def outcome(cells: Cells, opinions: Sequence[Opinion]) -> tuple[Cells, float | None]:
    """A row's cells and its score, under these opinions."""
    scores = {each.score for each in opinions}
    score = scores.pop() if len(scores) == 1 else None
    cells = cells | {MARK: "" if score is None else show(score)}
    return {name: value for name, value in cells.items() if value}, score


def points_of(ticked: Iterable[tuple[str, float]], worth: float, adjustment: float = 0) -> float:
    """The mark for some ticks. It is never below nothing, or above what the question is worth."""
    earned = min(max(sum(points for _, points in ticked), 0), worth)
    return round(min(max(earned + adjustment, 0), worth), 4)


def under(rubric: Rubric, worth: float, opinion: Opinion) -> Opinion:
    """An opinion at the rubric's present points. An item that is gone keeps those that it had."""
    if not opinion.ticked:
        return opinion
    items = rubric.everything
    ticked = tuple((n, items[n].points if n in items else had) for n, had in opinion.ticked)
    return replace(opinion, ticked=ticked, score=points_of(ticked, worth, opinion.adjustment))
