"""The student's part of the course."""
