"""The public checks, which are in test_mazes.py, and what they are built from."""
