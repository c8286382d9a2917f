"""The versions of the libraries that the engine needs, which pyproject.toml states."""

import re
from importlib import metadata

DISTRIBUTION = "search-course"
# These decide a score or a case, so pyproject.toml gives each one exact version.
LOCKED = ("astroid", "coverage", "hypothesis", "pylint", "pytest")


def requirements() -> dict[str, str]:
    """Each library that the engine needs, with what to ask of another machine: `click>=8.2`.

    For a locked library that is the very version that runs here.
    """
    needed = (each for each in metadata.requires(DISTRIBUTION) or () if "extra ==" not in each)
    stated = {re.split(r"[^\w.-]", each, maxsplit=1)[0]: each for each in needed}
    return stated | {name: f"{name}=={metadata.version(name)}" for name in LOCKED}
