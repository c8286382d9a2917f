"""What students are given: a repository or a zip, or a course folder for nbgrader."""

from autograder.release.nbgrader_course import write_nbgrader_course
from autograder.release.notebooks import submitted_notebook
from autograder.release.repository import release

__all__ = ["release", "submitted_notebook", "write_nbgrader_course"]
