"""The checks and a student's own tests under pytest, and the debugger."""
