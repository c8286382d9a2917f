"""Self-contained HTML: the feedback page, one question's feedback, and pictures by themselves."""

from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import Path

import jinja2

from searchkit._base.records import QuestionResult, Result
from searchkit._base.text import printable
from searchkit._views.terminal import points, status_words
from searchkit.pictures import Picture


@cache
def _template(name: str) -> jinja2.Template:
    environment = jinja2.Environment(
        finalize=lambda value: printable(value) if type(value) is str else value,
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["points"] = lambda score: "?" if score is None else f"{score:g}"
    environment.filters["out_of"] = points
    environment.filters["words"] = status_words
    return environment.get_template(name)


def feedback_page(title: str, result: Result, pictures: Mapping[str, Sequence[Picture]]) -> str:
    """The feedback on a result, with each question's pictures."""
    return _template("feedback.html").render(title=title, result=result, pictures=pictures)


def question_fragment(
    question: QuestionResult, pictures: Sequence[Picture], warnings: Sequence[str]
) -> str:
    """The feedback on one question, to stand in a notebook's output."""
    template = _template("fragment.html")
    return template.render(question=question, shown=pictures, warnings=warnings)


def picture_page(pictures: Sequence[Picture]) -> str:
    """A page of pictures."""
    return _template("pictures.html").render(title=pictures[0].title, pictures=pictures)
