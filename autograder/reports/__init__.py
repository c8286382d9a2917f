"""The class report: how the class did, what it misunderstood, and which work looks alike."""

from autograder.reports.page import write_class_report

__all__ = ["write_class_report"]
