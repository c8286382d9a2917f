"""The public checks, which are in test_painted_squares.py, and what they are built from."""
