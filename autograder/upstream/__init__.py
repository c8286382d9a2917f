"""An instructor's own copy of the course: making it, and merging our later fixes into it."""
