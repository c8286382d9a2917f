"""The class report: how the class did, what it misunderstood, and which work looks alike."""

import importlib
import threading

from autograder.reports.page import write_class_report

__all__ = ["prepare_class_report", "write_class_report"]


def prepare_class_report() -> None:
    """Import the report's slow library in the background, so that it is ready after grading."""
    threading.Thread(target=importlib.import_module, args=["copydetect"]).start()
