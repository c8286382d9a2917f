"""The public checks, which are in test_queens_and_knights.py, and what they are built from."""
