"""What students are given: a repository or a zip, or a course folder for nbgrader."""

from autograder.release.repository import release

__all__ = ["release"]
