"""The settings of one run that bear on a result."""

from dataclasses import dataclass
from pathlib import Path

from autograder.sandbox.confinement import Confinement


@dataclass(frozen=True)
class Conditions:
    """How workers are run."""

    confinement: Confinement
    time_scale: float = 1
    most_memory_mb: int | None = None
    secrets: tuple[Path, ...] = ()  # kept unreadable even if they lie inside Python's own folders
