"""Gradescope's results.json. All text is marked as plain, or Gradescope would render it as HTML."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from autograder.hosted.gradescope.settings import Visibility
from autograder.store import as_json
from searchkit._base.records import QuestionResult
from searchkit._base.text import printable

NOT_A_GRADE = (
    "THIS IS NOT YOUR GRADE. The grader did not finish, so some questions have no score yet. "
    "Submit again. If you see this a second time, tell your instructor."
)
_PLAIN = {"name_format": "text", "output_format": "text"}


@dataclass
class Results:
    """All that is known so far. It makes a valid file at any moment."""

    points: Mapping[str, float]
    visibility: Visibility
    questions: Sequence[QuestionResult] = ()
    notes: list[str] = field(default_factory=list)  # always shown, so they tell no score
    share_lost: float = 0

    @property
    def complete(self) -> bool:
        """Whether every question has a score."""
        return self._scored().keys() == self.points.keys()

    def encode(self) -> bytes:
        """The file's contents."""
        scored = self._scored()
        tests = [self._test(name, scored.get(name)) for name in self.points]
        earned = sum(question.score or 0 for question in scored.values())
        if penalty := round(earned * self.share_lost, 4):
            late = {"name": "Late penalty", "score": -penalty, "max_score": 0, "status": "failed"}
            tests.append(late | {"visibility": self.visibility})
        if not self.complete:
            warning = {"name": "NOT GRADED", "output": NOT_A_GRADE, "status": "failed"}
            tests.insert(0, warning | {"score": 0, "max_score": 0, "visibility": "visible"})
        return as_json(
            {
                "score": round(earned - penalty, 4),
                "output": _text([*[NOT_A_GRADE] * (not self.complete), *self.notes]),
                "output_format": "text",
                "visibility": "visible",
                "stdout_visibility": "hidden",
                "extra_data": {"format": 1, "complete": self.complete},
                "tests": [test | _PLAIN | {"number": str(n)} for n, test in enumerate(tests, 1)],
            }
        )

    def _scored(self) -> dict[str, QuestionResult]:
        return {each.name: each for each in self.questions if each.score is not None}

    def _test(self, name: str, question: QuestionResult | None) -> dict[str, object]:
        said = ["This question has no score yet. It is not a zero."]
        if question:
            printed = question.output and f"Your code printed:\n{question.output}"
            said = [question.message, printed]
        return {
            "name": name,
            "score": question.score if question else 0,
            "max_score": self.points[name],
            "status": "passed" if question and question.status == "passed" else "failed",
            "output": _text(said),
            "visibility": self.visibility,
        }


def _text(paragraphs: Sequence[str]) -> str:
    return printable("\n\n".join(filter(None, paragraphs)))
