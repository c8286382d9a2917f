"""The one marker behind `grade`, `check` and pytest, and its backend on a student's machine."""
