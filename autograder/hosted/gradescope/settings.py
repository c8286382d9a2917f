"""What a bundle is told when it is made."""

from datetime import datetime
from typing import Any, Literal

import msgspec

SETTINGS_FILE = "settings.json"
# Gradescope's fourth, `hidden`, is for tests that carry no points.
Visibility = Literal["visible", "after_due_date", "after_published"]
GRADER_MB = 384  # kept for the judge, its templates and Gradescope's own harness


class Settings(msgspec.Struct, frozen=True, kw_only=True):
    """The contents of settings.json."""

    format: Literal[1] = 1
    assignment: str
    secret: str  # with an attempt's id, it gives that attempt's cases
    visibility: Visibility
    memory_mb: int  # the container's
    minutes: float  # Gradescope's timeout
    time_scale: float
    policy: dict[str, Any]  # the course's rules for late work
    due: datetime | None  # for when Gradescope gives none
