"""Self-contained HTML: the feedback page, one question's feedback, and pictures by themselves."""

import hashlib
import re
from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from pathlib import Path

import jinja2
from markupsafe import Markup

from searchkit._base.records import QuestionResult, Result
from searchkit._base.text import printable
from searchkit._views.terminal import points, status_words
from searchkit.pictures import COLOURS, DARK_COLOURS, Picture


@cache
def _template(name: str, *folders: Path) -> jinja2.Template:
    environment = jinja2.Environment(
        finalize=lambda value: printable(value) if type(value) is str else value,
        loader=jinja2.FileSystemLoader([Path(__file__).with_name("templates"), *folders]),
        autoescape=True,
        auto_reload=False,
        trim_blocks=True,
        lstrip_blocks=True,
        undefined=jinja2.StrictUndefined,
    )
    environment.filters["points"] = lambda score: "?" if score is None else f"{score:g}"
    environment.filters["out_of"] = points
    environment.filters["prose"] = _prose
    environment.filters["words"] = status_words
    environment.filters["digest"] = lambda text: hashlib.sha256(text.encode()).hexdigest()[:8]
    environment.globals["dark_colours"] = {
        light: dark for name in COLOURS for light, dark in zip(COLOURS[name], DARK_COLOURS[name])
    }
    return environment.get_template(name)


def _prose(text: str) -> Markup:
    """Text in which code in backticks, and any board of even lines, has letters of one width."""

    def block(lines: str) -> Markup:
        widths = [len(line) for line in lines.strip("\n").split("\n")]
        if len(widths) > 2 and len(set(widths)) == 1:
            return Markup("<code>%s</code>") % lines
        pieces = enumerate(re.split(r"`([^`\n]+)`", lines))
        return Markup().join(Markup("<code>%s</code>") % s if n % 2 else s for n, s in pieces)

    return Markup("\n\n").join(map(block, printable(text).split("\n\n")))


def _render(name: str, drawn: Iterable[Picture], **values: object) -> str:
    most_steps = max((len(picture.steps) for picture in drawn), default=0)
    return _template(name).render(most_steps=most_steps, **values)


def feedback_page(title: str, result: Result, pictures: Mapping[str, Sequence[Picture]]) -> str:
    """The feedback on a result, with each question's pictures."""
    drawn = (picture for each in pictures.values() for picture in each)
    return _render("feedback.html", drawn, title=title, result=result, pictures=pictures)


def question_fragment(
    question: QuestionResult, pictures: Sequence[Picture], warnings: Sequence[str]
) -> str:
    """The feedback on one question, to stand in a notebook's output."""
    return _render("fragment.html", pictures, question=question, shown=pictures, warnings=warnings)


def picture_page(pictures: Sequence[Picture]) -> str:
    """A page of pictures."""
    return _render("pictures.html", pictures, title=pictures[0].title, pictures=pictures)


def exercise_page(title: str, text: str, figures: Markup) -> str:
    """A page with an exercise to do by hand."""
    return _render("exercise.html", (), title=title, text=text, figures=figures)


def play_page(
    title: str, sides: Sequence[str], names: Sequence[str], columns: int, chequered: bool
) -> str:
    """A board, which asks the program that serves it for every move."""
    looks = {"sides": sides, "names": names, "columns": columns, "chequered": chequered}
    return _render("play.html", (), title=title, **looks)


def gallery_page(title: str) -> str:
    """A grid of pictures, which asks the program that serves it for every generation."""
    return _render("gallery.html", (), title=title)


def page_from(template: Path, **values: object) -> str:
    """A page from a template that lies elsewhere, and may extend page.html."""
    return _template(template.name, template.parent).render(most_steps=0, **values)
