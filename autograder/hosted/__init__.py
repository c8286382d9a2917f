"""Grading on other people's machines: GitHub Actions and Gradescope."""
