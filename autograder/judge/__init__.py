"""Grading: the judge asks the questions, counts the effort, and never runs student code."""
