"""The domains that an assignment states, and what the handout says of them."""

import runpy
import textwrap
from collections.abc import Mapping
from typing import TYPE_CHECKING

from searchkit._base.errors import UsageError
from searchkit._base.manifest import Assignment

if TYPE_CHECKING:
    from searchkit.domains import Domain

DOMAINS_FILE = "domains.py"


def domains_in(variables: Mapping[str, object]) -> list["Domain"]:
    """The domains that a module lists in `DOMAINS`."""
    from searchkit.domains import Domain

    listed = variables.get("DOMAINS")
    if not isinstance(listed, list) or not all(isinstance(each, Domain) for each in listed):
        raise UsageError(f"{variables['__file__']} must set DOMAINS to a list of its domains.")
    return listed


def domains_text(assignment: Assignment) -> str:
    """What the checks may give each function that is asked for, in Markdown."""
    path = assignment.checks_folder / DOMAINS_FILE
    try:
        variables = runpy.run_path(str(path))
    except Exception as error:
        raise UsageError(
            f"{path} cannot be loaded: {type(error).__name__}: {error}. "
            "It may import only searchkit and the standard library."
        ) from None
    asked, about = assignment.manifest.questions, dict[str, set[str]]()
    for domain in domains_in(variables):
        for name in set(domain.questions) - {*asked, *assignment.switched_off}:
            raise UsageError(f"{path} states a domain for {name}, which is no question.")
        for statement in domain.statements:
            about.setdefault(statement, set()).update(domain.questions)
    # A statement that several domains make stands once.
    groups: dict[tuple[str, ...], list[str]] = {}
    for statement, questions in about.items():
        groups.setdefault(tuple(name for name in asked if name in questions), []).append(statement)
    blocks = []
    for names, statements in groups.items():
        if names:
            *first, last = (f"`{name}`" for name in names)
            listed = f"{', '.join(first)} and {last}" if first else last
            heading = "every function" if first and len(names) == len(asked) else listed
            bullets = (_filled(f"- {each}", "  ") for each in statements)
            blocks.append("\n".join([_filled(f"For {heading}:", ""), "", *bullets]) + "\n")
    return "\n".join(blocks)


def _filled(text: str, indent: str) -> str:
    return textwrap.fill(
        text, 100, subsequent_indent=indent, break_long_words=False, break_on_hyphens=False
    )
