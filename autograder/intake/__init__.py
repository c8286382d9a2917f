"""From a download, a zip or a folder to one submission per student and assignment."""

from autograder.intake.collector import Intake, Problem, collect

__all__ = ["Intake", "Problem", "collect"]
